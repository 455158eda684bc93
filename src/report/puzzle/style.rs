//! How puzzles are to be shown.

use std::path::Path;

use super::Font;
use crate::base::error::invalid;
use crate::base::text::named_variants;
use crate::options::{flag, option, options, typed_as_text, undeclared};
use crate::report::drawing::Document;
use crate::{Notes, Result};

pub(super) const STYLE: &str = "Style";

options! {
    /// What is shown of a puzzle, and how. JSON has everything, whatever is left out here.
    pub struct Style {
        /// A heading for the puzzle.
        pub title: Option<String> = option("TEXT").under(STYLE),
        /// What to tell the solver, in up to 500 characters.
        pub instructions: Option<String> =
            option("TEXT").under(STYLE).default("on pages, how many words, and in which directions"),
        /// Add the key: each word's direction, row and column. A PDF has it by default.
        pub key: Option<bool> = flag().under(STYLE),
        /// Add the grid without its filler.
        pub solution: bool = flag().under(STYLE),
        /// Leave out the list of words, or of their clues.
        pub no_list: bool = flag().under(STYLE),
        /// Show the grid in lower case.
        pub lowercase: bool = flag().under(STYLE),
        /// Set pages in type of 16 points or more, with a grid as large as fits.
        pub large_print: bool = flag().under(STYLE),
        /// Rule lines between the cells on pages.
        pub grid_lines: bool = flag().under(STYLE),
        /// The paper that PDF, SVG and HTML fit.
        pub paper: Paper = option("a4|letter").under(STYLE).default(Paper::default()),
        /// The font of the pages. DejaVu Sans supplies what it lacks.
        pub font: Option<Font> = undeclared(),
        /// Where remarks go, such as that a grid's print is too small to read.
        pub notes: Notes = undeclared(),
    }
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

named_variants!(Paper: A4 "a4", Letter "letter");
typed_as_text!(Paper);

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
    /// The pages in one image, as pixels.
    Png,
}

impl Format {
    /// Whether it is made of pages.
    pub(crate) fn draws(self) -> bool {
        matches!(self, Self::Svg | Self::Html | Self::Pdf | Self::Png)
    }

    /// `document` in this format, which [draws](Self::draws).
    pub(crate) fn draw(self, document: &Document) -> Result<Vec<u8>> {
        match self {
            Self::Html => document.html().map(String::into_bytes),
            Self::Pdf => document.pdf(),
            Self::Png => document.png(),
            _ => document.svg().map(String::into_bytes),
        }
    }

    /// The format that the extension of `path` asks for.
    pub fn of(path: &Path) -> Result<Self> {
        match &*path.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "txt" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            "csv" => Ok(Self::Csv),
            "svg" => Ok(Self::Svg),
            "html" | "htm" => Ok(Self::Html),
            "png" => Ok(Self::Png),
            "pdf" => Ok(Self::Pdf),
            _ => Err(invalid!(
                "{}: the name must end in .pdf, .svg, .png, .html, .txt, .csv or .json",
                path.display()
            )),
        }
    }
}
