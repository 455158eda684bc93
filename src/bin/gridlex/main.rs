//! The command line: one file a subcommand or for all jobs, and the only code that prints or reads the terminal.

mod flags;
mod interrupt;
mod job;
mod memory;

mod terminal;

mod bench;
mod dice;
mod dict;
mod generate;
mod grid;
mod manual;
mod merge;
mod play;
mod puzzle;

mod report;
mod score;

mod solve;

mod wordsearch;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use gridlex::{Result, escaped};

#[global_allocator]
static ALLOCATOR: memory::ExitWhenRefused = memory::ExitWhenRefused;

/// Word grids: solve Boggle boards by the million, study their scores, find record boards, play,
/// and make puzzles and word searches.
#[derive(Parser)]
#[command(name = "gridlex", version, max_term_width = 100)]
#[command(
    after_help = "Examples:\n  gridlex batch\n  gridlex solve pers/latg/sine/ters\n  gridlex play"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::Args),
    Score(score::Args),
    Solve(solve::Args),

    Dice(dice::Args),
    Merge(merge::Args),
    Report(report::Args),
    Bench(bench::Args),
    Play(play::Args),
    Puzzle(puzzle::Args),
    Grid(grid::Args),
    Wordsearch(wordsearch::Args),
    Dict(dict::Args),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Command {
    fn run(self) -> Result<()> {
        match self {
            Self::Generate(args) => args.run(),
            Self::Score(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Dice(args) => args.run(),
            Self::Merge(args) => args.run(),
            Self::Report(args) => args.run(),
            Self::Bench(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Puzzle(args) => args.run(),
            Self::Grid(args) => args.run(),
            Self::Wordsearch(args) => args.run(),
            Self::Dict(args) => args.run(),
            Self::Completions(args) => args.run(gridlex()),
            Self::Man(args) => args.run(gridlex()),
        }
    }
}

fn gridlex() -> clap::Command {
    job::add_all(Cli::command().arg(flags::global()))
}

fn run() -> Result<()> {
    let matches = gridlex().try_get_matches().unwrap_or_else(|error| with_escapes(error).exit());
    job::run_any(&matches).unwrap_or_else(|| {
        let cli = Cli::from_arg_matches(&matches);
        cli.unwrap_or_else(|error| error.format(&mut gridlex()).exit()).command.run()
    })
}

/// A fault of usage, with the arguments that it quotes escaped.
fn with_escapes(mut error: clap::Error) -> clap::Error {
    let context = error.context().map(|(kind, value)| (kind, value.clone()));
    for (kind, value) in context.collect::<Vec<_>>() {
        if let ContextValue::String(text) = value
            && escaped(&text) != text
        {
            error.insert(kind, ContextValue::String(escaped(text)));
            // A tip quotes it again, among colours of its own.
            error.remove(ContextKind::Suggested);
        }
    }
    error
}

/// Runs the command line. The status is 0 when done, 1 for bad input or a failure, 2 for bad usage
/// and 130 when interrupted.
fn main() -> ExitCode {
    interrupt::outlive_file_limit();
    match run() {
        Ok(()) if interrupt::happened() => ExitCode::from(interrupt::STATUS),
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.io_error().is_some_and(|it| it.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            terminal::error(error.spelled(gridlex::options::as_flag));
            ExitCode::FAILURE
        }
    }
}
