//! The nodes of the tree, packed into a word each.

use super::digits::Bound;

/// What a node stands for. Sums and choices alternate down the tree.
#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    /// Terms that use no cell before this level. Slot 0 has those that use none at all, slot 1 those
    /// that first use the last level, and so on back to this one. The slots' bounds add up.
    Sum(usize),
    /// Terms that first use this level, in the slot of their digit there. A board has one tile on a
    /// cell, so only the best slot counts.
    Choice(usize),
}

impl Place {
    pub fn level(self) -> usize {
        let (Self::Sum(level) | Self::Choice(level)) = self;
        level
    }
}

/// A set of terms, with a bound on the points that any one board gets from them.
///
/// It is a run of terms, or a list of slots. It is settled once its bound can be lowered no further
/// and it is fit to be added to another: a run that is too long for that must first become a list.
/// A node that is not settled is held by one slot alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node(pub u64);

// The fields, from the lowest.
const LEN: u32 = 32;
/// It lies just above the length, so that one comparison tests both.
const UNSETTLED: u32 = 40;
const BOUND: u32 = 48;

impl Node {
    /// No terms.
    pub const NONE: Self = Self(0);
    /// The most terms in a run.
    pub const MAX_LEN: usize = u8::MAX as usize;

    #[inline(always)]
    pub fn run(at: usize, len: usize, bound: i32) -> Self {
        debug_assert!((1..=Self::MAX_LEN).contains(&len) && bound <= Bound::MAX.into());
        Self((bound as u64) << BOUND | (len as u64) << LEN | at as u64)
    }

    #[inline(always)]
    pub fn list(at: usize, bound: i32) -> Self {
        Self((bound.min(Bound::MAX.into()) as u64) << BOUND | at as u64)
    }

    /// Stands for a node of which only the bound matters.
    #[inline(always)]
    pub fn bare(bound: i32) -> Self {
        Self::list(0, bound)
    }

    /// Where it is in the pool.
    pub fn at(self) -> usize {
        self.0 as u32 as usize
    }

    /// The terms of a run, or 0.
    pub fn len(self) -> usize {
        usize::from((self.0 >> LEN) as u8)
    }

    pub fn is_run(self) -> bool {
        self.len() != 0
    }

    pub fn is_settled(self, longest_run: usize) -> bool {
        usize::from((self.0 >> LEN) as u16) <= longest_run
    }

    /// Wider than it is stored, so that the bounds of a list can be added without overflow.
    pub fn bound(self) -> i32 {
        (self.0 >> BOUND) as i32
    }

    /// A list whose bound may yet be lowered, unless it `is_settled`.
    pub fn settled(self, is_settled: bool) -> Self {
        Self(self.0 | u64::from(!is_settled) << UNSETTLED)
    }

    /// A run with one more term.
    pub fn longer(self) -> Self {
        Self(self.0 + (1 << LEN))
    }

    /// A node that had no bound, with this one.
    pub fn with_bound(self, bound: i32) -> Self {
        Self(self.0 | (bound as u64) << BOUND)
    }
}
