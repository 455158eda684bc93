//! How the text of one board becomes a board.

use super::boards::Boards;
use crate::{Board, Result, Settings, Size, Tile};

pub(super) struct Reading {
    settings: Settings,
    /// The size that every board must have.
    pub size: Option<Size>,
    /// A bit for each of a to z that the settings may change or refuse.
    changed: u64,
    /// Whether each board is turned to its canonical orientation.
    pub canonical: bool,
    /// Whether a board may have no more than 64 cells.
    pub packed: bool,
    /// Whether a bad line is only noted.
    pub keep_going: bool,
    /// Whether a board is a block of rows.
    pub blocks: bool,
}

impl Reading {
    pub fn new(settings: &Settings) -> Self {
        let is_changed = |tile| {
            settings.tile(tile) != tile
                || settings.shape().is_some()
                || !settings.rules().covers(tile)
        };
        let changed = ('a'..='z').map(Tile::of_letter).map(is_changed);
        Self {
            settings: settings.clone(),
            size: settings.stated_size(),
            changed: changed.rev().fold(0, |bits, is_changed| bits << 1 | u64::from(is_changed)),
            canonical: false,
            packed: false,
            keep_going: false,
            blocks: false,
        }
    }

    /// Adds `text`, if it is the printed form of a board of a to z that is wanted as it is.
    pub fn add_plain(&self, text: &str, listed: &mut Boards) -> bool {
        let is_kept = |&(size, letters): &(Size, u64)| {
            self.size.is_none_or(|stated| stated == size)
                && self.settings.rules().bonuses().is_none_or(|bonuses| bonuses.size() == size)
                && letters & self.changed == 0
                && !self.canonical
                && !(self.packed && size.check_packed().is_err())
        };
        plain(text).filter(is_kept).map(|(size, it)| listed.push_plain(text, size, it)).is_some()
    }

    pub fn add_text(&self, text: &str, listed: &mut Boards) -> Result<()> {
        if self.add_plain(text, listed) {
            return Ok(());
        }
        self.add_board(self.settings.parse_board(text)?, listed)
    }

    pub fn add_board(&self, board: Board, listed: &mut Boards) -> Result<()> {
        let board = self.settings.accept(board)?;
        if self.packed {
            board.size().check_packed()?;
        }
        listed.push(&if self.canonical { self.settings.canonical(&board) } else { board });
        Ok(())
    }
}

/// The size and the letters, a bit each, of a board of a to z in its printed form.
fn plain(text: &str) -> Option<(Size, u64)> {
    let cols = text.bytes().position(|byte| byte == b'/')?;
    let (mut rows, mut letters) = (0, 0);
    for row in text.as_bytes().chunks(cols + 1) {
        let (row, end) = row.split_at_checked(cols)?;
        // Anything but a letter sets a higher bit.
        letters = row.iter().fold(letters, |set, byte| set | 1 << byte.wrapping_sub(b'a').min(26));
        (letters >> 26 == 0 && matches!(end, [] | [b'/'])).then_some(())?;
        rows += 1;
    }
    (!text.ends_with('/')).then_some(())?;
    Some((Size::new(rows, cols).ok()?, letters))
}
