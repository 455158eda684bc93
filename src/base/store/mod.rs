//! What gridlex keeps on disk: atomic saves, versioned JSON, mapped binary files and their cache.

pub(crate) mod cache;
mod checksum;
mod exact;
pub(crate) mod json;
mod mapped;
mod output;

pub(crate) use mapped::{Format, Mapped};
pub use output::OutputFile;
