//! The walk below the nodes whose hits fit one group.
//!
//! Most nodes are deep and have a handful of paths, so that packing and fetching them would cost
//! far more than it saves. Here a path stays in its lane, and only whole groups are dropped.
//!
//! Nobody can predict whether a group has a hit, and a branch on that costs more than the test. So
//! the groups of many nodes wait in a [pool](super::pool), and go down together a level at a time.

use std::ops::Range;

use super::list::List;
use super::path::{FAR, NEAR};
use super::pool::{Ends, ROUND, choose};
use super::tree::Node;
use super::vector::Vector;
use super::walker::Walker;
use crate::model::rules::MAX_WORD_LENGTH;

/// The most groups that wait. More, with those that they grow into, would leave the first-level cache.
const WAITING: usize = 32;
/// The pool takes fewer groups at a time once those find more words than this.
const FINDS: usize = 1 << 12;

/// The groups at the top of the pool, each of which has the test of the same number.
pub(super) struct Waiting {
    count: usize,
    /// They go down once they are so many.
    enough: usize,
}

impl Default for Waiting {
    fn default() -> Self {
        Self { count: 0, enough: 1 }
    }
}

impl<V: Vector> Walker<'_, '_, V> {
    /// Puts in the pool the `count` hits of `node` in `parent`, which have just been packed and fit
    /// one group.
    #[inline(always)]
    pub fn add_to_pool(
        &mut self,
        parent: &List,
        node: Node,
        count: usize,
        depth: usize,
    ) -> Option<()> {
        let Self { pool, hits, waiting, .. } = self;
        let window = parent.records.window(self.lists.records[parent.records.side])?;
        let (mut paths, is_path) = (window.fetch::<V>(hits.slots), V::first_lanes(count));
        (paths[NEAR], paths[FAR]) = (paths[NEAR] & is_path, paths[FAR] & is_path);
        let place = waiting.count;
        (pool.groups[place], pool.nodes[place], pool.owners[place]) = (paths, node, place as u16);
        if self.codes.has_sixth_plane {
            pool.boards[place] = V::load(hits.boards);
        }
        if let Some(valuer) = &self.credits.valuer {
            pool.worths[place] = match self.codes.values_paths {
                true => [V::load(hits.worths[0]), V::load(hits.worths[1])],
                false => [V::splat(valuer.stem(depth).into()), V::splat(1)],
            };
        }
        waiting.count += 1;
        if waiting.count < waiting.enough { Some(()) } else { self.empty_pool() }
    }

    /// Walks all that lies below the nodes in the pool.
    #[inline(never)]
    pub fn empty_pool(&mut self) -> Option<()> {
        let count = std::mem::take(&mut self.waiting.count);
        self.descend(0..count, count, 0)?;
        let enough = FINDS * count / (self.credits.settle() + 1);
        self.waiting.enough = enough.min(2 * count).min(WAITING);
        Some(())
    }

    /// Makes `tests` and all that follow from them. The pool holds so many `groups`.
    fn descend(&mut self, tests: Range<usize>, groups: usize, depth: usize) -> Option<()> {
        for first in tests.clone().step_by(ROUND) {
            let ends = Ends { groups, tests: tests.end };
            let ends = self.round(first..tests.end.min(first + ROUND), ends)?;
            // Only a damaged tree could be deeper.
            (depth < MAX_WORD_LENGTH).then_some(())?;
            self.descend(tests.end..ends.tests, ends.groups, depth + 1)?;
        }
        Some(())
    }

    /// Makes `tests`, credits the words that they find, and adds the next level after `ends`.
    #[inline(never)]
    fn round(&mut self, tests: Range<usize>, ends: Ends) -> Option<Ends> {
        let Self { pool, pool_steps: steps, nodes, credits, work, .. } = self;
        let (mut hits, mut places) = ([0; ROUND], [[0; _]; 3]);
        pool.test(tests.clone(), steps, &mut hits);
        let [passed, inner, words] = choose(&pool.nodes[tests.clone()], &hits, nodes, &mut places);
        work.add_all(passed.len(), hits.iter().map(|&it| u16::from(it)).sum::<u16>().into())?;
        pool.credit(tests.start, words, steps, credits)?;
        pool.grow(tests.start, inner, steps, nodes, ends)
    }
}
