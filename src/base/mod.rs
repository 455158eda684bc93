//! The lowest layer, which knows nothing of word grids.

pub(crate) mod error;
pub(crate) mod escape;
pub(crate) mod host;
pub(crate) mod input;
pub(crate) mod notes;
pub(crate) mod order;
pub(crate) mod random;
pub(crate) mod spelling;
pub mod stats;
pub(crate) mod store;
pub(crate) mod text;
