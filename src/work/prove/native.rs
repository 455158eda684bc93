//! The processor's own [`Vector`].
//!
//! Its unsafe code only calls intrinsics on values in registers, so it is sound if the processor has the
//! instructions. The first vector comes from [`Native::found`], which looks for them.

#![allow(unsafe_code, clippy::missing_transmute_annotations)]

#[cfg(target_arch = "aarch64")]
use std::arch::aarch64::{int16x8_t as Register, *};
#[cfg(target_arch = "x86_64")]
use std::arch::x86_64::{__m128i as Register, *};
use std::mem::transmute;

use super::vector::Vector;

#[derive(Clone, Copy)]
pub(super) struct Native(Register);

impl Native {
    /// A vector of zeros, if the processor has the instructions.
    pub fn found() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt");
        #[cfg(target_arch = "aarch64")]
        let has_all = true;
        // SAFETY: any 16 bytes are a vector.
        has_all.then(|| Self(unsafe { transmute(0u128) }))
    }
}

/// The methods that are one intrinsic each.
macro_rules! intrinsics {
    ($($method:ident: $call:ident),*) => {$(
        #[inline(always)]
        #[allow(clippy::useless_transmute)]
        fn $method(self, other: Self) -> Self {
            // SAFETY: `found` has seen the instruction. Every vector type is 16 bytes of any value.
            Self(unsafe { transmute($call(transmute(self.0), transmute(other.0))) })
        }
    )*};
}

impl Vector for Native {
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `found` has seen these instructions.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn with(self, bits: u128) -> Self {
        // SAFETY: any 16 bytes are a vector.
        Self(unsafe { transmute(bits) })
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        // SAFETY: any 16 bytes are a number.
        unsafe { transmute(self.0) }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn greatest(self) -> u32 {
        // SAFETY: `found` has seen the instruction. It finds the least lane, so all are inverted.
        let least = unsafe { _mm_minpos_epu16(_mm_xor_si128(self.0, self.with(u128::MAX).0)) };
        (Self(least).bits() as u32 ^ 0xffff).rotate_left(16)
    }

    #[cfg(target_arch = "x86_64")]
    intrinsics!(
        and: _mm_and_si128, or: _mm_or_si128, max: _mm_max_epi16,
        saturating_add: _mm_adds_epi16, equal: _mm_cmpeq_epi16, shuffle: _mm_shuffle_epi8
    );
    #[cfg(target_arch = "aarch64")]
    intrinsics!(
        and: vandq_s16, or: vorrq_s16, max: vmaxq_s16,
        saturating_add: vqaddq_s16, equal: vceqq_s16, shuffle: vqtbl1q_u8
    );
}
