//! One result from several of a kind.

use std::fmt::Display;

use super::AnyResult;
use crate::base::error::invalid;
use crate::work::{batch, prove, search, tail};
use crate::{Options, Result};

/// A merge under way. It takes its parts one at a time, and gives the same in any order.
///
/// An identical repeat counts once. Other kinds, other settings and other overlaps are errors.
pub struct Merger {
    options: Options,
    /// With the name and command of the first part.
    merged: Option<(Merged, String, &'static str)>,
}

enum Merged {
    Batch(Box<batch::Merger>),
    Tail(Box<tail::Merger>),
    Search(Box<search::Records>),
    Prove(Box<prove::Merger>),
}

impl Merger {
    /// An empty merge. The words and threads of `options` serve only to
    /// [restore](tail::Estimate::restored) estimates that were saved without their replicates.
    pub fn new(options: &Options) -> Self {
        Self { options: options.clone(), merged: None }
    }

    /// Adds a part, which errors will call `name`.
    pub fn add(&mut self, name: impl Display, part: impl Into<AnyResult>) -> Result<()> {
        let (name, part) = (name.to_string(), part.into());
        let part = self.restored(&name, part).map_err(|error| error.at(&name))?;
        let (merged, first, command) = self.merged.get_or_insert_with(|| {
            let merged = match &part {
                AnyResult::Batch(_) => Merged::Batch(Box::default()),
                AnyResult::Tail(_) => Merged::Tail(Box::default()),
                AnyResult::Search(records) => Merged::Search(records.clone().into()),
                AnyResult::Prove(_) => Merged::Prove(Box::default()),
            };
            (merged, name.clone(), part.command())
        });
        match (merged, part) {
            (Merged::Batch(merger), AnyResult::Batch(part)) => merger.add(name, part),
            (Merged::Tail(merger), AnyResult::Tail(part)) => {
                merger.add(part).map_err(|e| e.at(name))
            }
            (Merged::Search(ours), AnyResult::Search(part)) => {
                ours.merge(part).map_err(|e| e.at(name))
            }
            (Merged::Prove(merger), AnyResult::Prove(part)) => merger.add(name, part),
            (_, part) => {
                let other = part.command();
                Err(invalid!(Mismatch, "{name} is a result of {other}, and {first} of {command}")
                    .with_value(other))
            }
        }
    }

    /// The result of all the parts. Some shards may be [missing](AnyResult::missing).
    pub fn finish(self) -> Result<AnyResult> {
        match self.merged.ok_or_else(|| invalid!("there are no results to merge"))?.0 {
            Merged::Batch(merger) => merger.finish().map(AnyResult::Batch),
            Merged::Tail(merger) => merger.finish().map(AnyResult::Tail),
            Merged::Search(records) => Ok(AnyResult::Search(*records)),
            Merged::Prove(merger) => merger.finish().map(AnyResult::Prove),
        }
    }

    fn restored(&mut self, name: &str, part: AnyResult) -> Result<AnyResult> {
        let AnyResult::Tail(estimate) = part else { return Ok(part) };
        if estimate.has_replicates() {
            return Ok(estimate.into());
        }
        let dictionary = self.options.dictionary.insert(self.options.open_dictionary()?).clone();
        let note = "lacks its replicates, so they are run again from its seed";
        self.options.notes.add(format_args!("{name} {note}"));
        self.options.threads.run(|| estimate.restored(&dictionary)).map(AnyResult::Tail)
    }
}
