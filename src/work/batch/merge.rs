//! A summary as the result of a job: read, saved and merged.

use super::config::Source;
use super::summary::Summary;
use crate::base::error::invalid;
use crate::base::store::json::{Document, Saved};

use crate::Result;
use crate::settings::SavedSettings;
use crate::work::job::{Claims, ListedResult, Plan};

impl Summary {
    /// The plan, for which a complete result that has none has its own boards.
    fn plan_or_own(&self) -> Option<Plan> {
        let own = || (!self.partial).then(|| Plan::of_ranges(self.config.ranges.clone(), None));
        self.run.plan.clone().or_else(own)
    }
}

impl ListedResult for Summary {
    const FORMAT: &str = "gridlex-batch";

    fn from_saved(saved: &Saved) -> Result<Self> {
        saved.parse()
    }

    fn json(&self) -> String {
        self.to_json_line()
    }

    fn settings(&self) -> SavedSettings {
        self.config.settings()
    }

    fn missing(&self) -> Option<String> {
        let named = self.plan().and_then(|plan| plan.missing(&self.config.ranges, "boards"));
        self.partial.then(|| named.unwrap_or_else(|| "the boards after an interruption".into()))
    }

    fn absorb(&mut self, mut part: Self, claims: &mut Claims) -> Result<()> {
        part.config.require_source(&self.config).map_err(|error| error.at(claims.mismatch()))?;
        if matches!(part.config.source, Source::Listed { .. })
            && part.config.source != self.config.source
        {
            let (name, first) = (claims.current(), claims.first());
            let cause = "each number their own boards from 0, so they cannot be merged";
            return Err(invalid!(Mismatch, "{name} and {first} {cause}")
                .with_remedy("join the two files of boards and give that as ⟨from⟩"));
        }
        let is_new = claims.add(&part.config.ranges, "boards", &part.totals)?;
        let plans = self.plan_or_own().zip(part.plan_or_own());
        self.run.plan = plans.map(|(ours, its)| ours.joined(&its));
        self.partial |= part.partial;
        self.config.best_of.append(&mut part.config.best_of);
        if is_new {
            self.config.ranges.absorb(&part.config.ranges);
            self.totals.absorb(part.totals, self.config.top);
            self.run.absorb(&part.run);
        }
        self.check_size()
    }

    fn settled(mut self) -> Result<Self> {
        self.partial = self.plan().is_none_or(|plan| *plan.whole() != self.config.ranges);
        self.run = self.run.after(0.0, self.boards(), false);
        Ok(self)
    }
}
