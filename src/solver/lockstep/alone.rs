//! The growth tree searched for one board, when a block is too small to share the cost of a node.
//!
//! Recursion would mispredict at every child that might have a hit. Here each child is written to
//! the end of a queue, and the end moves on only if the child has one.

use bytemuck::{Pod, Zeroable};

use super::tree::{CODE_BITS, Node, Tree};
use crate::solver::finds::Finds;
use crate::solver::shifts::Shifts;

/// How far ahead in the queue to prefetch: about this many hits are handled while a node comes from
/// memory.
const AHEAD: usize = 4;

/// A path that can grow by the tile of `node`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Hit {
    node: Node,
    /// The cells that it can grow into.
    cells: u64,
    /// The reach of its other end, or 0 if it has no cell yet.
    far: u64,
    /// The cells that it has not used.
    free: u64,
}

/// Finds the words on the board whose cells hold `codes`, unless the queue or the steps run out.
pub(super) fn search(
    tree: &Tree,
    shifts: &Shifts<u64>,
    codes: &[u8],
    queue: &mut [Hit],
    finds: &mut Finds,
) -> Option<()> {
    let (nodes, mut holding) = (tree.nodes(), [0u64; 1 << CODE_BITS]);
    for (cell, &code) in codes.iter().enumerate() {
        holding[usize::from(code) % holding.len()] |= 1 << cell;
    }
    let (mut next, mut end) = (0, 0);
    let mut push = |queue: &mut [Hit], hit: Hit| {
        *queue.get_mut(end)? = hit;
        end += usize::from(hit.cells != 0);
        Some(end)
    };
    let mut count = 0;
    for &node in nodes[0].children(nodes) {
        count = push(queue, Hit { node, cells: holding[node.code()], far: 0, free: !0 })?;
    }
    while next < count {
        let hit @ Hit { node, cells, far, free } = queue[next];
        next += 1;
        queue.get(next + AHEAD).inspect(|hit| hit.node.prefetch(nodes));
        let rest = cells & cells.wrapping_sub(1);
        let rest = std::hint::select_unpredictable(node.splits(), rest, 0);
        count = push(queue, Hit { cells: rest, ..hit })?;
        let (spent, near) = shifts.take(cells ^ rest);
        let (free, reaches) = (free ^ spent, [near, if far == 0 { near } else { far }]);
        for &node in node.children(nodes) {
            let end = usize::from(node.turns());
            let cells = holding[node.code()] & reaches[end] & free;
            count = push(queue, Hit { node, cells, far: reaches[1 - end], free })?;
        }
    }
    finds.take_steps(count as u64)?;
    // The nodes that are words move to the front, again without a branch.
    let mut words = 0;
    for place in 0..count {
        let node = queue[place].node;
        queue[words].node = node;
        words += usize::from(node.is_word());
    }
    for Hit { node, .. } in &queue[..words] {
        node.words(nodes).iter().for_each(|word| finds.add(word.id, node.length));
    }
    Some(())
}
