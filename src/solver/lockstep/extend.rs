//! Growing a child's hits into the paths of its list.

use std::ops::Range;

use super::arena::{Hits, Lists};
use super::list::{Chunk, Source};
use super::path::{BOARD, FAR, NEAR, Records, SLOTS};
use super::step::Step;
use super::tree::Node;
use super::valuer::Valuer;
use super::vector::{Sets, Vector};
use super::worth::{Prices, at_root, report};
use crate::solver::shifts::Shifts;

/// The paths that the hits of one node grow into.
///
/// The hits wait in a queue. Where the node [splits](Node::splits), a hit takes the lowest of its
/// cells, and goes to the back of the queue with the rest.
pub(super) struct Extension<'a, 'h, V: Vector> {
    pub node: Node,
    pub step: Step<V>,
    /// Whether the paths have no cell yet, so that the new one is both their ends.
    pub is_first: bool,
    pub has_sixth_plane: bool,
    pub shifts: &'a Shifts<Sets<V>>,
    /// If each path has a worth of its own.
    pub valuing: Option<(&'a Prices<V>, &'a mut Valuer)>,
    pub parent: Records,
    pub hits: &'a mut Hits<'h, V>,
    /// The hits that the queue began with.
    pub count: usize,
    /// The part of the queue that is left.
    pub queue: Range<usize>,
}

impl<V: Vector> Source<V> for Extension<'_, '_, V> {
    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    #[inline(always)]
    fn fill(&mut self, lists: &mut Lists<V>, chunk: &mut Chunk) -> Option<()> {
        // If the node splits, a last group that is not full is left in the queue, where the hits
        // that are put back may fill it.
        let slack = if self.node.splits() { 0 } else { V::LANES - 1 };
        let groups = ((self.queue.len() + slack) / V::LANES).max(1).min(chunk.room());
        let taken = self.queue.start..self.queue.end.min(self.queue.start + groups * V::LANES);
        self.queue.start = taken.end;
        self.gather(taken.clone(), groups, lists)?;
        if self.valuing.is_some() {
            self.value(taken.start, groups, lists, chunk.end())?;
        }
        self.grow(taken.start, groups, lists, chunk)?;
        if self.node.splits() {
            self.put_back(taken.start, groups)?;
        }
        Some(())
    }
}

impl<V: Vector> Extension<'_, '_, V> {
    /// Fetches the paths that are `taken` from the queue, which fill so many `groups`.
    #[inline(always)]
    fn gather(&mut self, taken: Range<usize>, groups: usize, lists: &Lists<V>) -> Option<()> {
        let (end, Hits { slots, cells, groups: paths, .. }) = (self.step.end, &mut *self.hits);
        self.parent.gather(lists.records, &slots[taken.start..], taken.len(), &mut paths[..])?;
        // Those that were put back reach only the cells that they have yet to take.
        if taken.end > self.count {
            for number in self.count.saturating_sub(taken.start) / V::LANES..groups {
                let at = taken.start + number * V::LANES;
                let is_new = V::first_lanes(self.count.saturating_sub(at));
                paths[number][end] = paths[number][end] & (is_new | V::load(&cells[at..]));
            }
        }
        Some(())
    }

    /// Works out the worths that those paths will have as the groups from `start` on, and reports
    /// them if they spell a word.
    #[inline(never)]
    fn value(
        &mut self,
        first: usize,
        groups: usize,
        lists: &mut Lists<V>,
        start: usize,
    ) -> Option<()> {
        V::enable(
            #[inline(always)]
            || {
                let ((prices, valuer), step) = (self.valuing.as_mut()?, &self.step);
                let value = V::splat(valuer.value(self.node).into());
                for (number, group) in self.hits.groups[..groups].iter().enumerate() {
                    let (at, cells) = (first + number * V::LANES, step.cells(group));
                    let before = if self.is_first { at_root() } else { self.hits.worths_at(at) };
                    let worths =
                        prices.after(before, (step, group), cells ^ cells.without_lowest(), value);
                    for (list, &worth) in lists.worths.iter_mut().zip(&worths[..prices.lanes()]) {
                        *list.get_mut(start + number)? = worth;
                    }
                    if self.node.is_word() {
                        let boards = if self.has_sixth_plane {
                            V::load(&self.hits.boards[at..])
                        } else {
                            group[BOARD]
                        };
                        report(valuer, cells, boards, worths)?;
                    }
                }
                Some(())
            },
        )
    }

    /// Grows the paths that were fetched, from place `first` of the queue, into `chunk`. Leaves in
    /// their first fields the cells that they could have taken instead.
    #[inline(always)]
    fn grow(
        &mut self,
        first: usize,
        groups: usize,
        lists: &mut Lists<V>,
        chunk: &mut Chunk,
    ) -> Option<()> {
        let (step, splits, is_first) =
            (&self.step, V::all(self.node.splits()), V::all(self.is_first));
        let boards = self.hits.boards[first..][..groups * V::LANES].chunks_exact(V::LANES);
        for ((paths, boards), place) in
            self.hits.groups[..groups].iter_mut().zip(boards).zip(chunk.add(groups, lists)?)
        {
            let cells = step.cells(paths);
            let rest = cells.without_lowest() & splits;
            let mut group = step.grow(*paths, cells ^ rest, step.far(paths), self.shifts);
            group[FAR] = group[FAR] | group[NEAR] & is_first;
            paths[0] = rest;
            place.fill(group, if self.has_sixth_plane { Some(V::load(boards)) } else { None });
        }
        Some(())
    }

    /// Puts at the back of the queue those of the paths just grown that have other cells to take.
    #[inline(always)]
    fn put_back(&mut self, first: usize, groups: usize) -> Option<()> {
        let Hits { slots, boards, worths, cells, groups: paths } = &mut *self.hits;
        let worths = &mut worths[..self.valuing.as_ref().map_or(0, |it| it.0.lanes())];
        if self.queue.end + groups * V::LANES > SLOTS {
            return None;
        }
        for (number, &[rest, ..]) in paths[..groups].iter().enumerate() {
            let (at, end) = ((first + number * V::LANES) % SLOTS, self.queue.end % SLOTS);
            let mask = rest.nonzero();
            self.queue.end += rest.pack(mask, &mut cells[end..]);
            V::load(&slots[at..]).pack(mask, &mut slots[end..]);
            if self.has_sixth_plane {
                V::load(&boards[at..]).pack(mask, &mut boards[end..]);
            }
            for lanes in &mut *worths {
                V::load(&lanes[at..]).pack(mask, &mut lanes[end..]);
            }
        }
        Some(())
    }
}
