//! Puzzles and their style, written in any format.

use super::text::Block;
use super::wording::label;
use super::{Format, Style, csv, json, sheet, text};
use crate::base::error::{invalid, limit};
use crate::base::text::excerpt;
use crate::play::wordsearch::{Puzzle, Word};
use crate::report::drawing::{Document, Shaper};
use crate::report::markup::printable;
use crate::{Locale, Result, puzzle};

/// The most characters in a clue or the instructions, so that a page has room for them.
const MAX_PROSE: usize = 500;

/// Puzzles that are shown together.
#[derive(Clone, Copy, Debug)]
pub struct Booklet<'a> {
    puzzles: Puzzles<'a>,
    pub(super) style: &'a Style,
}

#[derive(Clone, Copy, Debug)]
enum Puzzles<'a> {
    WordSearches(&'a [Puzzle]),
    Boards(&'a [puzzle::Puzzle]),
}

/// Which parts of a booklet are written.
#[derive(Clone, Copy)]
pub(super) struct Parts {
    pub puzzles: bool,
    pub keys: bool,
}

/// A puzzle of any kind.
pub(super) trait Printable {
    fn locale(&self) -> Option<Locale>;

    /// A title that came with its words.
    fn title(&self) -> Option<&str> {
        None
    }

    /// The label for a title where there is no other.
    fn title_label(&self) -> &'static str;

    /// What follows its heading in plain text and CSV.
    fn blocks(&self, style: &Style, parts: Parts) -> Vec<Block<'_>>;

    /// What its page has, or that of its key.
    fn content<'a>(&'a self, style: &'a Style, is_key: bool) -> sheet::Content<'a>;
}

impl<'a> Booklet<'a> {
    /// Fails if there is no puzzle, or a clue or the instructions have over 500 characters.
    pub fn new(puzzles: &'a [Puzzle], style: &'a Style) -> Result<Self> {
        let clues = puzzles.iter().flat_map(|puzzle| puzzle.grid.words()).filter_map(Word::clue);
        Self { puzzles: Puzzles::WordSearches(puzzles), style }.checked(clues)
    }

    /// As [`new`](Self::new), for boards that were made to order.
    pub fn of_boards(puzzles: &'a [puzzle::Puzzle], style: &'a Style) -> Result<Self> {
        Self { puzzles: Puzzles::Boards(puzzles), style }.checked(std::iter::empty())
    }

    fn checked(self, clues: impl Iterator<Item = &'a str>) -> Result<Self> {
        if self.all().is_empty() {
            return Err(invalid!("there is no puzzle to show"));
        }
        for prose in clues.chain(self.style.instructions.as_deref()) {
            let (length, start) = (prose.chars().count(), excerpt(prose));
            if length > MAX_PROSE {
                let error = limit!(
                    length,
                    MAX_PROSE,
                    "{start} is over the limit of {MAX_PROSE} characters"
                );
                return Err(error.with_remedy("shorten it"));
            }
        }
        Ok(self)
    }

    /// The puzzles, with their keys if the style has them.
    ///
    /// # Errors
    ///
    /// If a character is in neither the style's font nor DejaVu Sans. HTML and SVG with no font of
    /// their own leave that to the browser.
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        let has_pages = matches!(format, Format::Svg | Format::Html | Format::Png);
        let usually = format == Format::Pdf || (has_pages && self.style.solution);
        self.write(format, Parts { puzzles: true, keys: self.style.key.unwrap_or(usually) })
    }

    /// As [`render`](Self::render), for the keys alone.
    pub fn render_key(&self, format: Format) -> Result<Vec<u8>> {
        self.write(format, Parts { puzzles: false, keys: true })
    }

    fn write(&self, format: Format, parts: Parts) -> Result<Vec<u8>> {
        Ok(match (format, self.puzzles) {
            (Format::Text | Format::Terminal, _) => {
                text::booklet(self, parts, format == Format::Terminal).into()
            }
            (Format::Json, Puzzles::WordSearches(puzzles)) => {
                json::booklet(puzzles, self.title(), self.style).into()
            }
            (Format::Json, Puzzles::Boards(puzzles)) => {
                String::from_iter(puzzles.iter().map(|it| it.to_json())).into()
            }
            (Format::Csv, _) => csv::booklet(self, parts).into(),
            _ => {
                let (font, size) = (self.style.font.as_ref(), self.style.paper.size());
                let shaper = &Shaper::new(font);
                format.draw(&Document {
                    pages: sheet::pages(self, parts, shaper),
                    size,
                    title: self.name(),
                    font,
                    shaper,
                })?
            }
        })
    }

    fn all(&self) -> Vec<&'a dyn Printable> {
        match self.puzzles {
            Puzzles::WordSearches(puzzles) => puzzles.iter().map(|it| it as _).collect(),
            Puzzles::Boards(puzzles) => puzzles.iter().map(|it| it as _).collect(),
        }
    }

    /// The title that the user gave, here or with the words.
    fn title(&self) -> Option<&'a str> {
        self.style.title.as_deref().or(self.all()[0].title())
    }

    /// Whether plain text needs headings.
    pub(super) fn has_headings(&self) -> bool {
        self.title().is_some() || self.all().len() > 1
    }

    fn name(&self) -> String {
        let first = self.all()[0];
        self.title().map_or_else(|| label(first.locale(), first.title_label(), &[]), printable)
    }

    /// Each puzzle under its heading, which is numbered if there are several.
    pub(super) fn headed(&self) -> impl Iterator<Item = (String, &'a dyn Printable)> {
        let (all, name) = (self.all(), self.name());
        let count = all.len();
        all.into_iter().zip(1..).map(move |(puzzle, number)| match count {
            1 => (name.clone(), puzzle),
            _ => {
                let place =
                    label(puzzle.locale(), "number", &[&number.to_string(), &count.to_string()]);
                (format!("{name} ({place})"), puzzle)
            }
        })
    }
}
