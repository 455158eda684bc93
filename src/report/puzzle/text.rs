//! Puzzles and their solutions as plain text.

use console::{Color, style};

use super::Booklet;
use crate::play::wordsearch::{Grid, Word};

/// Each puzzle with its words, and its key and solution if they were asked for.
pub(super) fn booklet(booklet: &Booklet) -> String {
    let mut blocks = Vec::new();
    for (heading, puzzle) in booklet.headed() {
        let grid = &puzzle.grid;
        if booklet.has_headings() {
            blocks.push(heading + "\n");
        }
        blocks.push(booklet.cased(grid.puzzle()));
        if grid.listed().next().is_some() {
            blocks.push(format!("Words:\n{}", grid.word_list()));
        }
        blocks.push(puzzle.hints(|orientation| orientation.to_string()).join("\n") + "\n");
        if booklet.key {
            blocks.push(format!("Key:\n{}", grid.key()));
        }
        if booklet.solution {
            blocks.push(format!("Solution:\n{}", booklet.cased(grid.solution())));
        }
    }
    blocks.join("\n")
}

/// `grid` with each of `words` in a colour, and the other letters dimmed.
pub(crate) fn lit(grid: &Grid, words: &[Word]) -> String {
    const COLOURS: [Color; 5] =
        [Color::Green, Color::Cyan, Color::Yellow, Color::Magenta, Color::Red];
    let cols = grid.size().cols();
    let mut colours = vec![None; grid.size().cells()];
    for (word, colour) in words.iter().zip(COLOURS.into_iter().cycle()) {
        for location in word.cells() {
            colours[location.row() * cols + location.col()].get_or_insert(colour);
        }
    }
    let shown = |(letter, colour): (char, &Option<Color>)| match *colour {
        Some(colour) => style(letter).fg(colour).bold().to_string(),
        None => style(letter).dim().to_string(),
    };
    let line = |(row, colours): (String, &[Option<Color>])| {
        row.chars().zip(colours).map(shown).collect::<Vec<_>>().join(" ") + "\n"
    };
    grid.rows().zip(colours.chunks(cols)).map(line).collect()
}
