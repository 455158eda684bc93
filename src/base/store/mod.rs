//! What gridlex keeps on disk: atomic saves, versioned JSON, mapped binary files and their cache.

mod atomic;
pub(crate) mod cache;
mod checksum;
mod exact;
pub(crate) mod json;
mod mapped;

pub(crate) use atomic::Destination;
pub(crate) use mapped::{Format, Mapped};
