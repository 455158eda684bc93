//! Puzzles as blocks of lines, which plain text and CSV both write.

use unicode_width::UnicodeWidthStr;

use super::booklet::{Booklet, Parts};
use super::wording::label;
use crate::play::wordsearch::{Grid, is_right_to_left};
use crate::report::layout::{table, wrap};
use crate::report::markup::printable;

/// Blocks are written with a blank line between them, and `wordsearch solve` reads them back.
pub(super) enum Block<'a> {
    Lines(Vec<String>),
    Grid(&'a Grid),
    Key(&'a Grid),
    Solution(Grid),
    /// The rows of a board.
    Table(Vec<Vec<String>>),
    /// A heading, and its words.
    Words(String, Vec<&'a str>),
}

pub(super) fn blocks<'a>(booklet: &'a Booklet, parts: Parts) -> Vec<Block<'a>> {
    let (style, mut blocks) = (booklet.style, Vec::new());
    for (heading, puzzle) in booklet.headed() {
        let heading = booklet.has_headings().then_some(heading);
        let instructions = style.instructions.as_deref().filter(|_| parts.puzzles).map(printable);
        blocks.push(Block::Lines(heading.into_iter().chain(instructions).collect()));
        blocks.extend(puzzle.blocks(style, parts));
    }
    blocks.retain(
        |block| !matches!(block, Block::Lines(lines) if lines.iter().all(String::is_empty)),
    );
    blocks
}

pub(super) fn booklet(booklet: &Booklet, parts: Parts, is_terminal: bool) -> String {
    let rows = |grid| rows(grid, booklet.style.lowercase, is_terminal, None);
    let blocks = blocks(booklet, parts);
    let written = blocks.iter().map(|block| match block {
        Block::Lines(lines) => lines.join("\n") + "\n",
        Block::Grid(grid) => rows(grid),
        Block::Key(grid) => format!("{}\n{}", label(grid.locale, "answers", &[]), grid.key()),
        Block::Solution(grid) => format!("{}\n{}", label(grid.locale, "solution", &[]), rows(grid)),
        Block::Table(rows) => table(&"<".repeat(rows[0].len()), rows),
        Block::Words(heading, words) => format!("{heading}\n{}", wrap(words.iter().copied(), 80)),
    });
    written.collect::<Vec<_>>().join("\n")
}

/// Colours a cell, given its number and its letter.
type Paint<'a> = &'a dyn Fn(usize, &str) -> String;

/// The rows of `grid` in even columns.
pub(super) fn rows(
    grid: &Grid,
    lowercase: bool,
    is_terminal: bool,
    paint: Option<Paint>,
) -> String {
    let lines: Vec<_> = grid.lines(" ", lowercase).collect();
    let unusual = lines.iter().filter(|line| !line.is_ascii()).flat_map(|line| line.split(' '));
    let width = unusual.map(|cell| cell.width()).fold(1, usize::max);
    let mut text = String::new();
    for (row, line) in lines.iter().enumerate() {
        let padded = |(col, cell): (usize, &str)| {
            let painted = paint.map(|paint| paint(row * grid.size().cols() + col, cell));
            painted.unwrap_or(cell.into()) + &" ".repeat(1 + width - cell.width())
        };
        let padded: Option<String> = (width > 1 || paint.is_some())
            .then(|| line.split(' ').enumerate().map(padded).collect());
        let shown = padded.as_deref().map_or(&line[..], str::trim_end);
        // The left-to-right override keeps a terminal from mirroring the row.
        match is_terminal && is_right_to_left(line) {
            true => text.extend(["\u{202d}", shown, "\u{202c}\n"]),
            false => text.extend([shown, "\n"]),
        }
    }
    text
}
