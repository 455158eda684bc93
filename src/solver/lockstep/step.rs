//! Growing a group of paths by the tile of one node.

use super::codes::Codes;
use super::path::{BOARD, FAR, Group, NEAR};
use super::tree::{CODE_BITS, Node};
use super::vector::{Sets, Vector};
use crate::model::geometry::bits;
use crate::solver::shifts::Shifts;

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
    stand_ins: u64,
}

impl<V: Vector> Step<V> {
    #[inline(always)]
    pub fn new(node: Node, codes: &Codes) -> Self {
        Self {
            planes: planes(node.code()),
            end: if node.turns() { FAR } else { NEAR },
            has_sixth_plane: codes.has_sixth_plane,
            stand_ins: codes.stand_ins[node.code()],
        }
    }

    /// The cells that each path can grow into.
    #[inline(always)]
    pub fn cells(&self, group: &Group<V>) -> V {
        let mut cells = self.within_reach(group, &self.planes);
        for code in bits(self.stand_ins) {
            cells = cells | self.holding(group, code);
        }
        cells
    }

    /// The cells within reach that hold `code`.
    #[inline(always)]
    pub fn holding(&self, group: &Group<V>, code: usize) -> V {
        self.within_reach(group, &planes(code))
    }

    #[inline(always)]
    fn within_reach(&self, group: &Group<V>, planes: &[V; CODE_BITS]) -> V {
        let mut cells = group[self.end];
        for (&plane, &wanted) in group[..BOARD].iter().zip(planes) {
            cells = cells.and_not(plane ^ wanted);
        }
        if self.has_sixth_plane {
            cells = cells.and_not(group[BOARD] ^ planes[BOARD]);
        }
        cells
    }

    /// The reach of the end that does not grow.
    #[inline(always)]
    pub fn far(&self, group: &Group<V>) -> V {
        group[NEAR + FAR - self.end]
    }

    /// `group` grown into `cells`, with this `far` reach. Blanking several cells at once does no
    /// harm, since then no node below could want them.
    #[inline(always)]
    pub fn grow(
        &self,
        mut group: Group<V>,
        cells: V,
        far: V,
        shifts: &Shifts<Sets<V>>,
    ) -> Group<V> {
        let (Sets(spent), Sets(near)) = shifts.take(Sets(cells));
        for plane in &mut group[..BOARD] {
            *plane = plane.and_not(spent);
        }
        if self.has_sixth_plane {
            group[BOARD] = group[BOARD].and_not(spent);
        }
        (group[NEAR], group[FAR]) = (near, far);
        group
    }
}

#[inline(always)]
fn planes<V: Vector>(code: usize) -> [V; CODE_BITS] {
    let mut planes = [V::all(false); CODE_BITS];
    for (plane, &bits) in planes.iter_mut().zip(&PLANES[code % PLANES.len()]) {
        *plane = V::repeat(bits);
    }
    planes
}
