//! The seed of work whose shards differ by their seeds: shard K of seed S has seed S + K.

use super::{Plan, Shard};
use crate::base::error::{difference, invalid, limit, require_same};
use crate::options::{Declaration, option};
use crate::{Options, Result};

/// A seed, and the shard of its work that is to be done.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seeding {
    pub seed: u64,
    pub shard: Option<Shard>,
}

impl Seeding {
    /// How every job declares its seed.
    pub fn option() -> Declaration {
        option("S").default("a new one, which is shown")
    }

    /// What was `given`, or else what the `earlier` result has in its first seed and its plan.
    pub fn choose(
        options: &Options,
        (seed, shard): (Option<u64>, Option<Shard>),
        earlier: Option<(u64, Option<&Plan>)>,
    ) -> Result<Self> {
        let Some((first_seed, plan)) = earlier else {
            return Ok(Self { seed: Self::seed_or_new(options, seed, shard), shard });
        };
        let saved = plan.and_then(Plan::shard);
        Plan::require_shard(plan, shard)?;
        let base = first_seed.saturating_sub(saved.map_or(0, Shard::index));
        require_same([difference("⟨seed⟩", saved.and(seed).map(|seed| (base, seed)))])?;
        Ok(Self { seed: seed.unwrap_or(base), shard: saved })
    }

    /// The seed that was given, or else a new one, which the other shards will need.
    pub fn seed_or_new(options: &Options, given: Option<u64>, shard: Option<Shard>) -> u64 {
        let seed = options.seed_or_new(given);
        if given.is_none() && shard.is_some() {
            options
                .notes
                .add(format_args!("give the other shards ⟨seed {seed}⟩, or they will not merge"));
        }
        seed
    }

    /// The seed of this shard, and the plan that lists those of all.
    pub fn own(self) -> Result<(u64, Option<Plan>)> {
        let Self { seed, shard: Some(shard) } = self else { return Ok((self.seed, None)) };
        let end = seed.checked_add(shard.count()).ok_or_else(|| {
            limit!(seed, u64::MAX - shard.count(), "⟨seed⟩ plus the shards is over 2^64 - 1")
                .with_remedy("take a smaller seed")
        })?;
        Ok((seed + shard.index(), Some(Plan::new(seed..end, self.shard))))
    }

    /// This shard's part of a `budget` of `unit`s.
    pub fn part_of(self, budget: Option<u64>, unit: &str) -> Result<Option<u64>> {
        let Some((shard, whole)) = self.shard.zip(budget) else { return Ok(budget) };
        if whole < shard.count() {
            return Err(invalid!("{whole} {unit} are too few for {} shards", shard.count())
                .with_value(whole));
        }
        let part = shard.of(&(0..whole));
        Ok(Some(part.end - part.start))
    }
}
