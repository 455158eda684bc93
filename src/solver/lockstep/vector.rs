//! What the walk needs of a vector type.

#![allow(unsafe_code)]

use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::Pod;

use super::tree::CODE_BITS;

/// The fields of a path, each of which takes one lane. The first five are the planes of its board:
/// bit c of plane k is bit k of the code on cell c. The cells that the path has used are blanked.
pub(super) const FIELDS: usize = 8;
/// The field with the number of the path's board.
pub(super) const BOARD: usize = CODE_BITS;
/// The field with the cells around the path's head. The next has those around its tail.
pub(super) const REACH: usize = BOARD + 1;

/// As many paths as a vector has lanes, field by field.
pub(super) type Group<V> = [V; FIELDS];

/// The slots of each group are this much above those of the one before.
pub(super) const SLOTS_A_GROUP: usize = 16;

/// An integer with a bit for each cell of a board.
pub(super) trait Lane: Pod + Eq + Into<u64> + Send + Sync {
    /// The low bits of `bits`.
    fn truncate(bits: u64) -> Self;

    #[inline(always)]
    fn index(self) -> usize {
        self.into() as usize
    }
}

macro_rules! lanes {
    ($($type:ty),*) => {$(
        impl Lane for $type {
            #[inline(always)]
            fn truncate(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}

lanes!(u16, u32, u64);

/// 256 bits of lanes.
///
/// Besides lying field by field in its group, a path has a *record*, laid out as suits the vector
/// type for fetching single paths. A record is named by its *slot*.
pub(super) trait Vector:
    Pod + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    type Lane: Lane;
    const LANES: usize = size_of::<Self>() / size_of::<Self::Lane>();

    /// Runs `work`, which must be inlined, with the instructions that this type uses turned on.
    fn enable<T>(work: impl FnOnce() -> T) -> T;

    /// The low bits of `bits` in every lane.
    fn splat(bits: u64) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;
    /// All ones in the lanes that are 0, and 0 in the rest.
    fn zero_lanes(self) -> Self;

    /// All ones in the first `count` lanes, and 0 in the rest.
    #[inline(always)]
    fn first_lanes(count: usize) -> Self {
        const EDGE: &[u8] = [[!0; 32], [0; 32]].as_flattened();
        let ones = count.min(Self::LANES) * size_of::<Self::Lane>();
        bytemuck::pod_read_unaligned(&EDGE[32 - ones..][..32])
    }

    /// Each lane less its lowest bit.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_add(Self::splat(!0))
    }

    /// Writes the lanes of each vector where `self` is not 0 to the front of its destination, and
    /// returns their number. What follows them there is left undefined.
    ///
    /// # Safety
    ///
    /// Each destination must be valid for writing a whole vector.
    unsafe fn compress<const M: usize>(self, moves: [(Self, *mut Self::Lane); M]) -> usize;

    /// The slots of the paths in a list's first group.
    fn first_slots() -> Self;

    /// The records of the paths in `group`.
    fn records(group: &Group<Self>) -> Group<Self>;

    /// The group of the paths in the first [`LANES`](Self::LANES) of `slots`.
    ///
    /// # Safety
    ///
    /// Each of those must name a record in `records`.
    unsafe fn gather(records: &[Group<Self>], slots: &[Self::Lane]) -> Group<Self>;

    /// The vector at the front of `lanes`.
    #[inline(always)]
    fn load(lanes: &[Self::Lane]) -> Self {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&lanes[..Self::LANES]))
    }

    #[inline(always)]
    fn store(mut self, lanes: &mut [Self::Lane]) {
        lanes[..Self::LANES].copy_from_slice(self.lanes_mut());
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [Self::Lane] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

/// See [`in_runs`].
pub(super) const RUN: usize = 4;

/// Runs the body on `items`, [`RUN`] at a time while they last and then singly.
///
/// It is for loops that store to an address which depends on a load. Where the processor may not
/// let loads pass such stores, as in many virtual machines, each turn then waits for the last.
/// Loading for a whole run before storing shares the wait. This is a macro because a closure would
/// not be compiled with the instructions of [`Vector::enable`].
macro_rules! in_runs {
    ($items:expr, |$run:ident| $body:block) => {
        let (runs, rest) = $items.as_chunks::<RUN>();
        for $run in runs $body
        for $run in rest.as_chunks::<1>().0 $body
    };
}

pub(super) use in_runs;
