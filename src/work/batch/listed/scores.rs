//! Each board's own score.

use std::fmt::Write;
use std::path::Path;

use super::feed::Feed;
use super::file::{Options, Remarks};
use super::pile::Pile;
use super::scorer::Scorer;
use crate::base::text::Lines;
use crate::solver::Tally;
use crate::{Board, Result, Settings};

/// The totals of each of `boards`, in order, solved on rayon's current pool.
pub fn score(boards: &[Board], settings: &Settings) -> Result<Vec<Tally>> {
    let mut pile = Pile::default();
    boards.iter().for_each(|board| pile.push(&settings.adopt(board.clone())));
    scorer(settings)?.solve(&pile, |_| ())
}

/// The boards of a file with their totals, a run of lines at a time, solved on rayon's current pool.
/// It keeps pace with a pipe: while the input pauses, it yields no boards ten times a second.
pub struct Scores {
    /// None once it has ended.
    feed: Option<Feed>,
    scorer: Scorer,
    remarks: Remarks,
}

/// Some boards of a file, with their totals.
pub struct Scored {
    pile: Pile,
    tallies: Vec<Tally>,
}

impl Scores {
    /// Opens a file of boards; `-` is standard input.
    pub fn open(path: impl AsRef<Path>, settings: &Settings, options: &Options) -> Result<Self> {
        let scorer = scorer(settings)?;
        let feed =
            Feed::new(Lines::open(settings.options().file(path))?, options.reading(settings))?;
        Ok(Self { feed: Some(feed), scorer, remarks: Remarks::new(settings) })
    }
}

impl Iterator for Scores {
    type Item = Result<Scored>;

    fn next(&mut self) -> Option<Result<Scored>> {
        let Some(pile) = self.feed.as_mut()?.next() else {
            self.feed = None;
            return self.remarks.failure().map(Err);
        };
        Some(pile.and_then(|mut pile| {
            self.remarks.pass_on(&mut pile);
            Ok(Scored { tallies: self.scorer.solve(&pile, |_| ())?, pile })
        }))
    }
}

impl Scored {
    /// Each board's printed form, and its totals.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Tally)> {
        self.tallies.iter().enumerate().map(|(board, &tally)| (self.pile.printed(board), tally))
    }

    /// A line for each board: the board, its score and its number of words, parted by tabs.
    pub fn to_text(&self) -> String {
        let mut text = String::with_capacity(2 * self.pile.text().len());
        for (board, tally) in self.iter() {
            text += board;
            writeln!(text, "\t{}\t{}", tally.score, tally.words).expect("a string grows");
        }
        text
    }
}

fn scorer(settings: &Settings) -> Result<Scorer> {
    Ok(Scorer::new(settings.dictionary()?, settings.rules(), settings.options().strategy))
}
