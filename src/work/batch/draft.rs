//! The summary that a run is building.

use std::ops::Range;

use super::config::Config;
use super::summary::Summary;
use super::tallier::Threshold;
use super::totals::Totals;
use crate::Dictionary;
use crate::base::host::clock::Clock;
use crate::solver::Outcome;
use crate::work::job::Run;

#[derive(Clone)]
pub(super) struct Draft {
    pub summary: Summary,
    dictionary: Dictionary,
    /// The boards that held each word since the draft was opened, by its number.
    word_counts: Vec<u64>,
    opened: Clock,
}

impl Draft {
    /// Starts from nothing, or from what an `earlier` run with the same settings found.
    pub fn open(
        dictionary: &Dictionary,
        config: Config,
        run: Run,
        earlier: Option<Summary>,
    ) -> Self {
        let word_counts = vec![0; if config.word_stats { dictionary.word_count() } else { 0 }];
        let mut summary = Summary { config, partial: true, totals: Totals::default(), run };
        if let Some(earlier) = earlier.filter(|earlier| earlier.boards() > 0) {
            summary.run.absorb(&earlier.run);
            let mut best_of = std::mem::take(&mut summary.config.best_of);
            (summary.config, summary.totals) = (earlier.config, earlier.totals);
            summary.config.best_of.append(&mut best_of);
        }
        Self { summary, dictionary: dictionary.clone(), word_counts, opened: Clock::start(None) }
    }

    /// The threshold for a chunk that starts at board `first`.
    pub fn threshold(&self, first: u64) -> Threshold {
        Threshold::new(&self.summary.totals, self.summary.config.top, first)
    }

    pub fn add_boards(&mut self, chunk: Range<u64>, totals: Totals) {
        self.summary.config.ranges.insert(chunk);
        self.summary.totals.absorb(totals, self.summary.config.top);
    }

    pub fn add_words(&mut self, outcome: &Outcome) {
        for (length, &words) in outcome.by_length().iter().enumerate().filter(|(_, n)| **n > 0) {
            *self.summary.totals.by_length.entry(length).or_default() += u128::from(words);
        }
        for &(word, boards) in outcome.words() {
            self.word_counts[word as usize] += u64::from(boards);
        }
    }

    /// Spells out the words, and stops the clock.
    pub fn close(self, partial: bool) -> Summary {
        let mut summary = Summary { partial, ..self.summary };
        summary.run =
            summary.run.after(self.opened.elapsed().as_secs_f64(), summary.boards(), partial);
        for (word, boards) in (0..).zip(self.word_counts).filter(|&(_, boards)| boards > 0) {
            let word = self.dictionary.word(word).to_owned();
            *summary.totals.word_stats.entry(word).or_default() += boards;
        }
        summary
    }
}
