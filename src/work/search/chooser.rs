//! Choosing the few boards that are worth solving, from many that are drawn.

use rustc_hash::FxHashSet;

use super::changes;
use super::guide::Guide;
use super::judge::Judge;
use super::layout;
use super::memory::Memory;
use super::population::Population;
use super::space::{Cells, Space};
use crate::base::random::Random;

/// The boards that a step chooses among, for each open cell. The best of so few is often worse than
/// the current board, which lets a climb leave a local peak. Annealing would do the same, but its
/// temperature would have to be tuned to the scores.
const CHOICES_A_CELL: f64 = 0.35;
/// The changes drawn for each choice. More would climb faster, but only to what the judge likes.
const DRAWS_A_CHOICE: usize = 16;
const CROSSINGS_A_CHOICE: usize = 5;
/// The changes that the judge tries on a random board before it is solved, for each open cell.
const HEAD_START: usize = 4;
/// The share of changes that move a word which the board must hold.
const REROUTED: f64 = 0.3;

pub(super) struct Chooser<'a> {
    pub space: &'a Space,
    pub guide: &'a Guide,
    pub judge: Judge<'a>,
    pub memory: Memory<'a>,
    pub random: Random,
}

impl<'a> Chooser<'a> {
    pub fn new(space: &'a Space, guide: &'a Guide, random: Random) -> Self {
        Self { space, guide, judge: Judge::new(guide), memory: Memory::new(space), random }
    }

    /// A random board, improved by changes that the judge favours. `None` if this try found no
    /// board that meets the constraints.
    pub fn founder(&mut self) -> Option<Cells> {
        let Self { space, guide, judge, random, .. } = self;
        let (mut board, long_word) = layout::random_board(space, guide, random)?;
        let mut promise = judge.promise(&board);
        for _ in 0..HEAD_START * space.open.len() {
            let changed = changes::nudge(space, guide, board, random);
            let better = judge.promise(&changed);
            let keeps_word = || long_word.is_none_or(|word| space.holds(&changed, word));
            if better > promise && space.admits(&changed) && keeps_word() {
                (board, promise) = (changed, better);
            }
        }
        Some(board)
    }

    /// Children of one member of `population`: with another member if `is_crossed`, and else with a
    /// region drawn afresh. There may be none.
    pub fn children(&mut self, population: &Population, is_crossed: bool) -> Vec<Cells> {
        let (Self { space, guide, .. }, count) = (&*self, self.count());
        let (space, guide, random) = (*space, *guide, &mut self.random);
        let Some((parent, other)) = population.parents(random) else { return Vec::new() };
        let child = |_| {
            let donor = match other.filter(|_| is_crossed) {
                Some(images) => *random.pick(images),
                None => parent.map(|_| guide.draw(random)),
            };
            changes::mend(space, guide, changes::cross(space, parent, &donor, random), random)
        };
        let drawn = (0..CROSSINGS_A_CHOICE * count).map(child).collect();
        let fit = self.ranked(drawn).filter(|cells| population.is_new(cells) && space.keeps(cells));
        fit.take(count).filter_map(|it| space.cleared(it, None, guide, &mut self.random)).collect()
    }

    /// Small changes to `board`. Up to half of them may lose `long_word`, since they may gain
    /// another long word.
    pub fn neighbours(&mut self, board: &Cells, long_word: Option<&str>) -> Vec<Cells> {
        let (Self { space, guide, .. }, count) = (&*self, self.count());
        let (space, guide, random) = (*space, *guide, &mut self.random);
        let words = space.words.iter().map(String::as_str).chain(long_word);
        let paths: Vec<_> = words.filter_map(|word| space.path(board, word)).collect();
        let change = |_| match !paths.is_empty() && random.unit() < REROUTED {
            true => changes::reroute(space, board, &paths[random.below(paths.len())], random),
            false => Some(changes::nudge(space, guide, *board, random)),
        };
        let drawn = (0..DRAWS_A_CHOICE * count).filter_map(change).collect();
        let mut may_lose_word = 0..count / 2;
        let is_fit = |cells: &Cells| {
            let keeps_word = || long_word.is_none_or(|word| space.holds(cells, word));
            space.admits(cells) && (keeps_word() || may_lose_word.next().is_some())
        };
        self.ranked(drawn).filter(is_fit).take(count).collect()
    }

    fn count(&self) -> usize {
        (CHOICES_A_CELL * self.space.open.len() as f64).round().max(4.0) as usize
    }

    /// Those of the `drawn` boards that no climb has stood on, each once, most promising first.
    fn ranked(&mut self, drawn: Vec<Cells>) -> impl Iterator<Item = Cells> + use<> {
        let mut distinct = FxHashSet::with_capacity_and_hasher(drawn.len(), Default::default());
        let mut order = Vec::with_capacity(drawn.len());
        for (place, cells) in drawn.iter().enumerate() {
            if distinct.insert(self.memory.hash(cells)) && !self.memory.get(cells).is_trodden {
                order.push((self.judge.promise(cells), place));
            }
        }
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        order.into_iter().map(move |(_, place)| drawn[place])
    }
}
