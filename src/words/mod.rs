//! Which words exist, and what is known of them.

pub(crate) mod dict;
pub mod vocabulary;
