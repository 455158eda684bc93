//! Results as people read them: text, charts, HTML and PDF. Nothing here prints.

mod batch;
pub mod bench;
mod comparison;
mod dice;
mod drawing;
pub mod game;
pub(crate) mod layout;
pub(crate) mod markup;
mod notebook;
mod prove;
pub mod puzzle;
mod search;
mod solution;
mod tail;

pub use comparison::{Chart, Format, Report, Table};
pub use dice::profile;
pub use solution::Solved;

use crate::work::results::AnyResult;

/// A result as the command prints it, in about `width` columns.
pub fn text(result: &AnyResult, width: usize) -> String {
    match result {
        AnyResult::Batch(summary) => batch::text(summary, width),
        AnyResult::Tail(estimate) => tail::text(estimate),
        AnyResult::Search(records) => search::text(records),
        AnyResult::Prove(proof) => prove::text(proof),
    }
}

/// What a reader should know before trusting a result, a sentence each. [`text`] includes them.
pub fn caveats(result: &AnyResult) -> Vec<String> {
    match result {
        AnyResult::Batch(summary) => batch::caveats(summary),
        AnyResult::Tail(estimate) => tail::caveats(estimate),
        AnyResult::Prove(proof) => prove::caveats(proof),
        _ => Vec::new(),
    }
}
