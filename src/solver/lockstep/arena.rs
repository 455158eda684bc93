//! The scratch memory of a solver. It is of a fixed size, and a walk that needs more gives up.

use bytemuck::Pod;

use super::path::{FIELDS, Group, SLOTS, WINDOW_BYTES};
use super::pool::{self, Pool};
use super::step::Planes;
use super::vector::{Mask, Piece, Vector, WIDEST};
use super::worth::Worths;
use crate::Result;
use crate::base::host::memory::Pages;

/// The groups that are made and then tested together, while they are in the first-level cache.
pub(super) const CHUNK: usize = 16;

/// Four columns for each of the two low digits of a step, and eight for the high one.
pub(super) type Columns<V> = [[V; CHUNK]; 16];

/// A lane for each slot, and room to write a run of groups from any of them.
pub(super) type Queue<L> = [L; SLOTS + WIDEST];

/// Room on one side for a list at its longest, and for shorter ones below.
const RECORD_BYTES: usize = 2 * SLOTS * size_of::<Piece>() + WINDOW_BYTES;
/// Room for one lane of each of those paths, on both sides.
const LANE_BYTES: usize = 4 * SLOTS * size_of::<Piece>() / FIELDS;
const MASK_BYTES: usize = 4 << 20;
/// Keeps the starts of the arrays, which are their busiest parts, in different cache sets.
const STAGGER: usize = 9 * WIDEST;

pub(super) struct Arena(Pages);

/// The lists from the root down to the latest node, end to end.
pub(super) struct Lists<'a, V> {
    /// On two [sides](super::path::Records).
    pub records: [&'a mut [Group<V>]; 2],
    /// For each group, the numbers of its paths' boards.
    pub boards: &'a mut [V],
    /// The same for their worths, if they have any.
    pub worths: &'a mut [Worths<V>],
    /// For each child of a list's node, for each run of groups: the child's hits.
    pub masks: &'a mut [Mask],
    /// The latest chunk, in the form that is tested.
    pub columns: &'a mut Columns<V>,
}

/// The paths that can grow by one child's tile.
pub(super) struct Hits<'a, V: Vector> {
    pub slots: &'a mut Queue<V::Lane>,
    pub boards: &'a mut Queue<V::Lane>,
    pub worths: [&'a mut Queue<V::Lane>; 2],
    /// For a path that has been put back to grow again, the cells that it has yet to take.
    pub cells: &'a mut Queue<V::Lane>,
    /// Those of the groups that have just grown, before they are put back.
    pub rests: &'a mut [V; CHUNK],
}

impl Arena {
    const BYTES: usize = 2 * RECORD_BYTES
        + 3 * LANE_BYTES
        + MASK_BYTES
        + size_of::<(Columns<[u8; WIDEST]>, Planes<[u8; WIDEST]>)>()
        + 5 * size_of::<Queue<u64>>()
        + CHUNK * WIDEST
        + pool::BYTES
        + 19 * STAGGER;

    pub fn new() -> Result<Self> {
        Pages::new(Self::BYTES).map(Self)
    }

    #[inline(always)]
    pub fn split<V: Vector>(&mut self) -> (Lists<'_, V>, Hits<'_, V>, Pool<'_, V>, &mut Planes<V>) {
        let rest = &mut self.0.parts();
        let planes = take_one(rest);
        let hits = Hits {
            rests: take_one(rest),
            slots: take_one(rest),
            cells: take_one(rest),
            boards: take_one(rest),
            worths: [take_one(rest), take_one(rest)],
        };
        let lists = Lists {
            columns: take_one(rest),
            boards: take(rest, LANE_BYTES),
            worths: take(rest, 2 * LANE_BYTES),
            records: [take(rest, RECORD_BYTES), take(rest, RECORD_BYTES)],
            masks: take(rest, MASK_BYTES),
        };
        let pool = Pool {
            cells: take_one(rest),
            owners: take_one(rest),
            nodes: take_one(rest),
            boards: take_one(rest),
            worths: take_one(rest),
            groups: take_one(rest),
        };
        (lists, hits, pool, planes)
    }

    /// All the memory as one array.
    pub fn whole<T: Pod>(&mut self) -> &mut [T] {
        self.0.parts()
    }
}

#[inline(always)]
fn take<'a, T: Pod>(rest: &mut &'a mut [u8], bytes: usize) -> &'a mut [T] {
    let part = rest.split_off_mut(..bytes + STAGGER).expect("the arena is this long");
    bytemuck::cast_slice_mut(&mut part[..bytes])
}

#[inline(always)]
fn take_one<'a, T: Pod>(rest: &mut &'a mut [u8]) -> &'a mut T {
    &mut take(rest, size_of::<T>())[0]
}
