//! Vectors in AVX2.
//!
//! AVX2 shuffles stay within each half of a register, so everything here works half by half.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::{Pod, Zeroable};

use super::vector::{FIELDS, Group, Lane, Vector};
use super::{Kernel, Lockstep};
use crate::Result;
use crate::base::error::invalid;
use crate::solver::{Problem, Solver};

/// Private to this module, whose only way in is [`prepare`]. So wherever one exists, AVX2 does.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
struct Avx2<L>(__m256i, PhantomData<L>);

pub(super) fn prepare(problem: &Problem) -> Result<Box<dyn Solver>> {
    if !(is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")) {
        return Err(invalid!(Unsupported, "this processor has no AVX2"));
    }
    Lockstep::prepare(
        problem,
        [Kernel::of::<Avx2<u16>>(), Kernel::of::<Avx2<u32>>(), Kernel::of::<Avx2<u64>>()],
    )
}

/// Calls intrinsics that need nothing but AVX2.
macro_rules! avx2 {
    ($call:expr) => {
        // SAFETY: `prepare` has found AVX2.
        unsafe { $call }
    };
}

/// Calls the intrinsic for the width of lane `L`.
macro_rules! by_width {
    ($for_16:ident | $for_32:ident | $for_64:ident $arguments:tt) => {
        Self::new(avx2!(match size_of::<L>() {
            2 => $for_16 $arguments,
            4 => $for_32 $arguments,
            _ => $for_64 $arguments,
        }))
    };
}

macro_rules! operator {
    ($trait:ident, $method:ident, $intrinsic:ident) => {
        impl<L: Lane> $trait for Avx2<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::new(avx2!($intrinsic(self.0, other.0)))
            }
        }
    };
}

operator!(BitAnd, bitand, _mm256_and_si256);
operator!(BitOr, bitor, _mm256_or_si256);
operator!(BitXor, bitxor, _mm256_xor_si256);

/// For each set of the eight 16-bit units in a half, the shuffle that moves them to its front.
static TO_FRONT: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (set, unit) = (entry / 8, entry % 8);
        if set >> unit & 1 == 1 {
            table[set][(set % (1usize << unit)).count_ones() as usize] =
                0x0100 + 0x0202 * unit as u16;
        }
        entry += 1;
    }
    table
};

impl<L: Lane> Avx2<L> {
    /// The lanes in a half.
    const HALF: usize = 16 / size_of::<L>();

    #[inline(always)]
    fn new(bits: __m256i) -> Self {
        Self(bits, PhantomData)
    }

    /// Transposes each square of `HALF` vectors by `HALF` lanes, through perfect shuffles.
    #[inline(always)]
    fn transpose(mut rows: Group<Self>) -> Group<Self> {
        for _ in 0..Self::HALF.ilog2() {
            let before = rows;
            for pair in 0..FIELDS / 2 {
                let first = pair + pair / (Self::HALF / 2) * (Self::HALF / 2);
                let (a, b) = (before[first].0, before[first + Self::HALF / 2].0);
                rows[2 * pair] = by_width!(
                    _mm256_unpacklo_epi16 | _mm256_unpacklo_epi32 | _mm256_unpacklo_epi64(a, b)
                );
                rows[2 * pair + 1] = by_width!(
                    _mm256_unpackhi_epi16 | _mm256_unpackhi_epi32 | _mm256_unpackhi_epi64(a, b)
                );
            }
        }
        rows
    }

    /// The half that holds `field` of a record. A slot counts halves, up to its record's first.
    #[inline(always)]
    fn half_with(records: &[Group<Self>], slot: L, field: usize) -> *const __m128i {
        let halves = records.as_ptr().cast::<__m128i>();
        halves.wrapping_add(slot.index() + 2 * (field - field % Self::HALF))
    }
}

impl<L: Lane> Vector for Avx2<L> {
    type Lane = L;

    #[inline(always)]
    fn enable<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        avx2!(enabled(work))
    }

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        by_width!(_mm256_set1_epi16 | _mm256_set1_epi32 | _mm256_set1_epi64x(bits as _))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self::new(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        by_width!(_mm256_add_epi16 | _mm256_add_epi32 | _mm256_add_epi64(self.0, other.0))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        by_width!(
            _mm256_sll_epi16
                | _mm256_sll_epi32
                | _mm256_sll_epi64(self.0, _mm_cvtsi32_si128(bits as i32))
        )
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        by_width!(
            _mm256_srl_epi16
                | _mm256_srl_epi32
                | _mm256_srl_epi64(self.0, _mm_cvtsi32_si128(bits as i32))
        )
    }

    #[inline(always)]
    fn zero_lanes(self) -> Self {
        by_width!(
            _mm256_cmpeq_epi16
                | _mm256_cmpeq_epi32
                | _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())
        )
    }

    #[inline(always)]
    unsafe fn compress<const M: usize>(self, moves: [(Self, *mut L); M]) -> usize {
        let zeros = self.zero_lanes().0;
        let units = !avx2!(_mm256_movemask_epi8(_mm256_packs_epi16(zeros, zeros)));
        let [low, _, high, _] = units.to_le_bytes();
        let in_low = low.count_ones() as usize * 2 / size_of::<L>();
        let all = units.count_ones() as usize / size_of::<L>();
        let [low, high] = [low, high].map(|set| TO_FRONT[usize::from(set)].as_ptr().cast());
        // SAFETY: the table's entries are a half long. The low half keeps at most a half's lanes,
        // so both stores end within the vector that the caller has room for.
        unsafe {
            let shuffle = _mm256_loadu2_m128i(high, low);
            for (vector, out) in moves {
                let packed = _mm256_shuffle_epi8(vector.0, shuffle);
                _mm_storeu_si128(out.cast(), _mm256_castsi256_si128(packed));
                _mm_storeu_si128(out.add(in_low).cast(), _mm256_extracti128_si256::<1>(packed));
            }
        }
        all
    }

    #[inline(always)]
    fn first_slots() -> Self {
        let mut slots = Self::zeroed();
        for (lane, slot) in slots.lanes_mut().iter_mut().enumerate() {
            *slot = L::truncate((2 * (lane % Self::HALF) + lane / Self::HALF) as u64);
        }
        slots
    }

    #[inline(always)]
    fn records(group: &Group<Self>) -> Group<Self> {
        Self::transpose(*group)
    }

    #[inline(always)]
    unsafe fn gather(records: &[Group<Self>], slots: &[L]) -> Group<Self> {
        let (slots, mut rows) = (&slots[..Self::LANES], Group::<Self>::zeroed());
        for (field, row) in rows.iter_mut().enumerate() {
            let low = Self::half_with(records, slots[field % Self::HALF], field);
            let high = Self::half_with(records, slots[field % Self::HALF + Self::HALF], field);
            // SAFETY: the caller vouches for the records.
            *row = Self::new(unsafe { _mm256_loadu2_m128i(high, low) });
        }
        Self::transpose(rows)
    }
}
