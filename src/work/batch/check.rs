//! Proving that a saved result agrees with itself, so that damage never passes into a merge.

use std::iter::repeat_n;

use super::series::Series;
use super::summary::Summary;
use super::totals::Entry;
use crate::base::error::invalid;
use crate::solver::Points;
use crate::{Result, Size};

impl Summary {
    pub(super) fn check(&self) -> Result<()> {
        let series = Series::of_source(&self.config.source)?;
        let checks = [
            (self.config.ranges.count() == self.boards(), "config.ranges does not match boards"),
            (self.plan_fits(), "run.plan does not match config.ranges and partial"),
            (self.run.seconds >= 0.0, "run.seconds is negative"),
            (self.lengths_add_up(), "words_by_length does not match the sums and the rules"),
            (self.word_stats_add_up(), "word_stats does not match the sum of words"),
            (self.tile_stats_add_up(), "tile_stats does not match the boards and their scores"),
            (self.top_fits(), "top does not match the histogram of scores"),
            (self.records_fit(), "records does not rise to the greatest score"),
            (
                self.entries_belong(series.as_ref()),
                "a board in top or records does not match config",
            ),
        ];
        checks
            .iter()
            .find(|(holds, _)| !holds)
            .map_or(Ok(()), |(_, fault)| Err(invalid!("{fault}")))
    }

    fn plan_fits(&self) -> bool {
        let done = &self.config.ranges;
        self.run.plan.as_ref().is_none_or(|plan| {
            plan.is_sound()
                && done.without(&plan.target()).is_empty()
                && self.partial == (*done != plan.target())
        })
    }

    fn lengths_add_up(&self) -> bool {
        let rules = &self.config.rules;
        let add = |words: u128, (length, n): (usize, u128)| {
            words.checked_add(n).filter(|_| rules.lengths().contains(&length))
        };
        self.words_by_length().try_fold(0, add) == Some(self.words().sum())
            && Points::new(rules).can_total(self.words_by_length(), self.score().sum())
    }

    fn word_stats_add_up(&self) -> bool {
        let counts = || self.totals.word_stats.values();
        let expected = if self.config.word_stats { self.words().sum() } else { 0 };
        counts().all(|&boards| boards <= self.boards())
            && counts().map(|&boards| u128::from(boards)).sum::<u128>() == expected
    }

    fn tile_stats_add_up(&self) -> bool {
        let size = self
            .config
            .source
            .size()
            .filter(|size| self.config.tile_stats && size.check_packed().is_ok());
        let mut left = vec![(self.boards(), self.score().sum()); size.map_or(0, Size::cells)];
        let taken = self.totals.tile_stats.iter().try_for_each(|stat| {
            let (boards, sum) = left.get_mut(stat.cell).filter(|_| stat.boards > 0)?;
            (*boards, *sum) = (boards.checked_sub(stat.boards)?, sum.checked_sub(stat.sum)?);
            Some(())
        });
        taken.is_some() && left.iter().all(|&left| left == (0, 0))
    }

    fn top_fits(&self) -> bool {
        let bins = self.score().histogram().rev();
        let best = bins.flat_map(|(score, n)| repeat_n(score, n.try_into().unwrap_or(usize::MAX)));
        self.top().is_sorted_by(|a, b| a.rank() < b.rank())
            && self.top().iter().map(|entry| entry.score).eq(best.take(self.config.top))
    }

    fn records_fit(&self) -> bool {
        let records = self.records();
        let first_board = self.config.ranges().first().map(|range| range.start);
        records.is_sorted_by(|a, b| a.index < b.index && a.score < b.score)
            && records.first().map(|entry| entry.index) == first_board
            && records.last().map(|entry| entry.score) == self.score().max()
    }

    fn entries_belong(&self, series: Option<&Series>) -> bool {
        let belongs = |entry: &Entry| {
            self.config.ranges.contains(entry.index)
                && series.is_none_or(|series| series.board(entry.index) == entry.board)
        };
        self.top().iter().chain(self.records()).all(belongs)
    }
}
