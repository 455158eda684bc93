//! Puzzles for spreadsheets.

use super::booklet::{Booklet, Parts};
use super::json::Placed;
use super::text::{Block, blocks};
use super::wording::label;
use crate::play::wordsearch::{Grid, Word};
use crate::report::markup::csv_file;

type Row = Vec<String>;

/// The blocks of the text form, with a letter a cell and an empty row between them.
pub(super) fn booklet(booklet: &Booklet, parts: Parts) -> String {
    let row = |text: &str| text.split(' ').map(String::from).collect::<Row>();
    let cells =
        |grid: &Grid| grid.lines(" ", booklet.style.lowercase).map(|line| row(&line)).collect();
    let place = |word: &Word| {
        let Placed { word, orientation, row, col } = word.into();
        let orientation = orientation.map(|way| way.to_string()).unwrap_or_default();
        vec![word, orientation, row.to_string(), col.to_string()]
    };
    let tables = blocks(booklet, parts).into_iter().map(|block| match block {
        Block::Lines(lines) => lines.into_iter().map(|line| vec![line]).collect(),
        Block::Grid(grid) => cells(grid),
        Block::Key(grid) => [row("Key: orientation row col")]
            .into_iter()
            .chain(grid.words().iter().map(place))
            .collect(),
        Block::Solution(grid) => {
            [vec![vec![label(grid.locale, "solution", &[])]], cells(&grid)].concat()
        }
        Block::Table(rows) => rows,
        Block::Words(heading, words) => {
            [&*heading].into_iter().chain(words).map(|it| vec![it.into()]).collect()
        }
    });
    csv_file(tables.collect::<Vec<Vec<Row>>>().join(&row("")))
}
