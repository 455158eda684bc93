//! A proof's problem, in the numbers that the prover works with.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::class::Class;
use super::digits::Bound;
use super::layout::Layout;
use super::lexicon::Lexicon;
use super::{Cells, Goal};
use crate::base::order::Order;
use crate::solver::{Problem, Spellings};
use crate::{Result, Tile};

/// All the boards of a proof, and the words that they may hold.
pub(super) struct Space {
    pub layout: Layout,
    pub lexicon: Lexicon,
    /// From the one that words use most.
    pub tiles: Vec<Tile>,
    /// Each tile's code in the [`Problem`].
    pub codes: Vec<u8>,
    /// How many times the words use each tile.
    pub uses: Vec<u64>,
    /// For each cell, the tiles that it may hold, in order.
    pub choices: Vec<Vec<u8>>,
    pub boards: Class,
    /// The cells of a board, with those that its shape lacks.
    places: usize,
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
        let choices = goal.choices();
        let layout = Layout::new(&goal.recorded, &choices);
        let mut tiles: Vec<_> = goal.tiles().into_iter().collect();

        // The problem has a blank even if no board has.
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
        tiles.order_by_key(|tile| Reverse(uses(tile)));
        let mut numbers = [0; 256];
        (0..=u8::MAX)
            .zip(&tiles)
            .for_each(|(number, &tile)| numbers[usize::from(code(tile))] = number);
        let number = |code: u8| numbers[usize::from(code)];

        // Points are counted in the largest unit that loses nothing. If the threshold does not fit a
        // bound even so, the unit is larger, and they are rounded up.
        let exact = spellings.iter().map(|word| worth(word.length)).fold(0, common_factor).max(1);
        let unit = exact * at.div_ceil(exact * Bound::MAX as u64).max(1);
        let in_units = |points: u64| points.div_ceil(unit).min(Bound::MAX as u64) as Bound;
        let mut groups = BTreeMap::<_, Vec<Cells>>::new();
        for spelling in &spellings {
            let group = groups.entry((spelling.codes.len(), in_units(worth(spelling.length))));
            let tile = |position| spelling.codes.get(position).copied().map_or(0, number);
            group.or_default().push(std::array::from_fn(tile));
        }

        let numbered = |&place: &usize| {
            let is_held = |number: &u8| choices[place].contains(&tiles[usize::from(*number)]);
            (0..tiles.len() as u8).filter(is_held).collect()
        };
        let choices: Vec<Vec<u8>> = layout.places.iter().map(numbered).collect();
        Ok(Self {
            boards: Class(choices.iter().map(|tiles| 0..tiles.len() as u8).collect()),
            choices,
            places: problem.size().cells(),
            layout,
            lexicon: Lexicon::new(&groups, tiles.len()),
            codes: tiles.iter().copied().map(code).collect(),
            uses: tiles.iter().map(uses).collect(),
            tiles,
            threshold: in_units(at),
            is_out_of_reach: spellings.iter().map(|word| worth(word.length)).sum::<u64>() < at,
        })
    }

    /// The tiles that `class` has on `cell`.
    pub fn tiles_of(&self, class: &Class, cell: usize) -> &[u8] {
        &self.choices[cell][class.0[cell].start.into()..class.0[cell].end.into()]
    }

    /// The problem's codes for the board that has, on each cell, the tile at that index of its list.
    pub fn board(&self, indices: &Cells) -> Vec<u8> {
        let mut board = vec![0; self.places];
        (0..self.choices.len()).for_each(|cell| self.put(&mut board, cell, indices[cell]));
        board
    }

    /// Changes one cell of such a board.
    #[inline]
    pub fn put(&self, board: &mut [u8], cell: usize, index: u8) {
        let tile = self.choices[cell][usize::from(index)];
        board[self.layout.places[cell]] = self.codes[usize::from(tile)];
    }
}

fn common_factor(a: u64, b: u64) -> u64 {
    if a == 0 { b } else { common_factor(b % a, a) }
}
