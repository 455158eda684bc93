//! Growing a group of paths by the tile of one node.

use super::codes::Form;
use super::path::{BOARD, FAR, Group, NEAR};
use super::shape::Shape;
use super::tree::{CODE_BITS, Node};
use super::vector::Vector;

/// For each code, for each plane: all ones if the code has that bit.
static PLANES: [[u64; 8]; 1 << CODE_BITS] = {
    let mut planes = [[0; 8]; 1 << CODE_BITS];
    let mut entry = 0;
    while entry < 8 << CODE_BITS {
        let (code, bit) = (entry / 8, entry % 8);
        planes[code][bit] = (code as u64 >> bit & 1).wrapping_neg();
        entry += 1;
    }
    planes
};

/// A node's tile and end, made ready for vectors.
///
/// A path may have the tile on several cells within reach. Mostly it takes them all at once, and
/// then reaches whatever any of them does. That is exact unless the node [splits](Node::splits),
/// and then the caller must give each cell a path of its own.
pub(super) struct Step<V> {
    planes: [V; CODE_BITS],
    /// The field with the reach of the end that grows.
    pub end: usize,
    has_sixth_plane: bool,
    /// Whether a wildcard can stand for the tile.
    is_wild: bool,
}

impl<V: Vector> Step<V> {
    #[inline(always)]
    pub fn new(node: Node, form: Form) -> Self {
        let mut planes = [V::all(false); CODE_BITS];
        for (plane, &bits) in planes.iter_mut().zip(&PLANES[node.code()]) {
            *plane = V::repeat(bits);
        }
        let end = if node.turns() { FAR } else { NEAR };
        Self {
            planes,
            end,
            has_sixth_plane: form.has_sixth_plane,
            is_wild: form.is_wild(node.code()),
        }
    }

    /// The cells that each path can grow into.
    #[inline(always)]
    pub fn cells(&self, group: &Group<V>) -> V {
        let mut cells = group[self.end];
        for (&plane, &wanted) in group[..BOARD].iter().zip(&self.planes) {
            cells = cells.and_not(plane ^ wanted);
        }
        if self.has_sixth_plane {
            cells = cells.and_not(group[BOARD] ^ self.planes[BOARD]);
        }
        if self.is_wild {
            let high = group[1] | group[2] | group[3] | group[4];
            let high = high | group[BOARD] & V::all(self.has_sixth_plane);
            cells = cells | (group[self.end] & group[0]).and_not(high);
        }
        cells
    }

    /// The reach of the end that does not grow.
    #[inline(always)]
    pub fn far(&self, group: &Group<V>) -> V {
        group[NEAR + FAR - self.end]
    }

    /// `group` grown into `cells`, with this `far` reach. Blanking several cells at once does no
    /// harm, since then their tile is not wanted again.
    #[inline(always)]
    pub fn grow(&self, mut group: Group<V>, cells: V, far: V, shape: &Shape<V>) -> Group<V> {
        for plane in &mut group[..BOARD] {
            *plane = plane.and_not(cells);
        }
        if self.has_sixth_plane {
            group[BOARD] = group[BOARD].and_not(cells);
        }
        (group[NEAR], group[FAR]) = (shape.around(cells), far);
        group
    }
}
