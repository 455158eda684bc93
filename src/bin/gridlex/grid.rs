//! `gridlex grid`

use crate::terminal::print;
use gridlex::Result;
use gridlex::grid::Grid;

/// Print the letter grid that Python's random module makes from a seed
///
/// With no arguments, it reads the size and then the seed from standard input, one a line.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlex grid 4 42\n  printf '4\\n42\\n' | gridlex grid\n  \
                        gridlex grid 4 42 | gridlex solve --file -")]
pub struct Args {
    /// The number of rows and of columns, from 0 to 1000
    #[arg(requires = "seed", allow_negative_numbers = true)]
    size: Option<String>,
    /// Any text, in which spaces and leading zeros count
    #[arg(allow_hyphen_values = true)]
    seed: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let grid = match self.size.zip(self.seed) {
            Some((size, seed)) => Grid::of_answers(&size, &seed),
            None => Grid::of_input(&mut std::io::stdin().lock()),
        };
        print(grid?.to_string())
    }
}
