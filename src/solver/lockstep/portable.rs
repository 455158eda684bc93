//! Vectors as plain arrays, which the compiler maps onto whatever the processor has.

#![allow(unsafe_code)]

use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::{Pod, Zeroable};

use super::vector::{Group, Lane, SLOTS_A_GROUP, Vector};
use super::{Kernel, Lockstep};
use crate::Result;
use crate::solver::{Problem, Solver};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Array<L, const N: usize>([L; N]);

pub(super) fn prepare(problem: &Problem) -> Result<Box<dyn Solver>> {
    Lockstep::prepare(
        problem,
        [
            Kernel::of::<Array<u16, 16>>(),
            Kernel::of::<Array<u32, 8>>(),
            Kernel::of::<Array<u64, 4>>(),
        ],
    )
}

impl<L: Lane, const N: usize> Array<L, N> {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for (lane, other) in self.0.iter_mut().zip(other.0) {
            *lane = L::truncate(combine((*lane).into(), other.into()));
        }
        self
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident) => {
        impl<L: Lane, const N: usize> $trait for Array<L, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$method)
            }
        }
    };
}

operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

/// A group serves as its own records, so a slot is a group's number and a lane.
impl<L: Lane, const N: usize> Vector for Array<L, N> {
    type Lane = L;

    #[inline(always)]
    fn enable<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self([L::truncate(bits); N])
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self.zip(other, u64::wrapping_add)
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        self.zip(self, |lane, _| lane << (bits % (8 * size_of::<L>() as u32)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.zip(self, |lane, _| lane >> (bits % (8 * size_of::<L>() as u32)))
    }

    #[inline(always)]
    fn zero_lanes(self) -> Self {
        self.zip(self, |lane, _| if lane == 0 { !0 } else { 0 })
    }

    #[inline(always)]
    unsafe fn compress<const M: usize>(self, moves: [(Self, *mut L); M]) -> usize {
        let mut kept = 0;
        for lane in 0..N {
            for (vector, out) in &moves {
                // SAFETY: fewer than `N` lanes are kept so far, and the caller has room for `N`.
                unsafe { *out.add(kept) = vector.0[lane] };
            }
            kept += usize::from(self.0[lane].into() != 0);
        }
        kept
    }

    #[inline(always)]
    fn first_slots() -> Self {
        Self(std::array::from_fn(|lane| L::truncate(lane as u64)))
    }

    #[inline(always)]
    fn records(group: &Group<Self>) -> Group<Self> {
        *group
    }

    #[inline(always)]
    unsafe fn gather(records: &[Group<Self>], slots: &[L]) -> Group<Self> {
        let mut group = Group::<Self>::zeroed();
        for (lane, &slot) in slots[..N].iter().enumerate() {
            // SAFETY: the caller vouches for the records.
            let source = unsafe { records.get_unchecked(slot.index() / SLOTS_A_GROUP) };
            for (field, source) in group.iter_mut().zip(source) {
                field.0[lane] = source.0[slot.index() % N];
            }
        }
        group
    }
}
