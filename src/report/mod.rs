//! Results as people read them: text, charts, HTML and PDF. Nothing here prints.

mod batch;
pub mod bench;
mod comparison;
mod dice;
mod drawing;
mod faces;
pub mod game;
pub(crate) mod layout;
pub(crate) mod markup;
mod notebook;
mod prove;
pub mod puzzle;
mod search;
mod solution;
mod tail;
mod traced;

pub use comparison::{Chart, Format, Report, ReportOptions, Table};
pub use dice::profile;
pub use faces::{Face, faces};
pub use solution::{Solved, SolvedOptions, Sort};

use crate::base::escape::{escaped, escaped_lines};
use crate::work::results::AnyResult;

/// The report of a job.
trait Shown {
    fn text(&self, width: usize) -> String;

    fn caveats(&self) -> Vec<String> {
        Vec::new()
    }
}

macro_rules! shown {
    ($($name:ident: $job:ty => $result:ty,)+) => {
        fn shown(result: &AnyResult) -> &dyn Shown {
            match result { $(AnyResult::$name(result) => result,)+ }
        }
    };
}

crate::work::each_job!(shown);

/// A result as the command prints it, in about `width` columns.
pub fn text(result: &AnyResult, width: usize) -> String {
    escaped_lines(shown(result).text(width))
}

/// What a reader should know before trusting a result, a sentence each. [`text`] includes them.
pub fn caveats(result: &AnyResult) -> Vec<String> {
    shown(result).caveats().iter().map(escaped).collect()
}
