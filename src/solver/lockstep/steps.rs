//! The vector work of a walk: from a node's list of paths to the list of a child.
//!
//! [`test`] finds the paths that can grow by the child's tile, [`split`] leaves each of them one
//! cell to grow into, and [`extend`] grows them.

#![allow(unsafe_code)]

use std::ops::Range;

use super::arena::{Hits, Lists, MAX_PATHS};
use super::tree::{CODE_BITS, Node};
use super::vector::{BOARD, Group, REACH, RUN, SLOTS_A_GROUP, Vector, in_runs};
use crate::Size;

/// Writes the hits of `child` on `list` from `start` on, and returns their end. A leaf is never
/// extended, so its hits are tagged with their boards at once, and their cells are not kept.
#[inline(always)]
pub(super) fn test<V: Vector, const IS_LEAF: bool>(
    list: &[Group<V>],
    child: Node,
    hits: &mut Hits<V::Lane>,
    start: usize,
) -> Option<usize> {
    let (cells, tags) = hits.room(start..start + list.len() * V::LANES)?;
    let (cells, tags) = (cells.as_mut_ptr(), tags.as_mut_ptr());
    let mut wanted = [V::splat(0); CODE_BITS];
    for (bit, plane) in wanted.iter_mut().enumerate() {
        *plane = V::splat((child.code() as u64 >> bit & 1).wrapping_neg());
    }
    let (mut slots, mut count) = (V::first_slots(), 0);
    in_runs!(list, |groups| {
        let mut tested = [[slots; 2]; RUN];
        for (group, [found, tags]) in groups.iter().zip(&mut tested) {
            let mut others = V::splat(0);
            for (&plane, wanted) in group.iter().zip(wanted) {
                others = others | plane ^ wanted;
            }
            *found = group[REACH + child.end()].and_not(others);
            *tags = if IS_LEAF { group[BOARD] } else { slots };
            slots = slots.wrapping_add(V::splat(SLOTS_A_GROUP as u64));
        }
        for &[found, found_tags] in &tested[..groups.len()] {
            // SAFETY: there is room for a vector a group, and each earlier one kept at most that.
            count += unsafe {
                match (found_tags, tags.add(count)) {
                    tags if IS_LEAF => found.compress([tags]),
                    tags => found.compress([tags, (found, cells.add(count))]),
                }
            };
        }
    });
    Some(start + count)
}

/// Gives each further cell of a hit a hit of its own, at the end, so that only lowest cells count.
/// Then pads the hits with a vector of none.
#[inline(always)]
pub(super) fn split<V: Vector>(
    hits: &mut Hits<V::Lane>,
    found: Range<usize>,
) -> Option<Range<usize>> {
    /// Vectors loaded before any is stored, for the reason that [`in_runs`] gives.
    const PAIR: usize = 2;
    let mut round = found.clone();
    while !round.is_empty() {
        let mut end = round.end;
        for start in round.clone().step_by(PAIR * V::LANES) {
            let (cells, tags) = hits.room(start..end + PAIR * V::LANES)?;
            let mut rests = [[V::splat(0); 2]; PAIR];
            for (at, [rest, slots]) in (0..).step_by(V::LANES).zip(&mut rests) {
                let within = V::first_lanes((round.end - start).saturating_sub(at));
                *rest = V::load(&cells[at..]).without_lowest() & within;
                *slots = V::load(&tags[at..]);
            }
            let (cells, tags) = (cells.as_mut_ptr(), tags.as_mut_ptr());
            for [rest, slots] in rests {
                let at = end - start;
                // SAFETY: there is room past the end for a vector each.
                end += unsafe { rest.compress([(rest, cells.add(at)), (slots, tags.add(at))]) };
            }
        }
        round = round.end..end;
    }
    let (cells, tags) = hits.room(round.end..round.end + V::LANES)?;
    V::splat(0).store(cells);
    V::splat(0).store(tags);
    (round.end - found.start <= MAX_PATHS).then_some(found.start..round.end)
}

/// Makes the list of `node` after that of its `parent`, by growing each hit into its lowest cell.
/// The tags of the hits turn from slots into boards. Records are made only if the list
/// `is_gathered` from later.
#[inline(always)]
pub(super) fn extend<V: Vector>(
    lists: &mut Lists<V>,
    parent: Range<usize>,
    node: Node,
    is_gathered: bool,
    hits: &mut Hits<V::Lane>,
    found: Range<usize>,
    shape: &Shape<V>,
) -> Option<Range<usize>> {
    let list = parent.end..parent.end + found.len().div_ceil(V::LANES);
    let (earlier, records) =
        lists.records.get_mut(parent.start..list.end)?.split_at_mut(parent.len());
    // All ones for each end that moves. A path of one cell has that cell at both ends.
    let moves = [node.end() == 0, node.end() == 1 || parent.start == 0];
    let moves = moves.map(|moves| V::splat(u64::from(moves).wrapping_neg()));
    let outputs = lists.groups.iter_mut().zip(records);
    for ((out, record), at) in outputs.zip(found.step_by(V::LANES)) {
        let cells = V::load(&hits.cells[at..]);
        let cell = cells ^ cells.without_lowest();
        // SAFETY: these slots come from the parent's list, or are the padding 0, which is in it.
        let group = &mut unsafe { V::gather(earlier, &hits.tags[at..]) };
        group[BOARD].store(&mut hits.tags[at..]);
        // Padding is blanked whole, so that it never hits.
        let used = cell | cell.zero_lanes();
        group[..CODE_BITS].iter_mut().for_each(|plane| *plane = plane.and_not(used));
        let around = shape.around(cell);
        for (reach, moves) in group[REACH..].iter_mut().zip(moves) {
            *reach = reach.and_not(moves) | around & moves;
        }
        *out = *group;
        if is_gathered {
            *record = V::records(group);
        }
    }
    Some(list)
}

/// Adjacency, by shifts.
pub(super) struct Shape<V> {
    has_left: V,
    has_right: V,
    /// 0 for a board of one row, where the true distance could be the whole lane.
    row_distance: u32,
}

impl<V: Vector> Shape<V> {
    #[inline(always)]
    pub fn new(size: Size) -> Self {
        let first_column =
            (0..size.rows()).fold(0u64, |cells, row| cells | 1 << (row * size.cols()));
        Self {
            has_left: V::splat(!first_column),
            has_right: V::splat(!(first_column << (size.cols() - 1))),
            row_distance: if size.rows() > 1 { size.cols() as u32 } else { 0 },
        }
    }

    /// The cells around `cell`. It and some beyond the board are among them, but those are blank.
    #[inline(always)]
    fn around(&self, cell: V) -> V {
        let row =
            cell | (cell & self.has_left).shift_right(1) | (cell & self.has_right).shift_left(1);
        row | row.shift_left(self.row_distance) | row.shift_right(self.row_distance)
    }
}
