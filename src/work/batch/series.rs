//! Numbered boards that are made on demand: those of a seed, or all that there are.

use super::Filter;
use super::config::Source;
use crate::base::error::{invalid, limit};
use crate::base::text::grouped;
use crate::model::board::push_rows;
use crate::solver::Problem;
use crate::{Board, Dictionary, Generator, Letters, Result, Rules};

pub(super) const USUAL_COUNT: u64 = 1_000_000;
/// Room for 2x3 in an alphabet of 40.
const MAX_EXHAUSTIVE: u64 = 1 << 32;

#[derive(Clone, Debug)]
pub(crate) struct Series {
    generator: Generator,
    order: Order,
}

#[derive(Clone, Copy, Debug)]
enum Order {
    Seeded(u64),
    /// A board's number has a digit for each cell, the first cell's being the most significant.
    Exhaustive {
        count: u64,
    },
}

impl Series {
    pub fn seeded(generator: Generator, seed: u64) -> Self {
        Self { generator, order: Order::Seeded(seed) }
    }

    pub fn exhaustive(generator: Generator) -> Result<Self> {
        let Letters::Uniform(tiles) = generator.letters() else {
            return Err(invalid!("an exhaustive batch needs uniform letters, not dice or weights"));
        };
        let (size, cells, letters) = (generator.size(), generator.cells().len(), tiles.len());
        match (letters as u128).checked_pow(cells as u32) {
            Some(count) if count <= MAX_EXHAUSTIVE.into() => {
                Ok(Self { generator, order: Order::Exhaustive { count: count as u64 } })
            }
            count => Err(limit!(
                count.unwrap_or(u128::MAX),
                MAX_EXHAUSTIVE,
                "{size} has {} boards, over the limit of {} for an exhaustive batch",
                count.map_or_else(|| format!("{letters}^{cells}"), grouped),
                grouped(MAX_EXHAUSTIVE)
            )
            .with_remedy("draw random boards, or use `prove` for the best")),
        }
    }

    /// The series that `source` describes: none for the user's own boards.
    pub fn of_source(source: &Source) -> Result<Option<Self>> {
        let Some((size, letters)) = source.size().zip(source.letters()) else { return Ok(None) };
        let generator =
            Generator::shaped(size, letters.clone(), &source.shape().cloned().unwrap_or_default())?;
        match source.seed() {
            Some(seed) => Ok(Some(Self::seeded(generator, seed))),
            None => Self::exhaustive(generator).map(Some),
        }
    }

    pub fn source(&self) -> Source {
        let (size, letters) = (self.generator.size(), self.generator.letters().clone());
        let shape = self.generator.shape().cloned();
        match self.order {
            Order::Seeded(seed) => Source::Seeded { seed, size, shape, letters },
            Order::Exhaustive { .. } => Source::Exhaustive { size, shape, letters },
        }
    }

    pub fn problem(&self, dictionary: &Dictionary, rules: &Rules) -> Problem {
        Problem::of_generator(dictionary, rules, &self.generator)
    }

    /// Refuses a `filter` that none of its boards can pass.
    pub fn check(&self, filter: &Filter, dictionary: &Dictionary, rules: &Rules) -> Result<()> {
        let (letters, cells) = (self.generator.letters(), self.generator.cells().len());
        filter.check_against(&self.problem(dictionary, rules), letters, cells)
    }

    /// How many boards there are, if they come to an end.
    pub fn count(&self) -> Option<u64> {
        if let Order::Exhaustive { count } = self.order { Some(count) } else { None }
    }

    /// How many to solve when no number is given.
    pub fn usual_count(&self) -> u64 {
        self.count().unwrap_or(USUAL_COUNT)
    }

    pub fn cells(&self) -> usize {
        self.generator.size().cells()
    }

    pub fn board(&self, index: u64) -> Board {
        let mut codes = vec![0; self.cells()];
        self.fill(index, &mut codes);
        self.generator.tiles().decode(self.generator.size(), &codes)
    }

    /// Fills `block` with as many boards as fit, from number `first` on.
    pub fn fill(&self, first: u64, block: &mut [u8]) {
        match self.order {
            Order::Seeded(seed) => self.generator.fill(seed, first, block),
            Order::Exhaustive { .. } => self.count_off(first, block),
        }
    }

    /// Runs an odometer whose wheels show the letters.
    fn count_off(&self, first: u64, block: &mut [u8]) {
        let letters = &self.generator.faces()[0];
        let (mut wheels, mut rest) = (vec![0; self.generator.cells().len()], first);
        for wheel in wheels.iter_mut().rev() {
            *wheel = (rest % letters.len() as u64) as usize;
            rest /= letters.len() as u64;
        }
        for board in block.chunks_exact_mut(self.cells()) {
            board.iter_mut().zip(&wheels).for_each(|(cell, &wheel)| *cell = letters[wheel]);
            for wheel in wheels.iter_mut().rev() {
                *wheel += 1;
                if *wheel < letters.len() {
                    break;
                }
                *wheel = 0;
            }
        }
        self.generator.spread(block);
    }

    /// Appends the printed form of the board that `codes` hold, and a line ending.
    pub fn push_line(&self, codes: &[u8], text: &mut String) {
        let (size, tiles) = (self.generator.size(), self.generator.tiles().tiles());
        let rows = codes.chunks_exact(size.cols());
        push_rows(rows.map(|row| row.iter().map(|&code| tiles[usize::from(code)])), text);
        text.push('\n');
    }
}
