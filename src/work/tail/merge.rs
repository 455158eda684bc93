//! Joining estimates of different seeds.

use super::estimate::Config;
use super::ladder::Ladder;
use super::replicates::Replicates;
use super::work::TailWork;
use super::{Estimate, Tail};
use crate::base::error::{difference, invalid, require_same};
use crate::work::job::{Stop, Work};
use crate::{Dictionary, Recorded, Result};

impl Estimate {
    /// Adds an estimate that was made apart, with the same settings and other seeds. One that is in
    /// this result already counts once. Order and grouping make no difference.
    ///
    /// Both must [hold their replicates](Self::has_replicates).
    pub fn merge(&mut self, other: Self) -> Result<()> {
        let mut merger = Merger::default();
        merger.add(self.clone())?;
        merger.add(other)?;
        merger.finish().map(|merged| *self = merged)
    }

    /// Names the shards that it lacks, if it is made of shards.
    pub fn missing(&self) -> Option<String> {
        self.run.plan.as_ref()?.missing_seeds(self.seeds.iter().map(|seed| seed.seed))
    }

    /// Whether it holds what merging and resuming need. Files of the first release do not.
    pub fn has_replicates(&self) -> bool {
        !self.seeds.is_empty()
    }

    /// This estimate with its replicates. If it lacks them, they are run again from its seed on
    /// rayon's current pool, which takes as long as it did at first.
    pub fn restored(self, dictionary: &Dictionary) -> Result<Self> {
        if self.has_replicates() {
            return Ok(self);
        }
        let Config { seed, recorded, goal, population, replicates, .. } = self.config;
        let words = (&recorded.dictionary, &dictionary.fingerprint());
        require_same([difference("dictionary", Some(words))])
            .map_err(|error| error.with_remedy("name its word list with ⟨dict⟩"))?;
        if replicates == 0 {
            let none = Replicates::new(seed, population, Ladder::unsurveyed(goal));
            return Self::new(self.at, recorded, vec![none], self.run);
        }
        let generator = recorded.generator()?;
        let tail = Tail::new(dictionary, &recorded.rules, &generator, goal);
        let tail = tail.seed(seed).population(population).replicates(replicates);
        tail.check_population()?;
        let work = TailWork::new(tail, None)?;
        work.run(&Stop::default())?;
        Self::new(self.at, recorded, work.result()?.seeds, self.run)
    }

    /// Refuses an estimate of anything but the chance of `at` under the `wanted` settings.
    pub(super) fn require(&self, wanted: &Recorded, at: u64) -> Result<()> {
        let differences = self.recorded().differences(wanted).into_iter();
        require_same(differences.chain([difference("⟨at⟩", Some((self.at, at)))]))
    }
}

/// A merge under way, whose seeds are pooled once, at the end.
#[derive(Default)]
pub(crate) struct Merger(Option<Estimate>);

impl Merger {
    pub fn add(&mut self, part: Estimate) -> Result<()> {
        if !part.has_replicates() {
            return Err(invalid!(Incomplete, "an estimate was saved without its replicates")
                .with_remedy("restore them first"));
        }
        let merged = self.0.get_or_insert_with(|| part.clone());
        part.require(merged.recorded(), merged.at)?;
        merged.run.join_plan(&part.run);
        merged.config.best_of.extend(part.config.best_of);
        let known = merged.seeds.len();
        for theirs in part.seeds {
            match merged.seeds.iter().find(|ours| ours.seed == theirs.seed) {
                None => merged.seeds.push(theirs),
                Some(ours) if *ours == theirs => {}
                Some(Replicates { seed, .. }) => {
                    let overlap = "with another estimate, so their replicates overlap";
                    return Err(
                        invalid!(Mismatch, "it shares seed {seed} {overlap}").with_value(seed)
                    );
                }
            }
        }
        if merged.seeds.len() > known {
            merged.run.absorb(&part.run);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Estimate> {
        let merged = self.0.ok_or_else(|| invalid!("there are no results to merge"))?;
        Estimate::new(merged.at, merged.config.recorded, merged.seeds, merged.run)?
            .with_best_of(merged.config.best_of)
    }
}
