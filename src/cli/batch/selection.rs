//! The options that pick numbered boards, which `batch` and `generate` share.

use crate::Result;
use crate::base::error::{invalid, limit};
use crate::base::text::grouped;
use crate::cli::options::{Setup, seed_or_new};
use crate::cli::terminal::note;
use crate::cli::values;
use crate::solver::Strategy;
use crate::work::batch::{Plan, Series, Shard, Source, Summary};

const MAX_BOARDS: u128 = 1 << 63;

#[derive(clap::Args)]
pub(in crate::cli) struct Selection {
    /// How many boards, as 2500000, 2_500_000, 2.5e6, 10M or 1B [default: 1M]
    #[arg(long, value_name = "N", value_parser = values::count)]
    boards: Option<u128>,
    /// The seed that the boards follow from [default: a new one, which is shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The number of the first board [default: 0]
    #[arg(long, value_name = "I", value_parser = values::count64)]
    start: Option<u64>,
    /// Only part K, from 0, of N equal parts of those boards
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Every board of a tiny size, such as 2x2 or 2x3, in place of random ones
    #[arg(long, conflicts_with_all = ["boards", "seed", "start", "dice"])]
    exhaustive: bool,
}

impl Selection {
    /// The boards that were asked for. What was not given is as in `earlier`.
    pub fn choose(&self, setup: &Setup, earlier: Option<&Summary>) -> Result<(Series, Plan)> {
        let generator = setup.generator()?;
        let earlier_plan = earlier.and_then(|earlier| earlier.run.plan.as_ref());
        let series = match (earlier.map(|earlier| &earlier.config().source), self.seed) {
            (Some(Source::Listed { .. }), _) => {
                return Err(invalid!("it sums up a file of boards; give that again with --from"));
            }
            _ if self.exhaustive => Series::exhaustive(generator)?,
            (Some(Source::Exhaustive { .. }), None) => Series::exhaustive(generator)?,
            (source, seed) => {
                let seed = seed.or(source.and_then(Source::seed));
                Series::seeded(generator, seed.unwrap_or_else(|| self.new_seed()))
            }
        };
        let plan = match earlier_plan {
            Some(plan) => self.confirm(plan)?,
            None => self.plan(&series)?,
        };
        Ok((series, plan))
    }

    fn new_seed(&self) -> u64 {
        let seed = seed_or_new(None);
        if self.shard.is_some() {
            note(format_args!("give the other shards --seed {seed}, or they will not merge"));
        }
        seed
    }

    fn plan(&self, series: &Series) -> Result<Plan> {
        let (start, boards) =
            (self.start.unwrap_or(0), self.boards.unwrap_or(series.usual_count().into()));
        if boards == 0 {
            return Err(invalid!("--boards must be at least 1"));
        }
        if boards > MAX_BOARDS {
            return Err(limit!(
                boards,
                MAX_BOARDS,
                "--boards is over the limit of 2^63 boards in one batch"
            ));
        }
        let end = start.checked_add(boards as u64);
        let end = end.ok_or_else(|| {
            limit!(boards, u64::MAX, "--start plus --boards is over the limit of 2^64 - 1")
        })?;
        Ok(Plan::new((start..end).into(), self.shard))
    }

    /// `plan`, if the options that were given agree with it.
    fn confirm(&self, plan: &Plan) -> Result<Plan> {
        let start = plan.whole().as_slice().first().map_or(0, |range| range.start);
        let shard = plan.shard().map_or("none".into(), |shard| shard.to_string());
        let options = [
            ("--boards", grouped(plan.whole().count()), self.boards.map(grouped)),
            ("--start", grouped(start), self.start.map(grouped)),
            ("--shard", shard, self.shard.map(|shard| shard.to_string())),
        ];
        for (name, saved, given) in options {
            if let Some(given) = given.filter(|given| *given != saved) {
                return Err(invalid!("it has {name} ({saved}), not ({given})"));
            }
        }
        Ok(plan.clone())
    }
}

#[derive(clap::Args)]
pub(in crate::cli) struct StrategyOption {
    /// Solve with this strategy [default: the fastest that fits]
    #[arg(long, value_name = "NAME", value_parser = Strategy::named)]
    strategy: Option<Strategy>,
}

impl StrategyOption {
    pub fn get(&self) -> Option<Strategy> {
        self.strategy
    }
}
