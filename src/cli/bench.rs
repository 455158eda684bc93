//! `gridlex bench`

use std::path::PathBuf;

use super::options::{GameOptions, OutputOptions, ThreadOptions};
use super::terminal::{self, print};
use crate::base::error::invalid;
use crate::base::store::json::{Document, Saved};
use crate::batch::listed;
use crate::report::{bench as report, layout};
use crate::solver::Strategy;
use crate::work::bench::{Recording, Verdict, Workload};
use crate::{Dictionary, Result};

/// Time every solver strategy on every workload
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex bench --out before.json
  gridlex bench --workload uniform,dense --strategy lockstep,bitset --compare before.json
  gridlex bench --dict words.txt --from boards.txt

Any option under \"Boards and rules\" makes one workload of its own, as --from does.")]
pub(super) struct Args {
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
        self.threads.get().run(|| self.measure())
    }

    fn measure(self) -> Result<()> {
        if self.list {
            return print(listing());
        }
        let earlier = self
            .compare
            .as_deref()
            .map(|path| Saved::open(path)?.parse::<Recording>())
            .transpose()?;
        let mut inputs = self.game.options().inputs();
        inputs.extend(self.from.iter().chain(&self.compare).cloned());
        let mut destination = self.output.claim(&inputs)?;
        let dictionary = self.game.words.dictionary()?;
        let own = self.own_workload(&dictionary)?;
        let mut names: Vec<_> = self.workload.iter().map(String::as_str).collect();
        if names.is_empty() && own.is_none() {
            names.extend(Workload::catalogue().map(|(name, _)| name));
        }
        let (strategies, baseline) = self.strategies();

        let mut recording = Recording::new(self.repeats.into(), baseline);
        let bar = terminal::progress_bar((names.len() + own.iter().len()) as u64);
        let show =
            |text: String| if self.output.json { Ok(()) } else { bar.suspend(|| print(text)) };
        show(report::heading(&recording))?;
        for workload in
            names.into_iter().map(|name| Workload::named(name, &dictionary)).chain(own.map(Ok))
        {
            let workload = workload?;
            bar.set_message(workload.name().to_owned());
            let table = workload.measure(&strategies, self.repeats.into());
            show(report::workload(&recording, &table, earlier.as_ref()))?;
            recording.workloads.push(table);
            bar.inc(1);
        }
        bar.finish_and_clear();
        terminal::deliver(
            &recording.to_json_line(),
            self.output.json,
            destination.as_mut(),
            String::new,
        )?;

        let mut rows = recording.workloads.iter().flat_map(|table| &table.rows);
        match rows.find(|row| matches!(row.verdict, Verdict::Wrong(_))) {
            Some(row) => Err(invalid!("strategy {} gave a wrong answer", row.strategy)),
            None => Ok(()),
        }
    }

    /// The strategies to time, and the name of the baseline, which is among them.
    fn strategies(&self) -> (Vec<Strategy>, &'static str) {
        let is_wanted = |strategy: &&Strategy| {
            let mut wanted = self.strategy.iter().chain(&self.baseline);
            self.strategy.is_empty() || wanted.any(|wanted| wanted.name() == strategy.name())
        };
        let strategies: Vec<_> = Strategy::all().iter().filter(is_wanted).copied().collect();
        let usual = strategies.iter().find(|strategy| strategy.name() == "pointer");
        let baseline =
            self.baseline.as_ref().or(usual).or(strategies.last()).map_or("", Strategy::name);
        (strategies, baseline)
    }

    fn own_workload(&self, dictionary: &Dictionary) -> Result<Option<Workload>> {
        let settings = self.game.settings()?;
        Ok(if let Some(path) = &self.from {
            let boards = listed::read(path, &settings)?;
            let workload =
                Workload::of_boards("your boards", dictionary, settings.rules(), &boards);
            Some(workload.map_err(|error| error.at(path.display()))?)
        } else if self.game.board != Default::default() {
            Some(Workload::of_generator(
                "your settings",
                dictionary,
                settings.rules(),
                &settings.generator()?,
            ))
        } else {
            None
        })
    }
}

fn listing() -> String {
    let rows = |pairs: Vec<(&str, &str)>| {
        layout::table(
            "<<",
            &pairs
                .into_iter()
                .map(|(name, about)| [name, about].map(String::from))
                .collect::<Vec<_>>(),
        )
    };
    let strategies = Strategy::all().iter().map(|strategy| (strategy.name(), strategy.about()));
    format!(
        "Strategies\n{}\nWorkloads\n{}",
        rows(strategies.collect()),
        rows(Workload::catalogue().collect())
    )
}
