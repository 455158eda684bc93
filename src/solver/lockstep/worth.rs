//! What each path is worth, where bonuses or wildcards make paths to one node differ.
//!
//! Beside its record, a path then has two more lanes: the sum of its values, and the product of its
//! word bonuses. Both may wrap, which does no harm, since no word is worth more than a `u16`.

use super::arena::CHUNK;
use super::codes::WILDCARD;
use super::list::List;
use super::path::{BOARD, Group};
use super::step::Step;
use super::tree::Node;
use super::valuer::Valuer;
use super::vector::Vector;
use super::walker::Walker;
use crate::Tile;
use crate::solver::Problem;

/// The sums of a group's paths, and their factors.
pub(super) type Worths<V> = [V; 2];

/// Those of paths that have no cell yet.
#[inline(always)]
pub(super) fn at_root<V: Vector>() -> Worths<V> {
    [V::all(false), V::splat(1)]
}

/// What the cells of a board do to the worth of a path.
#[derive(Clone, Copy)]
pub(super) struct Prices<V> {
    /// The cells that multiply by at least 2 and by 3: first a letter, then a word.
    bonuses: [[V; 2]; 2],
    has_bonuses: bool,
    has_wildcards: bool,
}

impl<V: Vector> Prices<V> {
    #[inline(always)]
    pub fn new(problem: &Problem) -> Self {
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
        Self { bonuses, has_bonuses: problem.rules.bonuses().is_some(), has_wildcards }
    }

    /// How many of the two lanes must be kept. The other is as it is at the root.
    #[inline(always)]
    pub fn lanes(&self) -> usize {
        1 + usize::from(self.has_bonuses)
    }

    /// The `worths` of a `group` once `step` has taken `cells`, on which its tile has this `value`.
    /// With bonuses, a path takes one cell at most. Without, it takes the best.
    #[inline(always)]
    pub fn after(
        &self,
        [sum, factor]: Worths<V>,
        (step, group): (&Step<V>, &Group<V>),
        cells: V,
        value: V,
    ) -> Worths<V> {
        let real =
            if self.has_wildcards { cells.and_not(step.holding(group, WILDCARD)) } else { cells };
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

/// Tells `valuer` of the paths that end on `cells`, on these `boards`.
#[inline(always)]
pub(super) fn report<V: Vector>(
    valuer: &mut Valuer,
    cells: V,
    boards: V,
    [sum, factor]: Worths<V>,
) -> Option<()> {
    valuer.add_paths(cells.nonzero(), boards, sum.short_product(factor))
}

impl<V: Vector> Walker<'_, '_, V> {
    /// Values the paths that the `count` hits of the leaf `node` in `parent` grow into. Their slots,
    /// boards and worths have been packed.
    #[inline(never)]
    pub fn value_leaf(
        &mut self,
        parent: &List,
        node: Node,
        count: usize,
        depth: usize,
    ) -> Option<()> {
        V::enable(
            #[inline(always)]
            || {
                let Self { codes, prices, lists, hits, credits, .. } = self;
                let (prices, valuer) = (prices.as_ref()?, credits.valuer.as_mut()?);
                let (step, value) = (Step::new(node, codes), V::splat(valuer.value(node).into()));
                for first in (0..count).step_by(CHUNK * V::LANES) {
                    let taken = (count - first).min(CHUNK * V::LANES);
                    parent.records.gather(
                        lists.records,
                        &hits.slots[first..],
                        taken,
                        hits.groups,
                    )?;
                    for (number, group) in
                        hits.groups[..taken.div_ceil(V::LANES)].iter().enumerate()
                    {
                        let at = first + number * V::LANES;
                        let boards = if codes.has_sixth_plane {
                            V::load(&hits.boards[at..])
                        } else {
                            group[BOARD]
                        };
                        let (before, mut cells) = (
                            if depth == 0 { at_root() } else { hits.worths_at(at) },
                            step.cells(group),
                        );
                        while cells.nonzero() != 0 {
                            let rest = cells.without_lowest() & V::all(prices.has_bonuses);
                            let worths = prices.after(before, (&step, group), cells ^ rest, value);
                            report(valuer, cells, boards, worths)?;
                            cells = rest;
                        }
                    }
                }
                Some(())
            },
        )
    }
}
