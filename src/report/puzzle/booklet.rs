//! Puzzles and their style, written in any format.

use super::page::Page;
use super::wording::label;
use super::{Format, Style, csv, json, pdf, sheet, svg, text};
use crate::Result;
use crate::base::error::{invalid, limit};
use crate::base::text::excerpt;
use crate::play::wordsearch::{Puzzle, Word};
use crate::report::drawing::Shaper;
use crate::report::markup::printable;

/// The most characters in a clue or the instructions, so that a page has room for them.
const MAX_PROSE: usize = 500;

/// Puzzles that are shown together.
#[derive(Clone, Copy, Debug)]
pub struct Booklet<'a> {
    pub(super) puzzles: &'a [Puzzle],
    pub(super) style: &'a Style,
}

/// Which parts of a booklet are written.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    pub puzzles: bool,
    pub keys: bool,
}

impl<'a> Booklet<'a> {
    /// Fails if there is no puzzle, or a clue or the instructions have over 500 characters.
    pub fn new(puzzles: &'a [Puzzle], style: &'a Style) -> Result<Self> {
        if puzzles.is_empty() {
            return Err(invalid!("there is no puzzle to show"));
        }
        let clues = puzzles.iter().flat_map(|puzzle| puzzle.grid.words()).filter_map(Word::clue);
        for prose in clues.chain(style.instructions.as_deref()) {
            let (length, start) = (prose.chars().count(), excerpt(prose));
            if length > MAX_PROSE {
                return Err(limit!(
                    length,
                    MAX_PROSE,
                    "{start} is over the limit of {MAX_PROSE} characters"
                )
                .with_remedy("shorten it"));
            }
        }
        Ok(Self { puzzles, style })
    }

    /// The puzzles, with their keys if the style has them.
    ///
    /// # Errors
    ///
    /// If a character is in neither the style's font nor DejaVu Sans. HTML and SVG with no font of
    /// their own leave that to the browser.
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        let has_pages = matches!(format, Format::Svg | Format::Html);
        let usually = format == Format::Pdf || (has_pages && self.style.solution);
        self.write(format, Parts { puzzles: true, keys: self.style.key.unwrap_or(usually) })
    }

    /// As [`render`](Self::render), for the keys alone.
    pub fn render_key(&self, format: Format) -> Result<Vec<u8>> {
        self.write(format, Parts { puzzles: false, keys: true })
    }

    fn write(&self, format: Format, parts: Parts) -> Result<Vec<u8>> {
        let Style { paper, font, .. } = self.style;
        let shaper = || Shaper::new(font.as_ref());
        let pages = || self.pages(parts, &shaper(), font.is_some());
        Ok(match format {
            Format::Text => text::booklet(self, parts, false).into(),
            Format::Terminal => text::booklet(self, parts, true).into(),
            Format::Json => json::booklet(self).into(),
            Format::Csv => csv::booklet(self, parts).into(),
            Format::Svg => svg::image(&pages()?, self.style).into(),
            Format::Html => svg::html(&pages()?, self.style, &self.name()).into(),
            Format::Pdf => {
                let shaper = &shaper();
                pdf::document(&self.pages(parts, shaper, true)?, *paper, &self.name(), shaper)?
            }
        })
    }

    /// With `needs_glyphs`, a character that no font has is an error, since it would print as a box.
    fn pages(&self, parts: Parts, shaper: &Shaper, needs_glyphs: bool) -> Result<Vec<Page>> {
        let pages = sheet::pages(self, parts, shaper);
        let mut marks = pages.iter().flatten().take_while(|_| needs_glyphs);
        match marks.find_map(|mark| mark.missing(shaper)) {
            Some(c) => Err(invalid!("the font has no {c:?} (U+{:04X})", u32::from(c))
                .with_value(c)
                .with_remedy("give one that has it with ⟨font FILE⟩")),
            None => Ok(pages),
        }
    }

    fn name(&self) -> String {
        let usual = || label(&self.puzzles[0].grid, "title", &[]);
        self.style.title.as_deref().map_or_else(usual, printable)
    }

    /// Each puzzle under its heading, which is numbered if there are several.
    pub(super) fn headed(&self) -> impl Iterator<Item = (String, &Puzzle)> {
        self.puzzles.iter().zip(1..).map(|(puzzle, number)| match self.puzzles.len() {
            1 => (self.name(), puzzle),
            count => {
                let place =
                    label(&puzzle.grid, "number", &[&number.to_string(), &count.to_string()]);
                (format!("{} ({place})", self.name()), puzzle)
            }
        })
    }
}
