//! Puzzles as a user asks for them: made, checked against their style, and saved.

use std::num::NonZero;
use std::path::PathBuf;

use super::{Booklet, Font, Format, Style};
use crate::base::error::invalid;
use crate::play::wordsearch::{Level, Maker, Orientation, Puzzle, Shape, Words};
use crate::{Options, OutputFile, Result, Tile};

/// The options of `gridlex wordsearch make`. Each may be left out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MakeOptions {
    /// The size, the lengths of words and the word list.
    pub common: Options,
    /// The words to hide.
    pub words: Words,
    /// The name of a shape, or a file that draws one.
    pub shape: Option<PathBuf>,
    /// The directions that words run in: by default all.
    pub level: Option<Level>,
    /// Directions in place of a level.
    pub directions: Vec<Orientation>,
    /// The letters of the filler, as in `a-zäöü`.
    pub alphabet: Option<String>,
    /// See [`Maker::message`].
    pub message: Option<String>,
    /// The seed of the first puzzle: by default a new one, which is noted.
    pub seed: Option<u64>,
    /// How many puzzles: by default one.
    pub puzzles: Option<NonZero<usize>>,
    /// How they are shown.
    pub style: Style,
    /// A font file, in place of the style's font.
    pub font: Option<PathBuf>,
    /// Where they are saved, in the format that its ending names.
    pub out: Option<PathBuf>,
    /// Where their keys are saved. The keys are then left out of `out`, unless the style asks.
    pub key_out: Option<PathBuf>,
    /// Whether those may replace files.
    pub force: bool,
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
        let mut taken = self.common.inputs();
        taken.extend(
            [&self.words.from, &self.shape, &self.font].into_iter().flatten().map(Into::into),
        );
        let mut claim = |path: &PathBuf| {
            let (format, file) = (Format::of(path)?, OutputFile::claim(path, self.force)?);
            let claimed = file.apart_from(&taken).map(|file| (format, file));
            taken.push(path.into());
            claimed
        };
        let out = self.out.as_ref().map(&mut claim).transpose()?;
        let key_out = self.key_out.as_ref().map(claim).transpose()?;
        let mut style = self.style.clone();
        style.font = self.font.as_ref().map(Font::read).transpose()?.or(style.font);
        style.key = style.key.or(key_out.is_some().then_some(false));
        style.notes = self.common.notes.clone();

        let count = self.puzzles.map_or(1, NonZero::get);
        let puzzles = self.maker()?.puzzles(&self.words, &self.common, self.seed, count)?;
        let booklet = Booklet::new(&puzzles, &style)?;
        let out = out.map(|(format, file)| booklet.render(format).map(|bytes| (file, bytes)));
        let key_out =
            key_out.map(|(format, file)| booklet.render_key(format).map(|bytes| (file, bytes)));
        for (mut file, bytes) in [out.transpose()?, key_out.transpose()?].into_iter().flatten() {
            file.write(&bytes)?;
        }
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
        let tiles = self.alphabet.as_ref().map(|text| Tile::parse_alphabet(text, common.locale));
        let tiles = tiles.transpose()?;
        if let Some(tile) = tiles.iter().flatten().find(|tile| tile.is_choice()) {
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
