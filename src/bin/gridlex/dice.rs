//! `gridlex dice`

use std::path::PathBuf;
use std::time::Duration;

use crate::job::JobOptions;
use crate::options::{GameOptions, SolverOptions};
use crate::terminal::{print, width};
use gridlex::dice::{DesignOptions, Profile};
use gridlex::job::JobResult;
use gridlex::values;
use gridlex::{Result, Settings, report};

/// Describe a set of dice, or design one for a word list
#[derive(clap::Args)]
#[command(after_help = "Example:\n  gridlex dice show new")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Search for six-faced dice that hold every letter, and give as many words as they can
    #[command(after_help = "Example:\n  gridlex dice design --qu --max-repeats 2 --out dice.txt")]
    Design {
        /// The most faces of one die that may show the same letter [default: 6]
        #[arg(long, value_name = "N")]
        max_repeats: Option<usize>,
        /// Stop after this long, as in 90s, 15m or 2h [default: 60s, or no limit with --steps]
        #[arg(long, value_name = "D", value_parser = values::duration)]
        time: Option<Duration>,
        /// Stop at this many steps in all: a fixed budget, which repeats with --seed
        #[arg(long, value_name = "N", value_parser = values::count64)]
        steps: Option<u64>,
        /// The seed [default: a new one, which is shown]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        solver: SolverOptions,
        #[command(flatten)]
        job: JobOptions,
        #[command(flatten)]
        game: GameOptions,
    },
    /// Print a set's faces, letter shares, mean words and share of poor boards
    #[command(after_help = "Example:\n  gridlex dice show classic --json")]
    Show {
        /// classic, new, big, master, super-big, or a file of one die a line
        #[arg(conflicts_with_all = ["dice", "alphabet", "weights"])]
        set: PathBuf,
        /// How many times to roll them
        #[arg(long, value_name = "N", value_parser = values::count64, default_value_t = Profile::ROLLS)]
        boards: u64,
        /// The seed of the rolls
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        /// Print JSON in place of text
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        solver: SolverOptions,
        #[command(flatten)]
        game: GameOptions,
    },
}

impl Args {
    pub fn run(self) -> Result<()> {
        let text = |profile: &Profile| report::profile(profile, width());
        match self.command {
            Command::Design { max_repeats, time, steps, seed, solver, job, game } => {
                let mut options = DesignOptions::default();
                options.common = solver.over(game.options());
                (options.max_repeats, options.time) = (max_repeats, time);
                (options.steps, options.seed) = (steps, seed);
                job.run_with(options, |design, json| match design.profile().filter(|_| !json) {
                    Some(profile) => print(text(profile)),
                    None => print(design.to_json()),
                })
            }
            Command::Show { set, boards, seed, json, solver, game } => {
                let mut options = solver.over(game.options());
                options.dice = Some(set);
                let profile = options
                    .threads
                    .run(|| Profile::new(&Settings::new(&options)?, seed, boards))?;
                print(if json { profile.to_json() } else { text(&profile) })
            }
        }
    }
}
