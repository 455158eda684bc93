//! Word searches as text, data and printable pages.

mod columns;
mod data;
mod font;
mod page;
mod pdf;
mod shaper;
mod sheet;
mod svg;
pub(crate) mod text;

use std::path::Path;

pub(crate) use data::Entry;
pub(crate) use page::Paper;

use self::shaper::Shaper;
use crate::Result;
use crate::base::error::invalid;
use crate::base::text::counted;
use crate::play::wordsearch::{Grid, Orientation};

/// A finished puzzle.
pub(crate) struct Puzzle {
    pub grid: Grid,
    pub seed: u64,
}

/// The puzzles of one run, and how to show them.
pub(crate) struct Booklet {
    pub puzzles: Vec<Puzzle>,
    pub title: Option<String>,
    /// The directions that words were allowed.
    pub directions: Vec<Orientation>,
    pub lower_case: bool,
    /// Whether to show where the words lie. JSON and PDF always do.
    pub key: bool,
    /// Whether to show the grid again without its filler.
    pub solution: bool,
    pub paper: Paper,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    Json,
    Csv,
    Svg,
    Html,
    Pdf,
}

impl Format {
    /// The format that the extension of `path` asks for.
    pub fn of(path: &Path) -> Result<Self> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "txt" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            "csv" => Ok(Self::Csv),
            "svg" => Ok(Self::Svg),
            "html" | "htm" => Ok(Self::Html),
            "pdf" => Ok(Self::Pdf),
            _ => Err(invalid!(
                "{}: the name must end in .pdf, .svg, .html, .txt, .csv or .json",
                path.display()
            )),
        }
    }
}

impl Booklet {
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        let shaper = &Shaper::new(vec![font::built_in()]);
        let pages = |with_keys| sheet::pages(self, with_keys || self.key || self.solution, shaper);
        Ok(match format {
            Format::Text => text::booklet(self).into(),
            Format::Json => data::json(self).into(),
            Format::Csv => data::csv(self),
            Format::Svg => svg::image(&pages(false), self.paper).into(),
            Format::Html => svg::html(&pages(false), self.paper, self.name()).into(),
            Format::Pdf => {
                let pages = pages(true);
                // A page of empty boxes would be worse than none.
                if let Some(c) = pages.iter().flatten().find_map(|mark| mark.missing(shaper)) {
                    return Err(invalid!("the PDF's font has no {c:?}")
                        .with_remedy("save as .html, and print that from a browser"));
                }
                pdf::document(&pages, self.paper, self.name(), shaper)?
            }
        })
    }

    /// Whether some grid has too many cells for its letters to be read on one page.
    pub fn has_tiny_print(&self) -> bool {
        let mut sizes = self.puzzles.iter().map(|puzzle| puzzle.grid.size());
        sizes.any(|size| size.rows().max(size.cols()) > 70)
    }

    fn name(&self) -> &str {
        self.title.as_deref().unwrap_or("Word search")
    }

    /// Each puzzle under its heading, which is numbered if there are several.
    fn headed(&self) -> impl Iterator<Item = (String, &Puzzle)> {
        self.puzzles.iter().zip(1..).map(|(puzzle, number)| match self.puzzles.len() {
            1 => (self.name().to_owned(), puzzle),
            count => (format!("{} ({number} of {count})", self.name()), puzzle),
        })
    }

    /// Whether text and CSV need the headings.
    fn has_headings(&self) -> bool {
        self.title.is_some() || self.puzzles.len() > 1
    }

    /// A grid's `letters` in the case that was asked for.
    fn cased(&self, letters: String) -> String {
        if self.lower_case {
            letters.chars().flat_map(char::to_lowercase).collect()
        } else {
            letters
        }
    }
}

impl Puzzle {
    /// What the solver is told: how many words are secret, and which directions the words take.
    fn hints(&self, describe: fn(Orientation) -> String) -> Vec<String> {
        let words = self.grid.words();
        let is_used = |&way: &Orientation| words.iter().any(|word| word.orientation() == Some(way));
        let used: Vec<_> = Orientation::ALL.into_iter().filter(is_used).map(describe).collect();
        let secrets = words.iter().filter(|word| word.is_secret()).count();
        let secrets =
            (secrets > 0).then(|| format!("Also hidden: {}", counted(secrets, "secret word")));
        secrets.into_iter().chain([format!("Directions: {}", used.join(", "))]).collect()
    }
}
