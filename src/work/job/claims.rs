//! Which part of a merge holds which numbers, so that nothing counts twice.

use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;
use std::ops::Range;

use xxhash_rust::xxh3::Xxh3;

use super::Ranges;
use crate::Result;
use crate::base::error::invalid;

/// It keeps a few bytes of each part, with which to know a repeat and to name a conflict.
#[derive(Default)]
pub(crate) struct Claims {
    names: Vec<String>,
    digests: HashSet<u128>,
    /// By the start of each range that has been added: its end, and its part's place in `names`.
    owners: BTreeMap<u64, (u64, usize)>,
}

impl Claims {
    /// Makes the part called `name` the current one.
    pub fn turn_to(&mut self, name: String) {
        self.names.push(name);
    }

    pub fn current(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    pub fn first(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }

    /// Where a difference between the current part and the merge is said to arise.
    pub fn mismatch(&self) -> String {
        format!("{} does not match {}", self.current(), self.first())
    }

    /// Gives these numbers of `unit`s to the current part, unless another has some of them. Says
    /// whether the merge lacks the part: whether it is not the first, and no other had its `content`.
    pub fn add(&mut self, numbers: &Ranges, unit: &str, content: impl Hash) -> Result<bool> {
        let mut hasher = Xxh3::new();
        (numbers, content).hash(&mut hasher);
        if !self.digests.insert(hasher.digest128()) {
            return Ok(false);
        }
        for &Range { start, end } in numbers.as_slice() {
            if let Some((&other_start, &(other_end, owner))) = self.owners.range(..end).next_back()
                && other_end > start
            {
                let shared = Ranges::from(start.max(other_start)..end.min(other_end));
                let (name, other) = (self.current(), &self.names[owner]);
                return Err(invalid!(
                    Mismatch,
                    "{name} overlaps {other}: both hold {unit} {shared}"
                )
                .with_value(shared));
            }
            self.owners.insert(start, (end, self.names.len() - 1));
        }
        Ok(self.digests.len() > 1)
    }
}
