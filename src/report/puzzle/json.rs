//! Puzzles for programs.

use serde::{Serialize, Serializer};

use super::Style;
use crate::base::store::json::{Document, seed};
use crate::play::wordsearch::{Grid, Orientation, Puzzle, Word};
use crate::{Locale, Size};

/// A word and where it lies.
#[derive(Serialize)]
pub(super) struct Placed {
    pub word: String,
    pub orientation: Option<Orientation>,
    pub row: usize,
    pub col: usize,
}

impl From<&Word> for Placed {
    fn from(word: &Word) -> Self {
        let at = word.location().unwrap_or_default();
        Self { word: word.letters(), orientation: word.orientation(), row: at.row(), col: at.col() }
    }
}

#[derive(Serialize)]
struct Hidden<'a> {
    #[serde(flatten)]
    placed: Placed,
    text: &'a str,
    secret: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
}

#[derive(Serialize)]
struct Body<'a> {
    grid: Vec<String>,
    #[serde(serialize_with = "cells")]
    cells: &'a Grid,
    words: Vec<Hidden<'a>>,
}

/// Writes a row at a time, since a string for each of millions of cells takes much memory.
fn cells<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    struct Row(String);

    impl Serialize for Row {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(self.0.split(' '))
        }
    }
    serializer.collect_seq(grid.lines(" ", false).map(Row))
}

impl<'a> From<&'a Puzzle> for Body<'a> {
    fn from(Puzzle { grid, .. }: &'a Puzzle) -> Self {
        let hidden = |word: &'a Word| Hidden {
            placed: word.into(),
            text: word.text(),
            secret: word.is_secret(),
            clue: word.clue(),
        };
        let words = grid.words().iter().map(hidden).collect();
        Self { grid: grid.rows().collect(), cells: grid, words }
    }
}

/// The first puzzle is at the top level however many there are, so that one script reads any run.
#[derive(Serialize)]
struct Made<'a> {
    config: Config<'a>,
    #[serde(flatten)]
    first: Body<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<Vec<Body<'a>>>,
}

#[derive(Serialize)]
struct Config<'a> {
    #[serde(with = "seed")]
    seed: u64,
    size: Size,
    directions: &'a [Orientation],
    title: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    instructions: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    locale: Option<Locale>,
}

impl Document for Made<'_> {
    const FORMAT: &'static str = "gridlex-wordsearch-make";
}

pub(super) fn booklet(puzzles: &[Puzzle], title: Option<&str>, style: &Style) -> String {
    let first = &puzzles[0];
    let config = Config {
        seed: first.seed,
        size: first.grid.size(),
        directions: &first.directions,
        title,
        instructions: style.instructions.as_deref(),
        message: first.message.as_deref(),
        locale: first.grid.locale,
    };
    let puzzles = (puzzles.len() > 1).then(|| puzzles.iter().map(Body::from).collect());
    Made { config, first: first.into(), puzzles }.to_json_line()
}
