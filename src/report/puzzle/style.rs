//! How puzzles are to be shown.

use std::path::Path;
use std::str::FromStr;

use super::Font;
use crate::base::error::invalid;
use crate::base::text::excerpt;
use crate::{Error, Notes, Result};

/// What is shown of a puzzle, and how. Each field is named as its option is. JSON has everything,
/// whatever is left out here.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Style {
    /// A heading.
    pub title: Option<String>,
    /// What the solver is told, in up to 500 characters. Without it, pages name the directions.
    pub instructions: Option<String>,
    /// Whether to show where the words lie. By default only a PDF does.
    pub key: Option<bool>,
    /// Whether to show the grid again without its filler.
    pub solution: bool,
    /// Whether to leave out the words, or the clues of those that have them.
    pub no_list: bool,
    /// Whether the grid is in lower case.
    pub lowercase: bool,
    /// Whether pages have type of 16 points or more, and a grid as large as fits.
    pub large_print: bool,
    /// Whether pages have lines between the cells.
    pub grid_lines: bool,
    /// The size of the pages.
    pub paper: Paper,
    /// The font of the pages. DejaVu Sans supplies what it lacks.
    pub font: Option<Font>,
    /// Where remarks go, such as that a grid's print is too small to read.
    pub notes: Notes,
}

/// A size of paper. It parses from `a4` or `letter`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// The width and the height, in points.
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match &*text.to_lowercase() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            _ => Err(invalid!("{} is not one of a4, letter", excerpt(text))),
        }
    }
}

/// A form in which puzzles are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Plain text.
    Text,
    /// Text for a terminal, with marks that keep it from turning a right-to-left grid round.
    Terminal,
    /// One line of JSON.
    Json,
    /// The blocks of the text, with a letter a cell.
    Csv,
    /// The pages in one image.
    Svg,
    /// The pages, for a browser to print.
    Html,
    /// The pages, with their fonts.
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
