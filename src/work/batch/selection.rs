//! Picking numbered boards, for a batch or to print them.

use super::series::Series;
use super::{Source, Summary};
use crate::base::error::{difference, invalid, limit, require_same};
use crate::base::text::grouped;
use crate::work::job::{Plan, Seeding, Shard};
use crate::{Result, Settings};

const MAX_BOARDS: u128 = 1 << 63;

/// Which of the boards that can be drawn are wanted. Each field may be left out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Selection {
    /// How many, at most 2^63: by default a million, or all if they are `exhaustive`.
    pub boards: Option<u128>,
    /// The seed that they follow from: by default a new one, which is noted.
    pub seed: Option<u64>,
    /// The number of the first.
    pub start: Option<u64>,
    /// Only this part of them.
    pub shard: Option<Shard>,
    /// Every board of a tiny size, in place of random ones.
    pub exhaustive: bool,
}

impl Selection {
    /// The boards that were asked for. What was not given is as in `earlier`.
    pub(super) fn choose(
        &self,
        settings: &Settings,
        earlier: Option<&Summary>,
    ) -> Result<(Series, Plan)> {
        if self.exhaustive && self.is_numbered() {
            return Err(invalid!("⟨exhaustive⟩ cannot be used with ⟨boards⟩, ⟨seed⟩ or ⟨start⟩"));
        }
        let generator = settings.generator()?;
        let series = match (earlier.map(|earlier| &earlier.config().source), self.seed) {
            (Some(Source::Listed { .. }), _) => {
                return Err(invalid!(Mismatch, "it sums up a file of boards")
                    .with_remedy("give that again with ⟨from⟩"));
            }
            _ if self.exhaustive => Series::exhaustive(generator)?,
            (Some(Source::Exhaustive { .. }), None) => Series::exhaustive(generator)?,
            (source, seed) => {
                let seed = seed.or(source.and_then(Source::seed));
                Series::seeded(
                    generator,
                    Seeding::seed_or_new(settings.options(), seed, self.shard),
                )
            }
        };
        let plan = match earlier.and_then(Summary::plan) {
            Some(plan) => self.confirm(plan)?,
            None => self.plan(&series)?,
        };
        Ok((series, plan))
    }

    /// Whether it says anything.
    pub(super) fn is_given(&self) -> bool {
        self.is_numbered() || self.shard.is_some() || self.exhaustive
    }

    fn is_numbered(&self) -> bool {
        self.boards.is_some() || self.seed.is_some() || self.start.is_some()
    }

    fn plan(&self, series: &Series) -> Result<Plan> {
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
        let shard = plan.shard().map_or("none".into(), |shard| shard.to_string());
        let count = plan.whole().count();
        require_same([
            difference("⟨boards⟩", self.boards.map(|given| (grouped(count), grouped(given)))),
            difference("⟨start⟩", self.start.map(|given| (grouped(start), grouped(given)))),
            difference("⟨shard⟩", self.shard.map(|given| (shard, given.to_string()))),
        ])?;
        Ok(plan.clone())
    }
}
