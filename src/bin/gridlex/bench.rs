//! `gridlex bench`

use std::path::PathBuf;

use crate::options::{GameOptions, OutputOptions, ThreadOptions};
use crate::terminal::{self, print};
use gridlex::Result;
use gridlex::bench::{Progress, Recording, Suite, Workload};
use gridlex::report::bench as report;
use gridlex::solver::Strategy;

/// Time every solver strategy on every workload
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex bench --out before.json
  gridlex bench --workload uniform,dense --strategy lockstep,bitset --compare before.json
  gridlex bench --dict words.txt --from boards.txt

Any option under \"Boards and rules\" makes one workload of its own, as --from does.")]
pub struct Args {
    /// Only these strategies, separated by commas
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = Strategy::named)]
    strategy: Vec<Strategy>,
    /// Only these workloads, separated by commas
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    #[arg(value_parser = Workload::catalogue().map(|(name, _)| name).collect::<Vec<_>>())]
    workload: Vec<String>,
    /// Time the boards in this file, one a line
    #[arg(long, value_name = "FILE", alias = "boards")]
    from: Option<PathBuf>,
    /// The strategy that ratios are to [default: pointer, or else the last one timed]
    #[arg(long, value_name = "NAME", value_parser = Strategy::named)]
    baseline: Option<Strategy>,
    /// How many times each strategy is timed
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    repeats: u16,
    /// Compare with a run that --out saved
    #[arg(long, value_name = "FILE")]
    compare: Option<PathBuf>,
    /// List the strategies and the workloads
    #[arg(long, exclusive = true)]
    list: bool,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    game: GameOptions,
}

impl Args {
    pub fn run(self) -> Result<()> {
        if self.list {
            return print(report::listing());
        }
        let earlier = self.compare.as_deref().map(Recording::open).transpose()?;
        let mut inputs = self.game.options().inputs();
        inputs.extend(self.from.iter().chain(&self.compare).map(Into::into));
        let mut destination = self.output.claim(&inputs)?;
        let settings = self.game.settings()?;
        let mut suite = Suite::new(settings.dictionary()?)
            .strategies(&self.strategy)
            .baseline(self.baseline)
            .named_workloads(&self.workload)
            .repeats(self.repeats.into())
            .threads(self.threads.get());
        if let Some(path) = &self.from {
            suite = suite.workload(Workload::of_file(path, &settings)?);
        } else if self.game.board != Default::default() {
            suite = suite.workload(Workload::of_settings(&settings)?);
        }

        let bar = terminal::progress_bar(0);
        let recording = suite.run(|Progress { recording, workloads, next, .. }| {
            bar.set_length(workloads as u64);
            bar.set_position(recording.workloads.len() as u64);
            bar.set_message(next.unwrap_or_default().to_owned());
            let text = match recording.workloads.last() {
                Some(table) => report::workload(recording, table, earlier.as_ref()),
                None => report::heading(recording),
            };
            if self.output.json { Ok(()) } else { bar.suspend(|| print(text)) }
        })?;
        bar.finish_and_clear();
        terminal::deliver(
            &recording.to_json(),
            self.output.json,
            destination.as_mut(),
            String::new,
        )?;
        recording.require_right()
    }
}
