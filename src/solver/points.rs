//! What a word is worth.

use crate::Rules;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::words::dict::WordId;

/// The points of each word. Solvers, and whatever guides or checks them, ask here and nowhere else,
/// so none of them knows what points depend on.
#[derive(Clone, Debug)]
pub(crate) struct Points {
    by_length: [u16; MAX_WORD_LENGTH + 1],
}

impl Points {
    pub fn new(rules: &Rules) -> Self {
        Self { by_length: std::array::from_fn(|length| rules.points(length)) }
    }

    /// The points of a word, which has `length` letters.
    #[inline(always)]
    pub fn of(&self, _word: WordId, length: usize) -> u16 {
        self.by_length[length]
    }

    /// The least that a word can be worth, short of nothing.
    pub fn least(&self) -> Option<u16> {
        self.by_length.iter().copied().filter(|&points| points > 0).min()
    }

    /// Whether words in these numbers by length can be worth `score` in all.
    pub fn can_total(&self, counts: impl IntoIterator<Item = (usize, u128)>, score: u128) -> bool {
        let add = |sum: u128, (length, count): (usize, u128)| {
            sum.checked_add(count.checked_mul((*self.by_length.get(length)?).into())?)
        };
        counts.into_iter().try_fold(0, add) == Some(score)
    }
}
