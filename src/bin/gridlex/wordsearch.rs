//! `gridlex wordsearch`

use std::io::{self, IsTerminal};

use crate::flags::{Flags, Json};
use crate::terminal::{self, note, print};
use gridlex::Result;
use gridlex::report::puzzle::{Format, MakeOptions, Picture, solution_json, solution_text};
use gridlex::wordsearch::{Solution, SolveOptions};

/// Make a word search to print, or solve one
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex wordsearch make --theme animals --out animals.pdf
  gridlex wordsearch solve grid.txt zebra snake")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Hide words in a grid, and print or save the puzzle and its key
    #[command(after_help = "Examples:
  gridlex wordsearch make otter zebra 'sea lion' --key
  gridlex wordsearch make --theme animals --count 12 --shape heart --out animals.pdf
  gridlex wordsearch make --from spelling.txt --level easy --puzzles 30 --out class.pdf
  gridlex wordsearch make --from clues.txt --clues --out sheet.pdf --key-out key.pdf")]
    Make {
        #[command(flatten)]
        options: Box<Flags<MakeOptions>>,
        #[command(flatten)]
        output: Json,
    },
    /// Find the given words in a grid, or else all the dictionary's words
    #[command(mut_arg("solution", |arg| arg.conflicts_with("json")))]
    #[command(after_help = "Examples:
  gridlex wordsearch solve grid.txt zebra snake 'sea lion'
  gridlex wordsearch solve puzzle.txt --listed --json
  gridlex wordsearch solve grid.txt --min-length 6")]
    Solve {
        #[command(flatten)]
        options: Box<Flags<SolveOptions>>,
        #[command(flatten)]
        output: Json,
    },
}

impl Args {
    pub fn run(self) -> Result<()> {
        match self.command {
            Command::Make { options, output } => make(options.get(), output.json),
            Command::Solve { options, output } => solve(&options.get(), output.json),
        }
    }
}

fn make(mut options: MakeOptions, as_json: bool) -> Result<()> {
    if options.words.is_empty(&options.common) && !io::stdin().is_terminal() {
        options.words.from = Some("-".into());
    }
    let text = if io::stdout().is_terminal() { Format::Terminal } else { Format::Text };
    print(options.make()?.render(if as_json { Format::Json } else { text })?)
}

fn solve(options: &SolveOptions, as_json: bool) -> Result<()> {
    let solutions = options.solve_all()?;
    let shown = |it| if as_json { solution_json(it) } else { text(it, options) };
    print(solutions.iter().map(shown).collect::<Vec<_>>().join(if as_json { "" } else { "\n" }))
}

fn text(solution: &Solution, options: &SolveOptions) -> String {
    if solution.found.is_empty() && solution.missing.is_empty() {
        note("no word was found");
    }
    let fits = 2 * solution.grid.size().cols() <= terminal::width() + 1;
    let picture = match io::stdout().is_terminal() {
        true if fits && terminal::has_colour() && !options.solution => Some(Picture::Lit),
        true => (fits || options.solution).then_some(Picture::DottedOnTerminal),
        false => options.solution.then_some(Picture::Dotted),
    };
    solution_text(solution, picture)
}
