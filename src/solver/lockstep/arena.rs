//! The scratch memory of a walk: two stacks of fixed size, of which only the part used is paid for.

use std::ops::Range;

use memmap2::MmapMut;

use super::vector::{FIELDS, Group, Vector};

/// The most paths in one list, and so the most boards in one walk. Slots then fit 16 bits.
pub(super) const MAX_PATHS: usize = 1 << 16;
/// Room for the lists of the root and the first level at their longest, and for shorter ones below.
const LISTED_PATHS: usize = 4 * MAX_PATHS;
/// Room for the hits of the root, which are a hit a cell.
const HITS: usize = 24 * MAX_PATHS;

pub(super) struct Arena(MmapMut);

pub(super) struct Lists<'a, V> {
    /// The latest list, in the form that is tested.
    pub groups: &'a mut [Group<V>],
    /// The lists from the root down, end to end, in the form that is gathered from.
    pub records: &'a mut [Group<V>],
}

/// Paths that can grow: the cells that each can grow into, and its slot or its board.
pub(super) struct Hits<'a, L> {
    pub tags: &'a mut [L],
    pub cells: &'a mut [L],
}

impl<L> Hits<'_, L> {
    /// The cells and the tags in `range`, if the arena reaches that far.
    #[inline(always)]
    pub fn room(&mut self, range: Range<usize>) -> Option<(&mut [L], &mut [L])> {
        self.cells.get_mut(range.clone()).zip(self.tags.get_mut(range))
    }
}

impl Arena {
    /// The lengths of the groups, the records, the tags and the cells.
    const LANES: [usize; 4] = [MAX_PATHS * FIELDS, LISTED_PATHS * FIELDS, HITS, HITS];
    /// Keeps the starts of those arrays, which are their busiest parts, in different cache sets.
    const STAGGER: usize = 640;

    pub fn new(lane_bytes: usize) -> std::io::Result<Self> {
        let lanes: usize = Self::LANES.iter().map(|lanes| lanes + Self::STAGGER).sum();
        let map = MmapMut::map_anon(lanes * lane_bytes)?;
        // Mere advice: without huge pages the walk is only a little slower.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Ok(Self(map))
    }

    #[inline(always)]
    pub fn split<V: Vector>(&mut self) -> (Lists<'_, V>, Hits<'_, V::Lane>) {
        let mut rest: &mut [V::Lane] = bytemuck::cast_slice_mut(&mut self.0);
        let [groups, records, tags, cells] = Self::LANES.map(|lanes| {
            rest.split_off_mut(..lanes + Self::STAGGER).expect("the arena is this long")
        });
        let [groups, records] = [groups, records].map(bytemuck::cast_slice_mut);
        (Lists { groups, records }, Hits { tags, cells })
    }
}
