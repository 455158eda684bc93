//! An estimate as the result of a job: read, saved and joined with those of other seeds.

use std::fmt::Display;

use super::estimate::Config;
use super::ladder::Ladder;
use super::replicates::Replicates;
use super::work::TailWork;
use super::{Estimate, Tail, stored};
use crate::base::error::{difference, invalid, require_same};
use crate::base::store::json::Saved;
use crate::settings::SavedSettings;
use crate::work::job::{Claims, ListedResult, Stop, Work};
use crate::{Options, Recorded, Result};

impl Estimate {
    pub(super) fn settings_of(recorded: &Recorded, at: u64) -> SavedSettings {
        SavedSettings::new(recorded, &()).with("at", at)
    }
}

impl ListedResult for Estimate {
    const FORMAT: &str = "gridlex-tail";

    fn from_saved(saved: &Saved) -> Result<Self> {
        stored::read(saved)
    }

    fn json(&self) -> String {
        stored::write(self)
    }

    fn settings(&self) -> SavedSettings {
        Self::settings_of(self.recorded(), self.at)
    }

    fn missing(&self) -> Option<String> {
        self.run.plan.as_ref()?.missing_seeds(self.seeds.iter().map(|seed| seed.seed))
    }

    /// Files of the first release lack their replicates. Running those again from the seed takes
    /// as long as it did at first.
    fn restored(self, name: &dyn Display, options: &mut Options) -> Result<Self> {
        if !self.seeds.is_empty() {
            return Ok(self);
        }
        let dictionary =
            options.dictionary.clone().map_or_else(|| options.open_dictionary(), Ok)?;
        let dictionary = &*options.dictionary.insert(dictionary);
        let note = "lacks its replicates, so they are run again from its seed";
        options.notes.add(format_args!("{name} {note}"));
        let Config { seed, recorded, goal, population, replicates, .. } = self.config;
        let words = (&recorded.dictionary, &dictionary.fingerprint());
        require_same([difference("dictionary", Some(words))])
            .map_err(|error| error.with_remedy("name its word list with ⟨dict⟩"))?;
        if replicates == 0 {
            let none = Replicates::new(seed, population, Ladder::unsurveyed(goal));
            return Self::new(self.at, recorded, vec![none], self.run);
        }
        let mut tail = Tail::new(dictionary, &recorded.rules, &recorded.generator()?, goal);
        tail.population = Some(population);
        // The check comes first, since a saved estimate may have only one replicate.
        tail.check()?;
        let again = options.threads.run(|| {
            let work = TailWork::new(tail.seed(seed).replicates(replicates), None)?;
            work.run(&Stop::default()).and_then(|()| work.result())
        })?;
        Self::new(self.at, recorded, again.seeds, self.run)
    }

    fn absorb(&mut self, part: Self, claims: &mut Claims) -> Result<()> {
        self.run.join_plan(&part.run);
        self.config.best_of.extend(part.config.best_of);
        let known = self.seeds.len();
        for theirs in part.seeds {
            match self.seeds.iter().find(|ours| ours.seed == theirs.seed) {
                None => self.seeds.push(theirs),
                Some(ours) if *ours == theirs => {}
                Some(Replicates { seed, .. }) => {
                    let overlap = "with another estimate, so their replicates overlap";
                    let error = invalid!(Mismatch, "it shares seed {seed} {overlap}");
                    return Err(error.with_value(seed).at(claims.current()));
                }
            }
        }
        if self.seeds.len() > known {
            self.run.absorb(&part.run);
        }
        Ok(())
    }

    fn settled(self) -> Result<Self> {
        Self::new(self.at, self.config.recorded, self.seeds, self.run)?
            .with_best_of(self.config.best_of)
    }
}
