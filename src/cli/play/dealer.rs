//! Where each game's board comes from.

use std::ops::RangeInclusive;
use std::time::Duration;

use crate::Settings as Setup;
use crate::base::error::invalid;
use crate::play::game::{Game, Settings};
use crate::{Board, Result};

/// How long to look for a board before calling its range out of reach.
const PATIENCE: Duration = Duration::from_secs(3);

/// Deals the board that was given, if any, and then the boards of a seed in turn.
pub(super) struct Dealer {
    settings: Settings,
    setup: Setup,
    given: Option<Board>,
    seed: u64,
    next: u64,
    words: Option<RangeInclusive<u32>>,
}

impl Dealer {
    pub fn new(
        settings: Settings,
        setup: Setup,
        given: Option<Board>,
        seed: u64,
        words: Option<RangeInclusive<u32>>,
    ) -> Self {
        Self { settings, setup, given, seed, next: 0, words }
    }

    pub fn deal(&mut self) -> Result<Game> {
        let board = self.given.take().map_or_else(|| self.draw(), Ok)?;
        // The first board is as it falls, but whoever asks for another wants words on it.
        let (min, max) = self.words.take().unwrap_or(1..=u32::MAX).into_inner();
        self.words = Some(min.max(1).min(max)..=max);
        Game::new(board, &self.settings)
    }

    fn draw(&mut self) -> Result<Board> {
        let generator = self.setup.generator()?;
        if let Some(words) = self.words.clone() {
            let found = self.settings.find_board(&generator, self.seed, self.next, words, PATIENCE);
            self.next = found.map_err(|error| {
                invalid!("{error}. Try other --words, --size, --dice or --alphabet")
            })?;
        }
        self.next += 1;
        Ok(generator.board(self.seed, self.next - 1))
    }
}

/// Reads `80-100`, `80..100`, `50-`, `-20` or `64`.
pub(super) fn word_range(text: &str) -> Result<RangeInclusive<u32>, String> {
    let ends = text.split_once("..").or_else(|| text.split_once(['-', '–']));
    let (min, max) = ends.unwrap_or((text, text));
    let end = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    match (end(min.trim(), 0), end(max.trim(), u32::MAX)) {
        (Some(min), Some(max)) if min > max => Err(format!("{min} is more than {max}")),
        (Some(min), Some(max)) if text.contains(char::is_numeric) => Ok(min..=max),
        _ => Err("expected a range such as 80-100, 50- or -20".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_may_be_open_at_either_end() {
        let read = ["80-100", "80..100", "50-", "-20", "64"].map(|text| word_range(text).unwrap());
        assert_eq!(read, [80..=100, 80..=100, 50..=u32::MAX, 0..=20, 64..=64]);
        assert!(["", "-", "9-1", "many", "1-2-3"].map(word_range).iter().all(Result::is_err));
    }
}
