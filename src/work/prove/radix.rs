//! Sorting terms by their highest bits first.

use std::mem::replace;

use super::vector::Vector;

/// So many terms are sorted by comparing each with all the others.
const FEW: usize = 64;
/// So many are parted by ten bits at once, and fewer by five.
const MANY: usize = 600;

/// Sorts `terms`, whose digits lie between the first and the last of the bits `tops`. `spare` is as
/// long. `zero` lends its instructions.
pub(super) fn sort<V: Vector>(zero: V, terms: &mut [u64], spare: &mut [u64], tops: &[u32]) {
    Sorter { zero, low: tops[tops.len() - 1] }.sort(terms, spare, tops[0], false);
}

#[derive(Clone, Copy)]
struct Sorter<V> {
    zero: V,
    /// The lowest bit of the digits.
    low: u32,
}

impl<V: Vector> Sorter<V> {
    /// Sorts terms that agree from the bit `top` up. The result is in `spare` if it `moves`.
    fn sort(self, terms: &mut [u64], spare: &mut [u64], top: u32, moves: bool) {
        self.zero.enable(
            #[inline(always)]
            move || match terms.len() {
                ..=FEW => {
                    rank(terms, spare, top);
                    if !moves {
                        terms.copy_from_slice(spare);
                    }
                }
                _ if top <= self.low => {
                    terms.sort_unstable();
                    if moves {
                        spare.copy_from_slice(terms);
                    }
                }
                len if len <= MANY => self.part::<32>(terms, spare, top, moves),
                _ => self.zero.enable(
                    #[inline(always)]
                    || self.part::<1024>(terms, spare, top, moves),
                ),
            },
        );
    }

    #[inline(always)]
    fn part<const PARTS: usize>(self, terms: &mut [u64], spare: &mut [u64], top: u32, moves: bool) {
        let low = top - PARTS.ilog2();
        let key = |term: u64| (term >> low) as usize % PARTS;
        let mut starts = [0u32; PARTS];
        terms.iter().for_each(|&term| starts[key(term)] += 1);
        starts.iter_mut().fold(0, |start, count| start + replace(count, start));
        for &term in &*terms {
            spare[starts[key(term)] as usize] = term;
            starts[key(term)] += 1;
        }
        let mut sort = |from: usize, to: usize| {
            let top = low.max(u64::BITS - (spare[from] ^ spare[to - 1]).leading_zeros());
            self.sort(&mut spare[from..to], &mut terms[from..to], top, !moves);
        };
        // Small parts that lie side by side are sorted as one.
        let (mut from, mut start) = (0, 0);
        for &end in &starts {
            if end as usize - from > FEW && from < start {
                sort(replace(&mut from, start), start);
            }
            start = end as usize;
        }
        if from < start {
            sort(from, start);
        }
    }
}

/// Writes a few terms in order. Counting those below each takes vectors, and no branch.
#[inline(always)]
fn rank(terms: &[u64], sorted: &mut [u64], top: u32) {
    let (mut keys, mut ranks) = ([i32::MAX; FEW], [0u32; FEW]);
    for ((key, term), index) in keys.iter_mut().zip(terms).zip(0..) {
        *key = (term << (64 - top) >> 33) as i32 & -(FEW as i32) | index;
    }
    for key in &keys[..terms.len()] {
        ranks.iter_mut().zip(&keys).for_each(|(rank, other)| *rank += u32::from(key < other));
    }
    ranks.iter().zip(terms).for_each(|(&rank, &term)| sorted[rank as usize] = term);
    // A key has only a term's first bits.
    for mut at in 1..sorted.len() {
        while at > 0 && sorted[at - 1] > sorted[at] {
            sorted.swap(at - 1, at);
            at -= 1;
        }
    }
}
