//! Growing a child's hits into the paths of its list.

use std::ops::Range;

use super::arena::{CHUNK, Hits};
use super::list::{Chunk, Source};
use super::path::{BOARD, FAR, NEAR, SLOTS};
use super::seldom;
use super::step::Steps;
use super::tree::Node;
use super::valuer::Valuer;
use super::vector::Vector;
use super::worth::{Prices, at_root};

/// The paths that the hits of one node grow into.
///
/// The hits wait in a queue. Where the node splits, a hit takes the lowest of its cells, and goes
/// to the back of the queue with the rest.
pub(super) struct Extension<'a, 'h, V: Vector> {
    pub node: Node,
    pub steps: &'a Steps<'a, V>,
    /// Whether the paths have no cell yet, so that the new one is both their ends.
    pub is_first: bool,
    pub valuer: Option<&'a mut Valuer>,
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
    fn fill(&mut self, chunk: &mut Chunk<V>) -> Option<usize> {
        self.steps.enable(
            #[inline(always)]
            move |steps| {
                let (splits, mut made) = (self.node.splits(), 0);
                // If the node splits, a last group that is not full is left in the queue, where the
                // hits that are put back may fill it.
                let slack = if splits { 0 } else { V::LANES - 1 };
                while made < CHUNK && !self.queue.is_empty() {
                    let groups = ((self.queue.len() + slack) / V::LANES).clamp(1, CHUNK - made);
                    let (first, places) = (self.queue.start, made..made + groups);
                    self.grow(steps, places.clone(), chunk)?;
                    self.queue.start = self.queue.end.min(first + groups * V::LANES);
                    if splits {
                        self.put_back(steps, first, places)?;
                    }
                    made += groups;
                }
                Some(made)
            },
        )
    }
}

impl<V: Vector> Extension<'_, '_, V> {
    /// Grows the front of the queue into these `places` of `chunk`.
    #[inline(always)]
    fn grow(&mut self, steps: Steps<V>, places: Range<usize>, chunk: &mut Chunk<V>) -> Option<()> {
        let Self { node, is_first, count, .. } = *self;
        let mut chunk = chunk.reborrow();
        let (Range { start, end }, parent) = (self.queue.clone(), chunk.parent);
        let Hits { slots, boards, worths, cells: left, rests } = &mut *self.hits;
        let (slots, boards, left, rests) = (&**slots, &**boards, &**left, &mut **rests);
        for (number, place) in places.enumerate() {
            let (at, place) = ((start + number * V::LANES) % SLOTS, place % CHUNK);
            let mut paths = parent.fetch::<V>(&slots[at..]);
            if node.turns() {
                paths.swap(NEAR, FAR);
            }
            let mut cells = steps.cells(node, &paths, paths[NEAR]);
            if at + V::LANES > count {
                // Those that were put back take only the cells that they have left.
                let is_new = V::first_lanes(count.saturating_sub(at));
                cells = cells & (is_new | V::load(&left[at..])) & V::first_lanes(end - at);
                paths[FAR] = paths[FAR].unless_zero(cells);
            }
            if node.splits() {
                rests[place] = cells.without_lowest();
                cells = cells ^ rests[place];
            }
            let boards = if steps.has_sixth_plane { V::load(&boards[at..]) } else { paths[BOARD] };
            chunk.boards[place] = boards;
            if let Some(prices) = steps.prices {
                let before = [V::load(&worths[0][at..]), V::load(&worths[1][at..])];
                let before = if is_first { at_root() } else { before };
                chunk.worths[place] = prices.after(before, node, steps, &paths, cells);
                if node.is_word() {
                    self.valuer.as_mut()?.add_paths(end - at, boards, chunk.worths[place]);
                }
                if node.is_leaf() {
                    continue;
                }
            }
            let mut group = steps.grow(paths, cells);
            if is_first {
                seldom();
                group[FAR] = group[NEAR];
            }
            chunk.put(place, group, steps.has_sixth_plane);
        }
        Some(())
    }

    /// Puts at the back of the queue those of the paths from place `first` on that have other cells
    /// to take. In the loop that grows them, each group's loads would wait for these stores.
    #[inline(always)]
    fn put_back(&mut self, steps: Steps<V>, first: usize, places: Range<usize>) -> Option<()> {
        let (Hits { slots, boards, worths, cells, rests }, mut end) =
            (&mut *self.hits, self.queue.end);
        let (slots, cells, lanes) =
            (&mut **slots, &mut **cells, steps.prices.map_or(0, Prices::lanes));
        for (number, rest) in rests[places].iter().enumerate() {
            let (at, back, mask) =
                ((first + number * V::LANES) % SLOTS, end % SLOTS, rest.nonzero());
            end += V::load(&slots[at..]).pack(mask, &mut slots[back..]);
            rest.pack(mask, &mut cells[back..]);
            if steps.has_sixth_plane {
                V::load(&boards[at..]).pack(mask, &mut boards[back..]);
            }
            for worths in &mut worths[..lanes] {
                V::load(&worths[at..]).pack(mask, &mut worths[back..]);
            }
        }
        self.queue.end = end;
        (end < SLOTS).then_some(())
    }
}
