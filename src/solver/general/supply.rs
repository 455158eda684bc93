//! How many of each letter a board has to spare.

use super::labels::Labels;
use crate::Moves;
use crate::model::rules::MAX_WORD_LENGTH;

#[derive(Clone)]
pub(super) struct Supply {
    /// By label. It is below 0 where wildcards have had to stand in.
    left: [i32; 256],
    wildcards: i32,
}

impl Supply {
    /// That of a board which never runs short.
    pub const ENDLESS: Self = Self { left: [i32::MAX; 256], wildcards: 0 };

    pub fn new(cells: impl Iterator<Item = Labels>, moves: Moves) -> Self {
        let times = if moves.reuse { MAX_WORD_LENGTH as i32 } else { 1 };
        let mut supply = Self { left: [0; 256], wildcards: 0 };
        for cell in cells {
            supply.wildcards += i32::from(cell.is_wildcard);
            cell.as_slice().iter().for_each(|&label| supply.left[usize::from(label)] += times);
        }
        supply
    }

    /// Takes a letter, or a wildcard in its place, unless there is neither.
    #[inline]
    pub fn take(&mut self, label: u8) -> bool {
        let left = &mut self.left[usize::from(label)];
        let is_there = *left > 0 || self.wildcards > 0;
        if is_there {
            self.wildcards -= i32::from(*left <= 0);
            *left -= 1;
        }
        is_there
    }

    #[inline]
    pub fn put_back(&mut self, label: u8) {
        let left = &mut self.left[usize::from(label)];
        *left += 1;
        self.wildcards += i32::from(*left <= 0);
    }
}
