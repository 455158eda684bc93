//! Choosing a board by how many words it holds.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::Settings;
use crate::base::error::invalid;
use crate::base::text::{counted, grouped};
use crate::solver::{Outcome, Problem, Strategy};
use crate::words::vocabulary;
use crate::{Dictionary, Generator, Result};

/// Most ranges are met within so many boards, sooner than a tuned solver could be prepared.
const FIRST_LOOK: u64 = 128;
/// The cells solved between looks at the clock.
const BLOCK_CELLS: usize = 16_384;

impl Settings {
    /// The index of the first board of `seed`, from `start` on, whose count of `words` is in range.
    /// Bonus words are not counted.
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
        let problem = Problem::of_generator(&self.counted_words()?, &self.rules, generator);
        let (_, mut solver) = Strategy::fastest(&problem, FIRST_LOOK);
        let (mut outcome, mut block) = (Outcome::new(&self.rules), Vec::new());
        let (cells, began) = (generator.size().cells(), Instant::now());
        let (mut next, mut fewest, mut most) = (start, u32::MAX, 0);
        loop {
            let boards = if next == start { FIRST_LOOK } else { (BLOCK_CELLS / cells) as u64 };
            let indices = next..next.saturating_add(boards);
            let boards = (indices.end - next) as usize;
            block.resize(boards * cells, 0);
            generator.fill(seed, next, &mut block);
            outcome.reset(boards);
            solver.solve(&block, &mut outcome);
            for (index, tally) in indices.clone().zip(outcome.tallies()) {
                if words.contains(&tally.words) {
                    return Ok(index);
                }
                (fewest, most) = (fewest.min(tally.words), most.max(tally.words));
            }
            if began.elapsed() >= patience || indices.end == u64::MAX {
                return Err(invalid!(
                    "none of {} has {}; they have from {} to {}",
                    counted(indices.end - start, "board"),
                    describe(&words),
                    grouped(fewest.min(most)),
                    grouped(most)
                ));
            }
            if next == start {
                (_, solver) = Strategy::fastest(&problem, u64::MAX);
            }
            next = indices.end;
        }
    }

    /// The words that count toward a game's maximum.
    fn counted_words(&self) -> Result<Dictionary> {
        if !self.common_only {
            return Ok(self.dictionary.clone());
        }
        let common = vocabulary::common_words().filter(|word| self.dictionary.contains(word));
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
