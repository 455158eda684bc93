//! One game, from its first guess to its end.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{Refusal, Settings, Word};
use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::text::excerpt;
use crate::solver::best_path;
use crate::{Board, FoundWord, Locale, Result, try_solve};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// There was nothing to find, so it was over from the start.
    NoWords,
    /// The score reached the maximum.
    Won,
    /// The player gave up.
    GaveUp,
    /// The time limit passed.
    TimeUp,
}

/// A board, its words, and those that the player has found.
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    pub(super) settings: Settings,
    /// Shortest first, then in alphabetical order.
    pub(super) words: Vec<Word>,
    /// Places in `words`, in the order of finding.
    found: Vec<usize>,
    elapsed: Duration,
    ending: Option<Ending>,
}

impl Game {
    /// Starts a game on a board of up to 64 cells.
    pub fn new(board: Board, settings: &Settings) -> Result<Self> {
        Self::with_theme(board, settings, &[])
    }

    /// As [`new`](Self::new), where the words of `theme` count too.
    pub(super) fn with_theme(board: Board, settings: &Settings, theme: &[String]) -> Result<Self> {
        board.size().check_packed()?;
        let mut found = try_solve(&board, &settings.dictionary, &settings.rules)?.words;
        let theme = BTreeSet::from_iter(theme.iter().map(|word| settings.spelling(word)));
        found.retain(|it| !theme.contains(&it.word));
        for word in &theme {
            let counts = settings.rules.lengths().contains(&word.chars().count());
            let path = best_path(&board, word, &settings.rules).filter(|_| counts);
            let absent = || invalid!("⟨theme⟩ {} is no word of this board", excerpt(word));
            found.push(path.ok_or_else(absent)??);
        }
        found.order_by(|a, b| (a.length(), &a.word).cmp(&(b.length(), &b.word)));
        let classify = |it: FoundWord| settings.classify(theme.contains(&it.word), it);
        let words = Vec::from_iter(found.into_iter().map(classify));
        Ok(Self {
            board,
            settings: settings.clone(),
            ending: (!words.iter().any(Word::is_wanted)).then_some(Ending::NoWords),
            words,
            found: Vec::new(),
            elapsed: Duration::ZERO,
        })
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules that it is played by.
    pub(crate) fn rules(&self) -> &crate::Rules {
        &self.settings.rules
    }

    /// The language whose letter case its dictionary has, and so its guesses, if that is special.
    pub(crate) fn locale(&self) -> Option<Locale> {
        self.settings.dictionary.locale()
    }

    /// Plays a word, in which case and spaces do not matter.
    pub fn guess(&mut self, typed: &str) -> Result<&Word, Refusal> {
        if self.ending.is_some() {
            return Err(Refusal::GameOver);
        }
        let place = self.place_of(typed)?;
        if std::mem::replace(&mut self.words[place].is_found, true) {
            return Err(Refusal::AlreadyFound);
        }
        self.found.push(place);
        // Where no word has points, the score is at its maximum from the start.
        let is_won = match self.maximum() {
            0 => !self.words.iter().any(Word::is_wanted),
            maximum => self.score() == maximum,
        };
        self.ending = is_won.then_some(Ending::Won);
        Ok(&self.words[place])
    }

    /// The word that a guess stands for, found or not, without playing it.
    pub(crate) fn look_up(&self, typed: &str) -> Result<&Word, Refusal> {
        Ok(&self.words[self.place_of(typed)?])
    }

    fn place_of(&self, typed: &str) -> Result<usize, Refusal> {
        let text = self.settings.spelling(typed);
        let (min, max) = self.settings.rules.lengths().into_inner();
        let place = self.words.iter().position(|word| word.text == text);
        place.ok_or_else(|| match text.chars().count() {
            length if length < min => Refusal::TooShort(min),
            length if length > max => Refusal::TooLong(max),
            _ if self.settings.dictionary.contains(&text) => Refusal::NotOnBoard,
            _ => Refusal::NotInList,
        })
    }

    /// Ends the game, unless it has ended already.
    pub fn give_up(&mut self) {
        self.ending.get_or_insert(Ending::GaveUp);
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Tells the game how long it has run, which ends it if that reaches the time limit.
    pub fn set_elapsed(&mut self, elapsed: Duration) {
        if self.ending.is_none() {
            self.elapsed = elapsed.min(self.settings.time_limit.unwrap_or(Duration::MAX));
            self.ending = (self.time_left() == Some(Duration::ZERO)).then_some(Ending::TimeUp);
        }
    }

    /// The time used. It stops at the end.
    pub(crate) fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// The time that remains, if there is a limit.
    pub fn time_left(&self) -> Option<Duration> {
        self.settings.time_limit.map(|limit| limit - self.elapsed)
    }

    /// The points won toward the [`maximum`](Self::maximum).
    pub fn score(&self) -> u64 {
        points(self.found().filter(|word| !word.is_bonus))
    }

    /// The highest possible [`score`](Self::score).
    pub fn maximum(&self) -> u64 {
        points(self.words.iter().filter(|word| !word.is_bonus))
    }

    /// The points won by [bonus](Word::is_bonus) words.
    pub fn bonus(&self) -> u64 {
        points(self.found().filter(|word| word.is_bonus))
    }

    /// Whether the board has words, but all of them are bonus words.
    pub(crate) fn bonus_only(&self) -> bool {
        !self.words.is_empty() && self.words.iter().all(|word| word.is_bonus)
    }

    /// The words that the player has found, in that order.
    pub fn found(&self) -> impl DoubleEndedIterator<Item = &Word> + ExactSizeIterator {
        self.found.iter().map(|&place| &self.words[place])
    }

    /// The words still needed for the maximum, less any slurs and obscenities: shortest first, and
    /// within each length the common ones first.
    pub fn missed(&self) -> Vec<&Word> {
        let mut missed: Vec<_> = self.words.iter().filter(|word| word.may_be_told()).collect();
        missed.order_by_key(|word| (word.length(), !word.is_common));
        missed
    }

    /// The words of its theme, found or not.
    pub(crate) fn theme(&self) -> impl Iterator<Item = &str> {
        self.words.iter().filter(|word| word.is_theme).map(|word| word.text.as_str())
    }

    /// The words still needed for the maximum, told or not.
    pub(crate) fn wanted(&self) -> impl Iterator<Item = &str> {
        self.words.iter().filter(|word| word.is_wanted()).map(|word| word.text.as_str())
    }

    /// Whether a path spells this guess, be it a word or not.
    pub(crate) fn can_trace(&self, typed: &str) -> bool {
        best_path(&self.board, &self.settings.spelling(typed), self.rules()).is_some()
    }

    /// How many words [`missed`](Self::missed) leaves out as offensive.
    pub(crate) fn withheld(&self) -> usize {
        self.words.iter().filter(|word| word.is_wanted() && !word.may_be_told()).count()
    }
}

fn points<'a>(words: impl Iterator<Item = &'a Word>) -> u64 {
    words.map(|word| u64::from(word.points)).sum()
}
