//! Board puzzles as a user asks for them: made, checked against their style, and saved.

use super::{Booklet, Format, SheetOptions, Style};
use crate::Result;
use crate::options::{group, inputs, options};
use crate::puzzle::{Options, Puzzle};

options! {
    /// The options of `gridlex puzzle`.
    pub struct PuzzleOptions {
        /// What the puzzles must hold and pass.
        pub puzzle: Options = group(),
        /// How they are shown, and where they are saved.
        pub sheets: SheetOptions = group().only(|it| !["solution", "grid_lines"].contains(&it.name)).each(|it| match it.name {
            "key" => it.reworded("Add the key: every word, and the paths of the theme. A PDF has it by default").under(super::style::STYLE),
            "no_list" => it.reworded("Leave out the counts of words, and the lines to write on").under(super::style::STYLE),
            _ => it,
        }),
    }
}

/// Board puzzles with their style.
#[derive(Clone, Debug)]
pub struct Ordered {
    puzzles: Vec<Puzzle>,
    style: Style,
}

impl PuzzleOptions {
    /// Makes the puzzles and writes their files, of which none is written if any cannot be set.
    pub fn make(&self) -> Result<Ordered> {
        let common = &self.puzzle.common;
        let (style, files) =
            self.sheets.open(&[common.inputs(), inputs(self)].concat(), &common.notes)?;
        let puzzles = self.puzzle.make()?;
        files.write(&Booklet::of_boards(&puzzles, &style)?)?;
        Ok(Ordered { puzzles, style })
    }
}

impl AsMut<crate::Options> for PuzzleOptions {
    fn as_mut(&mut self) -> &mut crate::Options {
        &mut self.puzzle.common
    }
}

impl Ordered {
    /// The puzzles.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Their bytes in `format`.
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        Booklet::of_boards(&self.puzzles, &self.style)?.render(format)
    }
}
