//! Eight bounds at a time.

use std::array::from_fn;

/// Eight lanes of 16 bits, the first lowest. A vector vouches for its instructions, so a new one is
/// always made [`with`](Self::with) another.
pub(super) trait Vector: Copy {
    /// Calls `work`, compiled for these instructions.
    #[inline(never)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn with(self, bits: u128) -> Self;
    fn bits(self) -> u128;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// This and the sum take the lanes to be signed.
    fn max(self, other: Self) -> Self;
    fn saturating_add(self, other: Self) -> Self;
    /// All ones in the lanes that are equal, and 0 in the rest.
    fn equal(self, other: Self) -> Self;
    /// For each byte of `places`, which is below 16, the byte of this vector at that place.
    fn shuffle(self, places: Self) -> Self;

    /// The greatest lane times 65,536, plus the index of a lane that has it.
    #[inline(always)]
    fn greatest(self) -> u32 {
        let bits = self.bits();
        (0..8).map(|lane| ((bits >> (16 * lane)) as u32) << 16 | lane).fold(0, u32::max)
    }
}

/// For a processor that has no [`Native`](super::native::Native) vector.
#[derive(Clone, Copy, Default)]
pub(super) struct Portable([i16; 8]);

impl Portable {
    #[inline(always)]
    fn each(self, other: Self, lane: impl Fn(i16, i16) -> i16) -> Self {
        Self(from_fn(|at| lane(self.0[at], other.0[at])))
    }
}

impl Vector for Portable {
    #[inline(always)]
    fn with(self, bits: u128) -> Self {
        Self(from_fn(|lane| (bits >> (16 * lane)) as i16))
    }

    #[inline(always)]
    fn bits(self) -> u128 {
        self.0.iter().rev().fold(0, |bits, &lane| bits << 16 | u128::from(lane as u16))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self.each(other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.each(other, |a, b| a | b)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.each(other, i16::max)
    }

    #[inline(always)]
    fn saturating_add(self, other: Self) -> Self {
        self.each(other, i16::saturating_add)
    }

    #[inline(always)]
    fn equal(self, other: Self) -> Self {
        self.each(other, |a, b| -i16::from(a == b))
    }

    #[inline(always)]
    fn shuffle(self, places: Self) -> Self {
        let bytes = self.bits().to_le_bytes();
        let pair = |places: i16| places.to_le_bytes().map(|place| bytes[usize::from(place % 16)]);
        self.each(places, |_, places| i16::from_le_bytes(pair(places)))
    }
}
