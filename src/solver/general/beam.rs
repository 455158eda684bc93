//! A few of the paths that spell the beginning of a word, on a board of up to 64 cells.
//!
//! Where a board has countless paths, one of a few nearly always goes on to the next letter. That
//! costs far less than looking for each word afresh.

use super::labels::Labels;
use crate::Moves;
use crate::model::geometry::bits;
use crate::solver::trace::Stand;

/// The most paths that are kept.
const WIDTH: usize = 12;

/// A path whose last letter has not yet been given one of its cells.
#[derive(Clone, Copy)]
struct Path {
    /// Those of the letters before it.
    used: u64,
    cells: u64,
    /// The place of the link of the letter before it, and the byte at which it starts.
    link: usize,
    start: usize,
}

/// The beams of a word's beginnings, each a stretch of one stack.
pub(super) struct Beams {
    around: Vec<u64>,
    moves: Moves,
    /// By label: the cells that can stand for that letter alone, but for the wildcards.
    holding: [u64; 256],
    wildcards: u64,
    paths: Vec<Path>,
    /// Where a path has stood, and the place of its link before that. The first stands for nothing.
    links: Vec<(Stand, usize)>,
    stands: Vec<Stand>,
}

/// The paths from a place in the stack to its top, and the links that there were before them.
#[derive(Clone, Copy)]
pub(super) struct Beam {
    first: usize,
    links: usize,
}

impl Beams {
    pub const ROOT: Beam = Beam { first: 0, links: 1 };

    pub fn new(cells: &[Labels], around: Vec<u64>, moves: Moves) -> Self {
        let (mut holding, mut wildcards) = ([0; _], 0);
        for (cell, labels) in cells.iter().enumerate() {
            wildcards |= u64::from(labels.is_wildcard) << cell;
            for option in labels.options().filter(|option| option.len() == 1) {
                holding[usize::from(option[0])] |= 1 << cell;
            }
        }
        let links = vec![(Stand { cell: 0, start: 0, end: 0 }, 0)];
        Self { around, moves, holding, wildcards, paths: Vec::new(), links, stands: Vec::new() }
    }

    /// The beam of one more letter, which starts at the byte `start`. `beam` is at the top.
    pub fn push(&mut self, beam: Beam, label: u8, start: usize) -> Beam {
        let longer = Beam { first: self.paths.len(), links: self.links.len() };
        // Real letters go first, which leaves wildcards for the letters that need them.
        for wanted in [self.holding[usize::from(label)], self.wildcards] {
            if start == 0 && wanted != 0 {
                self.paths.push(Path { used: 0, cells: wanted, link: 0, start });
            }
            for place in beam.first..longer.first {
                let path = self.paths[place];
                for cell in bits(path.cells) {
                    let used = path.used | self.moves.spent(cell);
                    let cells = self.around[cell] & wanted & !used;
                    if cells != 0 {
                        self.paths.push(Path { used, cells, link: self.links.len(), start });
                        self.links.push((Stand { cell, start: path.start, end: start }, path.link));
                        if self.paths.len() - longer.first == WIDTH {
                            return longer;
                        }
                    }
                }
            }
        }
        longer
    }

    /// Drops the beam at the top.
    pub fn pop(&mut self, beam: Beam) {
        self.paths.truncate(beam.first);
        self.links.truncate(beam.links);
    }

    pub fn is_empty(&self, beam: Beam) -> bool {
        self.paths.len() == beam.first
    }

    /// Adds a path that was found in some other way to the beam at the top.
    pub fn add(&mut self, stands: &[Stand]) {
        let Some((last, before)) = stands.split_last() else { return };
        let (mut used, mut link) = (0, 0);
        for &stand in before {
            self.links.push((stand, link));
            (used, link) = (used | self.moves.spent(stand.cell), self.links.len() - 1);
        }
        self.paths.push(Path { used, cells: 1 << last.cell, link, start: last.start });
    }

    /// The first path of a beam that is not empty, whose letters end at the byte `end`.
    pub fn path(&mut self, beam: Beam, end: usize) -> &[Stand] {
        let Path { cells, mut link, start, .. } = self.paths[beam.first];
        self.stands.clear();
        self.stands.push(Stand { cell: cells.trailing_zeros() as usize, start, end });
        while link != 0 {
            self.stands.push(self.links[link].0);
            link = self.links[link].1;
        }
        self.stands.reverse();
        &self.stands
    }
}
