//! What a map of bonuses makes of a path, from the cells that it crosses.
//!
//! The cells with a bonus are taken four at a time. For each four, a board has a `u64` of four
//! 16-bit lanes, which hold what each cell adds to a path that crosses it. A mask keeps the lanes
//! that a path crosses, and multiplying by [`ONE_A_LANE`] adds them up in the top lane.

use super::tree::CODE_BITS;
use super::vector::{Mask, Vector};
use crate::model::rules::Bonus;
use crate::solver::Problem;

const LANES: usize = 4;
const ONE_A_LANE: u64 = 0x0001_0001_0001_0001;

/// For each set of lanes, all their bits.
const MASKS: [u64; 1 << LANES] = {
    let (mut masks, mut set) = ([0; _], 1);
    while set < masks.len() {
        masks[set] = masks[set & (set - 1)] | 0xffff << (16 * set.trailing_zeros());
        set += 1;
    }
    masks
};

/// Powers of 3. The high ones wrap, which does no harm: no word is worth more than a `u16`, so a
/// path with that many triples has a value of 0.
const THREES: [u32; 256] = {
    let (mut powers, mut power) = ([1u32; _], 1);
    while power < powers.len() {
        powers[power] = powers[power - 1].wrapping_mul(3);
        power += 1;
    }
    powers
};

/// What the bonuses that a path crosses come to: further value in the low half, and above it the
/// numbers of double and of triple words, a byte each.
#[derive(Clone, Copy)]
pub(super) struct Total(u32);

impl Total {
    /// The worth of the path, if its tiles sum to `value`.
    #[inline(always)]
    pub fn worth(self, value: u16) -> u16 {
        let [.., doubles, triples] = self.0.to_le_bytes();
        let letters = self.0 + u32::from(value);
        letters.wrapping_mul(THREES[usize::from(triples)]).wrapping_shl(doubles.into()) as u16
    }
}

/// Up to four cells with one kind of bonus.
struct Four {
    /// Their places in [`Multipliers::cells`].
    places: std::ops::Range<usize>,
    /// Where their sum goes in a [`Total`].
    shift: u32,
    /// By board.
    lanes: Vec<u64>,
}

pub(super) struct Multipliers {
    /// The cells with a bonus, each with its lane for every code.
    cells: Vec<(usize, [u16; 1 << CODE_BITS])>,
    fours: Vec<Four>,
    board_cells: usize,
    /// For each path that waits to be credited, a bit for each of `cells` that it crosses.
    crossed: Vec<u64>,
    totals: Vec<Total>,
}

impl Multipliers {
    /// Nothing if no cell has a bonus. `values` are by code.
    pub fn new(problem: &Problem, values: &[u32; 1 << CODE_BITS]) -> Option<Self> {
        let (mut cells, mut fours, board_cells) = (Vec::new(), Vec::new(), problem.size.cells());
        let lane = |bonus: Bonus, code: usize| match bonus.word {
            // A blank, which has code 0, looks like a cell that every path has crossed.
            _ if code == 0 => 0,
            1 => (values[code] * u32::from(bonus.letter - 1)) as u16,
            2 => 1,
            _ => 1 << 8,
        };
        for (shift, is_for_words) in [(0, false), (16, true)] {
            let first = cells.len();
            let bonuses = (0..board_cells).map(|cell| (cell, problem.rules().bonus(cell)));
            let own = bonuses.filter(|it| it.1 != Bonus::NONE && (it.1.word > 1) == is_for_words);
            cells
                .extend(own.map(|(cell, bonus)| (cell, std::array::from_fn(|it| lane(bonus, it)))));
            for start in (first..cells.len()).step_by(LANES) {
                let places = start..cells.len().min(start + LANES);
                fours.push(Four { places, shift, lanes: Vec::new() });
            }
        }
        let (crossed, totals) = (Vec::new(), Vec::new());
        (!cells.is_empty()).then_some(Self { cells, fours, board_cells, crossed, totals })
    }

    /// Makes ready for the boards of `block`.
    pub fn lay_out(&mut self, block: &[u8]) {
        for four in &mut self.fours {
            four.lanes.clear();
            four.lanes.extend(block.chunks_exact(self.board_cells).map(|codes| {
                self.cells[four.places.clone()].iter().rfold(0, |word, (cell, lanes)| {
                    word << 16 | u64::from(lanes[usize::from(codes[*cell]) % lanes.len()])
                })
            }));
        }
    }

    /// Notes the paths in the lanes of `mask`, which leave those cells `free`.
    #[inline(always)]
    pub fn add_paths<V: Vector>(&mut self, mask: Mask, free: V) {
        let (one, mut crossed) = (V::splat(1), V::all(false));
        for &(cell, _) in self.cells.iter().rev() {
            crossed = crossed.shift_left(1) | one.and_not(free.shift_right(cell as u32));
        }
        crossed.append(mask, &mut self.crossed, Into::into);
    }

    /// The totals of the paths from `start` on, which it then forgets. `boards` are those of all.
    pub fn take_totals(&mut self, start: usize, boards: &[u16]) -> &[Total] {
        self.totals.clear();
        self.totals.resize(boards.len() - start, Total(0));
        for Four { places, shift, lanes } in &self.fours {
            let paths = boards[start..].iter().zip(&self.crossed[start..]);
            for (total, (&board, crossed)) in self.totals.iter_mut().zip(paths) {
                let mask = MASKS[(crossed >> places.start) as usize % MASKS.len()];
                let sum = (lanes[usize::from(board)] & mask).wrapping_mul(ONE_A_LANE) >> 48;
                total.0 += (sum as u32) << shift;
            }
        }
        self.crossed.truncate(start);
        &self.totals
    }
}
