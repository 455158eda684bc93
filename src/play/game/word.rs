//! One word of a game.

/// A word on the board of a [`Game`](super::Game).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Word {
    /// In lower case.
    pub text: String,
    /// What it scores.
    pub points: u16,
    /// Whether most speakers of English know it. In a list of another language, no word is common.
    pub is_common: bool,
    /// Whether it is one that the board was made to hold.
    pub is_theme: bool,
    /// Whether it lies outside the maximum, as a rare word does when only common ones count.
    pub is_bonus: bool,
    /// Whether the game may name it unasked.
    pub(super) is_fit: bool,
    pub(super) is_found: bool,
    pub(super) hinted_letters: usize,
}

impl Word {
    /// The number of letters.
    pub fn length(&self) -> usize {
        self.text.chars().count()
    }

    /// Whether the player has yet to find it to reach the maximum.
    pub(super) fn is_wanted(&self) -> bool {
        !self.is_found && !self.is_bonus
    }

    /// Whether it is wanted, and fit for the game to name.
    pub(super) fn may_be_told(&self) -> bool {
        self.is_wanted() && self.is_fit
    }
}
