//! Drawing a grid on a page.

use crate::play::wordsearch::{Grid, Location};
use crate::report::drawing::{Align, BLACK, CAP_HEIGHT, GREY, Mark, PALETTE, Point, Shaper};

/// Between the outer cells and the frame.
const PADDING: f32 = 3.0;

/// Where the cells of a grid fall on the page.
#[derive(Clone, Copy)]
pub(super) struct Lattice<'a> {
    pub grid: &'a Grid,
    /// The top left corner.
    pub at: Point,
    pub cell: f32,
}

impl Lattice<'_> {
    /// The letters of `shown`, in type of `size` or as much smaller as the widest of them needs.
    pub fn letters(self, shown: &Grid, size: f32, lowercase: bool, shaper: &Shaper) -> Vec<Mark> {
        let rows: Vec<_> = shown.lines(" ", lowercase).collect();
        let unusual = rows.iter().filter(|row| !row.is_ascii()).flat_map(|row| row.split(' '));
        let widest = unusual.map(|letter| shaper.width(letter)).fold(1.0, f32::max);
        let size = size.min(0.9 * self.cell / widest);
        let has_capitals = rows.iter().any(|row| row.contains(char::is_uppercase));
        let height = if has_capitals { CAP_HEIGHT } else { 0.6 };
        let row = |(row, letters)| {
            let (x, y) = self.centre(Location::new(row, 0));
            Mark::Letters { at: (x, y + size * height / 2.0), size, pitch: self.cell, letters }
        };
        rows.into_iter().enumerate().map(row).collect()
    }

    /// A line round the grid, unless it has a shape of its own.
    pub fn frame(self) -> Option<Mark> {
        let size = self.grid.size();
        let ((left, top), (right, bottom)) = (self.at, self.corner(size.rows(), size.cols()));
        let [left, top, right, bottom] =
            [left - PADDING, top - PADDING, right + PADDING, bottom + PADDING];
        let points = vec![(left, top), (right, top), (right, bottom), (left, bottom)];
        let is_full = self.grid.rows().all(|row| !row.contains('.'));
        is_full.then_some(Mark::Outline { points, width: 0.8, colour: BLACK })
    }

    /// The edges of the cells that have letters, joined where they run on.
    pub fn lines(self) -> Vec<Mark> {
        let (size, mut marks) = (self.grid.size(), Vec::new());
        for is_across in [true, false] {
            let turned = |line, step| if is_across { (line, step) } else { (step, line) };
            let has_letter = |(row, col)| self.grid.has_letter(Location::new(row, col));
            let corner = |(row, col)| self.corner(row, col);
            let (lines, steps) = turned(size.rows(), size.cols());
            for line in 0..=lines {
                let is_edge = |&step: &usize| {
                    has_letter(turned(line, step))
                        || (line > 0 && has_letter(turned(line - 1, step)))
                };
                let edges: Vec<_> = (0..steps).filter(is_edge).collect();
                marks.extend(edges.chunk_by(|a, b| a + 1 == *b).map(|run| Mark::Rule {
                    from: corner(turned(line, run[0])),
                    to: corner(turned(line, run[0] + run.len())),
                }));
            }
        }
        marks
    }

    /// An outline round each word.
    pub fn capsules(self) -> impl Iterator<Item = Mark> {
        let words = self.grid.words().iter().zip(PALETTE.into_iter().cycle());
        words.filter_map(move |(word, colour)| {
            let (from, to) = (self.centre(word.location()?), self.centre(word.cells().last()?));
            let radius = self.cell * 0.42;
            Some(Mark::Outline {
                points: Mark::capsule(from, to, radius),
                width: radius.sqrt() / 3.0,
                colour,
            })
        })
    }

    /// The numbers of the rows and columns, from 1, by which the key gives each word's place.
    pub fn numbers(self) -> impl Iterator<Item = Mark> {
        let (size, (left, top)) = ((self.cell * 0.45).min(8.0), self.at);
        let number = move |number: usize, at| Mark::Text {
            at,
            size,
            colour: GREY,
            align: Align::Centre,
            text: (number + 1).to_string(),
        };
        let rows = (0..self.grid.size().rows()).map(move |row| {
            let (_, y) = self.centre(Location::new(row, 0));
            number(row, (left - PADDING - 1.3 * size, y + size * CAP_HEIGHT / 2.0))
        });
        let cols = (0..self.grid.size().cols()).map(move |col| {
            number(col, (self.centre(Location::new(0, col)).0, top - PADDING - size / 2.0))
        });
        rows.chain(cols)
    }

    fn corner(self, row: usize, col: usize) -> Point {
        (self.at.0 + col as f32 * self.cell, self.at.1 + row as f32 * self.cell)
    }

    fn centre(self, at: Location) -> Point {
        let (x, y) = self.corner(at.row(), at.col());
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }
}
