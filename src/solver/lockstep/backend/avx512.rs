//! Vectors of 512 bits, in AVX-512. VBMI2 adds one thing of use: packing lanes of 16 bits.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable, cast, pod_read_unaligned};

use super::{Kernels, sse};
use crate::solver::lockstep::tree::CODE_BITS;
use crate::solver::lockstep::vector::{Lane, Mask, Piece, Vector, store};
use crate::solver::lockstep::walk::Kernel;

pub(super) fn kernels<const VBMI2: bool>() -> Option<Kernels> {
    let is_supported = is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("popcnt")
        && (!VBMI2 || is_x86_feature_detected!("avx512vbmi2"));
    is_supported.then(|| {
        [
            Kernel::of::<Avx512<u16, VBMI2>>(),
            Kernel::of::<Avx512<u32, false>>(),
            Kernel::of::<Avx512<u64, false>>(),
        ]
    })
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx512<L, const VBMI2: bool>(__m512i, PhantomData<L>);

// SAFETY: it is 64 bytes without padding, and all their values are valid.
unsafe impl<L: Lane, const VBMI2: bool> Zeroable for Avx512<L, VBMI2> {}
// SAFETY: as above.
unsafe impl<L: Lane, const VBMI2: bool> Pod for Avx512<L, VBMI2> {}

impl<L: Lane, const VBMI2: bool> Avx512<L, VBMI2> {
    #[inline(always)]
    fn new(bits: __m512i) -> Self {
        Self(bits, PhantomData)
    }
}

operators!([L: Lane, const VBMI2: bool] Avx512<L, VBMI2>: |a, b|
    Self::new(intrinsics!(_mm512_and_si512(a.0, b.0))),
    Self::new(intrinsics!(_mm512_or_si512(a.0, b.0))),
    Self::new(intrinsics!(_mm512_xor_si512(a.0, b.0)))
);

impl<L: Lane, const VBMI2: bool> Vector for Avx512<L, VBMI2> {
    type Lane = L;

    #[inline(always)]
    fn enable<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
        fn with_vbmi2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[target_feature(enable = "avx512bw,popcnt")]
        fn without<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        intrinsics!(if VBMI2 { with_vbmi2(work) } else { without(work) })
    }

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self::new(by_width!(_mm512_set1_epi16 | _mm512_set1_epi32 | _mm512_set1_epi64(bits as _)))
    }

    #[inline(always)]
    fn from_pieces<'a>(piece: impl Fn(usize) -> &'a [u8]) -> Self {
        let mut bits = intrinsics!(_mm512_castsi128_si512(pod_read_unaligned(piece(0))));
        bits = intrinsics!(_mm512_inserti32x4::<1>(bits, pod_read_unaligned(piece(1))));
        bits = intrinsics!(_mm512_inserti32x4::<2>(bits, pod_read_unaligned(piece(2))));
        Self::new(intrinsics!(_mm512_inserti32x4::<3>(bits, pod_read_unaligned(piece(3)))))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self::new(intrinsics!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn unless_zero(self, other: Self) -> Self {
        Self::new(by_width!(
            _mm512_maskz_mov_epi16
                | _mm512_maskz_mov_epi32
                | _mm512_maskz_mov_epi64(other.nonzero() as _, self.0)
        ))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self::new(by_width!(
            _mm512_add_epi16 | _mm512_add_epi32 | _mm512_add_epi64(self.0, other.0)
        ))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        let bits = cast(u128::from(bits));
        Self::new(by_width!(_mm512_sll_epi16 | _mm512_sll_epi32 | _mm512_sll_epi64(self.0, bits)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        let bits = cast(u128::from(bits));
        Self::new(by_width!(_mm512_srl_epi16 | _mm512_srl_epi32 | _mm512_srl_epi64(self.0, bits)))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        let low =
            by_width!(_mm512_unpacklo_epi16 | _mm512_unpacklo_epi32 | _mm512_unpacklo_epi64(a, b));
        let high =
            by_width!(_mm512_unpackhi_epi16 | _mm512_unpackhi_epi32 | _mm512_unpackhi_epi64(a, b));
        [Self::new(low), Self::new(high)]
    }

    /// A bit for each lane.
    #[inline(always)]
    fn nonzero(self) -> Mask {
        intrinsics!(match size_of::<L>() {
            2 => _mm512_test_epi16_mask(self.0, self.0),
            4 => _mm512_test_epi32_mask(self.0, self.0).into(),
            _ => _mm512_test_epi64_mask(self.0, self.0).into(),
        })
    }

    #[inline(always)]
    fn pack(self, mask: Mask, out: &mut [L]) -> usize {
        let out = &mut out[..Self::LANES];
        if size_of::<L>() == 2 && !VBMI2 {
            // Each half is widened to lanes that can be packed, and narrowed again.
            let (halves, mut count) = (cast::<_, [__m256i; 2]>(self), 0);
            for (half, mask) in halves.into_iter().zip([mask as u16, (mask >> 16) as u16]) {
                let wide = intrinsics!(_mm512_cvtepu16_epi32(half));
                let packed = intrinsics!(_mm512_mask_compress_epi32(wide, mask, wide));
                store(intrinsics!(_mm512_cvtepi32_epi16(packed)), &mut out[count..]);
                count += mask.count_ones() as usize;
            }
            return count;
        }
        let packed = by_width!(
            _mm512_mask_compress_epi16
                | _mm512_mask_compress_epi32
                | _mm512_mask_compress_epi64(self.0, mask as _, self.0)
        );
        store(Self::new(packed), out);
        mask.count_ones() as usize
    }

    #[inline(always)]
    fn planes(codes: Piece) -> [u16; CODE_BITS] {
        sse::planes(codes)
    }
}
