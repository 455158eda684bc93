//! A proof's problem, in the numbers that the prover works with.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::class::Class;
use super::layout::Layout;
use super::lexicon::Lexicon;
use super::run::Bound;
use super::{Cells, Goal};
use crate::solver::{Problem, Spellings};
use crate::{Result, Tile};

/// All the boards of a proof, and the words that they may hold.
pub(super) struct Space {
    pub layout: Layout,
    pub lexicon: Lexicon,
    /// Those of the alphabet, from the one that words use most, and then those that only the
    /// pattern has.
    pub tiles: Vec<Tile>,
    /// Each tile's code in the [`Problem`].
    pub codes: Vec<u8>,
    /// How many times the words use each tile.
    pub uses: Vec<u64>,
    pub boards: Class,
    /// No board that reaches the threshold has a bound below this.
    pub threshold: Bound,
    /// Whether all the words together fall short of the threshold.
    pub is_out_of_reach: bool,
}

impl Space {
    pub fn new(problem: &Problem, goal: &Goal, at: u64) -> Result<Self> {
        let spellings = Spellings::of(problem)?;
        let points = problem.points();
        let worth = |length: u8| goal.objective.rank(points.of(length.into()).into(), 1).0;
        let code = |tile: Tile| problem.tiles.code(tile).expect("the problem has every tile");
        let (alphabet, fixed) = (goal.alphabet(), goal.fixed());
        let layout = Layout::new(&goal.recorded, &fixed);
        let mut tiles: Vec<_> = goal.tiles().into_iter().collect();

        // The problem may have tiles that no board has, to share its tables with others.
        let mut uses = [None; 256];
        tiles.iter().for_each(|&tile| uses[usize::from(code(tile))] = Some(0));
        let is_possible = |codes: &[u8]| {
            codes.len() <= layout.places.len()
                && codes.iter().all(|&code| uses[usize::from(code)].is_some())
        };
        let spellings =
            spellings.iter().filter(|word| worth(word.length) > 0 && is_possible(word.codes));
        let spellings: Vec<_> = spellings.collect();
        for &code in spellings.iter().flat_map(|spelling| spelling.codes) {
            *uses[usize::from(code)].get_or_insert(0) += 1;
        }
        let uses = |tile: &Tile| uses[usize::from(code(*tile))].unwrap_or(0);
        tiles.sort_by_key(|tile| (!alphabet.contains(tile), Reverse(uses(tile))));
        let mut numbers = [0; 256];
        (0..=u8::MAX)
            .zip(&tiles)
            .for_each(|(number, &tile)| numbers[usize::from(code(tile))] = number);
        let number = |code: u8| numbers[usize::from(code)];

        // Points are counted in a unit that lets the threshold fit a bound, and are rounded up.
        let unit = at.div_ceil(Bound::MAX as u64).max(1);
        let in_units = |points: u64| points.div_ceil(unit).min(Bound::MAX as u64) as Bound;
        let mut groups = BTreeMap::<_, Vec<Cells>>::new();
        for spelling in &spellings {
            let group = groups.entry((spelling.codes.len(), in_units(worth(spelling.length))));
            let tile = |position| spelling.codes.get(position).copied().map_or(0, number);
            group.or_default().push(std::array::from_fn(tile));
        }

        let range = |&place: &usize| match fixed[place].map(code).map(number) {
            Some(tile) => tile..tile + 1,
            None => 0..alphabet.len() as u8,
        };
        Ok(Self {
            boards: Class(layout.places.iter().map(range).collect()),
            layout,
            lexicon: Lexicon::new(&groups, tiles.len()),
            codes: tiles.iter().copied().map(code).collect(),
            uses: tiles.iter().map(uses).collect(),
            tiles,
            threshold: in_units(at),
            is_out_of_reach: spellings.iter().map(|word| worth(word.length)).sum::<u64>() < at,
        })
    }
}
