//! Square grids of letters, drawn exactly as Python 3 draws them.
//!
//! ```
//! use gridlex::grid::{Grid, PythonRandom};
//!
//! let mut random = PythonRandom::seed("007");
//! let grid = Grid::draw(3, &mut random)?;
//! assert_eq!(grid.to_string(), "m,a,c\nz,i,t\nn,w,r\n");
//! # Ok::<(), gridlex::Error>(())
//! ```

mod input;

use std::fmt::{self, Write};

use rand_mt::Mt;
use sha2::{Digest, Sha512};

use crate::{Result, Size};

/// The generator of Python's `random` module.
#[derive(Clone, Debug)]
pub struct PythonRandom(Mt);

impl PythonRandom {
    /// The generator after `random.seed(seed)`, where `seed` is a string.
    pub fn seed(seed: &str) -> Self {
        // Python reads the text and its hash as one big-endian number, and takes the number's
        // 32-bit digits from the lowest.
        let bytes = [seed.as_bytes(), &Sha512::digest(seed)].concat();
        let zeros = bytes.iter().take_while(|&&byte| byte == 0).count();
        let digit = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | u32::from(byte));
        Self(twister(&bytes[zeros..].rchunks(4).map(digit).collect::<Vec<_>>()))
    }

    /// The letter that `random.randint(0, 25)` picks, where 0 is a.
    fn letter(&mut self) -> char {
        loop {
            if let index @ 0..26 = (self.0.next_u32() >> 27) as u8 {
                return char::from(b'a' + index);
            }
        }
    }
}

/// The Mersenne Twister that Matsumoto and Nishimura's `init_by_array` makes of `key`.
///
/// [`Mt::new_with_key`] ignores all but the first 624 numbers of a key, and Python does not.
fn twister(key: &[u32]) -> Mt {
    const LENGTH: usize = 624;
    let spread = |word: u32, factor: u32| (word ^ word >> 30).wrapping_mul(factor);
    let mut state = [19_650_218; LENGTH];
    for at in 1..LENGTH {
        state[at] = spread(state[at - 1], 1_812_433_253).wrapping_add(at as u32);
    }

    let mut previous = state[0];
    let mut stir = |at: usize, factor, addend| {
        state[at] = (state[at] ^ spread(previous, factor)).wrapping_add(addend);
        previous = state[at];
    };
    let mut places = (1..LENGTH).cycle();
    let addends = key.iter().zip(0..).map(|(word, index)| word.wrapping_add(index));
    for (addend, at) in addends.cycle().take(LENGTH.max(key.len())).zip(&mut places) {
        stir(at, 1_664_525, addend);
    }
    places.take(LENGTH - 1).for_each(|at| stir(at, 1_566_083_941, (at as u32).wrapping_neg()));
    state[0] = 1 << 31;

    // `Mt` takes a state in the form of the outputs that it would give.
    Mt::from(state.map(|word| {
        let word = word ^ word >> 11;
        let word = word ^ (word << 7 & 0x9d2c_5680);
        let word = word ^ (word << 15 & 0xefc6_0000);
        word ^ word >> 18
    }))
}

/// A square of lower-case letters. It prints as a line for each row, with commas between letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: Vec<String>,
}

impl Grid {
    /// Draws `size` rows of `size` letters, row by row. The size is from 0 to 1,000.
    pub fn draw(size: usize, random: &mut PythonRandom) -> Result<Self> {
        Self::check_size(size)?;
        let row = |_| (0..size).map(|_| random.letter()).collect();
        Ok(Self { rows: (0..size).map(row).collect() })
    }

    fn check_size(size: usize) -> Result<()> {
        if size == 0 { Ok(()) } else { Size::new(size, size)?.check_grid().map(drop) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in &self.rows {
            for (letter, place) in row.chars().zip(1..) {
                f.write_char(letter)?;
                f.write_char(if place < row.len() { ',' } else { '\n' })?;
            }
        }
        Ok(())
    }
}
