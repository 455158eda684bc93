//! One result from several, read one at a time.

use std::collections::HashSet;
use std::hash::Hash;

use xxhash_rust::xxh3::Xxh3;

use super::config::Source;
use super::summary::Summary;
use crate::Result;
use crate::base::error::invalid;
use crate::work::job::Claims;
use crate::work::job::Plan;

impl Summary {
    /// The summary of all these summaries' boards, the same in any order or grouping.
    ///
    /// An identical repeat counts once. Different settings and other overlaps are errors. If a
    /// shard is missing, the result [is partial](Self::is_partial).
    pub fn merge(summaries: impl IntoIterator<Item = Self>) -> Result<Self> {
        let mut merger = Merger::default();
        for (number, summary) in (1..).zip(summaries) {
            merger.add(format!("summary {number}"), summary)?;
        }
        merger.finish()
    }

    /// Names the shards or boards that a partial result lacks.
    pub fn missing(&self) -> Option<String> {
        let named = self.plan().and_then(|plan| plan.missing(&self.config.ranges, "boards"));
        self.partial.then(|| named.unwrap_or_else(|| "the boards after an interruption".into()))
    }

    /// The plan, for which a complete result that has none has its own boards.
    fn plan_or_own(&self) -> Option<Plan> {
        let own = || (!self.partial).then(|| Plan::of_ranges(self.config.ranges.clone(), None));
        self.run.plan.clone().or_else(own)
    }

    fn digest(&self) -> u128 {
        let mut hasher = Xxh3::new();
        (&self.config.ranges, &self.totals).hash(&mut hasher);
        if let Source::Listed { fingerprint, .. } = &self.config.source {
            fingerprint.hash(&mut hasher);
        }
        hasher.digest128()
    }
}

/// A merge under way.
#[derive(Default)]
pub(crate) struct Merger {
    merged: Option<Summary>,
    digests: HashSet<u128>,
    claims: Claims,
}

impl Merger {
    /// Adds a part, which errors will call `name`.
    pub fn add(&mut self, name: String, mut part: Summary) -> Result<()> {
        if let Some((merged, first)) = self.merged.as_ref().zip(self.claims.first()) {
            let mismatch = || format!("{name} does not match {first}");
            part.config.require(&merged.config).map_err(|error| error.at(mismatch()))?;
        }
        let is_new = self.digests.insert(part.digest());
        if is_new {
            self.claim(name, &part)?;
        }
        let plan = part.plan_or_own();
        let Some(merged) = &mut self.merged else {
            part.run.plan = plan.map(|plan| plan.clone().joined(&plan));
            self.merged = Some(part);
            return Ok(());
        };
        merged.run.plan = merged.run.plan.take().zip(plan).map(|(ours, its)| ours.joined(&its));
        merged.config.best_of.append(&mut part.config.best_of);
        if is_new {
            merged.config.ranges.absorb(&part.config.ranges);
            merged.totals.absorb(part.totals, merged.config.top);
            merged.run.absorb(&part.run);
        }
        Ok(())
    }

    /// Records the boards of `part` as taken, unless some are already.
    fn claim(&mut self, name: String, part: &Summary) -> Result<()> {
        if let (Source::Listed { .. }, Some(first)) = (&part.config.source, self.claims.first()) {
            return Err(invalid!(
                Mismatch,
                "{name} and {first} each number their own boards from 0, so they cannot be \
                 merged"
            )
            .with_remedy("join the two files of boards and give that as ⟨from⟩"));
        }
        self.claims.add(name, &part.config.ranges, "boards")
    }

    pub fn finish(self) -> Result<Summary> {
        let mut merged = self.merged.ok_or_else(|| invalid!("there are no results to merge"))?;
        let plan = merged.run.plan.as_ref();
        merged.partial = plan.is_none_or(|plan| *plan.whole() != merged.config.ranges);
        merged.run = merged.run.after(0.0, merged.boards(), false);
        Ok(merged)
    }
}
