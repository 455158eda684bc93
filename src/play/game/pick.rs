//! Choosing a board that passes a filter.

use std::time::Duration;

use super::Settings;
use crate::base::error::invalid;
use crate::base::host::clock::Clock;
use crate::words::vocabulary;
use crate::work::batch::{Filter, Seen, Series, Sieve};
use crate::{Dictionary, Generator, Result};

/// Most ranges are met within so many boards, sooner than a tuned solver could be prepared.
const FIRST_LOOK: u64 = 128;
/// The cells solved between looks at the clock.
const BLOCK_CELLS: usize = 16_384;

impl Settings {
    /// The index of the first board of `seed`, from `start` on, that passes `filter`. Bonus words
    /// are not counted. The answer never depends on `patience`, which only says when to give up.
    pub(super) fn find_passing(
        &self,
        generator: &Generator,
        seed: u64,
        start: u64,
        (filter, avoided): (&Filter, &Option<Dictionary>),
        patience: Duration,
    ) -> Result<u64> {
        let (dictionary, began, mut seen) = (self.counted_words()?, Clock::start(None), Seen::NONE);
        let middle = start.saturating_add(FIRST_LOOK);
        let at_once = BLOCK_CELLS / generator.size().cells();
        'looking: for boards in [start..middle, middle..u64::MAX] {
            let (solving, series) =
                ((&dictionary, &self.rules, None), Series::seeded(generator.clone(), seed));
            let mut sieve =
                Sieve::new(solving, series, boards, (filter.clone(), avoided.clone()), at_once)?;
            while let Some(passed) = sieve.sift(1, &mut seen) {
                match passed.first() {
                    Some(&index) => return Ok(index),
                    None if began.elapsed() >= patience => break 'looking,
                    None => {}
                }
            }
        }
        Err(invalid!(Incomplete, "{}", seen.shortfall(0, filter))
            .with_remedy("ask for less, or try other ⟨size⟩, ⟨dice⟩ or ⟨alphabet⟩"))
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
