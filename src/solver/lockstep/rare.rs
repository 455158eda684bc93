//! Finds of words that are on few boards, which are credited together.
//!
//! They come in no order, and a board may have a word by several paths. A hash table of the pairs
//! of word and board tells a new find from a repeat.

use bytemuck::{Pod, Zeroable};

use super::seldom;
use super::tree::Node;
use super::vector::{Mask, Vector, WIDEST};

/// The most finds that may wait.
const MAX_FINDS: usize = 1 << 17;
/// The table has this many places for each find, while they last, so that most finds meet an empty one.
const PLACES: usize = 8;

/// Something for each find, and room to write a vector from any of them.
type Column<T> = [T; MAX_FINDS + WIDEST];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Rare {
    count: usize,
    nodes: Column<Node>,
    boards: Column<u16>,
    worths: Column<u16>,
    /// The number of a find, counted from 1. It is all 0 but during a drain.
    table: [u32; 2 * MAX_FINDS],
}

impl Rare {
    /// Notes that the lanes in `mask` spell `node`. Fails when out of room.
    #[inline(always)]
    pub fn add<V: Vector>(
        &mut self,
        node: Node,
        mask: Mask,
        boards: V,
        worths: Option<V>,
    ) -> Option<()> {
        let first = self.count;
        if first >= MAX_FINDS - WIDEST {
            return None;
        }
        self.nodes[first..][..V::LANES].fill(node);
        self.count += boards.pack_short(mask, &mut self.boards[first..]);
        if let Some(worths) = worths {
            worths.pack_short(mask, &mut self.worths[first..]);
        }
        Some(())
    }

    /// Calls `credit` with the node, the board and the worth of each find, and whether it is new. A
    /// repeat comes only if it is worth more than those before it, and with the difference. Then
    /// forgets them all, and returns their number.
    #[inline(always)]
    pub fn drain(&mut self, mut credit: impl FnMut(Node, u16, u16, bool)) -> usize {
        let Self { count, nodes, boards, worths, table } = self;
        let count = std::mem::take(count) % MAX_FINDS;
        let last = ((PLACES * count).next_power_of_two() - 1) % table.len();
        for find in 0..count {
            let (node, board, worth) = (nodes[find], boards[find], worths[find]);
            let mut at = (node.number().wrapping_mul(0x9e37_79b9) ^ u32::from(board))
                .wrapping_mul(0x85eb_ca6b) as usize
                >> 14
                & last;
            loop {
                let Some(other) = (table[at] as usize).checked_sub(1) else {
                    table[at] = find as u32 + 1;
                    break credit(node, board, worth, true);
                };
                seldom();
                if (nodes[other].number(), boards[other]) == (node.number(), board) {
                    if worth > worths[other] {
                        credit(
                            node,
                            board,
                            worth - std::mem::replace(&mut worths[other], worth),
                            false,
                        );
                    }
                    break;
                }
                at = (at + 1) & last;
            }
        }
        table[..=last].fill(0);
        count
    }
}
