//! Reading a board from each line.

use super::layout::{Layout, is_prose};
use super::pile::Pile;
use crate::base::error::invalid;
use crate::base::text::{Line, Lines, excerpt};
use crate::{Board, Error, Result, Size, Tile};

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
}

pub(super) struct Reader {
    lines: Lines<'static>,
    reading: Reading,
    /// A bit for each of a to z that `reading` changes.
    changed: u64,
    /// Unknown until the header or the first board.
    layout: Option<Layout>,
    has_title: bool,
}

impl Reader {
    pub fn new(lines: Lines<'static>, reading: Reading) -> Self {
        let is_changed = |tile| (reading.adopt)(tile) != tile;
        let changed = ('a'..='z').map(Tile::of_letter).map(is_changed);
        let changed = changed.rev().fold(0, |bits, is_changed| bits << 1 | u64::from(is_changed));
        Self { lines, reading, changed, layout: None, has_title: false }
    }

    /// Reads a line into `pile`, and says whether there was one.
    pub fn read(&mut self, pile: &mut Pile) -> Result<bool> {
        let fault = match self.lines.next() {
            None => return Ok(false),
            Some(Ok(line)) => self.add(&line, pile).err(),
            Some(Err(fault @ Error::Invalid(_))) => Some(fault),
            Some(Err(error)) => return Err(error),
        };
        match fault {
            Some(fault) if !self.reading.keep_going => return Err(fault),
            _ => pile.faults.extend(fault),
        }
        Ok(true)
    }

    /// Whether the next [`read`](Self::read) might have to wait.
    pub fn may_pause(&self) -> bool {
        !self.lines.has_buffered_line()
    }

    fn add(&mut self, line: &Line, pile: &mut Pile) -> Result<()> {
        let added = match self.layout.map(|layout| layout.board(&line.text)) {
            Some(Some(board)) => self.add_board(board, pile),
            Some(None) => Err(invalid!("the board's column is empty")),
            None => self.add_opening(line, pile),
        };
        added.map_err(|error| error.at(self.lines.place(line.number)))
    }

    /// Adds a line that may be a title or a header, since neither a header nor a board precedes it.
    fn add_opening(&mut self, line: &Line, pile: &mut Pile) -> Result<()> {
        self.layout = Layout::of_header(&line.text);
        if self.layout.is_some() {
            return Ok(());
        }
        let (place, text) = (self.lines.place(line.number), excerpt(&line.text));
        let added = self.add_board(Layout::Whole.board(&line.text).unwrap_or_default(), pile);
        if is_prose(&line.text) {
            if matches!(added, Err(Error::Invalid(_)))
                && !std::mem::replace(&mut self.has_title, true)
            {
                pile.notes.push(format!("{place}: {text} is taken as a title"));
                return Ok(());
            } else if added.is_ok() {
                pile.notes
                    .push(format!("{place}: {text} is taken as a board; start a title with #"));
            }
        }
        self.layout = Some(Layout::Whole);
        added.map_err(|error| match error {
            Error::Invalid(cause) if !line.text.contains('/') => {
                invalid!("{cause} (each line is a whole board").with_remedy("start a title with #)")
            }
            _ => error,
        })
    }

    fn add_board(&self, text: &str, pile: &mut Pile) -> Result<()> {
        let Reading { size: stated, adopt, canonical, packed, .. } = &self.reading;
        if let Some((size, letters)) = plain(text)
            && stated.is_none_or(|stated| stated == size)
            && letters & self.changed == 0
            && !canonical
        {
            pile.push_plain(text, size, letters);
            return Ok(());
        }
        let board = Board::parse(text, *stated)?.map(adopt);
        if *packed {
            board.size().check_packed()?;
        }
        pile.push(&if *canonical { board.canonical() } else { board });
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
