//! `gridlex wordsearch solve`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::WordSources;
use crate::terminal::{self, note, print};
use gridlex::report::puzzle::{Picture, solution_json, solution_text};
use gridlex::{Result, Size, wordsearch};

/// Find the given words in a grid, or else all the dictionary's words
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex wordsearch solve grid.txt zebra snake 'sea lion'
  gridlex wordsearch solve puzzle.txt --listed --json
  gridlex wordsearch solve grid.txt --min-length 6")]
pub(super) struct Args {
    /// A row a line, with or without spaces or commas between the letters; - is standard input
    grid_file: PathBuf,
    /// Look for the words that the file lists above or below its grid
    #[arg(long)]
    listed: bool,
    /// The size that the grid must have; an unbroken string of letters is cut to it
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// Show the grid with only the letters of the words found
    #[arg(long, conflicts_with = "json")]
    solution: bool,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    sources: WordSources,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (mut words, mut options) = self.sources.get();
        (words.listed, options.size) = (self.listed, self.size);
        let solution = wordsearch::solve(&self.grid_file, &words, &options)?;
        if self.json {
            return print(solution_json(&solution));
        }
        if solution.found.is_empty() && solution.missing.is_empty() {
            note("no word was found");
        }
        let fits = 2 * solution.grid.size().cols() <= terminal::width() + 1;
        let picture = match io::stdout().is_terminal() {
            true if fits && terminal::has_colour() && !self.solution => Some(Picture::Lit),
            true => (fits || self.solution).then_some(Picture::DottedOnTerminal),
            false => self.solution.then_some(Picture::Dotted),
        };
        print(solution_text(&solution, picture))
    }
}
