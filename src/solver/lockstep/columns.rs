//! Testing a chunk of a list for the children of its node.
//!
//! A child's code, with the bit for the end that it grows at, is split into three
//! [digits](Node::digits). Each value of each digit has a *column*: the cells whose codes have that
//! value there. The high digit's columns hold only the cells within reach of each end. The `and` of
//! three columns is then the cells that a child can take.

use super::arena::{CHUNK, Columns};
use super::codes::Codes;
use super::path::{BOARD, FAR, Group, NEAR};
use super::tree::{CODE_BITS, Node};
use super::vector::{Mask, Vector};
use crate::model::geometry::bits;

/// Writes `group` at `place` in each of the `columns`.
#[inline(always)]
pub(super) fn spread<V: Vector>(
    group: &Group<V>,
    columns: &mut Columns<V>,
    place: usize,
    has_sixth_plane: bool,
) {
    for digit in 0..2 {
        let (low, high) = (group[2 * digit], group[2 * digit + 1]);
        let values =
            [V::all(true).and_not(low | high), low.and_not(high), high.and_not(low), low & high];
        for value in 0..4 {
            columns[4 * digit + value][place] = values[value];
        }
    }
    let mut reaches = [group[NEAR], group[FAR]];
    if has_sixth_plane {
        for end in 0..2 {
            let high = reaches[end] & group[BOARD];
            columns[10 + 4 * end][place] = high.and_not(group[4]);
            columns[11 + 4 * end][place] = high & group[4];
            reaches[end] = reaches[end] ^ high;
        }
    }
    for end in 0..2 {
        columns[8 + 4 * end][place] = reaches[end].and_not(group[4]);
        columns[9 + 4 * end][place] = reaches[end] & group[4];
    }
}

/// A chunk, and the children that it is tested for.
pub(super) struct Tested<'a, V> {
    columns: &'a Columns<V>,
    runs: usize,
    children: &'a [Node],
    /// How far apart the children's masks are.
    stride: usize,
}

impl<'a, V: Vector> Tested<'a, V> {
    /// The first `groups` of `columns`, and empty ones to make up the last run.
    #[inline(always)]
    pub fn new(
        columns: &'a mut Columns<V>,
        groups: usize,
        children: &'a [Node],
        stride: usize,
    ) -> Self {
        let runs = groups.div_ceil(V::RUN);
        for place in groups..runs * V::RUN {
            columns[..4].iter_mut().for_each(|column| column[place % CHUNK] = V::zeroed());
        }
        Self { columns, runs, children, stride }
    }

    /// Writes each child's hits to `masks`.
    #[inline(always)]
    pub fn find_hits(&self, masks: &mut [Mask]) {
        V::enable(
            #[inline(always)]
            move || {
                let Self { columns, runs, children, stride } = *self;
                for (place, child) in children.iter().enumerate() {
                    test(columns, runs, child.digits(), &mut masks[place * stride..]);
                }
            },
        );
    }

    /// Adds the hits on wildcards and either-or tiles to those.
    #[inline(always)]
    pub fn add_stand_ins(&self, codes: &Codes, masks: &mut [Mask]) {
        V::enable(
            #[inline(always)]
            move || {
                let Self { columns, runs, children, stride } = *self;
                // By end, the stand-ins that the children want.
                let mut wanted = [0; 2];
                for child in children {
                    wanted[usize::from(child.turns())] |= codes.stand_ins[child.code()];
                }
                for (end, wanted) in wanted.into_iter().enumerate() {
                    for code in bits(wanted) {
                        let mut hits = [0; CHUNK];
                        test(columns, runs, Node::digits_of(code | end << CODE_BITS), &mut hits);
                        for (place, child) in children.iter().enumerate() {
                            let is_wanted = (usize::from(child.turns()) == end)
                                & (codes.stand_ins[child.code()] >> code & 1 == 1);
                            let all = Mask::from(is_wanted).wrapping_neg();
                            let masks = &mut masks[place * stride..][..CHUNK / V::RUN];
                            masks.iter_mut().zip(hits).for_each(|(mask, hits)| *mask |= hits & all);
                        }
                    }
                }
            },
        );
    }
}

/// Writes to `masks`, for so many `runs` of `columns`, the paths that can take the step with these
/// digits.
#[inline(always)]
fn test<V: Vector>(
    columns: &Columns<V>,
    runs: usize,
    [low, middle, high]: [usize; 3],
    masks: &mut [Mask],
) {
    let (low, middle, high) = (&columns[low], &columns[4 + middle], &columns[8 + high]);
    for (run, mask) in masks[..CHUNK / V::RUN].iter_mut().enumerate().take(runs) {
        *mask = V::nonzero_run(
            #[inline(always)]
            |group| {
                let place = run * V::RUN + group;
                low[place] & middle[place] & high[place]
            },
        );
    }
}
