//! Laying a puzzle out on paper: a title, the grid, the words in columns, and hints at the foot.

use super::columns::Columns;
use super::font::CAP_HEIGHT;
use super::page::{BLACK, Colour, GREY, Mark, Page, Point};
use super::shaper::Shaper;
use super::{Booklet, Puzzle};
use crate::play::wordsearch::{Grid, Location, Orientation, Word};

const MARGIN: f32 = 42.0;
/// Where the room below the title starts.
const TOP: f32 = MARGIN + 46.0;
/// What the hints take above the bottom margin.
const FOOT: f32 = 40.0;
/// Between the grid and the words.
const GAP: f32 = 26.0;
const LARGEST_CELL: f32 = 44.0;
/// The most of a page's room that the words may take from the grid.
const LIST_SHARE: f32 = 0.34;

/// Dark enough to survive a photocopier.
const OUTLINES: [Colour; 5] = [
    [0xc6, 0x28, 0x28],
    [0x15, 0x65, 0xc0],
    [0x2e, 0x7d, 0x32],
    [0x8e, 0x24, 0xaa],
    [0xd8, 0x6a, 0],
];

/// All the puzzles and then all their keys, so that either can be printed as one range of pages.
pub(super) fn pages(booklet: &Booklet, with_keys: bool, shaper: &Shaper) -> Vec<Page> {
    let (width, height) = booklet.paper.size();
    let sheets = |is_key| {
        booklet.headed().flat_map(move |(heading, puzzle)| {
            let heading = if is_key { format!("{heading}: key") } else { heading };
            Sheet { shaper, booklet, puzzle, heading, is_key, width, height }.pages()
        })
    };
    sheets(false).chain(with_keys.then(|| sheets(true)).into_iter().flatten()).collect()
}

/// One puzzle or its key. It runs to further pages only if its words do.
struct Sheet<'a> {
    shaper: &'a Shaper<'a>,
    booklet: &'a Booklet,
    puzzle: &'a Puzzle,
    heading: String,
    is_key: bool,
    width: f32,
    height: f32,
}

impl Sheet<'_> {
    fn pages(&self) -> Vec<Page> {
        let grid = &self.puzzle.grid;
        let labels: Vec<_> = match self.is_key {
            true => grid.words().iter().map(Word::to_string).collect(),
            false => grid.listed().map(|word| word.text().to_owned()).collect(),
        };
        let room = self.height - TOP - FOOT - MARGIN;
        let smallest_type = if self.is_key { 6 } else { 8 };
        let columns = Columns::fitting(
            self.shaper,
            &labels,
            self.text_width(),
            room * LIST_SHARE,
            smallest_type,
        );
        let (first, rest) = labels.split_at(labels.len().min(columns.capacity(room * LIST_SHARE)));

        let (rows, cols) = (grid.size().rows() as f32, grid.size().cols() as f32);
        let grid_room = room - GAP - columns.height(first.len());
        let cell = (self.text_width() / cols).min(grid_room / rows).min(LARGEST_CELL);
        let lattice = Lattice { left: (self.width - cell * cols) / 2.0, cell };

        let mut pages = vec![self.blank_page()];
        pages[0].extend(self.grid(lattice));
        pages[0].extend(columns.marks(first, self.width / 2.0, TOP + cell * rows + GAP));
        for labels in rest.chunks(columns.capacity(room)) {
            let words = columns.marks(labels, self.width / 2.0, TOP);
            pages.push(self.blank_page().into_iter().chain(words).collect());
        }
        pages
    }

    fn text_width(&self) -> f32 {
        self.width - 2.0 * MARGIN
    }

    /// A page with its title, hints and seed.
    fn blank_page(&self) -> Page {
        let line = |text: &str, y, size, colour| {
            Mark::centred(self.shaper, text, (self.width / 2.0, y), size, self.text_width(), colour)
        };
        let foot = self.height - MARGIN;
        let mut page = vec![line(&self.heading, MARGIN + 18.0, 22.0, BLACK)];
        for (hint, above) in self.puzzle.hints(arrow).iter().rev().zip([14.0, 29.0]) {
            page.push(line(hint, foot - above, 10.0, BLACK));
        }
        page.push(line(&format!("gridlex, seed {}", self.puzzle.seed), foot, 7.0, GREY));
        page
    }

    fn grid(&self, lattice: Lattice) -> Vec<Mark> {
        let grid = &self.puzzle.grid;
        let mut marks = Vec::new();
        if grid.rows().all(|row| !row.contains('.')) {
            marks.push(lattice.frame(grid));
        }
        if self.is_key {
            marks.extend(lattice.numbers(grid, self.shaper));
            let colours = OUTLINES.into_iter().cycle();
            marks.extend(grid.words().iter().zip(colours).filter_map(|(word, colour)| {
                let (from, to) = (word.location()?, word.cells().last()?);
                Some(Mark::capsule(
                    lattice.centre(from),
                    lattice.centre(to),
                    lattice.cell * 0.4,
                    colour,
                ))
            }));
        }
        let bare = (self.is_key && self.booklet.solution).then(|| grid.keeping(grid.words()));
        let size = lattice.cell * 0.6;
        let letter_height = if self.booklet.lower_case { 0.6 } else { CAP_HEIGHT };
        marks.extend(bare.as_ref().unwrap_or(grid).rows().enumerate().map(|(row, letters)| {
            let (x, y) = lattice.centre(Location::new(row, 0));
            let (at, letters) = ((x, y + size * letter_height / 2.0), self.booklet.cased(letters));
            Mark::Letters { at, size, pitch: lattice.cell, letters }
        }));
        marks
    }
}

fn arrow(orientation: Orientation) -> String {
    let (down, right) = orientation.step();
    [["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]][(down + 1) as usize][(right + 1) as usize]
        .into()
}

/// Where the cells of a grid fall on the page.
#[derive(Clone, Copy)]
struct Lattice {
    left: f32,
    cell: f32,
}

impl Lattice {
    /// Between the outer cells and the frame.
    const PADDING: f32 = 3.0;

    fn centre(self, at: Location) -> Point {
        (self.left + (at.col() as f32 + 0.5) * self.cell, TOP + (at.row() as f32 + 0.5) * self.cell)
    }

    fn frame(self, grid: &Grid) -> Mark {
        let (left, top) = (self.left - Self::PADDING, TOP - Self::PADDING);
        let side = |cells: usize| cells as f32 * self.cell + 2.0 * Self::PADDING;
        let (right, bottom) = (left + side(grid.size().cols()), top + side(grid.size().rows()));
        let points = vec![(left, top), (right, top), (right, bottom), (left, bottom)];
        Mark::Outline { points, width: 0.8, colour: BLACK }
    }

    /// The numbers of the rows and columns, by which the key gives each word's place.
    fn numbers(self, grid: &Grid, shaper: &Shaper) -> impl Iterator<Item = Mark> {
        let size = (self.cell * 0.45).min(8.0);
        let number = move |number: usize, at| {
            Mark::centred(shaper, &number.to_string(), at, size, self.cell, GREY)
        };
        let rows = (0..grid.size().rows()).map(move |row| {
            let (_, y) = self.centre(Location::new(row, 0));
            number(row, (self.left - Self::PADDING - 1.3 * size, y + size * CAP_HEIGHT / 2.0))
        });
        let cols = (0..grid.size().cols()).map(move |col| {
            number(col, (self.centre(Location::new(0, col)).0, TOP - Self::PADDING - size / 2.0))
        });
        rows.chain(cols)
    }
}
