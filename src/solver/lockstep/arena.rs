//! The scratch memory of a solver. It is of a fixed size, and a walk that needs more gives up.

use bytemuck::Pod;

use super::path::{FIELDS, Group, SLOTS, Sparse, WINDOW_BYTES};
use super::vector::{Mask, Piece, Vector, WIDEST};
use super::worth::Worths;
use crate::Result;
use crate::base::host::memory::Pages;

/// The groups that are made and then tested together, while they are in the first-level cache.
pub(super) const CHUNK: usize = 16;

/// Four columns for each of the two low digits of a step, and eight for the high one.
pub(super) type Columns<V> = [V; 16];

/// A lane for each slot, and room to write a vector from any of them.
pub(super) type Queue<L> = [L; SLOTS + WIDEST];

/// Room for the lists of the root and the first level at their longest, and for shorter ones below.
const RECORD_BYTES: usize = 3 * SLOTS * size_of::<Piece>();
const MASK_BYTES: usize = 2 << 20;
/// The most groups of a sparse walk. Even at 32 paths to a group, all their paths fit a [`Queue`].
const SPARSE_GROUPS: usize = SLOTS / (WIDEST / 2);
/// Keeps the starts of the arrays, which are their busiest parts, in different cache sets.
const STAGGER: usize = 9 * WIDEST;

pub(super) struct Arena(Pages);

/// The lists from the root down to the latest node, end to end.
pub(super) struct Lists<'a, V> {
    pub records: &'a mut [Group<V>],
    /// For each group, the numbers of its paths' boards.
    pub boards: &'a mut [V],
    /// The same for each lane of their worths, if they have any.
    pub worths: [&'a mut [V]; 2],
    /// For each chunk of a list, for each child of its node, for each group: the child's hits.
    pub masks: &'a mut [[Mask; CHUNK]],
    /// The latest chunk, in the form that is tested.
    pub columns: &'a mut [Columns<V>; CHUNK],
}

/// The paths that can grow by one child's tile.
pub(super) struct Hits<'a, V: Vector> {
    pub slots: &'a mut Queue<V::Lane>,
    pub boards: &'a mut Queue<V::Lane>,
    pub worths: [&'a mut Queue<V::Lane>; 2],
    /// For a path that has been put back to grow again, the cells that it has yet to take.
    pub cells: &'a mut Queue<V::Lane>,
    /// The paths at the front of the queue.
    pub groups: &'a mut [Group<V>; CHUNK],
}

/// The groups of the sparse nodes from the top one down, end to end.
pub(super) struct Stack<'a, V> {
    pub groups: &'a mut [Sparse<V>],
    pub worths: &'a mut [Worths<V>],
}

impl<V: Vector> Hits<'_, V> {
    /// The worths of the group that starts at place `at` of the queue.
    #[inline(always)]
    pub fn worths_at(&self, at: usize) -> Worths<V> {
        [V::load(&self.worths[0][at..]), V::load(&self.worths[1][at..])]
    }
}

impl Arena {
    const BYTES: usize = RECORD_BYTES
        + WINDOW_BYTES
        + 3 * RECORD_BYTES / FIELDS
        + MASK_BYTES
        + CHUNK * size_of::<Columns<[u8; WIDEST]>>()
        + 5 * size_of::<Queue<u64>>()
        + CHUNK * FIELDS * WIDEST
        + SPARSE_GROUPS * size_of::<(Sparse<[u8; WIDEST]>, Worths<[u8; WIDEST]>)>()
        + 14 * STAGGER;

    pub fn new() -> Result<Self> {
        Pages::new(Self::BYTES).map(Self)
    }

    #[inline(always)]
    pub fn split<V: Vector>(&mut self) -> (Lists<'_, V>, Hits<'_, V>, Stack<'_, V>) {
        let rest = &mut self.0.parts();
        let (slots, boards, cells, groups) =
            (take_one(rest), take_one(rest), take_one(rest), take_one(rest));
        let lists = Lists {
            columns: take_one(rest),
            boards: take(rest, RECORD_BYTES / FIELDS),
            records: take(rest, RECORD_BYTES + WINDOW_BYTES),
            masks: take(rest, MASK_BYTES),
            worths: [take(rest, RECORD_BYTES / FIELDS), take(rest, RECORD_BYTES / FIELDS)],
        };
        let stack = Stack {
            groups: take(rest, SPARSE_GROUPS * size_of::<Sparse<V>>()),
            worths: take(rest, SPARSE_GROUPS * size_of::<Worths<V>>()),
        };
        (
            lists,
            Hits { slots, boards, cells, groups, worths: [take_one(rest), take_one(rest)] },
            stack,
        )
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
