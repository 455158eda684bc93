//! A node's *list*: the paths that spell it, on all the boards.
//!
//! A list is [tested](super::columns) for the node's children as it is made, a chunk at a time. That
//! leaves each child a mask of *hits* for each group: the paths that have its tile within reach.

use super::arena::{CHUNK, Columns, Hits, Lists};
use super::codes::Codes;
use super::columns::{self, Tested};
use super::path::{self, Group, Records, SLOTS, Window};
use super::step::Steps;
use super::tree::Node;
use super::vector::{Mask, Vector};
use super::worth::{Prices, Worths};

/// Where the paths of a list come from.
pub(super) trait Source<V: Vector> {
    fn is_empty(&self) -> bool;

    /// Fills `chunk`, unless the paths end first, and returns its groups. Fails when out of room.
    fn fill(&mut self, chunk: &mut Chunk<V>) -> Option<usize>;
}

/// Room for the next part of a list.
pub(super) struct Chunk<'a, V> {
    /// The records of the list before.
    pub parent: Window<'a>,
    pub boards: &'a mut [V; CHUNK],
    pub worths: &'a mut [Worths<V>; CHUNK],
    /// Nothing unless a child will fetch its paths. Most leaves want only their boards.
    records: Option<&'a mut [Group<V>; CHUNK]>,
    columns: &'a mut Columns<V>,
}

impl<V: Vector> Chunk<'_, V> {
    /// The same room. A loop that has its own copy can keep the addresses in registers.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Chunk<'_, V> {
        let Self { parent, boards, worths, records, columns } = self;
        Chunk { parent: *parent, boards, worths, records: records.as_deref_mut(), columns }
    }

    /// Stores the paths of `group` at `place`.
    #[inline(always)]
    pub fn put(&mut self, place: usize, group: Group<V>, has_sixth_plane: bool) {
        columns::spread(&group, self.columns, place, has_sixth_plane);
        if let Some(records) = &mut self.records {
            records[place] = path::transpose(group);
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct List {
    pub records: Records,
    /// Where the records of the list before end.
    parent_end: usize,
    /// Its first group among the boards and the worths of all lists.
    pub start: usize,
    /// Where the masks of its first child begin, and those of its last end.
    masks: [usize; 2],
    /// The room for the masks of each child.
    stride: usize,
}

impl List {
    /// Makes the list of a node with `children` after this one, unless there is no room. It has at
    /// `most` so many `paths`.
    #[inline(always)]
    pub fn followed_by<V: Vector>(
        &self,
        children: &[Node],
        (mut paths, most): (impl Source<V>, usize),
        codes: &Codes,
        lists: &mut Lists<V>,
    ) -> Option<Self> {
        // An odd number of cache lines keeps the children's masks in different cache sets.
        let stride = ((most / V::LANES).min(Records::most::<V>()) / V::RUN + 2 * CHUNK) | 16;
        let mut list = Self {
            records: Records { side: 1 - self.records.side, start: self.parent_end, groups: 0 },
            parent_end: self.records.start + self.records.groups,
            start: self.start + self.records.groups,
            masks: [self.masks[1], self.masks[1] + children.len() * stride],
            stride,
        };
        // Leaves come last.
        let keeps_records = children.first().is_some_and(|it| codes.values_paths || !it.is_leaf());
        let sides = [list.records.side, self.records.side];
        let [own, parents] = lists.records.get_disjoint_mut(sides).ok()?;
        let parent = self.records.window(parents)?;
        let masks = lists.masks.get_mut(list.masks[0]..list.masks[1])?;
        while !paths.is_empty() {
            let before = list.records.groups;
            let records = own.get_mut(list.records.start + before..)?.first_chunk_mut()?;
            let groups = paths.fill(&mut Chunk {
                parent,
                boards: lists.boards.get_mut(list.start + before..)?.first_chunk_mut()?,
                worths: lists.worths.get_mut(list.start + before..)?.first_chunk_mut()?,
                records: keeps_records.then_some(records),
                columns: lists.columns,
            })?;
            list.records.groups += groups;
            if list.records.groups > Records::most::<V>() || before + CHUNK > stride * V::RUN {
                return None;
            }
            let tested = Tested::new(lists.columns, groups, children, stride);
            let masks = masks.get_mut(before / V::RUN..).unwrap_or_default();
            tested.find_hits(masks);
            if codes.has_choices {
                tested.add_stand_ins(codes, masks);
            }
        }
        Some(list)
    }

    /// Packs the boards of a child's hits into `hits`, and counts them.
    #[inline(always)]
    pub fn pack_boards<V: Vector>(
        &self,
        child: usize,
        lists: &Lists<V>,
        hits: &mut Hits<V>,
    ) -> usize {
        let (masks, out) = (self.masks(child, lists), &mut *hits.boards);
        let boards = lists.boards[self.start..].chunks_exact(V::RUN);
        pack_runs::<V, _>(
            masks.iter().zip(boards),
            #[inline(always)]
            |boards, group, mask, at| boards[group].pack(mask, &mut out[at..]),
        )
    }

    /// Packs the slots of a child's hits into `hits`, with all that is kept beside the records, and
    /// counts them.
    #[inline(always)]
    pub fn pack<V: Vector>(
        &self,
        child: usize,
        lists: &Lists<V>,
        steps: &Steps<V>,
        hits: &mut Hits<V>,
    ) -> usize {
        // The usual cases each get a loop without the tests.
        match (steps.has_sixth_plane, steps.prices.map_or(0, Prices::lanes)) {
            (false, 0) => self.pack_with(child, lists, (false, 0), hits),
            (false, 1) => self.pack_with(child, lists, (false, 1), hits),
            beside => self.pack_with(child, lists, beside, hits),
        }
    }

    /// The same, given whether it `has_boards` beside the records, and how many `lanes` of worths.
    #[inline(always)]
    fn pack_with<V: Vector>(
        &self,
        child: usize,
        lists: &Lists<V>,
        (has_boards, lanes): (bool, usize),
        hits: &mut Hits<V>,
    ) -> usize {
        let ([mut slots, step], out) = (self.records.slots::<V>(), &mut *hits.slots);
        let (boards, worths) = (&lists.boards[self.start..], &lists.worths[self.start..]);
        let [sums, factors] = &mut hits.worths;
        let (boards_out, sums, factors) = (&mut *hits.boards, &mut **sums, &mut **factors);
        pack_runs::<V, _>(
            self.masks(child, lists)
                .iter()
                .zip(boards.chunks_exact(V::RUN).zip(worths.chunks_exact(V::RUN))),
            #[inline(always)]
            |(boards, worths), group, mask, at| {
                let count = slots.pack(mask, &mut out[at..]);
                slots = slots.wrapping_add(step);
                if has_boards {
                    boards[group].pack(mask, &mut boards_out[at..]);
                }
                if lanes > 0 {
                    worths[group][0].pack(mask, &mut sums[at..]);
                }
                if lanes > 1 {
                    worths[group][1].pack(mask, &mut factors[at..]);
                }
                count
            },
        )
    }

    #[inline(always)]
    fn masks<'a, V: Vector>(&self, child: usize, lists: &'a Lists<V>) -> &'a [Mask] {
        &lists.masks[self.masks[0] + child * self.stride..][..self.records.groups.div_ceil(V::RUN)]
    }
}

/// Calls `pack` on each group of `runs`, with its place in the run, its mask, and where in a queue its
/// lanes go. Returns the sum of the numbers of lanes that it gives.
#[inline(always)]
fn pack_runs<'a, V: Vector, T: Copy>(
    runs: impl Iterator<Item = (&'a Mask, T)>,
    mut pack: impl FnMut(T, usize, Mask, usize) -> usize,
) -> usize {
    let mut count = 0;
    for (&masks, run) in runs {
        let (start, mut in_run) = (count % SLOTS, 0);
        for group in 0..V::RUN {
            let mask =
                masks >> (group * V::MASK_BITS) & Mask::MAX >> (Mask::BITS as usize - V::MASK_BITS);
            in_run += pack(run, group, mask, start + in_run);
        }
        count += in_run;
    }
    count
}
