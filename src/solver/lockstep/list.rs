//! A node's *list*: the paths that spell it, on all the boards.
//!
//! A list is tested for the node's children as it is made, a chunk at a time. That leaves each
//! child a mask of *hits* for each group: the paths that have the child's tile within reach.

use super::arena::{CHUNK, Columns, Lists, Queue};
use super::codes::Codes;
use super::path::{self, BOARD, FAR, Group, NEAR, Records};
use super::tree::{CODE_BITS, Node};
use super::vector::{Lane, Mask, Vector, in_runs};
use crate::model::geometry::bits;

/// Where the paths of a list come from.
pub(super) trait Source<V: Vector> {
    fn is_empty(&self) -> bool;

    /// Adds at least one group to `chunk`, unless the lists are full.
    fn fill(&mut self, lists: &mut Lists<V>, chunk: &mut Chunk) -> Option<()>;
}

/// The part of a list that has been made but not yet tested.
pub(super) struct Chunk {
    /// Its first group among the records and boards of all lists.
    start: usize,
    groups: usize,
    /// Whether a child will fetch its paths. Most leaves want only their boards.
    keeps_records: bool,
}

impl Chunk {
    /// How many more groups it takes.
    #[inline(always)]
    pub fn room(&self) -> usize {
        CHUNK - self.groups
    }

    /// The place of its next group among those of all lists.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.start + self.groups
    }

    /// Adds places for so many `groups`, unless the lists are full.
    #[inline(always)]
    pub fn add<'a, V>(
        &mut self,
        groups: usize,
        lists: &'a mut Lists<V>,
    ) -> Option<impl Iterator<Item = Place<'a, V>>> {
        let (first, start) = (self.groups, self.start + self.groups);
        self.groups += groups;
        let places = lists.records.get_mut(start..start + groups)?.iter_mut();
        let places = places.zip(lists.boards.get_mut(start..start + groups)?);
        let places = places.zip(lists.columns.get_mut(first..first + groups)?);
        let keeps_records = self.keeps_records;
        Some(places.map(move |((records, boards), columns)| Place {
            records: keeps_records.then_some(records),
            boards,
            columns,
        }))
    }
}

/// Where one group of a list goes.
pub(super) struct Place<'a, V> {
    records: Option<&'a mut Group<V>>,
    boards: &'a mut V,
    columns: &'a mut Columns<V>,
}

impl<V: Vector> Place<'_, V> {
    /// Stores `group`. It comes with its `boards` if it has a sixth plane in their place.
    #[inline(always)]
    pub fn fill(self, group: Group<V>, boards: Option<V>) {
        *self.boards = boards.unwrap_or(group[BOARD]);
        spread(&group, self.columns, boards.is_some());
        if let Some(records) = self.records {
            *records = path::transpose(group);
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct List<'t> {
    /// Its boards are at the same places among those of all lists.
    pub records: Records,
    /// Its first entry among the masks of all lists.
    masks: usize,
    children: &'t [Node],
    /// The children that have hits and have not been taken, one to a bit.
    waiting: u128,
}

impl<'t> List<'t> {
    /// Makes the list of a node with `children` after this one, unless there is no room.
    #[inline(always)]
    pub fn followed_by<V: Vector>(
        &self,
        children: &'t [Node],
        mut paths: impl Source<V>,
        codes: &Codes,
        lists: &mut Lists<V>,
    ) -> Option<Self> {
        let (start, masks) = (
            self.records.start + self.records.groups,
            self.mask_place(self.records.groups.div_ceil(CHUNK)),
        );
        // Leaves come last.
        let keeps_records = codes.values_paths || children.first().is_some_and(|it| !it.is_leaf());
        let mut list = Self { records: Records { start, groups: 0 }, masks, children, waiting: 0 };
        loop {
            let mut chunk = Chunk { start: start + list.records.groups, groups: 0, keeps_records };
            loop {
                paths.fill(lists, &mut chunk)?;
                if paths.is_empty() || chunk.room() == 0 {
                    break;
                }
            }
            let place = list.mask_place(list.records.groups / CHUNK);
            let masks = lists.masks.get_mut(place..place + children.len())?;
            let groups = &lists.columns[..chunk.groups];
            list.waiting |= test(groups, children, masks);
            if codes.has_choices {
                list.waiting |= test_stand_ins(groups, children, codes, masks);
            }
            list.records.groups += chunk.groups;
            if paths.is_empty() {
                return list.records.fit::<V>().then_some(list);
            }
        }
    }

    #[inline(always)]
    fn mask_place(&self, chunk: usize) -> usize {
        self.masks + chunk * self.children.len()
    }

    /// The next child that has hits, and its place among the children.
    #[inline(always)]
    pub fn next_child(&mut self) -> Option<(usize, Node)> {
        let place = self.waiting.trailing_zeros() as usize;
        self.waiting &= self.waiting.wrapping_sub(1);
        Some((place, *self.children.get(place)?))
    }

    /// Packs the slots of a child's hits into `out`, and counts them.
    #[inline(always)]
    pub fn pack_slots<V: Vector>(
        &self,
        child: usize,
        lists: &Lists<V>,
        out: &mut Queue<V::Lane>,
    ) -> usize {
        let ([mut slots, step], mut count) = (self.records.slots::<V>(), 0);
        for chunk in 0..self.records.groups.div_ceil(CHUNK) {
            in_runs!(self.chunk_masks(chunk, child, lists), |mask| {
                count += slots.pack(mask, &mut out[(count as u64).index()..]);
                slots = slots.wrapping_add(step);
            });
        }
        count
    }

    /// Packs the boards of a child's hits into `out`, and counts them.
    #[inline(always)]
    pub fn pack_boards<V: Vector>(
        &self,
        child: usize,
        lists: &Lists<V>,
        out: &mut Queue<V::Lane>,
    ) -> usize {
        self.pack(child, lists, lists.boards, out)
    }

    /// The same for a lane that `all` lists have for each group.
    #[inline(always)]
    pub fn pack<V: Vector>(
        &self,
        child: usize,
        lists: &Lists<V>,
        all: &[V],
        out: &mut Queue<V::Lane>,
    ) -> usize {
        let mut count = 0;
        for (chunk, lanes) in
            all[self.records.start..][..self.records.groups].chunks(CHUNK).enumerate()
        {
            let mut lanes = lanes.iter();
            in_runs!(self.chunk_masks(chunk, child, lists), |mask| {
                if let Some(lanes) = lanes.next() {
                    count += lanes.pack(mask, &mut out[(count as u64).index()..]);
                }
            });
        }
        count
    }

    #[inline(always)]
    fn chunk_masks<'a, V>(&self, chunk: usize, child: usize, lists: &'a Lists<V>) -> &'a [Mask] {
        &lists.masks[self.mask_place(chunk) + child]
            [..CHUNK.min(self.records.groups - chunk * CHUNK)]
    }
}

/// Writes `group` in the form that is tested. A child's code, with the bit for the end that it
/// grows at, is split into three [digits](Node::digits). Each value of each digit has a column: the
/// cells whose codes have that value there. The `and` of three columns is then the cells that a
/// child can take. The high digit's columns hold only the cells within reach of each end.
#[inline(always)]
fn spread<V: Vector>(group: &Group<V>, columns: &mut Columns<V>, has_sixth_plane: bool) {
    for digit in 0..2 {
        let (low, high) = (group[2 * digit], group[2 * digit + 1]);
        let values =
            [V::all(true).and_not(low | high), low.and_not(high), high.and_not(low), low & high];
        for value in 0..4 {
            columns[4 * digit + value] = values[value];
        }
    }
    let mut reaches = [group[NEAR], group[FAR]];
    if has_sixth_plane {
        for end in 0..2 {
            let high = reaches[end] & group[BOARD];
            columns[10 + 4 * end] = high.and_not(group[4]);
            columns[11 + 4 * end] = high & group[4];
            reaches[end] = reaches[end] ^ high;
        }
    }
    for end in 0..2 {
        columns[8 + 4 * end] = reaches[end].and_not(group[4]);
        columns[9 + 4 * end] = reaches[end] & group[4];
    }
}

/// Finds each child's hits among `groups`. Returns the children that have any.
#[inline(always)]
fn test<V: Vector>(groups: &[Columns<V>], children: &[Node], masks: &mut [[Mask; CHUNK]]) -> u128 {
    let mut with_hits = 0;
    for (child, masks) in children.iter().zip(masks).rev() {
        let ([low, middle, high], mut any) = (child.digits(), V::all(false));
        let ((runs, rest), masks) = (groups.as_chunks::<4>(), masks.as_chunks_mut::<4>().0);
        for (masks, run) in masks.iter_mut().zip(runs) {
            for (mask, columns) in masks.iter_mut().zip(run) {
                let cells = columns[low] & columns[4 + middle] & columns[8 + high];
                (*mask, any) = (cells.nonzero(), any | cells);
            }
        }
        for (mask, columns) in masks[runs.len() % 4].iter_mut().zip(rest) {
            let cells = columns[low] & columns[4 + middle] & columns[8 + high];
            (*mask, any) = (cells.nonzero(), any | cells);
        }
        with_hits = with_hits << 1 | u128::from(any.nonzero() != 0);
    }
    with_hits
}

/// Adds the hits on wildcards and either-or tiles to those that [`test`] found.
#[inline(never)]
fn test_stand_ins<V: Vector>(
    groups: &[Columns<V>],
    children: &[Node],
    codes: &Codes,
    masks: &mut [[Mask; CHUNK]],
) -> u128 {
    V::enable(
        #[inline(always)]
        || {
            // By end, the stand-ins that the children want.
            let mut wanted = [0; 2];
            for child in children {
                wanted[usize::from(child.turns())] |= codes.stand_ins[child.code()];
            }
            let mut with_hits = 0;
            for (end, wanted) in wanted.into_iter().enumerate() {
                for code in bits(wanted) {
                    let ([low, middle, high], mut hits) =
                        (Node::digits_of(code | end << CODE_BITS), [0; CHUNK]);
                    for (hits, columns) in hits.iter_mut().zip(groups) {
                        *hits = (columns[low] & columns[4 + middle] & columns[8 + high]).nonzero();
                    }
                    if hits == [0; CHUNK] {
                        continue;
                    }
                    for (place, (child, masks)) in children.iter().zip(&mut *masks).enumerate() {
                        let is_wanted = (usize::from(child.turns()) == end)
                            & (codes.stand_ins[child.code()] >> code & 1 == 1);
                        let all = Mask::from(is_wanted).wrapping_neg();
                        for group in 0..CHUNK {
                            masks[group] |= hits[group] & all;
                        }
                        with_hits |= u128::from(is_wanted) << place;
                    }
                }
            }
            with_hits
        },
    )
}
