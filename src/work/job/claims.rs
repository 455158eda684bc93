//! Which part of a merge holds which numbers, so that nothing counts twice.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Ranges;
use crate::Result;
use crate::base::error::invalid;

/// It keeps a few bytes of each part, with which to name a conflict.
#[derive(Default)]
pub(crate) struct Claims {
    names: Vec<String>,
    /// By the start of each range that has been added: its end, and its part's place in `names`.
    owners: BTreeMap<u64, (u64, usize)>,
}

impl Claims {
    /// The name of the first part.
    pub fn first(&self) -> Option<&str> {
        self.names.first().map(String::as_str)
    }

    /// Gives these numbers of `unit`s to the part called `name`, unless another has some of them.
    pub fn add(&mut self, name: String, numbers: &Ranges, unit: &str) -> Result<()> {
        for &Range { start, end } in numbers.as_slice() {
            if let Some((&other_start, &(other_end, owner))) = self.owners.range(..end).next_back()
                && other_end > start
            {
                let shared = Ranges::from(start.max(other_start)..end.min(other_end));
                let other = &self.names[owner];
                return Err(invalid!(
                    Mismatch,
                    "{name} overlaps {other}: both hold {unit} {shared}"
                )
                .with_value(shared));
            }
            self.owners.insert(start, (end, self.names.len()));
        }
        self.names.push(name);
        Ok(())
    }
}
