//! A solved board as a user asks to see it.

use std::path::PathBuf;

use super::Solved;
use crate::base::error::invalid;
use crate::base::text::{self, excerpt, named_variants};
use crate::options::{flag, group, inputs, option, options, typed_as_text};
use crate::report::puzzle::Format;
use crate::solver::best_path;
use crate::work::job::OUTPUT;
use crate::{Board, FoundWord, OutputFile, Result, Settings, SolveOptions};

options! {
    /// The options of `gridlex solve`.
    pub struct SolvedOptions {
        /// The board, and how it is solved.
        pub solve: SolveOptions = group(),
        /// List only the first N words. The score stays the whole board's.
        pub top: Option<usize> = option("N").under(OUTPUT),
        /// List the longest words first, or those with most points, or all in alphabetical order.
        pub sort: Option<Sort> = option("length|points|alphabet").under(OUTPUT).default("points, with ⟨top⟩"),
        /// Add each word's cells, as rows and columns from 0.
        pub paths: bool = flag().under(OUTPUT),
        /// Trace this word on the board.
        pub show: Option<String> = option("WORD").under(OUTPUT),
        /// Save a picture of the board, as `.svg`, `.png`, `.pdf` or `.html`.
        pub out: Option<PathBuf> = option("FILE").under(OUTPUT),
        /// Let ⟨out⟩ replace a file.
        pub force: bool = flag().under(OUTPUT),
    }
}

/// An order of words. It parses from `length`, `points` or `alphabet`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sort {
    /// The longest first.
    Length,
    /// Those with most points first.
    Points,
    /// By their letters.
    Alphabet,
}

named_variants!(Sort: Length "length", Points "points", Alphabet "alphabet");
typed_as_text!(Sort);

/// What is shown of a solved board.
#[derive(Clone, Debug, Default)]
pub(super) struct View {
    pub top: Option<usize>,
    pub sort: Option<Sort>,
    pub paths: bool,
    pub shown: Option<FoundWord>,
}

impl SolvedOptions {
    /// Reads and solves the board, and saves any picture of it.
    pub fn make(&self) -> Result<Solved> {
        let common = &self.solve.common;
        let claim = |path: &PathBuf| match Format::of(path) {
            Ok(format) if format.draws() => {
                let file = OutputFile::claim(path, self.force)?;
                file.apart_from([common.inputs(), inputs(self)].concat()).map(|file| (format, file))
            }
            _ => Err(invalid!("⟨out⟩ {} must end in .svg, .png, .pdf or .html", path.display())),
        };
        let out = self.out.as_ref().map(claim).transpose()?;
        let (board, settings) = self.solve.open()?;
        let size = board.size();
        if size.is_large() && out.is_some() {
            return Err(invalid!(Limit, "{size} is over the limit of 100x100 for a picture"));
        }
        let solved = self.solved(board, &settings)?;
        if let Some((format, mut file)) = out {
            file.write(&solved.picture(format)?)?;
        }
        Ok(solved)
    }

    /// Solves what [`SolveOptions::open`] gave, and saves nothing.
    pub fn solved(&self, board: Board, settings: &Settings) -> Result<Solved> {
        let (common, is_large) = (&self.solve.common, board.size().is_large());
        let solve =
            || Solved::watched(board, settings.dictionary()?, settings.rules(), &common.notes);
        let mut solved = if is_large { common.threads.run(solve) } else { solve() }?;
        let shown = self.show.as_ref().map(|word| shown(&solved, word, settings)).transpose()?;
        let sort = self.sort.or(self.top.map(|_| Sort::Points));
        solved.view = View { top: self.top, sort, paths: self.paths, shown };
        Ok(solved)
    }
}

impl AsMut<crate::Options> for SolvedOptions {
    fn as_mut(&mut self) -> &mut crate::Options {
        &mut self.solve.common
    }
}

/// The word that the user typed, or why it is none of the board's.
fn shown(solved: &Solved, typed: &str, settings: &Settings) -> Result<FoundWord> {
    let (options, rules, board) = (settings.options(), settings.rules(), &solved.board);
    let word: String =
        text::spelling(typed, options.locale, options.fold_accents).split_whitespace().collect();
    if let Some(found) = solved.solution.words.iter().find(|found| found.word == word) {
        return Ok(found.clone());
    }
    let cause = match () {
        () if board.size().check_packed().is_ok() && best_path(board, &word, rules).is_none() => {
            "is not on the board"
        }
        () if !settings.dictionary()?.contains(&word) => "is not in the word list",
        () if !rules.lengths().contains(&word.chars().count()) => "does not count, by its length",
        () => "is not on the board",
    };
    Err(invalid!("⟨show⟩ {} {cause}", excerpt(typed)).with_value(typed))
}
