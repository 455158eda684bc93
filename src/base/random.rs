//! Seeded random numbers that no release may change.
//!
//! xoroshiro128++ supplies the raw bits. Seeding, bounded draws and shuffles are written here,
//! because libraries reserve the right to change theirs, and seeds must keep their boards.

use rand_xoshiro::Xoroshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// One of the 2^64 independent streams of a seed.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoroshiro128PlusPlus);

impl Random {
    /// Three Feistel rounds turn the seed and stream into the state. So no two pairs share a
    /// state, and neighbouring ones have nothing in common.
    #[inline]
    pub fn new(seed: u64, stream: u64) -> Self {
        let middle = stream ^ mix(seed);
        let low = seed ^ mix(middle);
        let high = middle ^ mix(low);
        let state = u128::from(high) << 64 | u128::from(low);
        Self(Xoroshiro128PlusPlus::from_seed(state.to_le_bytes()))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number below `bound`, which is not 0. All are exactly as likely.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.digits(bound as u64).next(bound)
    }

    /// A source of several exactly uniform draws, whose bounds must multiply to `product`.
    ///
    /// This is Lemire's multiply-and-reject method, batched as by Brackett-Rozinsky and Lemire: 64
    /// bits are read as a fraction, and the draws are its leading digits in a mixed radix.
    #[inline]
    pub fn digits(&mut self, product: u64) -> Digits {
        loop {
            let fraction = self.bits();
            let rest = fraction.wrapping_mul(product);
            if rest >= product || rest >= product.wrapping_neg() % product {
                return Digits(fraction);
            }
        }
    }

    /// A number from 0 up to, but never, 1.
    pub fn unit(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of `items`, which are not none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Fisher and Yates's shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// See [`Random::digits`].
pub(crate) struct Digits(u64);

impl Digits {
    #[inline]
    pub fn next(&mut self, bound: usize) -> usize {
        let scaled = u128::from(self.0) * bound as u128;
        self.0 = scaled as u64;
        (scaled >> 64) as usize
    }
}

/// One step of SplitMix64.
#[inline]
fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}
