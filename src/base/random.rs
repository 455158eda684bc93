//! Seeded random numbers that no release may change.
//!
//! The raw bits are those of Blackman and Vigna's xoroshiro128++. Seeding, bounded draws and shuffles
//! are written here, because libraries reserve the right to change theirs, and seeds must keep their
//! boards. So is the generator, since a call to seed one took a third of the time of drawing a board.

/// One of the 2^64 independent streams of a seed.
#[derive(Clone, Debug)]
pub(crate) struct Random([u64; 2]);

impl Random {
    /// Three Feistel rounds turn the seed and stream into the state. So no two pairs share a
    /// state, and neighbouring ones have nothing in common.
    #[inline]
    pub fn new(seed: u64, stream: u64) -> Self {
        let middle = stream ^ mix(seed);
        let low = seed ^ mix(middle);
        let high = middle ^ mix(low);
        // A state of 0 would never change.
        Self(if low | high == 0 { [mix(0), mix(GAMMA)] } else { [low, high] })
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        let [low, high] = self.0;
        let both = low ^ high;
        self.0 = [low.rotate_left(49) ^ both ^ both << 21, both.rotate_left(28)];
        low.wrapping_add(high).rotate_left(17).wrapping_add(low)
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

/// What SplitMix64 adds to its state at each step.
const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// One step of SplitMix64.
#[inline]
fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(GAMMA);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoroshiro128PlusPlus;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn the_bits_are_those_of_xoroshiro_even_where_the_state_would_be_0() {
        let seed = mix(mix(0));
        let usual = Random::new(1, 2);
        let states = [(usual.0, usual), ([0, 0], Random::new(seed, mix(0) ^ mix(seed)))];
        for (state, mut random) in states {
            let mut known = Xoroshiro128PlusPlus::from_seed(bytemuck::cast(state.map(u64::to_le)));
            (0..100).for_each(|_| assert_eq!(random.bits(), known.next_u64()));
        }
    }
}
