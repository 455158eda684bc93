//! Accounting for what a list held besides its words.

use std::fmt;

use bytemuck::{Pod, Zeroable};

use crate::base::text::{counted, grouped};

/// What was left out when word lists were read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Skipped {
    pub(super) not_letters: u64,
    pub(super) phrases: u64,
    pub(super) too_long: u64,
    pub(super) names: u64,
    pub(super) headings: u64,
    /// Lines whose word was kept, and whose definition, flags or further columns were not.
    pub(super) annotated: u64,
    pub(super) no_words: u64,
    /// Entries that were kept though they hold a capital, in a list where others do not.
    pub(super) kept_names: u64,
}

impl Skipped {
    /// The counts that a file holds. It may hold more than are known, or fewer.
    pub(super) fn of(stored: &[u64]) -> Self {
        let mut skipped = Self::default();
        let counts: &mut [u64] = bytemuck::cast_slice_mut(std::slice::from_mut(&mut skipped));
        counts.iter_mut().zip(stored).for_each(|(count, stored)| *count = *stored);
        skipped
    }

    /// The number of entries that gave no word.
    pub fn entries(&self) -> u64 {
        self.reasons().iter().fold(0, |sum, &(count, _)| sum.saturating_add(count))
    }

    /// What a user should know of the reading, if anything.
    pub(super) fn note(&self) -> Option<String> {
        let skipped = (self.entries() > 0 || self.annotated > 0).then(|| self.to_string());
        let names = (self.kept_names > 0).then(|| {
            let count = grouped(self.kept_names);
            let entries = if self.kept_names == 1 { "entry" } else { "entries" };
            format!("kept {count} {entries} with a capital, which ⟨drop_names⟩ leaves out")
        });
        let parts: Vec<_> = skipped.into_iter().chain(names).collect();
        (!parts.is_empty()).then(|| parts.join("; "))
    }

    fn reasons(&self) -> [(u64, &'static str); 6] {
        [
            (self.not_letters, "with an apostrophe, digit or other non-letter"),
            (self.phrases, "of several words"),
            (self.too_long, "over 255 letters or the maximum length"),
            (self.names, "capitalised"),
            (self.headings, "in the heading"),
            (self.no_words, "flagged as no word"),
        ]
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reasons = self.reasons().into_iter().filter(|&(count, _)| count > 0);
        let reasons: Vec<_> =
            reasons.map(|(count, why)| format!("{} {why}", grouped(count))).collect();
        let ignored =
            format!("ignored the text after the word on {}", counted(self.annotated, "line"));
        match self.entries() {
            0 if self.annotated > 0 => return f.write_str(&ignored),
            0 => f.write_str("skipped no entries")?,
            1 => write!(f, "skipped 1 entry ({})", reasons[0])?,
            entries => write!(f, "skipped {} entries ({})", grouped(entries), reasons.join(", "))?,
        }
        if self.annotated > 0 { write!(f, "; {ignored}") } else { Ok(()) }
    }
}
