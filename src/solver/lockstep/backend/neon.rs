//! Vectors of 128 bits, in NEON.

#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable, cast, pod_read_unaligned};

use super::{Kernels, to_front};
use crate::solver::lockstep::vector::{Lane, Mask, Vector, store};
use crate::solver::lockstep::walk::Kernel;

pub(super) fn kernels() -> Option<Kernels> {
    std::arch::is_aarch64_feature_detected!("neon")
        .then(|| [Kernel::of::<Neon<u16>>(), Kernel::of::<Neon<u32>>(), Kernel::of::<Neon<u64>>()])
}

/// NEON has a type for each width of lane. Vectors are kept in one, and cast for each call.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Neon<L>(uint8x16_t, PhantomData<L>);

// SAFETY: it is 16 bytes without padding, and all their values are valid.
unsafe impl<L: Lane> Zeroable for Neon<L> {}
// SAFETY: as above.
unsafe impl<L: Lane> Pod for Neon<L> {}

/// Calls the intrinsic for lanes of type `L` on two vectors, or one intrinsic for all lanes.
macro_rules! lanewise {
    ($for_16:ident | $for_32:ident | $for_64:ident($a:expr, $b:expr)) => {
        match size_of::<L>() {
            2 => lanewise!($for_16($a, $b)),
            4 => lanewise!($for_32($a, $b)),
            _ => lanewise!($for_64($a, $b)),
        }
    };
    ($call:ident($a:expr, $b:expr)) => {{
        use std::mem::transmute;
        let (a, b): (Self, Self) = (cast($a), cast($b));
        // Every vector type is 16 bytes of any value, so each can be read as any other.
        #[allow(clippy::missing_transmute_annotations)]
        Self(intrinsics!(transmute($call(transmute(a.0), transmute(b.0)))), PhantomData)
    }};
}

operators!([L: Lane] Neon<L>: |a, b|
    lanewise!(vandq_u8(a, b)),
    lanewise!(vorrq_u8(a, b)),
    lanewise!(veorq_u8(a, b))
);

impl<L: Lane> Vector for Neon<L> {
    type Lane = L;

    #[inline(always)]
    fn enable<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        let mut vector = Self::zeroed();
        vector.lanes_mut().fill(L::truncate(bits));
        vector
    }

    #[inline(always)]
    fn from_pieces<'a>(piece: impl Fn(usize) -> &'a [u8]) -> Self {
        pod_read_unaligned(piece(0))
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        lanewise!(vbicq_u8(self, other))
    }

    #[inline(always)]
    fn unless_zero(self, other: Self) -> Self {
        self & lanewise!(vtstq_u16 | vtstq_u32 | vtstq_u64(other, other))
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        lanewise!(vaddq_u16 | vaddq_u32 | vaddq_u64(self, other))
    }

    #[inline(always)]
    fn shift_left(self, bits: u32) -> Self {
        lanewise!(vshlq_u16 | vshlq_u32 | vshlq_u64(self, Self::splat(bits.into())))
    }

    /// A shift to the left by a negative number.
    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        self.shift_left(bits.wrapping_neg())
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        [
            lanewise!(vzip1q_u16 | vzip1q_u32 | vzip1q_u64(self, other)),
            lanewise!(vzip2q_u16 | vzip2q_u32 | vzip2q_u64(self, other)),
        ]
    }

    /// A bit for each 16 bits of those lanes.
    #[inline(always)]
    fn nonzero(self) -> Mask {
        let weights: [u16; 8] = std::array::from_fn(|unit| 1 << unit);
        let units = lanewise!(vtstq_u16 | vtstq_u32 | vtstq_u64(self, self)) & cast(weights);
        intrinsics!(vaddvq_u16(vreinterpretq_u16_u8(units.0))).into()
    }

    #[inline(always)]
    fn pack(self, mask: Mask, out: &mut [L]) -> usize {
        store(lanewise!(vqtbl1q_u8(self, to_front::BYTE_PAIRS[usize::from(mask as u8)])), out);
        (mask as u8).count_ones() as usize * 2 / size_of::<L>()
    }
}
