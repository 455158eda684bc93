//! Reading a board from each line, row of a table, or block of lines.

use std::mem::take;

use super::layout::{Layout, board_on};
use super::pile::Pile;
use crate::base::error::{invalid, limit};
use crate::base::text::{Column, Line, Lines, localize};
use crate::model::board::read_block;
use crate::{Board, Error, Result, Size, Tile};

/// The tallest board, with its titles and its size.
const MAX_BLOCK_LINES: usize = 104;
/// Room for its cells, each of 16 bytes and quoted.
const MAX_BLOCK_BYTES: usize = 256 << 10;

/// How lines become boards.
pub(crate) struct Reading {
    /// The size that every board must have.
    pub size: Option<Size>,
    /// Applied to every tile.
    pub adopt: Box<dyn Fn(Tile) -> Tile + Send>,
    /// Whether each board is turned to its canonical orientation.
    pub canonical: bool,
    /// Whether a board may have no more than 64 cells.
    pub packed: bool,
    /// Whether a bad line is only noted.
    pub keep_going: bool,
    /// Whether a board is a block of rows.
    pub blocks: bool,
}

pub(super) struct Reader {
    lines: Lines<'static>,
    reading: Reading,
    /// A bit for each of a to z that `reading` changes.
    changed: u64,
    /// Unknown until the first read.
    layout: Option<Layout>,
    /// The lines of a block that has not yet ended.
    block: Vec<Line>,
    /// Whether a line of it was unreadable, so that the rest must not pass for a board.
    is_spoilt: bool,
}

impl Reader {
    pub fn new(lines: Lines<'static>, reading: Reading) -> Self {
        let is_changed = |tile| (reading.adopt)(tile) != tile;
        let changed = ('a'..='z').map(Tile::of_letter).map(is_changed);
        let changed = changed.rev().fold(0, |bits, is_changed| bits << 1 | u64::from(is_changed));
        Self { lines, reading, changed, layout: None, block: Vec::new(), is_spoilt: false }
    }

    /// Reads a line into `pile`, and says whether there may be more.
    pub fn read(&mut self, pile: &mut Pile) -> Result<bool> {
        let read = match self.layout {
            None => self.open(),
            Some(Layout::Lines) => self.read_line(pile),
            Some(Layout::Column(column)) => self.read_row(column, pile),
            Some(Layout::Blocks) => self.read_block_line(pile),
        };
        match read {
            Err(fault @ Error::Invalid(_)) if self.reading.keep_going => {
                pile.faults.push(fault);
                Ok(true)
            }
            read => read,
        }
    }

    /// Whether the next [`read`](Self::read) might have to wait.
    pub fn may_pause(&self) -> bool {
        !self.lines.has_buffered_line()
    }

    fn open(&mut self) -> Result<bool> {
        self.layout = Some(Layout::of(&mut self.lines, self.reading.size, self.reading.blocks)?);
        Ok(true)
    }

    fn read_line(&mut self, pile: &mut Pile) -> Result<bool> {
        let Some(Line { number, text }) = self.lines.next().transpose()? else { return Ok(false) };
        if !self.add_plain(&text, pile) {
            let advice = "each line is a whole board, so start a title with #, and for boards in \
                          blocks of rows pass --blocks";
            self.add_text(board_on(&text), pile)
                .map_err(|error| match error {
                    Error::Invalid(_) if !text.contains('/') => error.with_remedy(advice),
                    _ => error,
                })
                .map_err(|error| error.at(self.lines.place(number)))?;
        }
        Ok(true)
    }

    fn read_row(&mut self, column: Column, pile: &mut Pile) -> Result<bool> {
        let Some(row) = self.lines.next_row(Some(column))? else { return Ok(false) };
        let added = match column.of(&row.text) {
            "" => Err(invalid!("the board's column is empty")),
            text => self.add_text(text, pile),
        };
        added.map(|()| true).map_err(|error| error.at(self.lines.place(row.number)))
    }

    /// A block is answered at the blank line below it, which is why lines are read verbatim.
    fn read_block_line(&mut self, pile: &mut Pile) -> Result<bool> {
        let line = self.lines.next_verbatim().inspect_err(|_| self.is_spoilt = true)?;
        let (has_more, is_comment) = (line.is_some(), line.as_ref().is_some_and(Line::is_comment));
        match line.and_then(Line::into_content) {
            Some(row) => self.extend_block(row)?,
            None if is_comment => {}
            None => {
                let block = take(&mut self.block);
                if !take(&mut self.is_spoilt) && !block.is_empty() {
                    self.add_block(&block, pile)?;
                }
            }
        }
        Ok(has_more)
    }

    fn extend_block(&mut self, row: Line) -> Result<()> {
        self.block.push(row);
        let bytes: usize = self.block.iter().map(|row| row.text.len()).sum();
        if self.block.len() <= MAX_BLOCK_LINES && bytes <= MAX_BLOCK_BYTES {
            return Ok(());
        }
        Err(limit!(self.block.len(), 100, "this block is over the limit of 100x100 for a board")
            .with_remedy("put a blank line between boards")
            .at(self.lines.place(self.block[0].number)))
    }

    fn add_block(&self, block: &[Line], pile: &mut Pile) -> Result<()> {
        let rows: Vec<_> = block.iter().map(|row| row.text.as_str()).collect();
        let is_unbroken = block.is_sorted_by(|above, row| above.number + 1 == row.number);
        let are_rows = is_unbroken && !rows.iter().any(|row| row.contains('/'));
        if are_rows && self.add_plain(&rows.join("/"), pile) {
            return Ok(());
        }
        let (size, tiles) = read_block(&self.lines, block, self.reading.size)?;
        let added = Board::new(size, tiles).and_then(|board| self.add_board(board, pile));
        added.map_err(|error| error.at(self.lines.place(block[0].number)))
    }

    /// Adds `text`, if it is the printed form of a board of a to z that is wanted as it is.
    fn add_plain(&self, text: &str, pile: &mut Pile) -> bool {
        let Reading { size: stated, canonical, .. } = self.reading;
        let is_kept = |&(size, letters): &(Size, u64)| {
            stated.is_none_or(|stated| stated == size) && letters & self.changed == 0 && !canonical
        };
        plain(text).filter(is_kept).map(|(size, it)| pile.push_plain(text, size, it)).is_some()
    }

    fn add_text(&self, text: &str, pile: &mut Pile) -> Result<()> {
        if self.add_plain(text, pile) {
            return Ok(());
        }
        self.add_board(Board::parse(&localize(text, self.lines.locale()), self.reading.size)?, pile)
    }

    fn add_board(&self, board: Board, pile: &mut Pile) -> Result<()> {
        let board = board.map(&self.reading.adopt);
        if self.reading.packed {
            board.size().check_packed()?;
        }
        pile.push(&if self.reading.canonical { board.canonical() } else { board });
        Ok(())
    }
}

/// The size and the letters, a bit each, of a small board of a to z in its printed form.
fn plain(text: &str) -> Option<(Size, u64)> {
    let cols = text.bytes().position(|byte| byte == b'/')?;
    let (mut rows, mut letters) = (0, 0);
    for row in text.as_bytes().split(|&byte| byte == b'/') {
        if row.len() != cols || !row.iter().all(u8::is_ascii_lowercase) {
            return None;
        }
        letters = row.iter().fold(letters, |letters, byte| letters | 1 << (byte - b'a'));
        rows += 1;
    }
    let size = Size::new(rows, cols).ok().filter(|size| size.check_packed().is_ok())?;
    Some((size, letters))
}
