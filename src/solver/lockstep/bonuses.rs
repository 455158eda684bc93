//! Telling the [valuer](super::valuer) of every path that spells a word, where cells have bonuses.

use super::arena::CHUNK;
use super::list::List;
use super::path::{BOARD, Group};
use super::step::Step;
use super::tree::Node;
use super::vector::Vector;
use super::walker::Walker;

impl<V: Vector> Walker<'_, '_, V> {
    /// Values the paths that the `count` hits of `node` in `parent` grow into. Their slots, and with
    /// a sixth plane their boards, have been packed.
    #[inline(never)]
    pub fn value_hits(&mut self, parent: &List, node: Node, count: usize) -> Option<()> {
        V::enable(
            #[inline(always)]
            || {
                for first in (0..count).step_by(CHUNK * V::LANES) {
                    let taken = (count - first).min(CHUNK * V::LANES);
                    let slots = &self.hits.slots[first..];
                    parent.records.gather(self.lists.records, slots, taken, self.hits.groups)?;
                    for number in 0..taken.div_ceil(V::LANES) {
                        let group = self.hits.groups[number];
                        let apart = V::load(&self.hits.boards[first + number * V::LANES..]);
                        let boards = if self.form.has_sixth_plane { apart } else { group[BOARD] };
                        self.value_group(node, &group, boards)?;
                    }
                }
                Some(())
            },
        )
    }

    /// The same for the paths of its parent in these sparse `groups`.
    #[inline(never)]
    pub fn value_sparse(&mut self, node: Node, groups: std::ops::Range<usize>) -> Option<()> {
        V::enable(
            #[inline(always)]
            || {
                for number in groups {
                    let [group @ .., boards] = self.sparse[number];
                    self.value_group(node, &group, boards)?;
                }
                Some(())
            },
        )
    }

    #[inline(always)]
    fn value_group(&mut self, node: Node, group: &Group<V>, boards: V) -> Option<()> {
        let mut free = if self.form.has_sixth_plane { group[BOARD] } else { V::all(false) };
        for &plane in &group[..BOARD] {
            free = free | plane;
        }
        let mut cells = Step::new(node, self.form).cells(group);
        while let mask @ 1.. = cells.nonzero() {
            let rest = cells.without_lowest();
            self.credits.valuer.as_mut()?.add_paths(mask, boards, free.and_not(cells ^ rest))?;
            cells = rest;
        }
        Some(())
    }
}
