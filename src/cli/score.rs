//! `gridlex score`

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::batch::StrategyOption;
use super::options::{GameOptions, Setup, ThreadOptions};
use super::terminal::{self, print};
use crate::base::error::invalid;
use crate::base::text::{Lines, counted};
use crate::work::batch::listed::{Feed, Pile, Reading, Scorer};
use crate::{Board, Result};

/// Print the score and word count of each board in a file, one a line
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex score boards.txt
  gridlex generate --boards 5 | gridlex score --canonical")]
pub(super) struct Args {
    /// Boards of any sizes, one a line; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print each board in the one orientation that its rotations and reflections share
    #[arg(long)]
    canonical: bool,
    /// Report bad lines and carry on past them
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    strategy: StrategyOption,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let setup = self.game.setup()?;
        self.threads.start()?;
        let dictionary = self.game.words.dictionary()?;
        let reading = Reading { canonical: self.canonical, ..reading(&setup, self.keep_going) };
        let mut scorer = Scorer::new(&dictionary, &setup.rules, self.strategy.get());
        let (mut faults, mut text) = (Faults::default(), String::new());
        for pile in Feed::new(Lines::open(&self.file)?, reading)? {
            let mut pile = pile?;
            text.clear();
            for (board, tally) in scorer.solve(&pile, |_| ())?.iter().enumerate() {
                text += pile.printed(board);
                writeln!(text, "\t{}\t{}", tally.score, tally.words).expect("a string grows");
            }
            print(&text)?;
            faults.report(&mut pile);
        }
        faults.verdict()
    }
}

/// How the user's boards are read under `setup`.
pub(super) fn reading(setup: &Setup, keep_going: bool) -> Reading {
    let (size, setup) = (setup.given_size, setup.clone());
    let adopt = Box::new(move |tile| setup.tile(tile));
    Reading { size, adopt, canonical: false, packed: false, keep_going }
}

/// All the boards in a file, for the commands that need them at once.
pub(super) fn read_boards(path: &Path, setup: &Setup) -> Result<Vec<Board>> {
    const MAX_MEBIBYTES: u64 = 16;
    let mut boards = Vec::new();
    for pile in Feed::new(Lines::open(path)?.at_most(MAX_MEBIBYTES), reading(setup, false))? {
        let pile = pile?;
        boards.extend((0..pile.len()).map(|board| pile.board(board)));
    }
    if boards.is_empty() {
        Err(invalid!("{}: there are no boards", path.display()))
    } else {
        Ok(boards)
    }
}

/// Counts the bad lines that `--keep-going` passes.
#[derive(Default)]
pub(super) struct Faults(usize);

impl Faults {
    /// Shows what `pile` has to say of its lines.
    pub fn report(&mut self, pile: &mut Pile) {
        pile.notes.drain(..).for_each(terminal::note);
        self.0 += pile.faults.len();
        pile.faults.drain(..).for_each(terminal::error);
    }

    /// Bad input is a failure still, once all the good input has been served.
    pub fn verdict(self) -> Result<()> {
        if self.0 == 0 { Ok(()) } else { Err(invalid!("{} skipped", counted(self.0, "bad line"))) }
    }
}
