//! Vectors as plain arrays of one piece, which the compiler maps onto whatever the processor has.

use bytemuck::{Pod, Zeroable};

use super::Kernels;
use crate::solver::lockstep::vector::{Lane, Mask, Vector};
use crate::solver::lockstep::walk::Kernel;

pub(super) fn kernels() -> Kernels {
    [Kernel::of::<Array<u16, 8>>(), Kernel::of::<Array<u32, 4>>(), Kernel::of::<Array<u64, 2>>()]
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Array<L, const N: usize>([L; N]);

impl<L: Lane, const N: usize> Array<L, N> {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for lane in 0..N {
            self.0[lane] = L::truncate(combine(self.0[lane].into(), other.0[lane].into()));
        }
        self
    }
}

operators!([L: Lane, const N: usize] Array<L, N>: |a, b|
    a.zip(b, |a, b| a & b),
    a.zip(b, |a, b| a | b),
    a.zip(b, |a, b| a ^ b)
);

impl<L: Lane, const N: usize> Vector for Array<L, N> {
    type Lane = L;
    const MASK_BITS: usize = N;

    #[inline(always)]
    fn enable<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self([L::truncate(bits); N])
    }

    #[inline(always)]
    fn from_pieces<'a>(piece: impl Fn(usize) -> &'a [u8]) -> Self {
        bytemuck::pod_read_unaligned(piece(0))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }

    #[inline(always)]
    fn unless_zero(self, other: Self) -> Self {
        self.zip(other, |a, b| if b == 0 { 0 } else { a })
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
    fn interleave(self, other: Self) -> [Self; 2] {
        let mut halves = [self; 2];
        for lane in 0..N {
            let pair = &mut halves[2 * lane / N].0[2 * lane % N..];
            (pair[0], pair[1]) = (self.0[lane], other.0[lane]);
        }
        halves
    }

    /// A bit for each lane.
    #[inline(always)]
    fn nonzero(self) -> Mask {
        (0..N).fold(0, |mask, lane| mask | Mask::from(self.0[lane].into() != 0) << lane)
    }

    #[inline(always)]
    fn pack(self, mask: Mask, out: &mut [L]) -> usize {
        let (out, mut count) = (&mut out[..N], 0);
        for lane in 0..N {
            out[count] = self.0[lane];
            count += (mask >> lane & 1) as usize;
        }
        count
    }
}
