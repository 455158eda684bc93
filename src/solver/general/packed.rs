//! Breadth-first search, for a board whose cells fit one machine word.
//!
//! Each child of a node is written to the end of a queue, and the end moves on only if the child's
//! letter is within reach. So nothing branches on the board's letters.

use std::ops::RangeInclusive;

use super::labels::Labels;
use crate::model::geometry::MAX_PACKED_CELLS;
use crate::solver::finds::Finds;
use crate::words::dict::{Trie, WordId};
use crate::{Moves, Size};

/// A path that can grow by the letter of `node`.
#[derive(Clone, Copy, Default)]
struct Hit {
    node: u32,
    length: u32,
    /// The cells that it can grow into.
    cells: u64,
    /// The cells that it has not used.
    free: u64,
}

pub(super) struct Packed {
    /// By cell: the cells around it.
    around: Vec<u64>,
    moves: Moves,
    cells: Vec<Labels>,
    queue: Vec<Hit>,
}

impl Packed {
    /// Nothing if the cells are too many.
    pub fn new(size: Size, moves: Moves) -> Option<Self> {
        let around = (size.cells() <= MAX_PACKED_CELLS).then(|| moves.neighbour_sets(size))?;
        Some(Self { around, moves, cells: Vec::new(), queue: Vec::new() })
    }

    pub fn cells(&self) -> usize {
        self.around.len()
    }

    /// Finds the words of `board`, unless the steps run out or a tile has a choice of several letters.
    pub fn search(
        &mut self,
        board: impl Iterator<Item = Labels>,
        trie: Trie,
        lengths: RangeInclusive<usize>,
        finds: &mut Finds,
    ) -> Option<()> {
        let Self { around, moves, cells, queue } = self;
        cells.clear();
        cells.extend(board);
        (!cells.iter().any(Labels::has_long_option)).then_some(())?;
        // By label, the cells whose tiles begin with it; and the cells whose tiles go on.
        let (mut holding, mut longer) = ([0u64; 256], 0u64);
        for (cell, labels) in cells.iter().enumerate() {
            if labels.is_wildcard {
                holding.iter_mut().for_each(|cells| *cells |= 1 << cell);
            } else if labels.is_choice() {
                labels.as_slice().iter().for_each(|&it| holding[usize::from(it)] |= 1 << cell);
            } else if let [first, rest @ ..] = labels.as_slice() {
                holding[usize::from(*first)] |= 1 << cell;
                longer |= u64::from(!rest.is_empty()) << cell;
            }
        }
        let push_children = |queue: &mut [Hit], mut end: usize, node, length, reach: u64, free| {
            for child in trie.children(node) {
                let cells = holding[usize::from(trie.label(child))] & reach;
                queue[end] = Hit { node: child as u32, length, cells, free };
                end += usize::from(cells != 0);
            }
            end
        };

        let (mut next, mut words) = (0, 0);
        make_room(queue, 0);
        let mut end = push_children(queue, 0, Trie::ROOT, 1, !0, !0);
        while next < end {
            finds.take_steps(1)?;
            make_room(queue, end);
            let hit = queue[next];
            next += 1;
            let (cell, rest) = (hit.cells.trailing_zeros() as usize, hit.cells & (hit.cells - 1));
            let (mut node, mut length) = (hit.node as usize, hit.length as usize);
            queue[end] = Hit { cells: rest, ..hit };
            end += usize::from(rest != 0);
            if longer >> cell & 1 == 1 {
                let labels = &cells[cell].as_slice()[1..];
                match labels.iter().try_fold(node, |node, &label| trie.child(node, label)) {
                    Some(last) => (node, length) = (last, length + labels.len()),
                    None => continue,
                }
            }
            // The entries before `next` have been handled, so their room is reused for the words
            // found.
            let word = trie.word(node);
            queue[words] = Hit { node: word.unwrap_or(WordId::MAX), length: length as u32, ..hit };
            words += usize::from(
                word.is_some() & (length >= *lengths.start()) & (length <= *lengths.end()),
            );
            let free = hit.free & !moves.spent(cell);
            end = push_children(queue, end, node, length as u32 + 1, around[cell] & free, free);
        }
        queue[..words].iter().for_each(|hit| finds.add(hit.node, hit.length as u8));
        Some(())
    }
}

/// Makes room after `end` for a child of every label, and for a path that is put back.
#[inline]
fn make_room(queue: &mut Vec<Hit>, end: usize) {
    if queue.len() <= end + 256 {
        queue.resize(2 * (end + 256), Hit::default());
    }
}
