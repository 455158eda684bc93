//! The result of a batch.

use std::cmp::Reverse;

use super::config::{Config, Source};
use super::series::Series;
use super::tile_stats::TileStat;
use super::totals::{Entry, Totals};
use crate::base::error::limit;
use crate::base::order::Order;
use crate::base::stats::{BestOf, Distribution, check_best_of};
use crate::work::job::{Plan, Run};
use crate::{Result, Tile};

/// What a [`Batch`](super::Batch) found. It is saved as the JSON that `gridlex batch` writes.
#[derive(Clone, Debug)]
pub struct Summary {
    pub(super) config: Config,
    pub(super) partial: bool,
    pub(super) totals: Totals,
    pub(crate) run: Run,
}

impl Summary {
    /// The settings, and which boards have been solved.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// How many boards have been solved.
    pub fn boards(&self) -> u64 {
        self.totals.score.count()
    }

    /// Whether some of the boards that were asked for are still unsolved.
    pub fn is_partial(&self) -> bool {
        self.partial
    }

    /// The boards that were asked for, unless they are the user's own.
    pub(crate) fn plan(&self) -> Option<&Plan> {
        self.run.plan.as_ref()
    }

    /// Whether it holds every possible board, so that its figures are the truth and not estimates.
    pub fn is_census(&self) -> bool {
        let series = Series::of_source(&self.config.source).ok().flatten();
        series.is_some_and(|series| series.count() == Some(self.boards()))
    }

    /// Whether its boards are taken in order from all that there are, and so are no random sample.
    pub(super) fn is_exhaustive(&self) -> bool {
        matches!(self.config.source, Source::Exhaustive { .. })
    }

    /// The boards' scores.
    pub fn score(&self) -> &Distribution {
        &self.totals.score
    }

    /// The number of words on each board.
    pub fn words(&self) -> &Distribution {
        &self.totals.words
    }

    /// The letters in each board's longest word; 0 for a board with none.
    pub fn longest(&self) -> &Distribution {
        &self.totals.longest
    }

    /// Each length of word that was found, ascending, with the number found on all the boards.
    pub fn words_by_length(&self) -> impl Iterator<Item = (usize, u128)> {
        self.totals.by_length.iter().map(|(&length, &words)| (length, words))
    }

    /// The best boards, best first, and ties by the lower index.
    pub fn top(&self) -> &[Entry] {
        &self.totals.top
    }

    /// Each board that scored more than all before it, in order.
    pub fn records(&self) -> &[Entry] {
        &self.totals.records
    }

    /// The best score of 10 boards, of 100, and so on, as far as the boards solved can tell, and of
    /// any other numbers that were asked for.
    pub fn best_of(&self) -> Vec<BestOf> {
        match (self.is_census(), self.is_exhaustive()) {
            (false, true) => Vec::new(),
            (is_census, _) => self.score().best_of_each(&self.config.best_of, !is_census),
        }
    }

    /// Adds the best of each of these numbers of `boards`, none 0, to [`best_of`](Self::best_of).
    pub(crate) fn with_best_of(mut self, boards: impl IntoIterator<Item = u64>) -> Result<Self> {
        self.config.best_of.extend(boards);
        check_best_of(self.config.best_of.iter().map(|&boards| boards as f64)).map(|()| self)
    }

    /// The boards that have each tile on each cell, by tile and then by cell. It is empty unless
    /// [`Batch::tile_stats`](super::Batch::tile_stats) was set.
    pub fn tile_stats(&self) -> Vec<TileStat> {
        self.totals.tile_stats.iter().collect()
    }

    /// Each tile with the mean score of the boards that it is on, whichever the cell, best first.
    pub fn tile_means(&self) -> Vec<(Tile, f64)> {
        let mean = |cells: &[TileStat]| {
            let total = |of: fn(&TileStat) -> f64| cells.iter().map(of).sum::<f64>();
            (cells[0].tile, total(|stat| stat.sum as f64) / total(|stat| stat.boards as f64))
        };
        let mut means: Vec<_> =
            self.tile_stats().chunk_by(|a, b| a.tile == b.tile).map(mean).collect();
        means.order_by(|a, b| b.1.total_cmp(&a.1));
        means
    }

    /// Each word that was found, with the number of boards that hold it, commonest first. It is
    /// empty unless [`Batch::word_stats`](super::Batch::word_stats) was set.
    pub fn word_stats(&self) -> Vec<(&str, u64)> {
        let words = self.totals.word_stats.iter().map(|(word, &boards)| (word.as_str(), boards));
        let mut words: Vec<_> = words.collect();
        words.order_by_key(|&(_, boards)| Reverse(boards));
        words
    }

    /// Refuses more different scores than a saved result has room for.
    pub(super) fn check_size(&self) -> Result<()> {
        const MOST: u64 = 10_000_000;
        match self.score().distinct() {
            ..=MOST => Ok(()),
            scores => Err(limit!(
                scores,
                MOST,
                "the boards have over the limit of 10,000,000 different scores"
            )
            .with_remedy("take fewer boards, or smaller letter values")),
        }
    }

    /// The 95% confidence interval of the mean of one of its distributions, if they are samples.
    pub(crate) fn mean_interval(&self, distribution: &Distribution) -> Option<(f64, f64)> {
        distribution.mean_interval().filter(|_| !self.is_exhaustive())
    }
}

#[cfg(test)]
mod tests {
    use crate::batch::Batch;
    use crate::{Dictionary, Generator, Rules};

    #[test]
    fn the_different_scores_have_a_limit() {
        let words = Dictionary::from_words(["tea"]).unwrap();
        let batch = Batch::new(&words, &Rules::default(), &Generator::default(), 1);
        let mut summary = batch.boards(0..1).run().unwrap();
        summary.totals.score = (0..10_000_000).collect();
        summary.check_size().unwrap();
        summary.totals.score.absorb(&[u64::MAX].into_iter().collect());
        assert_eq!(summary.check_size().unwrap_err().details().limit, Some(10_000_000));
    }
}
