//! The bound of a sorted run of terms, found in one pass with no branch.

use std::array::from_fn;

use super::digits::{Digits, LANES, below};
use super::vector::Vector;

/// By the leading zeros of the difference of two terms, which say at what level they part: the
/// shuffle that takes that level's lane to every lane, and the one that takes it to the later lanes.
pub(super) type Spreads<V> = [[V; 2]; 65];

pub(super) fn spreads<V: Vector>(zero: V, digits: &Digits) -> Spreads<V> {
    from_fn(|zeros| {
        let mut lows = digits.tops[digits.first_run + 1..][..LANES].iter();
        let lane = lows.position(|&low| low as usize + zeros < 64).unwrap_or(0);
        [vector(zero, |_| pair(2 * lane)), vector(zero, |at| pair(2 * at.min(lane)))]
    })
}

/// The tree's bound of the distinct terms that it has taken, in rising order.
///
/// It follows the total of the best choice of terms that ends with each term. A term parts from the
/// one before at some level. If that one skipped the level's cell, the term adds to the best total
/// under their common node. If it had another tile there, the term is its rival, and starts from
/// the same total. Each level, from the first that a run may have, is a lane.
#[derive(Clone, Copy)]
pub(super) struct Meter<'a, V> {
    spreads: &'a Spreads<V>,
    /// The two bytes of a term that hold each level's digit, and that digit's bits in them.
    bytes: V,
    bits: V,
    /// The shuffle that takes the first lane, which has a term's points, to every lane.
    first: V,
    previous: u64,
    /// The total that the next term starts from, if it parts at each level.
    starts: V,
    best: V,
}

impl<'a, V: Vector> Meter<'a, V> {
    pub fn new(zero: V, digits: &Digits, spreads: &'a Spreads<V>) -> Self {
        let tops = &digits.tops[digits.first_run..];
        let digit = |at: usize| below(tops[at]) ^ below(tops[at + 1]);
        Self {
            spreads,
            bytes: vector(zero, |at| pair(tops[at + 1] as usize / 8)),
            bits: vector(zero, |at| digit(at).unbounded_shr(tops[at + 1] / 8 * 8) as u16),
            first: vector(zero, |_| pair(0)),
            previous: 0,
            starts: zero,
            best: zero,
        }
    }

    #[inline(always)]
    pub fn take(&mut self, term: u64) {
        let [to_all, to_later] = self.spreads[(term ^ self.previous).leading_zeros() as usize];
        let vector = self.bits.with(term.into());
        let skipped = vector.shuffle(self.bytes).and(self.bits).equal(self.bits.with(0));
        let total = self.starts.shuffle(to_all).saturating_add(vector.shuffle(self.first));
        self.starts = self.starts.shuffle(to_later).max(total.and(skipped));
        self.best = self.best.max(total);
        self.previous = term;
    }

    /// Forgets the terms so far, unless they are `kept`.
    #[inline(always)]
    pub fn keep(&mut self, kept: bool) {
        let mask = self.bits.with(u32::from(kept).wrapping_neg().into()).shuffle(self.first);
        (self.starts, self.best) = (self.starts.and(mask), self.best.and(mask));
    }

    #[inline(always)]
    pub fn bound(&self) -> i32 {
        (self.best.bits() as i16).into()
    }
}

fn vector<V: Vector>(zero: V, lane: impl Fn(usize) -> u16) -> V {
    zero.with((0..LANES).map(|at| u128::from(lane(at)) << (16 * at)).sum())
}

/// The lane of a shuffle that takes this byte and the next.
fn pair(byte: usize) -> u16 {
    (byte | (byte + 1) << 8) as u16
}
