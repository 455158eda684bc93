//! One result from several of a kind.

use std::fmt::Display;

use super::AnyResult;
use super::any::Variant;
use crate::base::error::invalid;
use crate::work::batch::Summary;
use crate::work::job::{Claims, ListedJob};
use crate::{Options, Result};

/// A merge under way. It takes its parts one at a time, and gives the same in any order.
///
/// An identical repeat counts once. Other kinds, other settings and other overlaps are errors.
pub struct Merger {
    options: Options,
    merged: Option<AnyResult>,
    claims: Claims,
}

impl Merger {
    /// An empty merge. The words and threads of `options` serve only to run again the replicates
    /// of a tail that was saved without them.
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), merged: None, claims: Claims::default() }
    }

    /// Adds a part, which errors will call `name`.
    pub fn add(&mut self, name: impl Display, part: impl Into<AnyResult>) -> Result<()> {
        self.claims.turn_to(name.to_string());
        part.into().add_to(self)
    }

    /// The result of all the parts. Some shards may be [missing](AnyResult::missing).
    pub fn finish(self) -> Result<AnyResult> {
        self.merged.ok_or_else(|| invalid!("there are no results to merge"))?.settled()
    }

    pub(super) fn absorb<J, R>(&mut self, part: R) -> Result<()>
    where
        J: ListedJob<R> + Default + Clone,
        R: Variant,
    {
        let (name, first) = (self.claims.current(), self.claims.first());
        let part = part.restored(&name, &mut self.options).map_err(|error| error.at(name))?;
        let merged = self.merged.get_or_insert_with(|| part.clone().into());
        let (ours, theirs) = (merged.command(), J::COMMAND);
        let merged = R::within(merged).ok_or_else(|| {
            invalid!(Mismatch, "{name} is a result of {theirs}, and {first} of {ours}")
                .with_value(theirs)
        })?;
        let agreed = part.settings().require::<J>(&merged.settings());
        agreed.map_err(|error| error.at(self.claims.mismatch()))?;
        merged.absorb(part, &mut self.claims)
    }
}

impl Summary {
    /// The summary of all these summaries' boards, as a [`Merger`] makes it. If a shard is missing,
    /// the result [is partial](Self::is_partial).
    pub fn merge(summaries: impl IntoIterator<Item = Self>) -> Result<Self> {
        let mut merger = Merger::new(&Options::default());
        for (number, summary) in (1..).zip(summaries) {
            merger.add(format!("summary {number}"), summary)?;
        }
        let AnyResult::Batch(merged) = merger.finish()? else { unreachable!("all are batches") };
        Ok(merged)
    }
}
