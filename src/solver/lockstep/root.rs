//! Where a walk starts: on each board a path of no cells, which reaches everywhere.

use bytemuck::Zeroable;

use super::arena::CHUNK;
use super::list::{Chunk, Source};
use super::path::{BOARD, Group, NEAR};
use super::tree::CODE_BITS;
use super::vector::{Lane, Piece, Vector};

pub(super) struct Boards<'a> {
    /// The boards that are left.
    pub block: &'a [u8],
    pub cells: usize,
    /// The number of the first of them.
    pub number: u64,
    pub has_sixth_plane: bool,
}

impl<V: Vector> Source<V> for Boards<'_> {
    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.block.is_empty()
    }

    #[inline(always)]
    fn fill(&mut self, chunk: &mut Chunk<V>) -> Option<usize> {
        let groups = CHUNK.min(self.block.len().div_ceil(self.cells * V::LANES));
        for place in 0..groups {
            let (group, boards) = self.next_group::<V>();
            chunk.boards[place] = boards;
            chunk.put(place, group, self.has_sixth_plane);
        }
        Some(groups)
    }
}

impl Boards<'_> {
    /// The paths of the next boards, and their numbers.
    #[inline(always)]
    fn next_group<V: Vector>(&mut self) -> (Group<V>, V) {
        let (mut group, mut boards) = (Group::<V>::zeroed(), V::zeroed());
        for lane in 0..V::LANES.min(self.block.len() / self.cells) {
            let mut planes = [0; CODE_BITS];
            for first in (0..8 * size_of::<V::Lane>()).step_by(size_of::<Piece>()) {
                let codes = self.block.get(first..).unwrap_or_default();
                let codes = codes.first_chunk().copied().unwrap_or_else(|| padded(codes));
                for (plane, bits) in planes.iter_mut().zip(V::planes(codes)) {
                    *plane |= u64::from(bits) << first;
                }
            }
            for (field, bits) in group.iter_mut().zip(planes) {
                field.lanes_mut()[lane] = Lane::truncate(bits);
            }
            group[NEAR].lanes_mut()[lane] = Lane::truncate(!0);
            boards.lanes_mut()[lane] = Lane::truncate(self.number);
            (self.block, self.number) = (&self.block[self.cells..], self.number + 1);
        }
        // What was read beyond a board belongs to the next.
        for field in &mut group {
            *field = *field & V::splat(!0 >> (64 - self.cells));
        }
        if !self.has_sixth_plane {
            group[BOARD] = boards;
        }
        (group, boards)
    }
}

#[cold]
fn padded(codes: &[u8]) -> Piece {
    std::array::from_fn(|cell| codes.get(cell).copied().unwrap_or(0))
}
