//! What the text and the pages of a word search have.

use super::Style;
use super::booklet::{Parts, Printable};
use super::columns::Entry;
use super::lattice::Lattice;
use super::sheet::{Content, Place};
use super::text::Block;
use super::wording::{self, label};
use crate::Locale;
use crate::play::wordsearch::Puzzle;

impl Printable for Puzzle {
    fn locale(&self) -> Option<Locale> {
        self.grid.locale
    }

    fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn title_label(&self) -> &'static str {
        "title"
    }

    fn blocks(&self, style: &Style, parts: Parts) -> Vec<Block<'_>> {
        let grid = &self.grid;
        let mut blocks = vec![Block::Grid(grid)];
        if parts.puzzles && !style.no_list && grid.listed().next().is_some() {
            let heading = if wording::has_clues(grid) { "clues" } else { "words" };
            blocks.push(Block::Lines(
                [vec![label(grid.locale, heading, &[])], wording::list(grid)].concat(),
            ));
        }
        // `wordsearch solve` knows a saved puzzle by these two lines, so they are always English.
        let locale = grid.locale.map(|locale| format!("Locale: {locale}"));
        let directions =
            format!("Directions: {}", wording::directions(grid, |way| way.to_string()));
        blocks.push(Block::Lines(
            wording::extras(self).into_iter().chain(locale).chain([directions]).collect(),
        ));
        if parts.keys {
            blocks.extend([Block::Key(grid), Block::Lines(Vec::from_iter(wording::message(self)))]);
        }
        if style.solution && (parts.keys || style.key.is_none()) {
            blocks.push(Block::Solution(grid.keeping(grid.words())));
        }
        blocks
    }

    fn content<'a>(&'a self, style: &'a Style, is_key: bool) -> Content<'a> {
        let grid = &self.grid;
        let listed = wording::list(grid).into_iter().zip(grid.listed()).filter(|_| !style.no_list);
        let entries = match is_key {
            true => wording::key(grid).into_iter().map(Entry::plain).collect(),
            false => listed
                .map(|(text, word)| Entry {
                    text,
                    answer: word.clue().map_or(0, |_| word.length()),
                })
                .collect(),
        };
        let draw = move |Place { at, cell, letter, shaper }: Place| {
            let lattice = Lattice { grid, at, cell };
            let mut marks =
                if style.grid_lines { lattice.lines() } else { Vec::from_iter(lattice.frame()) };
            if is_key {
                marks.extend(lattice.numbers().chain(lattice.capsules()));
            }
            let bare = (is_key && style.solution).then(|| grid.keeping(grid.words()));
            marks.extend(lattice.letters(
                bare.as_ref().unwrap_or(grid),
                cell * letter,
                style.lowercase,
                shaper,
            ));
            marks
        };
        let directions = wording::directions(grid, wording::arrow);
        Content {
            seed: self.seed,
            instructions: wording::instructions(grid, style.no_list),
            reminder: Some(label(grid.locale, "directions", &[&directions])),
            prose: Vec::from_iter(if is_key {
                wording::message(self)
            } else {
                wording::extras(self)
            }),
            cells: (grid.size().cols() as f32, grid.size().rows() as f32),
            scale: 1.0,
            draw: Box::new(draw),
            entries,
            has_boxes: !is_key,
            is_mirrored: grid.is_right_to_left(),
        }
    }
}
