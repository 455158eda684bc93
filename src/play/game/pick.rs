//! Choosing a board by how many words it holds.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::Settings;
use crate::base::error::invalid;
use crate::base::text::{counted, grouped};
use crate::words::vocabulary;
use crate::work::batch::{Filter, Series, Sieve, Sifted};
use crate::{Dictionary, Generator, Result};

/// Most ranges are met within so many boards, sooner than a tuned solver could be prepared.
const FIRST_LOOK: u64 = 128;
/// The cells solved between looks at the clock.
const BLOCK_CELLS: usize = 16_384;

impl Settings {
    /// The index of the first board of `seed`, from `start` on, whose count of `words` is in range.
    /// Bonus words are not counted. Boards are solved on rayon's current pool.
    ///
    /// The answer never depends on `patience`, which only says when to give up with an error.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use gridlex::game::{Game, Settings};
    /// use gridlex::{Dictionary, Generator, Rules};
    ///
    /// let settings = Settings::new(Dictionary::builtin()?, Rules::default());
    /// let (generator, seed) = (Generator::default(), 7);
    /// let index = settings.find_board(&generator, seed, 0, 80..=100, Duration::from_secs(60))?;
    ///
    /// let game = Game::new(generator.board(seed, index), &settings)?;
    /// assert!((80..=100).contains(&(game.missed().len() + game.withheld())));
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn find_board(
        &self,
        generator: &Generator,
        seed: u64,
        start: u64,
        words: RangeInclusive<u32>,
        patience: Duration,
    ) -> Result<u64> {
        let (dictionary, began) = (self.counted_words()?, Instant::now());
        let filter = Filter { words: words.clone(), ..Filter::default() };
        let (middle, at_once) =
            (start.saturating_add(FIRST_LOOK), BLOCK_CELLS / generator.size().cells());
        let mut seen = Sifted { tried: 0, first: None, lines: String::new(), words: (u32::MAX, 0) };
        'looking: for boards in [start..middle, middle..u64::MAX] {
            let series = Series::seeded(generator.clone(), seed);
            for sifted in Sieve::new(
                (&dictionary, &self.rules, None),
                series,
                boards,
                filter.clone(),
                at_once,
            )? {
                seen = seen.followed_by(sifted);
                match seen.first {
                    Some(index) => return Ok(index),
                    None if began.elapsed() >= patience => break 'looking,
                    None => {}
                }
            }
        }
        let (boards, (fewest, most)) = (counted(seen.tried, "board"), seen.words);
        let (fewest, most) = (grouped(fewest.min(most)), grouped(most));
        Err(invalid!(
            Incomplete,
            "none of {boards} has {}; they have from {fewest} to {most}",
            describe(&words)
        )
        .with_remedy("try other --words, --size, --dice or --alphabet"))
    }

    /// The words that count toward a game's maximum.
    fn counted_words(&self) -> Result<Dictionary> {
        if !self.common_only {
            return Ok(self.dictionary.clone());
        }
        let common = vocabulary::familiar_words().filter(|word| self.dictionary.contains(word));
        Dictionary::from_words(common).map_err(|_| invalid!("the list has no common word"))
    }
}

fn describe(words: &RangeInclusive<u32>) -> String {
    match (*words.start(), *words.end()) {
        (min, u32::MAX) => format!("at least {}", counted(min, "word")),
        (min, max) if min == max => format!("exactly {}", counted(min, "word")),
        (min, max) => format!("{} to {}", grouped(min), counted(max, "word")),
    }
}
