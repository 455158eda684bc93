//! Each board's own score.

use std::fmt::Write;

use rayon::prelude::*;

use super::boards::Boards;
use super::feed::Feed;
use super::file::{Options, Remarks};
use super::reading::Reading;
use super::scorer::Scorer;
use crate::base::text::Lines;
use crate::options::{group, option, options};
use crate::solver::Tally;
use crate::{Board, Input, Result, Settings};

options! {
    /// The options of `gridlex score`.
    pub struct ScoreOptions {
        /// The rules, words and threads.
        pub common: crate::Options = group(),
        /// Boards of any sizes, one a line; `-` is standard input.
        pub file: Option<Input> = option("FILE").positional().default("-"),
        /// How that file is read.
        pub reading: Options = group(),
    }
}

/// The totals of each of `boards`, in order, solved on rayon's current pool.
pub fn score(boards: &[Board], settings: &Settings) -> Result<Vec<Tally>> {
    let mut listed = Boards::default();
    for board in boards {
        listed.push(&settings.accept(board.clone())?);
    }
    scorer(settings)?.solve(&listed, |_| ())
}

/// Reads each of `texts` as one board, and yields their totals a run at a time, in order. They are
/// read and solved on rayon's current pool. An error names its board by its place, from 0.
pub fn score_texts<'a>(
    texts: impl IntoIterator<Item = &'a str>,
    settings: &Settings,
) -> Result<impl Iterator<Item = Result<Scored>>> {
    const PIECE: usize = 4096;
    const PIECES_PER_THREAD: usize = 16;
    let (mut texts, mut scorer) = (texts.into_iter().enumerate(), scorer(settings)?);
    let reading = Reading::new(settings);
    let read = move |piece: &[(usize, &str)]| {
        let mut listed = Boards::default();
        for (place, text) in piece {
            reading
                .add_text(text, &mut listed)
                .map_err(|error| error.at(format_args!("board {place}")))?;
        }
        Ok(listed)
    };
    Ok(std::iter::from_fn(move || {
        let run: Vec<_> =
            texts.by_ref().take(PIECE * PIECES_PER_THREAD * rayon::current_num_threads()).collect();
        let pieces: Vec<Result<Boards>> = run.par_chunks(PIECE).map(&read).collect();
        let listed = pieces.into_iter().reduce(|listed, piece| {
            let mut listed = listed?;
            listed.append(piece?);
            Ok(listed)
        })?;
        Some(
            listed
                .and_then(|listed| Ok(Scored { tallies: scorer.solve(&listed, |_| ())?, listed })),
        )
    }))
}

/// The boards of a file with their totals, a run of lines at a time, solved on rayon's current pool.
/// It keeps pace with a pipe: while the input pauses, it yields no boards ten times a second.
pub struct Scores {
    /// None once it has ended.
    feed: Option<Feed>,
    scorer: Scorer,
    remarks: Remarks,
}

/// Some boards, with their totals.
pub struct Scored {
    listed: Boards,
    tallies: Vec<Tally>,
}

impl Scores {
    /// Opens the file, and reads the words.
    pub fn open(options: &ScoreOptions) -> Result<Self> {
        let settings = &Settings::new(&options.common)?;
        let (scorer, file) = (scorer(settings)?, options.file.clone().unwrap_or("-".into()));
        let feed = Feed::new(
            Lines::open(settings.options().file(file))?,
            options.reading.reading(settings),
        )?;
        Ok(Self { feed: Some(feed), scorer, remarks: Remarks::new(settings) })
    }
}

impl Iterator for Scores {
    type Item = Result<Scored>;

    fn next(&mut self) -> Option<Result<Scored>> {
        let Some(listed) = self.feed.as_mut()?.next() else {
            self.feed = None;
            return self.remarks.failure().map(Err);
        };
        Some(listed.and_then(|mut listed| {
            self.remarks.pass_on(&mut listed);
            Ok(Scored { tallies: self.scorer.solve(&listed, |_| ())?, listed })
        }))
    }
}

impl Scored {
    /// Each board's totals.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// Each board's printed form, and its totals.
    pub fn iter(&self) -> impl Iterator<Item = (&str, Tally)> {
        self.tallies.iter().enumerate().map(|(board, &tally)| (self.listed.printed(board), tally))
    }

    /// A line for each board: the board, its score and its number of words, parted by tabs.
    pub fn to_text(&self) -> String {
        let mut text = String::with_capacity(self.listed.text().len() + 16 * self.tallies.len());
        for (board, tally) in self.iter() {
            text += board;
            writeln!(text, "\t{}\t{}", tally.score, tally.words).expect("a string grows");
        }
        text
    }
}

fn scorer(settings: &Settings) -> Result<Scorer> {
    Ok(Scorer::new(settings.dictionary()?, settings.rules(), settings.options()))
}
