//! Reading a board from each line, row of a table, or block of lines.

use std::mem::take;

use super::boards::Boards;
use super::layout::{Layout, board_on};
use super::reading::Reading;
use crate::base::error::{invalid, limit};
use crate::base::text::{Column, Line, Lines};
use crate::model::board::read_block;
use crate::{Board, Result};

/// The tallest board, with its titles and its size.
const MAX_BLOCK_LINES: usize = 104;
/// Room for its cells, each of 16 bytes and quoted.
const MAX_BLOCK_BYTES: usize = 256 << 10;

pub(super) struct Reader {
    lines: Lines<'static>,
    reading: Reading,
    /// Unknown until the first read.
    layout: Option<Layout>,
    /// The lines of a block that has not yet ended.
    block: Vec<Line>,
    /// Whether a line of it was unreadable, so that the rest must not pass for a board.
    is_spoilt: bool,
}

impl Reader {
    pub fn new(lines: Lines<'static>, reading: Reading) -> Self {
        Self { lines, reading, layout: None, block: Vec::new(), is_spoilt: false }
    }

    /// Reads a line into `listed`, and says whether there may be more.
    pub fn read(&mut self, listed: &mut Boards) -> Result<bool> {
        let read = match self.layout {
            None => self.open(),
            Some(Layout::Lines) => self.read_line(listed),
            Some(Layout::Column(column)) => self.read_row(column, listed),
            Some(Layout::Blocks) => self.read_block_line(listed),
        };
        match read {
            Err(fault) if fault.is_bad_input() && self.reading.keep_going => {
                listed.faults.push(fault);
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

    fn read_line(&mut self, listed: &mut Boards) -> Result<bool> {
        let Some(Line { number, text }) = self.lines.next().transpose()? else { return Ok(false) };
        if !self.reading.add_plain(&text, listed) {
            let advice = "each line is a whole board, so start a title with #, and for boards in \
                          blocks of rows pass ⟨blocks⟩";
            self.reading
                .add_text(board_on(&text), listed)
                .map_err(|error| match error {
                    _ if error.is_bad_input() && !text.contains('/') => error.with_remedy(advice),
                    _ => error,
                })
                .map_err(|error| error.at(self.lines.place(number)))?;
        }
        Ok(true)
    }

    fn read_row(&mut self, column: Column, listed: &mut Boards) -> Result<bool> {
        let Some(row) = self.lines.next_row(Some(column))? else { return Ok(false) };
        let added = match column.of(&row.text) {
            "" => Err(invalid!("the board's column is empty")),
            text => self.reading.add_text(text, listed),
        };
        added.map(|()| true).map_err(|error| error.at(self.lines.place(row.number)))
    }

    /// A block is answered at the blank line below it, which is why lines are read verbatim.
    fn read_block_line(&mut self, listed: &mut Boards) -> Result<bool> {
        let line = self.lines.next_verbatim().inspect_err(|_| self.is_spoilt = true)?;
        let (has_more, is_comment) = (line.is_some(), line.as_ref().is_some_and(Line::is_comment));
        match line.and_then(Line::into_content) {
            Some(row) => self.extend_block(row)?,
            None if is_comment => {}
            None => {
                let block = take(&mut self.block);
                if !take(&mut self.is_spoilt) && !block.is_empty() {
                    self.add_block(&block, listed)?;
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

    fn add_block(&self, block: &[Line], listed: &mut Boards) -> Result<()> {
        let rows: Vec<_> = block.iter().map(|row| row.text.as_str()).collect();
        let is_unbroken = block.is_sorted_by(|above, row| above.number + 1 == row.number);
        let are_rows = is_unbroken && !rows.iter().any(|row| row.contains('/'));
        if are_rows && self.reading.add_plain(&rows.join("/"), listed) {
            return Ok(());
        }
        let (size, tiles) = read_block(&self.lines, block, self.reading.size)?;
        let added = Board::new(size, tiles).and_then(|board| self.reading.add_board(board, listed));
        added.map_err(|error| error.at(self.lines.place(block[0].number)))
    }
}
