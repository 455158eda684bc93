//! Growing a group of paths by the tile of one node.
//!
//! A path may have the tile on several cells within reach. Mostly it takes them all at once, and
//! then reaches whatever any of them does. That is exact unless the node [splits](Node::splits), and
//! then the caller must give each cell a path of its own.

use super::codes::{CodeSets, Codes, WILDCARD};
use super::path::{BOARD, Group, NEAR};
use super::tree::{CODE_BITS, Node};
use super::vector::{Sets, Vector};
use super::worth::Prices;
use crate::model::geometry::bits;
use crate::solver::shifts::Shifts;

/// For each code, for each plane: all ones if the code has that bit.
pub(super) type Planes<V> = [[V; 8]; 1 << CODE_BITS];

/// What all the steps of a walk have in common.
#[derive(Clone, Copy)]
pub(super) struct Steps<'a, V> {
    planes: &'a Planes<V>,
    shifts: &'a Shifts<Sets<V>>,
    has_usual_moves: bool,
    stand_ins: Option<&'a CodeSets>,
    pub has_sixth_plane: bool,
    /// If each path has a worth of its own.
    pub prices: Option<&'a Prices<V>>,
}

impl<'a, V: Vector> Steps<'a, V> {
    #[inline(always)]
    pub fn new(
        codes: &'a Codes,
        shifts: &'a Shifts<Sets<V>>,
        prices: Option<&'a Prices<V>>,
        planes: &'a mut Planes<V>,
    ) -> Self {
        for (code, planes) in planes.iter_mut().enumerate().take(codes.tiles.len()) {
            for (bit, plane) in planes[..CODE_BITS].iter_mut().enumerate() {
                *plane = V::all(code >> bit & 1 == 1);
            }
        }
        Self {
            planes,
            shifts,
            has_usual_moves: shifts.is_usual(),
            stand_ins: codes.has_choices.then_some(&codes.stand_ins),
            has_sixth_plane: codes.has_sixth_plane,
            prices,
        }
    }

    /// Runs `work` as [`Vector::enable`] does. It is compiled twice, so that the usual rules pay
    /// nothing for the others.
    #[inline(always)]
    pub fn enable<T>(&self, mut work: impl FnMut(Self) -> T) -> T {
        V::enable(
            #[inline(always)]
            move || {
                let is_plain = self.stand_ins.is_none() && self.prices.is_none();
                if is_plain && self.has_usual_moves && !self.has_sixth_plane {
                    let usual = Self { has_usual_moves: true, has_sixth_plane: false, ..*self };
                    work(Self { stand_ins: None, prices: None, ..usual })
                } else {
                    work(*self)
                }
            },
        )
    }

    /// The cells among `reach` where each path of `group` can take the tile of `node`.
    #[inline(always)]
    pub fn cells(self, node: Node, group: &Group<V>, reach: V) -> V {
        let mut others = self.others(node.code(), group);
        if let Some(stand_ins) = self.stand_ins {
            for code in bits(stand_ins[node.code()]) {
                others = others & self.others(code, group);
            }
        }
        reach.and_not(others)
    }

    /// The cells that do not hold `code`.
    #[inline(always)]
    fn others(self, code: usize, group: &Group<V>) -> V {
        let planes = &self.planes[code % (1 << CODE_BITS)];
        let mut others = group[0] ^ planes[0];
        for plane in 1..BOARD {
            others = others | (group[plane] ^ planes[plane]);
        }
        if self.has_sixth_plane {
            others = others | (group[BOARD] ^ planes[BOARD]);
        }
        others
    }

    /// Those of `cells`, which are not blank, that hold no wildcard, where the tiles have one.
    #[inline(always)]
    pub fn not_wild(self, group: &Group<V>, cells: V) -> V {
        const { assert!(WILDCARD == 1) };
        let sixth = group[BOARD] & V::all(self.has_sixth_plane);
        cells & (group[1] | group[2] | group[3] | group[4] | sixth)
    }

    /// `group` grown into `cells` at its near end. Blanking several cells at once does no harm,
    /// since then no node below could want them.
    #[inline(always)]
    pub fn grow(self, mut group: Group<V>, cells: V) -> Group<V> {
        let (Sets(spent), Sets(near)) = match self.has_usual_moves {
            true => self.shifts.take_usual(Sets(cells)),
            false => self.shifts.take_any(Sets(cells)),
        };
        for plane in &mut group[..BOARD] {
            *plane = plane.and_not(spent);
        }
        if self.has_sixth_plane {
            group[BOARD] = group[BOARD].and_not(spent);
        }
        group[NEAR] = near;
        group
    }
}
