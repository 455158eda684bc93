//! What the tiles of a walk's words are worth, under rules with values.
//!
//! Without bonuses, all the paths to a node are worth the same: its parent's value and its own
//! tile's. With them, the walk tells which cells each path has used, and a board gets its best.

use super::counts::MAX_BOARDS;
use super::tree::{CODE_BITS, Node, Word};
use super::vector::Lane;
use crate::model::geometry::MAX_PACKED_CELLS;
use crate::solver::{Problem, Tally};
use crate::words::dict::WordId;

/// The most paths that may wait to be credited.
const MAX_WAITING: usize = 1 << 21;

/// A board's number, and the points of a path on it.
type Find = (u16, u16);

pub(super) struct Valuer {
    /// By code.
    values: [u32; 1 << CODE_BITS],
    /// The cells with a bonus for a letter, each with the further times that its tile counts.
    letter_cells: Vec<(usize, u32)>,
    /// The cells with a bonus for a word, each with its factor.
    word_cells: Vec<(usize, u32)>,
    cells: usize,
    /// By depth: the value of the latest node there, and before them all 0.
    stems: [u32; MAX_PACKED_CELLS + 1],
    /// By board.
    sums: Box<[u32; MAX_BOARDS]>,
    raised: Vec<u32>,
    /// With bonuses, the paths of the node in hand.
    paths: Vec<Find>,
    /// The paths of shared words, which wait until all the nodes that spell them have been walked.
    deferred: Vec<(WordId, Find)>,
}

impl Valuer {
    /// Nothing if the rules have no values. No word of `problem` is worth more than a `u16`.
    pub fn new(problem: &Problem) -> Option<Self> {
        let (rules, cells) = (problem.rules(), problem.size.cells());
        rules.values()?;
        let bonuses = || (0..cells).map(|cell| (cell, rules.bonus(cell)));
        let letters = bonuses().map(|(cell, bonus)| (cell, u32::from(bonus.letter) - 1));
        let words = bonuses().map(|(cell, bonus)| (cell, u32::from(bonus.word)));
        let value = |code| problem.tiles().get(code).map_or(0, |&tile| rules.value(tile));
        Some(Self {
            values: std::array::from_fn(value),
            letter_cells: letters.filter(|&(_, times)| times > 0).collect(),
            word_cells: words.filter(|&(_, factor)| factor > 1).collect(),
            cells,
            stems: [0; _],
            sums: bytemuck::zeroed_box(),
            raised: Vec::new(),
            paths: Vec::new(),
            deferred: Vec::new(),
        })
    }

    pub fn has_bonuses(&self) -> bool {
        !(self.letter_cells.is_empty() && self.word_cells.is_empty())
    }

    /// Notes paths to `node` on these `boards` of `block`, which leave those cells `free`.
    #[inline(never)]
    pub fn add_paths<L: Lane>(
        &mut self,
        (node, depth): (Node, usize),
        block: &[u8],
        boards: &[L],
        free: &[L],
    ) -> Option<()> {
        let plain = self.stems.get(depth)? + self.values[node.code()];
        self.paths.extend(boards.iter().zip(free).map(|(board, &free)| {
            let (codes, used) = (&block[board.index() * self.cells..], !free.into());
            // A blank is not free either, but it has code 0.
            let code = |cell: usize| usize::from(codes[cell]) * (used >> cell & 1) as usize;
            let extra = |&(cell, times): &_| times * self.values[code(cell) % (1 << CODE_BITS)];
            let factor =
                |&(cell, factor): &_| std::hint::select_unpredictable(code(cell) == 0, 1, factor);
            let sum = plain + self.letter_cells.iter().map(extra).sum::<u32>();
            let points = self.word_cells.iter().map(factor).fold(sum, u32::wrapping_mul);
            (board.index() as u16, points as u16)
        }));
        (self.paths.len() <= MAX_WAITING).then_some(())
    }

    /// Takes `node`, whose hits are on `boards`, and credits its `words`. Fails when out of room.
    #[inline(always)]
    pub fn add(
        &mut self,
        (node, depth): (Node, usize),
        words: &[Word],
        boards: &[impl Lane],
    ) -> Option<()> {
        let value = self.stems.get(depth)? + self.values[node.code()];
        *self.stems.get_mut(depth + 1)? = value;
        if words.is_empty() { Some(()) } else { self.credit(node, words, value as u16, boards) }
    }

    #[inline(never)]
    fn credit(
        &mut self,
        node: Node,
        words: &[Word],
        value: u16,
        boards: &[impl Lane],
    ) -> Option<()> {
        if !self.has_bonuses() && !node.has_shared_word() {
            let (sums, raised) = (&mut *self.sums, &mut self.raised);
            let gain = words.len() as u32 * u32::from(value);
            raised.clear();
            raised.extend(boards.iter().map(|board| sums[board.index()] + gain));
            boards.iter().zip(&*raised).for_each(|(board, &sum)| sums[board.index()] = sum);
            return have_room(raised);
        }
        if !self.has_bonuses() {
            self.paths.extend(boards.iter().map(|board| (board.index() as u16, value)));
        }
        for word in words {
            match node.has_shared_word() {
                true => self.deferred.extend(self.paths.iter().map(|&find| (word.id, find))),
                false => raise(&mut self.sums, &mut self.raised, self.paths.iter().copied())?,
            }
        }
        self.paths.clear();
        (self.deferred.len() <= MAX_WAITING).then_some(())
    }

    /// Credits the shared words, unless a sum has no room for them.
    pub fn add_deferred(&mut self) -> Option<()> {
        self.deferred.sort_unstable_by_key(|&(word, _)| word);
        self.deferred.chunk_by(|a, b| a.0 == b.0).try_for_each(|finds| {
            raise(&mut self.sums, &mut self.raised, finds.iter().map(|&(_, find)| find))
        })
    }

    /// Moves the sums into the `tallies`, and is then ready for another walk.
    pub fn finish(&mut self, tallies: &mut [Tally]) {
        for (tally, sum) in tallies.iter_mut().zip(self.sums.iter_mut()) {
            tally.score += u64::from(std::mem::take(sum));
        }
        self.paths.clear();
        self.deferred.clear();
    }
}

/// Adds to each board the best of its `finds` of one word, by reading all sums before writing any.
fn raise(
    sums: &mut [u32; MAX_BOARDS],
    raised: &mut Vec<u32>,
    finds: impl Iterator<Item = Find> + Clone,
) -> Option<()> {
    raised.clear();
    raised.extend(finds.clone().map(|(board, it)| sums[usize::from(board)] + u32::from(it)));
    for ((board, _), &sum) in finds.zip(&*raised) {
        sums[usize::from(board)] = sums[usize::from(board)].max(sum);
    }
    have_room(raised)
}

fn have_room(sums: &[u32]) -> Option<()> {
    (sums.iter().fold(0, |all, sum| all | sum) < 1 << 31).then_some(())
}
