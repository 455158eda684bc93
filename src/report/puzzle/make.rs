//! Puzzles as a user asks for them: made, checked against their style, and saved.

use std::num::NonZero;

use super::{Booklet, Format, SheetOptions, Style};
use crate::base::error::invalid;
use crate::options::{flag, group, inputs, option, options};
use crate::play::wordsearch::{
    Level, Maker, Orientation, Puzzle, Shape, Words, for_puzzles, is_common,
};
use crate::{Input, Options, Result, Tile};

options! {
    /// The options of `gridlex wordsearch make`.
    pub struct MakeOptions {
        /// The size, the lengths of words and the word list.
        pub common: Options = group().only(is_common)
            .each(|it| for_puzzles(it, "ROWSxCOLS, or N for a square [default: a snug one]")),
        /// The words to hide.
        pub words: Words = group().only(|it| it.name != "listed"),
        /// `circle`, `diamond`, `heart`, `hexagon`, `star`, `triangle`, or a file that draws one
        /// with `#`.
        pub shape: Option<Input> = option("SHAPE").joint("/"),
        /// Words read forwards and down; also on those diagonals; or in all eight directions.
        pub level: Option<Level> = option("easy|medium|hard").default(Level::default()),
        /// In place of a level, any of HR, HL, VD, VU, DRD, DRU, DLD, DLU, with commas between.
        pub directions: Vec<Orientation> = option("LIST").joint(",").not_with(&["level"]),
        /// Let no two words share a cell.
        pub no_overlap: bool = flag(),
        /// Draw the filler from these letters, as in `a-zäöü`.
        pub alphabet: Option<Vec<Tile>> = option("LETTERS").default("like the words"),
        /// Fail if no offensive words are known in the language. Filler always avoids those that are.
        pub no_offensive: bool = flag(),
        /// Spell none of these words by accident; may be repeated.
        pub avoid: Vec<Input> = option("FILE").joint("\n"),
        /// Write this in the cells that no word uses, from the first.
        pub message: Option<String> = option("TEXT"),
        /// Make the same puzzle again.
        pub seed: Option<u64> = option("S").default("a new seed, which is shown"),
        /// Make this many puzzles, from the seed and those that follow it.
        pub puzzles: Option<NonZero<usize>> = option("N").default(1),
        /// How they are shown, and where they are saved.
        pub sheets: SheetOptions = group(),
    }
}

/// Puzzles with their style.
#[derive(Clone, Debug)]
pub struct Made {
    puzzles: Vec<Puzzle>,
    style: Style,
}

impl MakeOptions {
    /// Makes the puzzles and writes their files, of which none is written if any cannot be set.
    pub fn make(&self) -> Result<Made> {
        let (style, files) =
            self.sheets.open(&[self.common.inputs(), inputs(self)].concat(), &self.common.notes)?;
        let count = self.puzzles.map_or(1, NonZero::get);
        let puzzles = self.maker()?.puzzles(&self.words, &self.common, self.seed, count)?;
        if self.no_offensive && self.avoid.is_empty() {
            self.common.require_offensive_words(&puzzles[0].grid.to_string())?;
        }
        files.write(&Booklet::new(&puzzles, &style)?)?;
        Ok(Made { puzzles, style })
    }

    fn maker(&self) -> Result<Maker> {
        let common = &self.common;
        let shape = self.shape.as_ref().map(|name| Shape::open(common.file(name))).transpose()?;
        let maker = match &self.directions[..] {
            [] => self.level.into_iter().fold(Maker::new(), Maker::level),
            directions => Maker::new().directions(directions.to_vec()),
        };
        let maker =
            common.size.into_iter().fold(maker.shape(shape.unwrap_or_default()), Maker::size);
        let maker = maker.overlap(!self.no_overlap).avoid(common.words().other_words(&self.avoid)?);
        let tiles = self.alphabet.as_ref();
        if let Some(tile) = tiles.into_iter().flatten().find(|tile| tile.is_choice()) {
            return Err(invalid!("⟨alphabet⟩ holds {tile}, but a word search has only letters"));
        }
        let letters = tiles.map(|tiles| tiles.iter().map(Tile::as_str).collect::<String>());
        let maker = letters.as_deref().into_iter().fold(maker, Maker::alphabet);
        Ok(self.message.as_deref().into_iter().fold(maker, Maker::message))
    }
}

impl Made {
    /// The puzzles.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Their bytes in `format`.
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        Booklet::new(&self.puzzles, &self.style)?.render(format)
    }
}
