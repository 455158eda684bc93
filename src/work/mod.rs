//! Long work over many boards.

pub mod batch;
pub mod bench;
pub mod dice;
pub mod job;
pub mod prove;
pub mod results;
pub mod search;
pub mod tail;
