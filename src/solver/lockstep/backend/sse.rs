//! Vectors of 128 bits, in SSE4.2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable, cast, pod_read_unaligned};

use super::{Kernels, to_front};
use crate::solver::lockstep::tree::CODE_BITS;
use crate::solver::lockstep::vector::{Lane, Mask, Piece, Vector, store};
use crate::solver::lockstep::walk::Kernel;

pub(super) fn kernels() -> Option<Kernels> {
    (is_x86_feature_detected!("sse4.2") && is_x86_feature_detected!("popcnt"))
        .then(|| [Kernel::of::<Sse<u16>>(), Kernel::of::<Sse<u32>>(), Kernel::of::<Sse<u64>>()])
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Sse<L>(__m128i, PhantomData<L>);

impl<L: Lane> Sse<L> {
    #[inline(always)]
    fn new(bits: __m128i) -> Self {
        Self(bits, PhantomData)
    }

    /// All ones in the lanes that are 0, and 0 in the rest.
    #[inline(always)]
    fn zero_lanes(self) -> Self {
        Self::new(by_width!(
            _mm_cmpeq_epi16 | _mm_cmpeq_epi32 | _mm_cmpeq_epi64(self.0, Self::zeroed().0)
        ))
    }
}

operators!([L: Lane] Sse<L>: |a, b|
    Self::new(intrinsics!(_mm_and_si128(a.0, b.0))),
    Self::new(intrinsics!(_mm_or_si128(a.0, b.0))),
    Self::new(intrinsics!(_mm_xor_si128(a.0, b.0)))
);

impl<L: Lane> Vector for Sse<L> {
    type Lane = L;

    #[inline(always)]
    fn enable<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "sse4.2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        intrinsics!(enabled(work))
    }

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self::new(by_width!(_mm_set1_epi16 | _mm_set1_epi32 | _mm_set1_epi64x(bits as _)))
    }

    #[inline(always)]
    fn from_pieces<'a>(piece: impl Fn(usize) -> &'a [u8]) -> Self {
        Self::new(pod_read_unaligned(piece(0)))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self::new(intrinsics!(_mm_andnot_si128(other.0, self.0)))
    }

    #[inline(always)]
    fn unless_zero(self, other: Self) -> Self {
        self.and_not(other.zero_lanes())
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self::new(by_width!(_mm_add_epi16 | _mm_add_epi32 | _mm_add_epi64(self.0, other.0)))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        let bits = cast(u128::from(bits));
        Self::new(by_width!(_mm_sll_epi16 | _mm_sll_epi32 | _mm_sll_epi64(self.0, bits)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        let bits = cast(u128::from(bits));
        Self::new(by_width!(_mm_srl_epi16 | _mm_srl_epi32 | _mm_srl_epi64(self.0, bits)))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        let low = by_width!(_mm_unpacklo_epi16 | _mm_unpacklo_epi32 | _mm_unpacklo_epi64(a, b));
        let high = by_width!(_mm_unpackhi_epi16 | _mm_unpackhi_epi32 | _mm_unpackhi_epi64(a, b));
        [Self::new(low), Self::new(high)]
    }

    /// A bit for each 16 bits of those lanes.
    #[inline(always)]
    fn nonzero(self) -> Mask {
        let zeros = self.zero_lanes().0;
        intrinsics!(_mm_movemask_epi8(_mm_packs_epi16(zeros, cast(0u128)))) as Mask ^ 0xff
    }

    #[inline(always)]
    fn pack(self, mask: Mask, out: &mut [L]) -> usize {
        let shuffle = cast(to_front::BYTE_PAIRS[usize::from(mask as u8)]);
        store(intrinsics!(_mm_shuffle_epi8(self.0, shuffle)), out);
        (mask as u8).count_ones() as usize * 2 / size_of::<L>()
    }

    #[inline(always)]
    fn planes(codes: Piece) -> [u16; CODE_BITS] {
        planes(codes)
    }
}

/// [`Vector::planes`] in SSE2, which every x86-64 processor has.
#[inline(always)]
pub(super) fn planes(codes: Piece) -> [u16; CODE_BITS] {
    let mut planes = [0; CODE_BITS];
    for (bit, plane) in planes.iter_mut().enumerate() {
        let to_top = cast(7 - bit as u128);
        *plane = intrinsics!(_mm_movemask_epi8(_mm_sll_epi16(cast(codes), to_top))) as u16;
    }
    planes
}
