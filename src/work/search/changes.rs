//! Ways to make one board from another. None moves a fixed cell, and few mind the other
//! constraints, which are checked only for the results that look promising.

use super::guide::Guide;
use super::space::{Cells, Space};
use crate::base::random::Random;
use crate::model::geometry::{bits, one_of};
use crate::work::fit::Frame;

/// The most tiles of a word that move at once.
const MAX_STRETCH: usize = 8;
/// The cells tried in looking for another way for them.
const DETOUR_STEPS: u32 = 40;

/// A change to at most three cells.
pub(super) fn nudge(space: &Space, guide: &Guide, mut cells: Cells, random: &mut Random) -> Cells {
    let Frame { open, around, fixed, .. } = &**space;
    let beside = |cell: usize, random: &mut Random| {
        let near = one_of(around[cell], random);
        near.filter(|&near| fixed[near].is_none()).unwrap_or(cell)
    };
    let cell = *random.pick(open);
    let draw = |random: &mut _| space.draw_for(cell, random, |random| guide.draw(random));
    match random.below(10) {
        0..3 => cells[cell] = draw(random),
        3..6 => cells.swap(cell, *random.pick(open)),
        6 => cells.swap(cell, beside(cell, random)),
        // A tile steps aside for a new one.
        7..9 => (cells[beside(cell, random)], cells[cell]) = (cells[cell], draw(random)),
        // Three tiles move round.
        _ => {
            let near = beside(cell, random);
            cells.swap(cell, near);
            cells.swap(near, beside(near, random));
        }
    }
    cells
}

/// Lays a stretch of the word on `path` along other cells, whose tiles go to those that it leaves.
pub(super) fn reroute(
    space: &Space,
    cells: &Cells,
    path: &[usize],
    random: &mut Random,
) -> Option<Cells> {
    let set = |cells: &[usize]| cells.iter().fold(0u64, |set, cell| set | 1 << cell);
    let length = 1 + random.below(path.len().min(MAX_STRETCH));
    let (before, rest) = path.split_at(random.below(path.len() - length + 1));
    let (stretch, after) = rest.split_at(length);
    let (open, left) = (space.bare.1, set(stretch));
    if left & !open != 0 {
        return None;
    }
    let beside = |cell: Option<&usize>| cell.map_or(!0, |&cell| space.around[cell]);
    let ends = beside(after.first());
    let mut detour = Detour { space, ends, cells: Vec::new(), steps: DETOUR_STEPS, random };
    detour.extend(length, beside(before.last()), open & !set(before) & !set(after))?;

    let (mut moved, taken) = (*cells, set(&detour.cells));
    let laid = detour.cells.iter().copied().zip(stretch.iter().copied());
    let displaced = bits(left & !taken).zip(bits(taken & !left));
    laid.chain(displaced).for_each(|(to, from)| moved[to] = cells[from]);
    Some(moved)
}

/// A random path that is looking for one of the cells `ends`.
struct Detour<'a> {
    space: &'a Space,
    ends: u64,
    cells: Vec<usize>,
    steps: u32,
    random: &'a mut Random,
}

impl Detour<'_> {
    /// Adds `length` of the `free` cells, from one of `next` on.
    fn extend(&mut self, length: usize, next: u64, free: u64) -> Option<()> {
        let mut untried = next & free & if length == 1 { self.ends } else { !0 };
        loop {
            self.steps = self.steps.checked_sub(1)?;
            let cell = one_of(untried, self.random)?;
            untried ^= 1 << cell;
            self.cells.push(cell);
            let around = self.space.around[cell];
            if length == 1 || self.extend(length - 1, around, free ^ 1 << cell).is_some() {
                return Some(());
            }
            self.cells.pop();
        }
    }
}

/// `cells` with a rectangle taken from `donor`, a fifth to a half of the board.
///
/// The words within a region survive the move, so two good boards often make a third. Either board
/// may first be shifted, with the row or column that falls off one side coming in at the other.
pub(super) fn cross(space: &Space, cells: &Cells, donor: &Cells, random: &mut Random) -> Cells {
    let (rows, cols, all) = (space.size.rows(), space.size.cols(), space.size.cells());
    let (height, width) = loop {
        let (height, width) = (1 + random.below(rows), 1 + random.below(cols));
        if (all / 5..=all.div_ceil(2)).contains(&(height * width)) {
            break (height, width);
        }
    };
    // A region that was at an edge is seldom as good anywhere else.
    let mut place = |room: usize| match random.below(4) {
        0 => random.below(room + 1),
        _ => room * random.below(2),
    };
    let (top, left) = (place(rows - height), place(cols - width));
    let mut shift = |chance: f64| {
        let mut along = |side: usize| match random.unit() < chance {
            true => *random.pick(&[1, side - 1]),
            false => 0,
        };
        (along(rows), along(cols))
    };
    let (own_shift, donor_shift) = (shift(0.15), shift(0.3));

    let mut child = *cells;
    for &cell in &space.open {
        let (row, col) = space.size.position(cell);
        let is_given = (top..top + height).contains(&row) && (left..left + width).contains(&col);
        let (parent, (down, across)) =
            if is_given { (donor, donor_shift) } else { (cells, own_shift) };
        let source = (row + down) % rows * cols + (col + across) % cols;
        child[cell] = parent[if space.fixed[source].is_none() { source } else { cell }];
    }
    child
}

/// `cells` with a new tile in place of each that is outside its set, or is a copy too many. Without
/// that, hardly any child of two boards would meet such constraints.
pub(super) fn mend(space: &Space, guide: &Guide, cells: Cells, random: &mut Random) -> Cells {
    if !space.has_sets && space.max_copies.is_none() {
        return cells;
    }
    let (mut kept, mut open) = (space.fixed.clone(), space.open.clone());
    random.shuffle(&mut open);
    for cell in open {
        kept[cell] = Some(cells[cell]);
        if !space.fits(cell, cells[cell]) || space.surplus(&kept).is_some() {
            kept[cell] = None;
        }
    }
    space.fill(kept, random, |random| guide.draw(random)).unwrap_or(cells)
}
