//! The state that the walk of lists and the sparse walk share.

use super::arena::{Hits, Lists};
use super::codes::Codes;
use super::credits::Credits;
use super::pool::Pool;
use super::sparse::Waiting;
use super::step::Steps;
use super::tree::Node;
use super::vector::Vector;
use crate::model::rules::MAX_WORD_LENGTH;

/// What a walk took.
#[derive(Clone, Copy)]
pub(super) struct Work {
    /// The nodes that had hits. In the pool, each of their groups counts.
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
        self.add_all(1, hits).filter(|_| depth < MAX_WORD_LENGTH)
    }

    /// Counts several `nodes`, and fails if that is too much.
    #[inline(always)]
    pub fn add_all(&mut self, nodes: usize, hits: usize) -> Option<()> {
        self.nodes += nodes as u64;
        self.hits += hits as u64;
        (self.hits <= self.most_hits).then_some(())
    }
}

/// A walk under way, in vectors of type `V`.
pub(super) struct Walker<'a, 'c, V: Vector> {
    pub nodes: &'a [Node],
    pub codes: &'a Codes,
    pub steps: Steps<'a, V>,
    /// In the pool, each path carries its worth under any rules with values.
    pub pool_steps: Steps<'a, V>,
    pub lists: Lists<'a, V>,
    pub hits: Hits<'a, V>,
    pub pool: Pool<'a, V>,
    pub waiting: Waiting,
    pub credits: &'a mut Credits<'c>,
    pub work: Work,
}
