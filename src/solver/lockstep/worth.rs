//! What each path is worth, where bonuses or wildcards make paths to one node differ.
//!
//! Beside its record, a path then has two more lanes: the sum of its values, and the product of its
//! word bonuses. Both may wrap, which does no harm, since no word is worth more than a `u16`.

use super::codes::Codes;
use super::path::Group;
use super::step::Steps;
use super::tree::{CODE_BITS, Node};
use super::vector::Vector;
use crate::Tile;
use crate::solver::Problem;

/// The sums of a group's paths, and their factors.
pub(super) type Worths<V> = [V; 2];

/// Those of paths that have no cell yet.
#[inline(always)]
pub(super) fn at_root<V: Vector>() -> Worths<V> {
    [V::all(false), V::splat(1)]
}

/// What paths with these `worths` score, beside the points for their length.
#[inline(always)]
pub(super) fn total<V: Vector>([sum, factor]: Worths<V>) -> V {
    sum.short_product(factor)
}

/// What the cells of a board do to the worth of a path.
#[derive(Clone, Copy)]
pub(super) struct Prices<V> {
    /// The cells that multiply by at least 2 and by 3: first a letter, then a word.
    bonuses: [[V; 2]; 2],
    values: [u16; 1 << CODE_BITS],
    pub has_bonuses: bool,
    has_wildcards: bool,
}

impl<V: Vector> Prices<V> {
    #[inline(always)]
    pub fn new(problem: &Problem, codes: &Codes) -> Self {
        let mut bonuses = [[V::all(false); 2]; 2];
        for cell in 0..problem.size.cells() {
            let bonus = problem.rules.bonus(cell);
            for (cells, times) in bonuses.iter_mut().zip([bonus.letter, bonus.word]) {
                for cells in &mut cells[..usize::from(times) - 1] {
                    *cells = *cells | V::splat(1 << cell);
                }
            }
        }
        let has_wildcards = problem.tiles().contains(&Tile::WILDCARD);
        Self {
            bonuses,
            values: codes.values,
            has_bonuses: problem.rules.bonuses().is_some(),
            has_wildcards,
        }
    }

    /// How many of the two lanes must be kept. The other is as it is at the root.
    #[inline(always)]
    pub fn lanes(&self) -> usize {
        1 + usize::from(self.has_bonuses)
    }

    /// The `worths` of a `group` once the tile of `node` has taken `cells`.
    /// With bonuses, a path takes one cell at most. Without, it takes the best.
    #[inline(always)]
    pub fn after(
        &self,
        [sum, factor]: Worths<V>,
        node: Node,
        steps: Steps<V>,
        group: &Group<V>,
        cells: V,
    ) -> Worths<V> {
        let value = V::splat(self.values[node.code()].into());
        let real = if self.has_wildcards { steps.not_wild(group, cells) } else { cells };
        let mut worths = [sum.wrapping_add(value.unless_zero(real)), V::splat(1)];
        if self.has_bonuses {
            worths[1] = factor;
            for times in 0..2 {
                worths[0] =
                    worths[0].wrapping_add(value.unless_zero(real & self.bonuses[0][times]));
                worths[1] =
                    worths[1].wrapping_add(factor.unless_zero(cells & self.bonuses[1][times]));
            }
        }
        worths
    }
}
