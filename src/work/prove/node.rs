//! The nodes of the tree, packed into a word each.

use super::run::Bound;

/// What a node stands for. Sums and choices alternate down the tree.
#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    /// Terms that use no cell before this level. Each child has those that first use the level of
    /// its label, or none if that is past the last. The children's bounds add up.
    Sum(usize),
    /// Terms that first use this level. Each child has those with the digit of its label there. A
    /// board has one tile on a cell, so only the best child counts.
    Choice(usize),
}

impl Place {
    pub fn level(self) -> usize {
        let (Self::Sum(level) | Self::Choice(level)) = self;
        level
    }

    pub fn child(self, label: u8) -> Self {
        match self {
            Self::Sum(_) => Self::Choice(label.into()),
            Self::Choice(level) => Self::Sum(level + 1),
        }
    }
}

/// A set of terms, with a bound on the points that any one board gets from them.
///
/// | Kind | Its words in the pool | Settled |
/// |---|---|---|
/// | Run | Terms | Always |
/// | List | Children, in order of label | Once its bound can be lowered no further |
/// | Pair | Two nodes to be added; or their sum and `NONE`, once that is made | Never |
///
/// An unsettled list is held only by its pair, through which all copies share the work done on it.
/// Nodes are ordered by bound, and a settled one wins a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node(pub u64);

// The fields, from the lowest.
const LEN: u32 = 30;
const LABEL: u32 = 38;
const RUN: u32 = 46;
const SETTLED: u32 = 47;
const BOUND: u32 = 48;

impl Node {
    pub const NONE: Self = Self(0);

    pub fn run(at: usize, len: usize) -> Self {
        Self(Self::list(at, len).settled().0 | 1 << RUN)
    }

    pub fn list(at: usize, len: usize) -> Self {
        debug_assert!(at >> LEN == 0 && len <= u8::MAX.into());
        Self((len as u64) << LEN | at as u64)
    }

    /// The pair of `a` and `b`, which have been stored `at`.
    pub fn pair(at: usize, a: Self, b: Self) -> Self {
        Self::list(at, 2).with_label(a.label()).with_bound(a.bound() + b.bound())
    }

    pub fn at(self) -> usize {
        self.0 as usize % (1 << LEN)
    }

    pub fn len(self) -> usize {
        usize::from((self.0 >> LEN) as u8)
    }

    pub fn label(self) -> u8 {
        (self.0 >> LABEL) as u8
    }

    pub fn is_run(self) -> bool {
        self.0 >> RUN & 1 != 0
    }

    pub fn is_settled(self) -> bool {
        self.0 >> SETTLED & 1 != 0
    }

    /// Wider than it is stored, so that the bounds of a list can be added without overflow.
    pub fn bound(self) -> i32 {
        (self.0 >> BOUND) as i32
    }

    pub fn settled(self) -> Self {
        Self(self.0 | 1 << SETTLED)
    }

    pub fn with_label(self, label: u8) -> Self {
        Self(self.0 & !(0xff << LABEL) | u64::from(label) << LABEL)
    }

    pub fn with_bound(self, bound: i32) -> Self {
        Self((self.0 % (1 << BOUND)) | (bound.min(Bound::MAX.into()) as u64) << BOUND)
    }
}
