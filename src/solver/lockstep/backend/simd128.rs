//! Vectors of 128 bits, in WebAssembly. A module that has these instructions does not load where
//! they are lacking, so they are chosen when it is built.

use std::arch::wasm32::*;
use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable, cast, pod_read_unaligned};

use super::{Kernels, to_front};
use crate::solver::lockstep::tree::CODE_BITS;
use crate::solver::lockstep::vector::{Lane, Mask, Piece, Vector, store};
use crate::solver::lockstep::walk::Kernel;

pub(super) fn kernels() -> Kernels {
    [Kernel::of::<Simd<u16>>(), Kernel::of::<Simd<u32>>(), Kernel::of::<Simd<u64>>()]
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Simd<L>(v128, PhantomData<L>);

/// The expression for lanes of type `L`, as a vector.
macro_rules! by_width {
    ($for_16:expr, $for_32:expr, $for_64:expr) => {
        Self::new(match size_of::<L>() {
            2 => $for_16,
            4 => $for_32,
            _ => $for_64,
        })
    };
}

impl<L: Lane> Simd<L> {
    #[inline(always)]
    fn new(bits: v128) -> Self {
        Self(bits, PhantomData)
    }

    /// All ones in the lanes that are 0, and 0 in the rest.
    #[inline(always)]
    fn zero_lanes(self) -> Self {
        let (a, zero) = (self.0, Self::zeroed().0);
        by_width!(i16x8_eq(a, zero), i32x4_eq(a, zero), i64x2_eq(a, zero))
    }
}

operators!([L: Lane] Simd<L>: |a, b|
    Self::new(v128_and(a.0, b.0)),
    Self::new(v128_or(a.0, b.0)),
    Self::new(v128_xor(a.0, b.0))
);

impl<L: Lane> Vector for Simd<L> {
    type Lane = L;

    #[inline(always)]
    fn enable<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        by_width!(u16x8_splat(bits as u16), u32x4_splat(bits as u32), u64x2_splat(bits))
    }

    #[inline(always)]
    fn from_pieces<'a>(piece: impl Fn(usize) -> &'a [u8]) -> Self {
        Self::new(pod_read_unaligned(piece(0)))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self::new(v128_andnot(self.0, other.0))
    }

    #[inline(always)]
    fn unless_zero(self, other: Self) -> Self {
        self.and_not(other.zero_lanes())
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        let (a, b) = (self.0, other.0);
        by_width!(i16x8_add(a, b), i32x4_add(a, b), i64x2_add(a, b))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        by_width!(u16x8_shl(self.0, bits), u32x4_shl(self.0, bits), u64x2_shl(self.0, bits))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        by_width!(u16x8_shr(self.0, bits), u32x4_shr(self.0, bits), u64x2_shr(self.0, bits))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        let low = by_width!(
            u16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>(a, b),
            u32x4_shuffle::<0, 4, 1, 5>(a, b),
            u64x2_shuffle::<0, 2>(a, b)
        );
        let high = by_width!(
            u16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>(a, b),
            u32x4_shuffle::<2, 6, 3, 7>(a, b),
            u64x2_shuffle::<1, 3>(a, b)
        );
        [low, high]
    }

    /// A bit for each 16 bits of those lanes.
    #[inline(always)]
    fn nonzero(self) -> Mask {
        Mask::from(u16x8_bitmask(self.zero_lanes().0)) ^ 0xff
    }

    #[inline(always)]
    fn pack(self, mask: Mask, out: &mut [L]) -> usize {
        store(u8x16_swizzle(self.0, cast(to_front::BYTE_PAIRS[usize::from(mask as u8)])), out);
        (mask as u8).count_ones() as usize * 2 / size_of::<L>()
    }

    #[inline(always)]
    fn planes(codes: Piece) -> [u16; CODE_BITS] {
        std::array::from_fn(|bit| u8x16_bitmask(u16x8_shl(cast(codes), 7 - bit as u32)))
    }
}
