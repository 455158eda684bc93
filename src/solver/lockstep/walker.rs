//! The state that the two ways of walking share.

use super::arena::{Hits, Lists};
use super::codes::Form;
use super::credits::Credits;
use super::path::Sparse;
use super::shape::Shape;
use super::tree::Node;
use super::vector::Vector;
use crate::model::geometry::MAX_PACKED_CELLS;

/// What a walk took.
#[derive(Clone, Copy)]
pub(super) struct Work {
    /// The nodes that had hits.
    pub nodes: u64,
    pub hits: u64,
    /// The walk gives up beyond this many hits. A board of few distinct letters has billions of
    /// paths, and `general` copes with those.
    pub most_hits: u64,
}

impl Work {
    /// Counts a node at `depth`, and fails if that is too much.
    #[inline(always)]
    pub fn add(&mut self, hits: usize, depth: usize) -> Option<()> {
        self.nodes += 1;
        self.hits += hits as u64;
        (self.hits <= self.most_hits && depth < MAX_PACKED_CELLS).then_some(())
    }
}

/// A walk under way, in vectors of type `V`.
pub(super) struct Walker<'a, 'c, V: Vector> {
    pub nodes: &'a [Node],
    pub shape: Shape<V>,
    pub form: Form,
    pub has_bonuses: bool,
    pub lists: Lists<'a, V>,
    pub hits: Hits<'a, V>,
    /// The groups of the sparse nodes from the top one down, end to end.
    pub sparse: &'a mut [Sparse<V>],
    pub credits: &'a mut Credits<'c>,
    pub work: Work,
}
