//! What gridlex keeps on disk: versioned JSON, and binary files that are read in place.

mod checksum;
mod exact;
pub(crate) mod json;
mod mapped;
mod tree;

pub(crate) use mapped::{Format, Mapped};
