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
use super::sparse::Waiting;
use super::step::Steps;
use super::tree::{Node, Tree};
use super::vector::Vector;
use super::walker::{Walker, Work};
use super::worth::Prices;
use crate::solver::Problem;
use crate::solver::finds::STEPS_PER_CELL;
use crate::solver::shifts::Shifts;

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
        let prices =
            if credits.valuer.is_some() { Some(Prices::new(problem, codes)) } else { None };
        let (mut lists, hits, pool, planes) = arena.split::<V>();
        let pool_steps = Steps::new(codes, &shifts, prices.as_ref(), planes);
        let mut steps = pool_steps;
        steps.prices = steps.prices.filter(|_| codes.values_paths);
        let boards = Boards { block, cells: size.cells(), number: 0, has_sixth_plane };
        let count = block.len() / size.cells();
        let root = List::default().followed_by(
            nodes[0].children(nodes),
            (boards, count),
            codes,
            &mut lists,
        )?;
        let work = Work { nodes: 0, hits: 0, most_hits: STEPS_PER_CELL * block.len() as u64 };
        let mut walker = Walker {
            nodes,
            codes,
            steps,
            pool_steps,
            lists,
            hits,
            pool,
            waiting: Waiting::default(),
            credits,
            work,
        };
        walker.visit(&root, nodes[0].children(nodes), 0)?;
        walker.empty_pool()?;
        Some(walker.work)
    }
}

impl<V: Vector> Walker<'_, '_, V> {
    /// Walks `children` and all below them, from the list of their `parent`, whose paths have
    /// `depth` cells.
    fn visit(&mut self, parent: &List, children: &[Node], depth: usize) -> Option<()> {
        V::enable(
            #[inline(always)]
            move || {
                for (place, &node) in children.iter().enumerate() {
                    self.visit_child(parent, place, node, depth)?;
                }
                Some(())
            },
        )
    }

    /// Walks `node`, which has this `place` among the children of `parent`, and all below it.
    #[inline(always)]
    fn visit_child(&mut self, parent: &List, place: usize, node: Node, depth: usize) -> Option<()> {
        let Self { nodes, codes, .. } = *self;
        if node.is_leaf() && !codes.values_paths {
            let count = parent.pack_boards(place, &self.lists, &mut self.hits);
            if count == 0 {
                return Some(());
            }
            self.work.add(count, depth)?;
            return self.credits.add::<V>(node, depth, &self.hits.boards[..count]);
        }
        node.prefetch(nodes);
        let count = parent.pack(place, &self.lists, &self.steps, &mut self.hits);
        if count == 0 {
            return Some(());
        } else if count <= V::LANES && depth > 0 {
            return self.add_to_pool(parent, node, count, depth);
        }
        self.work.add(count, depth)?;
        let paths = Extension {
            node,
            steps: &self.steps,
            is_first: depth == 0,
            valuer: self.credits.valuer.as_deref_mut(),
            hits: &mut self.hits,
            count,
            queue: 0..count,
        };
        let most = if node.splits() { count * 8 * size_of::<V::Lane>() } else { count };
        let children = node.children(nodes);
        let list = parent.followed_by(children, (paths, most), codes, &mut self.lists)?;
        // The list begins with a path for each hit. Any others are on the same boards.
        let boards: &[V::Lane] = bytemuck::cast_slice(&self.lists.boards[list.start..]);
        self.credits.add::<V>(node, depth, &boards[..count])?;
        self.visit(&list, children, depth + 1)
    }
}
