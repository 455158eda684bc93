//! Counting a game's words by length.

use std::ops::RangeInclusive;

use super::Game;

/// Words of this many letters and more are counted together.
const LONG: usize = 8;

/// How far the player is with the words of one length. Bonus words are not counted.
pub(crate) struct Progress {
    /// One length, or all those from 8 letters on.
    pub lengths: RangeInclusive<usize>,
    /// How many such words the player has found.
    pub found: usize,
    /// How many the board holds.
    pub possible: usize,
}

impl Game {
    /// The counts for each length that the rules allow: by default 3, 4, 5, 6, 7 and 8 or more.
    pub(crate) fn progress(&self) -> Vec<Progress> {
        let (min, max) = self.settings.rules.lengths().into_inner();
        let last = LONG.clamp(min, max);
        let count = |lengths: RangeInclusive<usize>| {
            let words = self.words.iter().filter(|w| !w.is_bonus && lengths.contains(&w.length()));
            let found = words.clone().filter(|word| word.is_found).count();
            Progress { found, possible: words.count(), lengths }
        };
        (min..last).map(|length| length..=length).chain([last..=max]).map(count).collect()
    }
}
