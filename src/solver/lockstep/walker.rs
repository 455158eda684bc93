//! The state that the two ways of walking share.

use super::arena::{Hits, Lists, Stack};
use super::codes::Codes;
use super::credits::Credits;
use super::tree::Node;
use super::vector::{Sets, Vector};
use super::worth::Prices;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::solver::shifts::Shifts;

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
        (self.hits <= self.most_hits && depth < MAX_WORD_LENGTH).then_some(())
    }
}

/// A walk under way, in vectors of type `V`.
pub(super) struct Walker<'a, 'c, V: Vector> {
    pub nodes: &'a [Node],
    pub codes: &'a Codes,
    pub shifts: Shifts<Sets<V>>,
    /// If each path has a worth of its own.
    pub prices: Option<Prices<V>>,
    pub lists: Lists<'a, V>,
    pub hits: Hits<'a, V>,
    pub sparse: Stack<'a, V>,
    pub credits: &'a mut Credits<'c>,
    pub work: Work,
}
