//! One walk of the growth tree, for all the boards of a block at once.
//!
//! The walk holds a [`List`] for each node from the root to where it is. It takes in turn the
//! children that have hits there, extends those into the child's own list, and credits its words.
//! A child with few hits gets no list, and the walk below it is [sparse](super::sparse).

use super::arena::Arena;
use super::codes::Form;
use super::credits::Credits;
use super::extend::Extension;
use super::list::List;
use super::root::Boards;
use super::shape::Shape;
use super::step::Step;
use super::tree::{Node, Tree};
use super::vector::Vector;
use super::walker::{Walker, Work};
use crate::Size;
use crate::solver::finds::STEPS_PER_CELL;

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
    pub size: Size,
    pub form: Form,
    /// At least one board.
    pub block: &'a [u8],
    pub arena: &'a mut Arena,
    pub credits: &'a mut Credits<'c>,
}

impl Walk<'_, '_> {
    #[inline(always)]
    fn run<V: Vector>(self) -> Option<Work> {
        let Self { tree, size, form, block, arena, credits } = self;
        let has_sixth_plane = form.has_sixth_plane;
        let has_bonuses = credits.valuer.as_mut().is_some_and(|valuer| valuer.begin(block));
        let (nodes, shape) = (tree.nodes(), Shape::new(size).splat::<V>());
        let (mut lists, hits, sparse) = arena.split::<V>();
        let boards = Boards { block, cells: size.cells(), number: 0, has_sixth_plane };
        let root =
            List::default().followed_by(nodes[0].children(nodes), boards, form, &mut lists)?;
        let work = Work { nodes: 0, hits: 0, most_hits: STEPS_PER_CELL * block.len() as u64 };
        let mut walker =
            Walker { nodes, shape, form, has_bonuses, lists, hits, sparse, credits, work };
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
        let Self { nodes, form: form @ Form { has_sixth_plane, .. }, has_bonuses, .. } = *self;
        if node.is_leaf() || has_sixth_plane {
            let count = parent.pack_boards(place, &self.lists, self.hits.boards);
            if node.is_leaf() {
                self.work.add(count, depth)?;
                if has_bonuses {
                    parent.pack_slots(place, &self.lists, self.hits.slots);
                    self.value_hits(parent, node, count)?;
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
        if has_bonuses && node.is_word() {
            self.value_hits(parent, node, count)?;
        }
        let paths = Extension {
            node,
            step: Step::new(node, form),
            is_first: depth == 0,
            has_sixth_plane,
            shape: &self.shape,
            parent: parent.records,
            hits: &mut self.hits,
            count,
            queue: 0..count,
        };
        let list = parent.followed_by(children, paths, form, &mut self.lists)?;
        // The list begins with a path for each hit. Any others are on the same boards.
        let boards: &[V::Lane] = bytemuck::cast_slice(&self.lists.boards[list.records.start..]);
        self.credits.add::<V>((node, depth), nodes, &boards[..count])?;
        self.visit(list, depth + 1)
    }
}
