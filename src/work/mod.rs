//! Long work over many boards.

pub mod batch;
pub mod bench;
pub mod search;
pub mod tail;
