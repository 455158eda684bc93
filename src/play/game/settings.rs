//! What stays the same from one game to the next.

use std::time::Duration;

use super::Word;
use crate::base::error::invalid;
use crate::base::text;
use crate::words::vocabulary;
use crate::{Dictionary, FoundWord, Result, Rules};

/// The words and rules that games are played by. For a clock or for common words only, take games
/// from a [`Dealer`](super::Dealer).
#[derive(Clone, Debug)]
#[must_use]
pub struct Settings {
    pub(super) dictionary: Dictionary,
    pub(super) rules: Rules,
    pub(super) common_only: bool,
    pub(super) time_limit: Option<Duration>,
    fold_accents: bool,
    is_english: bool,
}

impl Settings {
    /// Settings for games with no time limit, in which every word counts.
    pub fn new(dictionary: Dictionary, rules: Rules) -> Self {
        let is_english = !vocabulary::is_foreign(&dictionary);
        Self {
            dictionary,
            rules,
            common_only: false,
            time_limit: None,
            fold_accents: false,
            is_english,
        }
    }

    /// Counts only common words toward the maximum, and the rest as a bonus. That is an error for a
    /// dictionary in another language than English.
    pub(super) fn common_only(self, common_only: bool) -> Result<Self> {
        if common_only && !self.is_english {
            return Err(invalid!("common words are known only for English, and this list is not"));
        }
        Ok(Self { common_only, ..self })
    }

    /// Ends a game once this much time has [elapsed](super::Game::set_elapsed).
    pub(super) fn time_limit(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, ..self }
    }

    /// Reads é in a guess as e, and so on, to suit a dictionary that was read that way.
    pub(super) fn fold_accents(self, fold_accents: bool) -> Self {
        Self { fold_accents, ..self }
    }

    /// What the player typed, as the dictionary would spell it.
    pub(super) fn spelling(&self, typed: &str) -> String {
        let joined: String = typed.split_whitespace().collect();
        text::spelling(&joined, self.dictionary.locale(), self.fold_accents).into_owned()
    }

    /// The part that a word on the board plays in the game.
    pub(super) fn classify(&self, is_theme: bool, found: FoundWord) -> Word {
        let is_common = self.is_english && vocabulary::is_familiar(&found.word);
        Word {
            is_common,
            is_theme,
            is_bonus: self.common_only && !is_common && !is_theme,
            is_fit: is_theme || vocabulary::may_be_offered(&found.word, self.dictionary.locale()),
            is_found: false,
            hinted_letters: 0,
            points: found.points,
            text: found.word,
        }
    }
}
