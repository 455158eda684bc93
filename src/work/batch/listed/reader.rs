//! Reading a board from each line, row of a table, or block of lines.

use std::mem::take;

use super::boards::Boards;
use super::layout::{board_on, pass_head, refuse_blocks};
use super::reading::Reading;
use crate::base::error::{invalid, limit};
use crate::base::text::{Gap, Lines, Row, Table};
use crate::model::board::{BOARDS, MAX_LINES, MAX_MEBIBYTES, read_block};
use crate::{Board, Result};

pub(super) struct Reader {
    table: Table<'static>,
    reading: Reading,
    /// Whether the titles and the header have been passed over.
    is_open: bool,
    /// The lines of a block that has not yet ended.
    block: Vec<Row>,
    block_bytes: u64,
    /// Whether a line of it was unreadable, so that the rest must not pass for a board.
    is_spoilt: bool,
}

impl Reader {
    pub fn new(lines: Lines<'static>, reading: Reading) -> Self {
        Self {
            table: Table::new(lines.for_boards(), &BOARDS),
            reading,
            is_open: false,
            block: Vec::new(),
            block_bytes: 0,
            is_spoilt: false,
        }
    }

    /// Reads a line into `listed`, and says whether there may be more.
    pub fn read(&mut self, listed: &mut Boards) -> Result<bool> {
        let Reading { size, blocks, .. } = self.reading;
        let read = match (self.is_open, blocks && !self.table.is_json()) {
            (false, _) => match pass_head(&mut self.table, size, blocks) {
                Ok(()) => return self.open(),
                Err(fault) => Err(fault),
            },
            (true, false) => self.read_row(listed),
            (true, true) => self.read_block_line(listed),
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
        !self.table.has_row_at_hand()
    }

    /// A doubt about all the lines is no fault of one, so it ends the reading.
    fn open(&mut self) -> Result<bool> {
        self.is_open = true;
        if !self.reading.blocks && self.reading.size.is_none() {
            refuse_blocks(&mut self.table)?;
        }
        Ok(true)
    }

    fn read_row(&mut self, listed: &mut Boards) -> Result<bool> {
        let Some(row) = self.table.next().transpose()? else { return Ok(false) };
        if self.reading.add_plain(&row.text, listed) {
            return Ok(true);
        }
        let advice = "each line is a whole board, so start a title with #, and for boards in \
                      blocks of rows pass ⟨blocks⟩";
        let added = match &*row.text {
            "" => Err(invalid!("the board's column is empty")),
            text => self.reading.add_text(board_on(text), listed).map_err(|error| {
                let may_be_row = error.is_bad_input() && !row.is_named && !text.contains('/');
                if may_be_row { error.with_remedy(advice) } else { error }
            }),
        };
        added.map(|()| true).map_err(|error| error.at(self.table.lines.place(row.number)))
    }

    /// A block is answered at the blank line below it.
    fn read_block_line(&mut self, listed: &mut Boards) -> Result<bool> {
        let line = self.table.next_or_gap().transpose().inspect_err(|_| self.is_spoilt = true)?;
        let has_more = line.is_some();
        match line {
            Some(Ok(row)) => self.extend_block(row)?,
            Some(Err(Gap::None | Gap::Rule)) => {}
            Some(Err(Gap::Blank)) | None => {
                let (block, _) = (take(&mut self.block), take(&mut self.block_bytes));
                if !take(&mut self.is_spoilt) && !block.is_empty() {
                    self.add_block(block, listed)?;
                }
            }
        }
        Ok(has_more)
    }

    fn extend_block(&mut self, row: Row) -> Result<()> {
        self.block_bytes += row.text.len() as u64;
        self.block.push(row);
        if self.block.len() <= MAX_LINES && self.block_bytes <= MAX_MEBIBYTES << 20 {
            return Ok(());
        }
        Err(limit!(
            self.block.len(),
            8192,
            "this block is over the limit of 8,192x8,192 for a board"
        )
        .with_remedy("put a blank line between boards")
        .at(self.table.lines.place(self.block[0].number)))
    }

    fn add_block(&self, block: Vec<Row>, listed: &mut Boards) -> Result<()> {
        let rows: Vec<_> = block.iter().map(|row| row.text.as_str()).collect();
        let is_unbroken = block.is_sorted_by(|above, row| above.number + 1 == row.number);
        let are_rows = is_unbroken && !rows.iter().any(|row| row.contains('/'));
        if are_rows && self.reading.add_plain(&rows.join("/"), listed) {
            return Ok(());
        }
        let (lines, top) = (&self.table.lines, block[0].number);
        let grid = read_block(lines, block, self.reading.size)?;
        let added = Board::of_grid(grid).and_then(|board| self.reading.add_board(board, listed));
        added.map_err(|error| error.at(lines.place(top)))
    }
}
