//! One walk of the growth tree, for all the boards of a block at once.
//!
//! The walk holds a *list* of paths for each node from the root to where it is. At a node it
//! tests the list for each child, which gives that child's *hits*: the paths that can grow by its
//! tile, and the cells that they can grow into. It then takes the children in turn, credits their
//! words, and gathers their hits into the next list.

#![allow(unsafe_code)]

use std::ops::Range;

use super::arena::{Arena, Hits, Lists, MAX_PATHS};
use super::ledger::Ledger;
use super::tree::{CODE_BITS, Node, Tree};
use super::vector::{Group, Lane, RUN, SLOTS_A_GROUP, Vector, in_runs};
use crate::Size;
use crate::solver::general::STEPS_PER_CELL;

// The fields of a path. The first five are the planes of its board: bit c of plane k is bit k of
// the code on cell c. The cells that the path has used are blanked.
const BOARD: usize = CODE_BITS;
/// The cells around its head, and in the next field those around its tail.
const REACH: usize = BOARD + 1;

/// A child that has hits, and waits its turn.
#[derive(Clone, Copy, Default)]
struct Pending {
    node: u32,
    hits: [u32; 2],
    /// The groups of its parent's list.
    list: [u32; 2],
}

/// What a walk reads and writes.
pub(super) struct Walk<'a> {
    pub tree: &'a Tree,
    pub size: Size,
    pub block: &'a [u8],
    pub arena: &'a mut Arena,
    pub ledger: &'a mut Ledger,
}

impl Walk<'_> {
    /// Returns the number of paths visited, or nothing if there were too many.
    pub fn run<V: Vector>(self) -> Option<u64> {
        V::enable(
            #[inline(always)]
            || self.run_inline::<V>(),
        )
    }

    #[inline(always)]
    fn run_inline<V: Vector>(self) -> Option<u64> {
        let Self { tree, size, block, arena, ledger } = self;
        let (nodes, shape, budget) =
            (tree.nodes(), Shape::<V>::new(size), STEPS_PER_CELL * block.len() as u64);
        let (mut lists, mut hits) = arena.split::<V>();
        // Each level uses a cell, and leaves pending at most every tile at both ends.
        let mut pending = [Pending::default(); (64 + 1) * (2 << CODE_BITS)];
        let (mut waiting, mut visits) = (0, 0);

        let (mut node, mut list) = (nodes[Tree::ROOT], start(block, size, &mut lists));
        let mut free = 0;
        loop {
            for (number, &child) in (node.first_child..).zip(&nodes[node.child_range()]) {
                let end = test(&lists.groups[..list.len()], child, &mut hits, free)?;
                let list = [list.start as u32, list.end as u32];
                *pending.get_mut(waiting)? =
                    Pending { node: number, hits: [free as u32, end as u32], list };
                waiting += usize::from(end > free);
                free = end;
            }
            loop {
                let Some(top) = waiting.checked_sub(1) else { return Some(visits) };
                let Pending { node: number, hits: found, list: parent } = pending[top];
                let [found, parent] =
                    [found, parent].map(|[start, end]| start as usize..end as usize);
                (waiting, node, free) = (top, nodes[number as usize], found.start);
                visits += found.len() as u64;
                if visits > budget {
                    return None;
                }
                if node.children == 0 {
                    ledger.enter(tree, number, node, &hits.tags[found])?;
                    continue;
                }
                let found = split::<V>(&mut hits, found)?;
                list = extend(&mut lists, parent, node, &mut hits, found.clone(), &shape)?;
                ledger.enter(tree, number, node, &hits.tags[found])?;
                break;
            }
        }
    }
}

/// Makes the root's list: on each board a path of no cells, whose head reaches everywhere.
#[inline(always)]
fn start<V: Vector>(block: &[u8], size: Size, lists: &mut Lists<V>) -> Range<usize> {
    let (cells, boards) = (size.cells(), block.len() / size.cells());
    let (all_cells, list) = (!0 >> (64 - cells), 0..boards.div_ceil(V::LANES));
    for number in list.clone() {
        let group = &mut lists.groups[number];
        *group = [V::splat(0); _];
        group[REACH] = V::splat(all_cells);
        for (lane, board) in (number * V::LANES..boards).take(V::LANES).enumerate() {
            let planes = planes(&block[board * cells..], cells);
            for (field, bits) in planes.into_iter().enumerate() {
                group[field].lanes_mut()[lane] = V::Lane::truncate(bits & all_cells);
            }
            group[BOARD].lanes_mut()[lane] = V::Lane::truncate(board as u64);
        }
    }
    for number in list.clone() {
        lists.records[number] = V::records(&lists.groups[number]);
    }
    list
}

/// The planes of the first `cells` of `codes`, with stray bits above them.
#[inline(always)]
fn planes(codes: &[u8], cells: usize) -> [u64; CODE_BITS] {
    let mut planes = [0; CODE_BITS];
    for first in (0..cells).step_by(8) {
        let eight = match codes[first..].first_chunk() {
            Some(&eight) => u64::from_le_bytes(eight),
            None => codes[first..].iter().rfold(0, |eight, &code| eight << 8 | u64::from(code)),
        };
        for (bit, plane) in planes.iter_mut().enumerate() {
            // The product lines up one bit of each byte in its top byte.
            let spread = eight >> bit & 0x0101_0101_0101_0101;
            *plane |= spread.wrapping_mul(0x0102_0408_1020_4080) >> 56 << first;
        }
    }
    planes
}

/// Writes the hits of `child` on `list` from `start` on, and returns their end.
#[inline(always)]
fn test<V: Vector>(
    list: &[Group<V>],
    child: Node,
    hits: &mut Hits<V::Lane>,
    start: usize,
) -> Option<usize> {
    let room = start..start + list.len() * V::LANES;
    let (cells, tags) =
        (hits.cells.get_mut(room.clone())?.as_mut_ptr(), hits.tags.get_mut(room)?.as_mut_ptr());
    let mut wanted = [V::splat(0); CODE_BITS];
    for (bit, plane) in wanted.iter_mut().enumerate() {
        *plane = V::splat((child.code() as u64 >> bit & 1).wrapping_neg());
    }
    // A leaf has no list to gather, and wants only the boards.
    let is_leaf = V::splat(u64::from(child.children == 0).wrapping_neg());
    let step = V::splat(SLOTS_A_GROUP as u64).and_not(is_leaf);
    let (mut slots, mut count) = (V::first_slots().and_not(is_leaf), 0);
    in_runs!(list, |groups| {
        let mut tested = [[slots; 2]; RUN];
        for (group, [found, tags]) in groups.iter().zip(&mut tested) {
            let mut others = V::splat(0);
            for (&plane, wanted) in group.iter().zip(wanted) {
                others = others | plane ^ wanted;
            }
            *found = group[REACH + child.end()].and_not(others);
            *tags = slots | group[BOARD] & is_leaf;
            slots = slots.wrapping_add(step);
        }
        for &[found, found_tags] in &tested[..groups.len()] {
            // SAFETY: there is room for a vector a group, and each earlier one kept at most that.
            count += unsafe { found.compress(found_tags, cells.add(count), tags.add(count)) };
        }
    });
    Some(start + count)
}

/// Gives each further cell of a hit a hit of its own, at the end, so that only lowest cells count.
/// Then pads the hits with a vector of none.
#[inline(always)]
fn split<V: Vector>(hits: &mut Hits<V::Lane>, found: Range<usize>) -> Option<Range<usize>> {
    let Range { start: mut next, mut end } = found;
    loop {
        let room = end..end + V::LANES;
        hits.cells.get_mut(room.clone())?.fill(V::Lane::truncate(0));
        hits.tags.get_mut(room.clone())?.fill(V::Lane::truncate(0));
        if next == end {
            return (end - found.start <= MAX_PATHS).then_some(found.start..end);
        }
        // The last vector of a round overlaps what the round appends, so it is read first.
        for at in (std::mem::replace(&mut next, end)..end).step_by(V::LANES).rev() {
            let (rest, slots) =
                (V::load(&hits.cells[at..]).without_lowest(), V::load(&hits.tags[at..]));
            let room = end..end + V::LANES;
            let (cells, tags) = (hits.cells.get_mut(room.clone())?, hits.tags.get_mut(room)?);
            // SAFETY: both slices are a vector long.
            end += unsafe { rest.compress(slots, cells.as_mut_ptr(), tags.as_mut_ptr()) };
        }
    }
}

/// Makes the list of `node` after that of its `parent`, by growing each hit into its lowest cell.
/// The tags of the hits turn from slots into boards.
#[inline(always)]
fn extend<V: Vector>(
    lists: &mut Lists<V>,
    parent: Range<usize>,
    node: Node,
    hits: &mut Hits<V::Lane>,
    found: Range<usize>,
    shape: &Shape<V>,
) -> Option<Range<usize>> {
    let list = parent.end..parent.end + found.len().div_ceil(V::LANES);
    let (earlier, records) =
        lists.records.get_mut(parent.start..list.end)?.split_at_mut(parent.len());
    // A path of one cell has that cell at both ends.
    let ends = [node.end(), node.end() | usize::from(parent.start == 0)];
    let outputs = lists.groups.iter_mut().zip(records);
    for ((group, record), at) in outputs.zip(found.step_by(V::LANES)) {
        let cells = V::load(&hits.cells[at..]);
        let cell = cells ^ cells.without_lowest();
        // SAFETY: these slots come from the parent's list, or are the padding 0, which is in it.
        *group = unsafe { V::gather(earlier, &hits.tags[at..]) };
        group[BOARD].store(&mut hits.tags[at..]);
        // Padding is blanked whole, so that it never hits.
        let used = cell | cell.zero_lanes();
        group[..CODE_BITS].iter_mut().for_each(|plane| *plane = plane.and_not(used));
        let around = shape.around(cell);
        ends.into_iter().for_each(|end| group[REACH + end] = around);
        *record = V::records(group);
    }
    Some(list)
}

/// Adjacency, by shifts.
struct Shape<V> {
    has_left: V,
    has_right: V,
    /// 0 for a board of one row, where the true distance could be the whole lane.
    row_distance: u32,
}

impl<V: Vector> Shape<V> {
    #[inline(always)]
    fn new(size: Size) -> Self {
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
