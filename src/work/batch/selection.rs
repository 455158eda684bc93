//! Picking numbered boards, for a batch or to print them.

use super::series::{Series, USUAL_COUNT};
use super::{Source, Summary};
use crate::base::error::{difference, invalid, limit, require_same};
use crate::base::text::grouped;
use crate::options::Saving::Fixed;
use crate::options::{flag, option, options, undeclared};
use crate::work::job::{Plan, Seeding, Shard};
use crate::{Result, Settings};

const MAX_BOARDS: u128 = 1 << 63;

options! {
    /// Which of the boards that can be drawn are wanted.
    pub struct Selection {
        /// How many boards, as `2500000`, `2_500_000`, `2.5e6`, `10M` or `1B`.
        pub boards: Option<u128> = option("N").default(USUAL_COUNT),
        /// The seed that the boards follow from.
        pub seed: Option<u64> = Seeding::option().saved(Fixed),
        /// The number of the first board.
        pub start: Option<u64> = option("I").default(0),
        /// Only part K, from 0, of N equal parts of those boards.
        pub shard: Option<Shard> = option("K/N").joint("/"),
        /// Every board of a tiny size, such as 2x2 or 2x3, in place of random ones.
        pub exhaustive: bool = flag().not_with(&["boards", "seed", "start", "dice", "weights"]),
        /// In place of the start, the boards and the shard.
        pub(super) plan: Option<Plan> = undeclared(),
    }
}

impl Selection {
    /// The boards that were asked for. What was not given is as in `earlier`.
    pub(super) fn choose(
        &self,
        settings: &Settings,
        earlier: Option<&Summary>,
    ) -> Result<(Series, Plan)> {
        let generator = settings.generator()?;
        let series = match (earlier.map(|earlier| &earlier.config().source), self.seed) {
            (Some(Source::Listed { .. }), _) => {
                return Err(invalid!(Mismatch, "it sums up a file of boards")
                    .with_remedy("give that again with ⟨from⟩"));
            }
            _ if self.exhaustive => Series::exhaustive(generator)?,
            (Some(Source::Exhaustive { .. }), None) => Series::exhaustive(generator)?,
            (_, seed) => Series::seeded(
                generator,
                Seeding::seed_or_new(settings.options(), seed, self.shard),
            ),
        };
        let plan = match (&self.plan, earlier.and_then(Summary::plan)) {
            (Some(plan), _) => plan.clone(),
            (None, Some(plan)) => self.confirm(plan)?,
            (None, None) => self.new_plan(&series)?,
        };
        Ok((series, plan))
    }

    fn new_plan(&self, series: &Series) -> Result<Plan> {
        let start = self.start.unwrap_or(0);
        let boards = self.boards.unwrap_or(series.usual_count().into());
        if boards == 0 {
            return Err(invalid!("⟨boards⟩ must be at least 1").with_value(0));
        }
        if boards > MAX_BOARDS {
            let message = "⟨boards⟩ is over the limit of 2^63 boards in one batch";
            return Err(limit!(boards, MAX_BOARDS, "{message}").with_remedy("take fewer"));
        }
        let end = start.checked_add(boards as u64).ok_or_else(|| {
            limit!(boards, u64::MAX - start, "⟨start⟩ plus ⟨boards⟩ is over the limit of 2^64 - 1")
                .with_remedy("start lower")
        })?;
        Ok(Plan::new(start..end, self.shard))
    }

    /// `plan`, if the options that were given agree with it.
    fn confirm(&self, plan: &Plan) -> Result<Plan> {
        let start = plan.numbers().first().map_or(0, |range| range.start);
        Plan::require_shard(Some(plan), self.shard)?;
        let count = plan.whole().count();
        require_same([
            difference("⟨boards⟩", self.boards.map(|given| (grouped(count), grouped(given)))),
            difference("⟨start⟩", self.start.map(|given| (grouped(start), grouped(given)))),
        ])?;
        Ok(plan.clone())
    }
}
