//! Taking over the terminal, and giving it back.

use std::io::{self, BufWriter, Write};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use gridlex::report::game::Frame;
use gridlex::{Error, Result};

/// The alternate screen, in raw mode. Dropping it restores the terminal, even during a panic.
pub(super) struct Surface {
    shown: Frame,
}

impl Surface {
    pub fn open() -> Result<Self> {
        terminal::enable_raw_mode().map_err(failure)?;
        let surface = Self { shown: Frame::default() };
        execute!(io::stdout(), EnterAlternateScreen).map_err(failure)?;
        Ok(surface)
    }

    /// The columns and rows to draw on. The last column is spared, as writing there may wrap.
    pub fn size(&self) -> (usize, usize) {
        let size = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
        let (columns, rows) = size.unwrap_or((80, 24));
        (usize::from(columns - 1), rows.into())
    }

    /// Draws the lines that differ from those on the screen.
    pub fn show(&mut self, frame: Frame) -> Result<()> {
        if frame != self.shown {
            self.draw(&frame).map_err(failure)?;
            self.shown = frame;
        }
        Ok(())
    }

    /// Has the next frame drawn in full.
    pub fn forget(&mut self) {
        self.shown = Frame::default();
    }

    fn draw(&self, frame: &Frame) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        queue!(out, Hide)?;
        for (row, line) in frame.lines.iter().enumerate() {
            if self.shown.lines.get(row) != Some(line) {
                queue!(out, MoveTo(0, row as u16), Print(line), Clear(ClearType::UntilNewLine))?;
            }
        }
        queue!(out, MoveTo(frame.cursor.0 as u16, frame.cursor.1 as u16), Show)?;
        out.flush()
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        restore();
    }
}

pub(super) fn restore() {
    // These fail only when the terminal has gone, and needs no restoring.
    execute!(io::stdout(), Show, LeaveAlternateScreen).ok();
    terminal::disable_raw_mode().ok();
}

pub(super) fn failure(error: io::Error) -> Error {
    Error::io("the terminal", error)
}
