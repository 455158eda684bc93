//! One walk of the growth tree, for all the boards of a block at once.
//!
//! The walk holds a [`List`] for each node from the root to where it is. It takes in turn the
//! children that have hits there, extends those into the child's own list, and credits its words.
//! A child with few hits gets no list, and the walk below it is [sparse](super::sparse).

use super::arena::Arena;
use super::codes::Codes;
use super::credits::Credits;
use super::extend::Extension;
use super::list::List;
use super::root::Boards;
use super::step::Step;
use super::tree::{Node, Tree};
use super::vector::Vector;
use super::walker::{Walker, Work};
use super::worth::Prices;
use crate::solver::Problem;
use crate::solver::finds::STEPS_PER_CELL;
use crate::solver::shifts::Shifts;

/// A node whose hits fill no more groups than this gets no list.
const FEW_GROUPS: usize = 3;

/// The walk, compiled for one vector type.
#[derive(Clone, Copy)]
pub(super) struct Kernel {
    pub lane_bytes: usize,
    /// Returns nothing if there were too many paths.
    pub run: fn(Walk) -> Option<Work>,
}

impl Kernel {
    pub fn of<V: Vector>() -> Self {
        Self {
            lane_bytes: size_of::<V::Lane>(),
            run: |walk| {
                V::enable(
                    #[inline(always)]
                    || walk.run::<V>(),
                )
            },
        }
    }
}

/// What a walk reads and writes.
pub(super) struct Walk<'a, 'c> {
    pub tree: &'a Tree,
    pub problem: &'a Problem,
    pub codes: &'a Codes,
    /// At least one board.
    pub block: &'a [u8],
    pub arena: &'a mut Arena,
    pub credits: &'a mut Credits<'c>,
}

impl Walk<'_, '_> {
    #[inline(always)]
    fn run<V: Vector>(self) -> Option<Work> {
        let Self { problem, tree, codes, block, arena, credits } = self;
        let (size, has_sixth_plane) = (problem.size, codes.has_sixth_plane);
        let (nodes, shifts) = (tree.nodes(), Shifts::new(size, problem.rules.moves()));
        let prices = if codes.values_paths { Some(Prices::new(problem)) } else { None };
        let (mut lists, hits, sparse) = arena.split::<V>();
        let boards = Boards { block, cells: size.cells(), number: 0, has_sixth_plane };
        let root =
            List::default().followed_by(nodes[0].children(nodes), boards, codes, &mut lists)?;
        let work = Work { nodes: 0, hits: 0, most_hits: STEPS_PER_CELL * block.len() as u64 };
        let mut walker =
            Walker { nodes, codes, shifts, prices, lists, hits, sparse, credits, work };
        walker.visit(root, 0)?;
        Some(walker.work)
    }
}

impl<V: Vector> Walker<'_, '_, V> {
    /// Walks all that lies below `parent`, whose paths have `depth` cells.
    fn visit(&mut self, mut parent: List, depth: usize) -> Option<()> {
        V::enable(
            #[inline(always)]
            || {
                while let Some((place, node)) = parent.next_child() {
                    self.visit_child(&parent, place, node, depth)?;
                }
                Some(())
            },
        )
    }

    /// Walks `node`, which has this `place` among the children of `parent`, and all below it.
    #[inline(always)]
    fn visit_child(&mut self, parent: &List, place: usize, node: Node, depth: usize) -> Option<()> {
        let Self { nodes, codes, .. } = *self;
        let has_sixth_plane = codes.has_sixth_plane;
        if let Some(prices) = &self.prices {
            for (all, out) in
                self.lists.worths.iter().zip(&mut self.hits.worths).take(prices.lanes())
            {
                parent.pack(place, &self.lists, all, out);
            }
        }
        if node.is_leaf() || has_sixth_plane {
            let count = parent.pack_boards(place, &self.lists, self.hits.boards);
            if node.is_leaf() {
                self.work.add(count, depth)?;
                if self.prices.is_some() {
                    parent.pack_slots(place, &self.lists, self.hits.slots);
                    self.value_leaf(parent, node, count, depth)?;
                }
                return self.credits.add::<V>((node, depth), nodes, &self.hits.boards[..count]);
            }
        }
        let children = node.children(nodes);
        node.prefetch(nodes);
        let count = parent.pack_slots(place, &self.lists, self.hits.slots);
        if count <= FEW_GROUPS * V::LANES && depth > 0 {
            parent.records.gather(self.lists.records, self.hits.slots, count, self.hits.groups)?;
            return self.descend_from_hits(node, count, depth);
        }
        self.work.add(count, depth)?;
        let paths = Extension {
            node,
            step: Step::new(node, codes),
            is_first: depth == 0,
            has_sixth_plane,
            shifts: &self.shifts,
            valuing: self.prices.as_ref().zip(self.credits.valuer.as_deref_mut()),
            parent: parent.records,
            hits: &mut self.hits,
            count,
            queue: 0..count,
        };
        let list = parent.followed_by(children, paths, codes, &mut self.lists)?;
        // The list begins with a path for each hit. Any others are on the same boards.
        let boards: &[V::Lane] = bytemuck::cast_slice(&self.lists.boards[list.records.start..]);
        self.credits.add::<V>((node, depth), nodes, &boards[..count])?;
        self.visit(list, depth + 1)
    }
}
