//! One walk of the growth tree, for all the boards of a block at once.
//!
//! The walk holds a *list* of paths for each node from the root to where it is. At a node it
//! tests the list for each child, which gives that child's *hits*: the paths that can grow by its
//! tile, and the cells that they can grow into. It then takes the children in turn, credits their
//! words, and gathers their hits into the next list.

use super::arena::Arena;
use super::ledger::Ledger;
use super::root;
use super::steps::{Shape, extend, split, test};
use super::tree::{CODE_BITS, Tree};
use super::vector::Vector;
use crate::Size;
use crate::solver::general::STEPS_PER_CELL;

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

        let (mut node, mut list) = (nodes[Tree::ROOT], root::list(block, size, &mut lists));
        let mut free = 0;
        loop {
            for (number, &child) in (node.first_child..).zip(&nodes[node.child_range()]) {
                let groups = &lists.groups[..list.len()];
                let end = match child.children {
                    0 => test::<V, true>(groups, child, &mut hits, free)?,
                    _ => test::<V, false>(groups, child, &mut hits, free)?,
                };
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
                // Only inner children are extended in turn, and they come first.
                let is_gathered = nodes[node.first_child as usize].children > 0;
                list = extend(
                    &mut lists,
                    parent,
                    node,
                    is_gathered,
                    &mut hits,
                    found.clone(),
                    &shape,
                )?;
                ledger.enter(tree, number, node, &hits.tags[found])?;
                break;
            }
        }
    }
}
