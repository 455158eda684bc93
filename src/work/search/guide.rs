//! What the dictionary says about boards that have not been solved.
//!
//! Good boards are rich in the runs of three tiles that words are rich in. Summing over a board's
//! runs is far cheaper than solving it, and enough to pass over most bad changes.

use super::Objective;
use super::space::{Cells, Space};
use crate::base::random::Random;
use crate::model::geometry::bits;
use crate::solver::{Problem, Spelling, Spellings};
use crate::{ErrorKind, Result};

/// Only the commonest tiles are told apart in runs, which bounds the table.
const MAX_CLASSES: usize = 64;
/// Each further tile makes a word about this much less likely to be on a good board.
const DECAY: f32 = 0.55;
/// Words that share a run compete for the cells around it, so their worths do not add up in full.
const CROWDING: f32 = 0.8;
/// A word counts once, so a run that a board repeats keeps only this much of its worth.
const REPEAT: f32 = 0.2;

pub(super) struct Guide {
    /// Allowed codes, each repeated in proportion to its weight.
    urn: Vec<u8>,
    /// By code: its rank in use, up to the last class.
    class: [u8; 256],
    classes: usize,
    /// By the classes of a run's middle, lower end and higher end.
    worth: Vec<f32>,
    /// The cells of each path of three, middle first.
    runs: Vec<[u8; 3]>,
}

impl Guide {
    pub fn new(space: &Space, problem: &Problem, objective: Objective) -> Result<Self> {
        // With more spellings than can be listed, all tiles and runs are taken to be alike.
        let spellings = match Spellings::of(problem) {
            Err(error) if error.kind() == ErrorKind::Limit => None,
            spellings => Some(spellings?),
        };
        let points = problem.points();
        let value = |word: &Spelling| {
            objective.rank(points.of(word.word, word.length.into()).into(), 1).0 as f32
        };
        let spellings =
            || spellings.iter().flat_map(Spellings::iter).filter(|word| value(word) > 0.0);

        let mut uses = [0u32; 256];
        spellings().flat_map(|word| word.codes).for_each(|&code| uses[usize::from(code)] += 1);
        let most =
            space.allowed.iter().map(|&code| uses[usize::from(code)]).max().unwrap_or(0).max(1);
        let copies = |code: u8| 1 + 500 * u64::from(uses[usize::from(code)]) / u64::from(most);
        let urn = space.allowed.iter().flat_map(|&code| vec![code; copies(code) as usize]);

        let mut by_use: Vec<usize> = (0..space.tiles.tiles().len()).collect();
        by_use.sort_by_key(|&code| std::cmp::Reverse(uses[code]));
        let (classes, mut class) = (by_use.len().min(MAX_CLASSES), [0; 256]);
        by_use
            .iter()
            .enumerate()
            .for_each(|(rank, &code)| class[code] = rank.min(classes - 1) as u8);

        let around = |cell: usize| bits(space.around[cell]);
        let runs = (0..space.size.cells()).flat_map(|middle| {
            let ends = move |low| {
                around(middle).filter(move |&high| low < high).map(move |high| (low, high))
            };
            around(middle)
                .flat_map(ends)
                .map(move |(low, high)| [middle, low, high].map(|cell| cell as u8))
        });
        let worth = vec![0.0; classes.pow(3)];
        let mut guide = Self { urn: urn.collect(), class, classes, worth, runs: runs.collect() };
        for word in spellings() {
            let worth = value(&word) * DECAY.powi(word.codes.len() as i32);
            for run in word.codes.windows(3) {
                let index =
                    guide.index([run[1], run[0], run[2]].map(|code| class[usize::from(code)]));
                guide.worth[index] += worth;
            }
        }
        guide.worth.iter_mut().for_each(|worth| *worth = worth.powf(CROWDING));
        Ok(guide)
    }

    /// A tile for an open cell.
    pub fn draw(&self, random: &mut Random) -> u8 {
        *random.pick(&self.urn)
    }

    /// How often [`draw`](Self::draw) gives `code`, in proportion.
    pub fn weight(&self, code: u8) -> f64 {
        self.urn.iter().filter(|&&other| other == code).count().max(1) as f64
    }

    fn index(&self, [middle, a, b]: [u8; 3]) -> usize {
        (usize::from(middle) * self.classes + usize::from(a.min(b))) * self.classes
            + usize::from(a.max(b))
    }
}

/// Judges boards by a [`Guide`].
pub(super) struct Judge<'a> {
    guide: &'a Guide,
    /// For each run, the last turn in which a board held it.
    seen: Vec<u32>,
    turn: u32,
    indices: Vec<u32>,
}

impl<'a> Judge<'a> {
    pub fn new(guide: &'a Guide) -> Self {
        Self { guide, seen: vec![0; guide.worth.len()], turn: 0, indices: Vec::new() }
    }

    /// The worth of the board's runs.
    pub fn promise(&mut self, cells: &Cells) -> f32 {
        let Self { guide, seen, turn, indices } = self;
        *turn = turn.wrapping_add(1);
        let classes = cells.map(|code| guide.class[usize::from(code)]);
        let index =
            |run: &[u8; 3]| guide.index(run.map(|cell| classes[usize::from(cell % 64)])) as u32;
        indices.clear();
        indices.extend(guide.runs.iter().map(index));
        let worth = |&index: &u32| {
            let is_repeat = std::mem::replace(&mut seen[index as usize], *turn) == *turn;
            guide.worth[index as usize] * [1.0, REPEAT][usize::from(is_repeat)]
        };
        indices.iter().map(worth).sum()
    }
}
