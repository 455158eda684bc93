//! A list of slots, as it lies in the pool.
//!
//! | Words | What they hold |
//! |---|---|
//! | Before `at`, going back | Each slot's node |
//! | `at` | The two lists of which it is the sum, if it is one |
//! | After `at` | Each slot's bound in 16 bits, with the top bit set until its node is made |
//!
//! So two lists are added in a few vectors, and only the slots that matter ever get a node. A list
//! does not know its last slot, so the first slots of one are a list too.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::digits::LANES;
use super::node::Node;
use super::pool::{LINE, Pool};
use super::vector::Vector;
use crate::base::host::memory::{prefetch, quarter};

const UNMADE: u16 = 1 << 15;
const EACH_LANE: u128 = u128::MAX / 0xffff;
const ALL_UNMADE: u128 = EACH_LANE * UNMADE as u128;

#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    words: &'a [Cell<u64>],
    pub at: usize,
}

impl<'a> List<'a> {
    #[inline(always)]
    pub fn at(pool: &Pool<'a>, at: usize) -> Self {
        Self { words: pool.words, at }
    }

    /// A new list, whose slots up to `last` are empty.
    #[inline(always)]
    pub fn empty(pool: &mut Pool<'a>, arena: usize, last: usize) -> Option<Self> {
        let list = Self::unwritten(pool, arena, last)?;
        list.vectors(last).iter().for_each(|words| store(words, 0));
        Some(list)
    }

    /// The sum of two lists, with no node made.
    #[inline(always)]
    pub fn sum<V: Vector>(
        pool: &mut Pool<'a>,
        arena: usize,
        last: usize,
        [a, b]: [Self; 2],
        zero: V,
    ) -> Option<Self> {
        let list = Self::unwritten(pool, arena, last)?;
        list.words[list.at].set((a.at as u64) << 32 | b.at as u64);
        for ((sum, a), b) in list.vectors(last).iter().zip(a.vectors(last)).zip(b.vectors(last)) {
            let bounds = bounds(a, zero).saturating_add(bounds(b, zero));
            store(sum, bounds.or(zero.with(ALL_UNMADE)).bits());
        }
        Some(list)
    }

    #[inline(always)]
    fn unwritten(pool: &mut Pool<'a>, arena: usize, last: usize) -> Option<Self> {
        let first = pool.take(arena, last + 2 + 2 * (last / LANES + 1))?;
        Some(Self::at(pool, first + last + 1))
    }

    /// The two lists of which it is the sum.
    #[inline(always)]
    pub fn parts(self) -> [Self; 2] {
        let both = self.words[self.at].get();
        [(both >> 32) as u32, both as u32].map(|at| Self { at: at as usize, ..self })
    }

    #[inline(always)]
    pub fn bound(self, slot: usize) -> i32 {
        (self.lane(slot).get() & !UNMADE).into()
    }

    /// The node of a slot that is not empty, if it has been made.
    #[inline(always)]
    pub fn node(self, slot: usize) -> Option<Node> {
        (self.lane(slot).get() & UNMADE == 0).then(|| Node(self.words[self.at - 1 - slot].get()))
    }

    #[inline(always)]
    pub fn set(self, slot: usize, node: Node) {
        self.words[self.at - 1 - slot].set(node.0);
        self.lane(slot).set(node.bound() as u16);
    }

    /// Lowers the bound of a slot whose node is not made.
    #[inline(always)]
    pub fn set_bound(self, slot: usize, bound: i32) {
        self.lane(slot).set(bound as u16 | UNMADE);
    }

    /// The sum of the bounds up to `last`.
    #[inline(always)]
    pub fn total(self, last: usize) -> i32 {
        (0..last + 1).map(|slot| self.bound(slot)).sum()
    }

    /// The greatest bound of a choice, but for that of one slot, and a slot that has it.
    #[inline(always)]
    pub fn best<V: Vector>(self, last: usize, except: usize, zero: V) -> (i32, usize) {
        /// All lanes but one, and then all.
        static OTHERS: [u128; LANES + 1] = {
            let (mut others, mut lane) = ([u128::MAX; _], 0);
            while lane < LANES {
                others[lane] ^= 0xffff << (16 * lane);
                lane += 1;
            }
            others
        };
        let (mut best, mut first) = (0, 0);
        for words in self.vectors(last) {
            let others = zero.with(OTHERS[except.wrapping_sub(first).min(LANES)]);
            best = best.max(bounds(words, zero).and(others).greatest() + first as u32);
            first += LANES;
        }
        ((best >> 16) as i32, (best as u16).into())
    }

    /// A bit for each slot of a sum, up to `last`, that is empty in neither of its parts.
    #[inline(always)]
    pub fn shared(self, last: usize) -> u64 {
        let [a, b] = self.parts();
        let is_shared = |slot: usize| (a.bound(slot) > 0) & (b.bound(slot) > 0);
        (1..last + 1).fold(0, |slots, slot| slots | u64::from(is_shared(slot)) << slot)
    }

    /// Starts to bring into the cache the nodes that a slot of a sum will be made from. Where they
    /// have not been made themselves, it looks one sum further back.
    #[inline(always)]
    pub fn prefetch(self, slot: usize) {
        for part in self.parts() {
            match part.lane(slot).get() > UNMADE {
                true => part.parts().into_iter().for_each(|part| part.prefetch_node(slot)),
                false => part.prefetch_node(slot),
            }
        }
    }

    /// A slot with no node fetches something else, which does no harm.
    #[inline(always)]
    fn prefetch_node(self, slot: usize) {
        let at = Node(self.words[self.at - 1 - slot].get()).at();
        let at = select_unpredictable(self.bound(slot) > 0, at, self.at);
        for line in [0, 1, -1, 2] {
            prefetch(self.words, at.wrapping_add_signed(line * LINE as isize));
        }
    }

    /// What the bound of a sum of two choices cannot fall below. No term has digit 0, so the word of
    /// that slot is free for it.
    #[inline(always)]
    pub fn least(self) -> &'a Cell<u64> {
        &self.words[self.at - 1]
    }

    #[inline(always)]
    fn vectors(self, last: usize) -> &'a [[Cell<u64>; 2]] {
        self.words[self.at + 1..][..2 * (last / LANES + 1)].as_chunks().0
    }

    #[inline(always)]
    fn lane(self, slot: usize) -> &'a Cell<u16> {
        quarter(self.words, 4 * (self.at + 1) + slot)
    }
}

#[inline(always)]
fn bounds<V: Vector>([low, high]: &[Cell<u64>; 2], zero: V) -> V {
    zero.with(u128::from(high.get()) << 64 | u128::from(low.get())).and(zero.with(!ALL_UNMADE))
}

#[inline(always)]
fn store([low, high]: &[Cell<u64>; 2], bits: u128) {
    low.set(bits as u64);
    high.set((bits >> 64) as u64);
}
