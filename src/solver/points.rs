//! The points for each length of word.

use crate::Rules;
use crate::model::rules::MAX_WORD_LENGTH;

/// The points for each length.
#[derive(Clone, Debug)]
pub(crate) struct Points {
    by_length: [u16; MAX_WORD_LENGTH + 1],
    /// Whether letter values add to these points.
    has_values: bool,
}

impl Points {
    pub fn new(rules: &Rules) -> Self {
        let by_length = std::array::from_fn(|length| rules.points(length));
        Self { by_length, has_values: rules.values().is_some() }
    }

    #[inline(always)]
    pub fn of(&self, length: usize) -> u16 {
        self.by_length[length]
    }

    /// A lower bound on the points of any word that scores at all. With letter values it is 1.
    pub fn least(&self) -> u16 {
        let least = self.by_length.iter().copied().filter(|&points| points > 0).min();
        least.filter(|_| !self.has_values).unwrap_or(1)
    }

    /// Whether a total of `score` agrees with `counts`, the number of words of each length. This is
    /// how a damaged result is caught. With letter values, the lengths give only a lower bound.
    pub fn can_total(&self, counts: impl IntoIterator<Item = (usize, u128)>, score: u128) -> bool {
        let add = |sum: u128, (length, count): (usize, u128)| {
            sum.checked_add(count.checked_mul((*self.by_length.get(length)?).into())?)
        };
        let sum = counts.into_iter().try_fold(0, add);
        sum.is_some_and(|sum| if self.has_values { sum <= score } else { sum == score })
    }
}
