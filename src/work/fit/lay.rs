//! Laying words one after another, by backtracking.

use super::{Frame, Miss, Partial};
use crate::base::random::Random;
use crate::model::geometry::bits;

/// A try that takes more steps is abandoned, since one unlucky start can take very long to undo.
const STEPS: u32 = 20_000;

impl Frame {
    /// One random try at laying `words`.
    pub fn lay(&self, words: &[&str], random: &mut Random) -> Result<Partial, Miss> {
        let mut layout = Layout { frame: self, cells: self.fixed.clone(), steps: STEPS, random };
        match (layout.lay_all(words), layout.steps) {
            (true, _) => Ok(layout.cells),
            (_, 0) => Err(Miss::of_all(words)),
            _ => Err(Miss::Impossible),
        }
    }
}

/// A board being filled.
struct Layout<'a> {
    frame: &'a Frame,
    cells: Partial,
    steps: u32,
    random: &'a mut Random,
}

impl Layout<'_> {
    /// Fills an empty cell, and tells whether the board is still permitted.
    fn set(&mut self, cell: usize, code: u8) -> bool {
        self.cells[cell] = Some(code);
        self.frame.permits(&self.cells)
    }

    fn lay_all(&mut self, words: &[&str]) -> bool {
        let [word, later @ ..] = words else { return true };
        self.lay(word.as_bytes(), !0 >> (64 - self.cells.len()), 0, later)
    }

    /// Lays `rest` from one of the cells `next` on, and then the `later` words.
    fn lay(&mut self, rest: &[u8], next: u64, used: u64, later: &[&str]) -> bool {
        if rest.is_empty() {
            return self.lay_all(later);
        }
        let frame = self.frame;
        let mut cells: Vec<_> = bits(next & !used).collect();
        self.random.shuffle(&mut cells);
        // Cells that are already filled come first, so that words overlap. A word that needs most
        // of the free cells also prefers those with few exits, which would otherwise be cut off.
        let is_long = 3 * rest.len() > 2 * (self.cells.len() - used.count_ones() as usize);
        let exits =
            |cell: usize| if is_long { (frame.around[cell] & !used).count_ones() } else { 0 };
        cells.sort_by_key(|&cell| (self.cells[cell].is_none(), exits(cell)));
        for cell in cells {
            if self.steps == 0 {
                break;
            }
            let before = self.cells[cell];
            let codes = if before.is_some() { before.as_slice() } else { &frame.choices[cell] };
            let ways = |&code: &u8| frame.after(code, rest).map(move |rest| (code, rest));
            let mut ways: Vec<_> = codes.iter().flat_map(ways).collect();
            self.random.shuffle(&mut ways);
            for (code, rest) in ways {
                self.steps = self.steps.saturating_sub(1);
                if self.steps > 0
                    && self.set(cell, code)
                    && self.lay(rest, frame.around[cell], used | frame.moves.spent(cell), later)
                {
                    return true;
                }
            }
            self.cells[cell] = before;
        }
        false
    }
}
