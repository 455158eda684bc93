//! Where a walk starts: the boards of a block, as paths of no cells.

use std::ops::Range;

use super::arena::Lists;
use super::tree::CODE_BITS;
use super::vector::{BOARD, Lane, REACH, Vector};
use crate::Size;

/// Makes the root's list: on each board a path of no cells, whose head reaches everywhere.
#[inline(always)]
pub(super) fn list<V: Vector>(block: &[u8], size: Size, lists: &mut Lists<V>) -> Range<usize> {
    let (cells, boards) = (size.cells(), block.len() / size.cells());
    let (all_cells, list) = (!0 >> (64 - cells), 0..boards.div_ceil(V::LANES));
    for number in list.clone() {
        let group = &mut lists.groups[number];
        *group = [V::splat(0); _];
        group[REACH] = V::splat(all_cells);
        for (lane, board) in (number * V::LANES..boards).take(V::LANES).enumerate() {
            let planes = planes(&block[board * cells..], cells);
            for (field, bits) in planes.into_iter().enumerate() {
                group[field].lanes_mut()[lane] = V::Lane::truncate(bits & all_cells);
            }
            group[BOARD].lanes_mut()[lane] = V::Lane::truncate(board as u64);
        }
    }
    for number in list.clone() {
        lists.records[number] = V::records(&lists.groups[number]);
    }
    list
}

/// The planes of the first `cells` of `codes`, with stray bits above them.
#[inline(always)]
fn planes(codes: &[u8], cells: usize) -> [u64; CODE_BITS] {
    let mut planes = [0; CODE_BITS];
    for first in (0..cells).step_by(8) {
        let eight = match codes[first..].first_chunk() {
            Some(&eight) => u64::from_le_bytes(eight),
            None => codes[first..].iter().rfold(0, |eight, &code| eight << 8 | u64::from(code)),
        };
        for (bit, plane) in planes.iter_mut().enumerate() {
            // The product lines up one bit of each byte in its top byte.
            let spread = eight >> bit & 0x0101_0101_0101_0101;
            *plane |= spread.wrapping_mul(0x0102_0408_1020_4080) >> 56 << first;
        }
    }
    planes
}
