//! Puzzles as blocks of lines, which plain text and CSV both write.

use unicode_width::UnicodeWidthStr;

use super::booklet::{Booklet, Parts};
use super::wording::{self, label};
use crate::play::wordsearch::{Grid, is_right_to_left};
use crate::report::markup::printable;

/// Blocks are written with a blank line between them, and `wordsearch solve` reads them back.
pub(super) enum Block<'a> {
    Lines(Vec<String>),
    Grid(&'a Grid),
    Key(&'a Grid),
    Solution(Grid),
}

pub(super) fn blocks<'a>(booklet: &'a Booklet, parts: Parts) -> Vec<Block<'a>> {
    let (style, mut blocks) = (booklet.style, Vec::new());
    for (heading, puzzle) in booklet.headed() {
        let grid = &puzzle.grid;
        let heading = (style.title.is_some() || booklet.puzzles.len() > 1).then_some(heading);
        let instructions = style.instructions.as_deref().filter(|_| parts.puzzles).map(printable);
        blocks.push(Block::Lines(heading.into_iter().chain(instructions).collect()));
        blocks.push(Block::Grid(grid));
        if parts.puzzles && !style.no_list && grid.listed().next().is_some() {
            let heading = if wording::has_clues(grid) { "clues" } else { "words" };
            blocks.push(Block::Lines(
                [vec![label(grid, heading, &[])], wording::list(grid)].concat(),
            ));
        }
        // `wordsearch solve` knows a saved puzzle by these two lines, so they are always English.
        let locale = grid.locale.map(|locale| format!("Locale: {locale}"));
        let directions =
            format!("Directions: {}", wording::directions(grid, |way| way.to_string()));
        blocks.push(Block::Lines(
            wording::extras(puzzle).into_iter().chain(locale).chain([directions]).collect(),
        ));
        if parts.keys {
            blocks
                .extend([Block::Key(grid), Block::Lines(Vec::from_iter(wording::message(puzzle)))]);
        }
        if style.solution && (parts.keys || style.key.is_none()) {
            blocks.push(Block::Solution(grid.keeping(grid.words())));
        }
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
        Block::Key(grid) => format!("{}\n{}", label(grid, "answers", &[]), grid.key()),
        Block::Solution(grid) => format!("{}\n{}", label(grid, "solution", &[]), rows(grid)),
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
