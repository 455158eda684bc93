//! The native half of the Python package: keywords in, a call to the library, and its result out.

mod boards;
mod call;
mod dictionary;
mod error;
mod jobs;
mod keywords;

mod results;
mod wordsearch;

use pyo3::prelude::*;

#[pymodule]
mod _gridlex {
    #[pymodule_export]
    use super::boards::{Solved, generate, score, solve};
    #[pymodule_export]
    use super::call::Progress;
    #[pymodule_export]
    use super::dictionary::Dictionary;
    #[pymodule_export]
    use super::error::Error;
    #[pymodule_export]
    use super::jobs::{run, show_dice};
    #[pymodule_export]
    use super::results::{Saved, load, merge, report, write};
    #[pymodule_export]
    use super::wordsearch::{Puzzles, make_puzzles, order_puzzles, solve_puzzles};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
