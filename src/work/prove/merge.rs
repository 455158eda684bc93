//! One proof from its shards.

use std::collections::HashSet;

use super::Proof;
use super::proof::Stored;
use super::survivors::check_listed;
use crate::Result;
use crate::base::error::invalid;
use crate::work::job::{Claims, Ranges};

/// A merge under way.
#[derive(Default)]
pub(crate) struct Merger {
    merged: Option<Stored>,
    /// The classes of each part. The same classes always hold the same boards.
    parts: HashSet<Ranges>,
    claims: Claims,
}

impl Merger {
    /// Adds a part, which errors will call `name`.
    pub fn add(&mut self, name: String, Proof(part): Proof) -> Result<()> {
        if let Some((merged, first)) = self.merged.as_ref().zip(self.claims.first()) {
            part.require(merged)
                .map_err(|error| error.at(format!("{name} does not match {first}")))?;
        }
        let is_new = self.parts.insert(part.classes.done.clone());
        if is_new {
            self.claims.add(name, &part.classes.done, "classes")?;
        }
        let is_first = self.merged.is_none();
        let merged = self.merged.get_or_insert_with(|| Stored { estimate: None, ..part.clone() });
        merged.run.join_plan(&part.run);
        if is_new && !is_first {
            merged.classes.done.absorb(&part.classes.done);
            merged.top.extend(part.top);
            merged.run.absorb(&part.run);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Proof> {
        let merged =
            self.merged.ok_or_else(|| invalid!("there are no proofs to merge"))?.summed_up();
        check_listed(merged.top.len(), merged.at)?;
        Ok(Proof(merged))
    }
}
