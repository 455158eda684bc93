//! What the dictionary says about boards that have not been solved.
//!
//! Good boards are rich in the runs of three tiles that words are rich in. Summing over a board's
//! runs is far cheaper than solving it, and enough to pass over most bad changes.

use super::Objective;
use super::space::{Cells, Space};
use crate::base::order::Order;
use crate::base::random::Random;
use crate::model::geometry::bits;
use crate::solver::{Problem, Spelling, Spellings};
use crate::{ErrorKind, Result, Tile};

/// Each further tile makes a word about this much less likely to be on a good board.
const DECAY: f32 = 0.55;
/// Words that share a run compete for the cells around it, so their worths do not add up in full.
const CROWDING: f32 = 0.8;

pub(super) struct Guide {
    /// Allowed codes, each repeated in proportion to its weight.
    urn: Vec<u8>,
    /// By code: its *class*, which is its rank by how often words use it. The rarest tiles share
    /// the last class.
    class: [u8; 256],
    classes: usize,
    /// By two classes: the number of that pair, in either order.
    pairs: Vec<[u16; Self::MAX_CLASSES]>,
    /// By the class of a run's middle, and the pair at its ends.
    worths: Vec<f32>,
    /// By cell: the cells around it.
    around: Vec<Vec<u8>>,
}

impl Guide {
    /// Only the commonest tiles are told apart in runs, which bounds the table.
    pub const MAX_CLASSES: usize = 64;

    pub fn new(space: &Space, problem: &Problem, objective: Objective) -> Result<Self> {
        // With more spellings than can be listed, all tiles and runs are taken to be alike.
        let spellings = match Spellings::of(problem) {
            Err(error) if error.kind() == ErrorKind::Limit => None,
            spellings => Some(spellings?),
        };
        let (points, tiles) = (problem.points(), problem.tiles());
        let values: Vec<_> = tiles.iter().map(|&tile| problem.rules.value(tile)).collect();
        let value = |word: &Spelling| {
            let values = word.codes.iter().map(|&code| u64::from(values[usize::from(code)]));
            objective.rank(values.sum::<u64>() + u64::from(points.of(word.length.into())), 1).0
                as f32
        };
        let spellings =
            || spellings.iter().flat_map(Spellings::iter).filter(|word| value(word) > 0.0);

        let mut uses = [0u32; 256];
        spellings().flat_map(|word| word.codes).for_each(|&code| uses[usize::from(code)] += 1);
        // A tile that leaves a choice is taken for the commonest that it can be.
        let likeness = |code: usize| {
            let is_like = |&other: &usize| {
                tiles[code] == Tile::WILDCARD || tiles[code].options().any(|it| it == tiles[other])
            };
            (0..tiles.len()).filter(is_like).max_by_key(|&other| uses[other]).unwrap_or(code)
        };
        let likeness: Vec<_> = (0..tiles.len()).map(likeness).collect();
        let most =
            space.allowed.iter().map(|&code| uses[usize::from(code)]).max().unwrap_or(0).max(1);
        let copies =
            |code: u8| 1 + 500 * u64::from(uses[likeness[usize::from(code)]]) / u64::from(most);
        let urn = space.allowed.iter().flat_map(|&code| vec![code; copies(code) as usize]);

        let mut by_use: Vec<usize> = (0..space.tiles.tiles().len()).collect();
        by_use.order_by_key(|&code| std::cmp::Reverse(uses[code]));
        let (classes, mut class) = (by_use.len().min(Self::MAX_CLASSES), [0; 256]);
        by_use
            .iter()
            .enumerate()
            .for_each(|(rank, &code)| class[code] = rank.min(classes - 1) as u8);

        likeness.iter().enumerate().for_each(|(code, &like)| class[code] = class[like]);

        let pair = |a: usize, b: usize| (a.max(b) * (a.max(b) + 1) / 2 + a.min(b)) as u16;
        let cells = |&set: &u64| bits(set).map(|cell| cell as u8).collect();
        let mut guide = Self {
            urn: urn.collect(),
            class,
            classes,
            pairs: (0..classes).map(|a| std::array::from_fn(|b| pair(a, b))).collect(),
            worths: vec![0.0; classes * classes * (classes + 1) / 2],
            around: space.around.iter().map(cells).collect(),
        };
        for word in spellings() {
            let worth = value(&word) * DECAY.powi(word.codes.len() as i32);
            for run in word.codes.windows(3) {
                let [a, middle, b] = [0, 1, 2].map(|at| usize::from(class[usize::from(run[at])]));
                let index = guide.first_index(middle) + usize::from(guide.pairs[a][b]);
                guide.worths[index] += worth;
            }
        }
        // Platforms differ in the last bit of a power, which rounding to fewer bits hides.
        let crowded = |worth: f32| f64::from(worth).powf(CROWDING.into()) as f32;
        guide.worths.iter_mut().for_each(|worth| *worth = crowded(*worth));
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

    /// The worth of each run, by its index.
    pub fn worths(&self) -> &[f32] {
        &self.worths
    }

    /// How many kinds of tile it tells apart.
    pub fn classes(&self) -> usize {
        self.classes
    }

    /// The class of each tile of the board.
    #[inline(always)]
    pub fn classes_of(&self, cells: &Cells) -> impl Iterator<Item = usize> {
        cells[..self.around.len()].iter().map(|&code| self.class[usize::from(code)].into())
    }

    /// Visits the index of the run on each path of three cells.
    #[inline(always)]
    pub fn each_run(&self, cells: &Cells, mut visit: impl FnMut(usize)) {
        let mut ends = [0; 8];
        for (middle, around) in self.classes_of(cells).zip(&self.around) {
            let first = self.first_index(middle);
            for (count, &cell) in around.iter().enumerate() {
                let class = usize::from(self.class[usize::from(cells[usize::from(cell % 64)])]);
                let pairs = &self.pairs[class];
                ends[..count].iter().for_each(|end| visit(first + usize::from(pairs[end % 64])));
                ends[count] = class;
            }
        }
    }

    fn first_index(&self, middle: usize) -> usize {
        middle * (self.classes * (self.classes + 1) / 2)
    }
}
