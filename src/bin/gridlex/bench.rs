//! `gridlex bench`

use std::path::PathBuf;

use crate::flags::{Flags, Json, Part};
use crate::terminal::{self, print};
use gridlex::bench::{Progress, Recording, Suite, Workload};
use gridlex::options::{Declaration, Declared};
use gridlex::report::bench as report;
use gridlex::solver::Strategy;
use gridlex::{Options, OutputFile, Result, Settings};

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
    #[arg(long, value_name = "FILE")]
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
    /// Save the result in this file too
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    out: Option<PathBuf>,
    /// Let --out replace a file
    #[arg(long, requires = "out", help_heading = "Output")]
    force: bool,
    #[command(flatten)]
    output: Json,
    #[command(flatten)]
    common: Flags<Options, AnyStrategy>,
}

struct AnyStrategy;

impl Part for AnyStrategy {
    fn has(option: &Declaration) -> bool {
        option.name != "strategy"
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        if self.list {
            return print(report::listing());
        }
        let earlier = self.compare.as_deref().map(Recording::open).transpose()?;
        let options = self.common.get();
        let mut inputs = options.inputs();
        inputs.extend(self.from.iter().chain(&self.compare).map(Into::into));
        let claim = |path| OutputFile::claim(path, self.force)?.apart_from(inputs);
        let destination = self.out.map(claim).transpose()?;
        let settings = Settings::new(&options)?;
        let mut suite = Suite::new(settings.dictionary()?)
            .strategies(&self.strategy)
            .baseline(self.baseline)
            .named_workloads(&self.workload)
            .repeats(self.repeats.into())
            .threads(options.threads);
        if let Some(path) = &self.from {
            suite = suite.workload(Workload::of_file(path, &settings)?);
        } else if options.given().iter().any(Options::is_for_boards) {
            suite = suite.workload(Workload::of_settings(&settings)?);
        }

        let bar = terminal::progress_bar(0);
        let recording = suite.run(|Progress { recording, workloads, next, .. }| {
            bar.set_length(workloads as u64);
            bar.set_position(recording.workloads.len() as u64);
            bar.set_message(gridlex::escaped(next.unwrap_or_default()));
            let text = match recording.workloads.last() {
                Some(table) => report::workload(recording, table, earlier.as_ref()),
                None => report::heading(recording),
            };
            if self.output.json { Ok(()) } else { bar.suspend(|| print(text)) }
        })?;
        bar.finish_and_clear();
        // Neither a closed pipe nor a full disk costs the user the other copy.
        let json = recording.to_json();
        let saved = destination.map_or(Ok(()), |mut file| file.write(json.as_bytes()));
        saved.and(print(if self.output.json { &json } else { "" }))?;
        recording.require_right()
    }
}
