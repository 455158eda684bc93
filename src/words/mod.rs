//! Which words exist, and what is known of them.

pub(crate) mod dict;
mod language;
pub(crate) mod list;
mod packed;
pub mod vocabulary;
