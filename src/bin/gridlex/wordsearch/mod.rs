//! `gridlex wordsearch`

mod make;
mod solve;

use std::path::PathBuf;

use super::options::WordOptions;
use gridlex::wordsearch::{Columns, Words};
use gridlex::{Options, Result};

/// Make a word search to print, or solve one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex wordsearch make --theme animals --out animals.pdf
  gridlex wordsearch solve grid.txt zebra snake")]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Make(Box<make::Args>),
    Solve(Box<solve::Args>),
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.command {
            Command::Make(args) => args.run(),
            Command::Solve(args) => args.run(),
        }
    }
}

/// The words that `make` hides and `solve` looks for.
#[derive(clap::Args)]
struct WordSources {
    /// The words; quote a phrase, whose letters are run together
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    /// Read words from this file, one a line; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Words")]
    from: Option<PathBuf>,
    /// Which columns of a table with no header hold words [default: first]
    #[arg(long, value_name = "first|all", help_heading = "Words")]
    columns: Option<Columns>,
    /// The fewest letters in a word that you did not name yourself [default: 3]
    #[arg(long, value_name = "N", help_heading = "Words")]
    min_length: Option<usize>,
    /// The most letters in a word that you did not name yourself
    #[arg(long, value_name = "N", help_heading = "Words")]
    max_length: Option<usize>,
    #[command(flatten)]
    lists: WordOptions,
}

impl WordSources {
    fn get(&self) -> (Words, Options) {
        let (mut words, mut options) = (Words::default(), self.lists.options());
        (words.words, words.from, words.columns) =
            (self.words.clone(), self.from.clone(), self.columns);
        (options.min_length, options.max_length) = (self.min_length, self.max_length);
        (words, options)
    }
}
