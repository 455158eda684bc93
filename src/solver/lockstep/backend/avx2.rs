//! Vectors of 256 bits, in AVX2.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable, cast, pod_read_unaligned};

use super::{Kernels, sse, to_front};
use crate::solver::lockstep::tree::CODE_BITS;
use crate::solver::lockstep::vector::{Lane, Mask, Piece, Vector, store};
use crate::solver::lockstep::walk::Kernel;

pub(super) fn kernels() -> Option<Kernels> {
    (is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt"))
    .then(|| [Kernel::of::<Avx2<u16>>(), Kernel::of::<Avx2<u32>>(), Kernel::of::<Avx2<u64>>()])
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx2<L>(__m256i, PhantomData<L>);

impl<L: Lane> Avx2<L> {
    #[inline(always)]
    fn new(bits: __m256i) -> Self {
        Self(bits, PhantomData)
    }

    /// All ones in the lanes that are 0, and 0 in the rest.
    #[inline(always)]
    fn zero_lanes(self) -> Self {
        Self::new(by_width!(
            _mm256_cmpeq_epi16 | _mm256_cmpeq_epi32 | _mm256_cmpeq_epi64(self.0, Self::zeroed().0)
        ))
    }
}

operators!([L: Lane] Avx2<L>: |a, b|
    Self::new(intrinsics!(_mm256_and_si256(a.0, b.0))),
    Self::new(intrinsics!(_mm256_or_si256(a.0, b.0))),
    Self::new(intrinsics!(_mm256_xor_si256(a.0, b.0)))
);

impl<L: Lane> Vector for Avx2<L> {
    type Lane = L;

    #[inline(always)]
    fn enable<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        intrinsics!(enabled(work))
    }

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self::new(by_width!(_mm256_set1_epi16 | _mm256_set1_epi32 | _mm256_set1_epi64x(bits as _)))
    }

    #[inline(always)]
    fn from_pieces<'a>(piece: impl Fn(usize) -> &'a [u8]) -> Self {
        Self::new(intrinsics!(_mm256_set_m128i(
            pod_read_unaligned(piece(1)),
            pod_read_unaligned(piece(0))
        )))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self::new(intrinsics!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn unless_zero(self, other: Self) -> Self {
        self.and_not(other.zero_lanes())
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self::new(by_width!(
            _mm256_add_epi16 | _mm256_add_epi32 | _mm256_add_epi64(self.0, other.0)
        ))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        let bits = cast(u128::from(bits));
        Self::new(by_width!(_mm256_sll_epi16 | _mm256_sll_epi32 | _mm256_sll_epi64(self.0, bits)))
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        let bits = cast(u128::from(bits));
        Self::new(by_width!(_mm256_srl_epi16 | _mm256_srl_epi32 | _mm256_srl_epi64(self.0, bits)))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        let (a, b) = (self.0, other.0);
        let low =
            by_width!(_mm256_unpacklo_epi16 | _mm256_unpacklo_epi32 | _mm256_unpacklo_epi64(a, b));
        let high =
            by_width!(_mm256_unpackhi_epi16 | _mm256_unpackhi_epi32 | _mm256_unpackhi_epi64(a, b));
        [Self::new(low), Self::new(high)]
    }

    /// A bit for each lane, or two if it has 64 bits.
    #[inline(always)]
    fn nonzero(self) -> Mask {
        // `movemask` reads each lane's top bit. `sign(MIN, x)` is 0 where x is 0, and otherwise MIN
        // or -MIN, which wraps to MIN. So the top bit is set just where x is not 0.
        intrinsics!(match size_of::<L>() {
            2 => {
                let [low, high] = cast(self.0);
                _mm_movemask_epi8(_mm_sign_epi8(cast([i8::MIN; 16]), _mm_packs_epi16(low, high)))
            }
            4 => _mm256_movemask_ps(cast(_mm256_sign_epi32(cast([i32::MIN; 8]), self.0))),
            _ => _mm256_movemask_ps(cast(self.zero_lanes())) ^ 0xff,
        }) as Mask
    }

    /// The lanes are narrowed to bytes, which keeps them 0 or not. Each narrowing works within
    /// pieces, so the bytes are then put back in order.
    #[inline(always)]
    fn nonzero_run(group: impl Fn(usize) -> Self) -> Mask {
        let bytes = intrinsics!(if size_of::<L>() == 2 {
            _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(group(0).0, group(1).0))
        } else {
            let mut groups = [group(0), group(1), group(2), group(3)];
            for group in groups.iter_mut().filter(|_| size_of::<L>() == 8) {
                *group = group.zero_lanes() ^ Self::all(true);
            }
            let low = _mm256_packs_epi32(groups[0].0, groups[1].0);
            let high = _mm256_packs_epi32(groups[2].0, groups[3].0);
            _mm256_permutevar8x32_epi32(
                _mm256_packs_epi16(low, high),
                cast([0, 4, 1, 5, 2, 6, 3, 7]),
            )
        });
        intrinsics!(_mm256_movemask_epi8(_mm256_sign_epi8(cast([i8::MIN; 32]), bytes))) as Mask
    }

    #[inline(always)]
    fn pack(self, mask: Mask, out: &mut [L]) -> usize {
        let (low, high) = (usize::from(mask as u8), usize::from((mask >> 8) as u8));
        if size_of::<L>() == 2 {
            // No shuffle of 16-bit lanes crosses pieces, so each is packed by itself.
            let shuffle = cast([to_front::BYTE_PAIRS[low], to_front::BYTE_PAIRS[high]]);
            let pieces: [__m128i; 2] = cast(intrinsics!(_mm256_shuffle_epi8(self.0, shuffle)));
            let (out, in_low) = (&mut out[..Self::LANES], low.count_ones() as usize);
            store(pieces[0], out);
            store(pieces[1], &mut out[in_low..]);
            return in_low + high.count_ones() as usize;
        }
        let shuffle = intrinsics!(_mm256_cvtepu16_epi32(cast(to_front::UNITS[low])));
        store(intrinsics!(_mm256_permutevar8x32_epi32(self.0, shuffle)), out);
        low.count_ones() as usize * 4 / size_of::<L>()
    }

    #[inline(always)]
    fn planes(codes: Piece) -> [u16; CODE_BITS] {
        sse::planes(codes)
    }
}
