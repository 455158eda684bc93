//! Word searches.

use std::path::PathBuf;
use std::sync::Arc;

use gridlex::report::puzzle::{Format, Made, MakeOptions, Picture, solution_json, solution_text};
use gridlex::wordsearch::SolveOptions;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;
use crate::error::Result;
use crate::keywords::Keywords;

#[pyclass(frozen, module = "gridlex._gridlex")]
pub struct Puzzles(Arc<Made>);

#[pymethods]
impl Puzzles {
    /// What a file of this name would hold.
    fn render(&self, py: Python, name: PathBuf) -> Result<Vec<u8>> {
        let made = self.0.clone();
        Call::new().run(py, None, move |_| made.render(Format::of(&name)?))
    }
}

#[pyfunction]
pub fn make_puzzles(options: &Bound<PyDict>) -> Result<Puzzles> {
    let call = Call::new();
    let make = Keywords::read(options, MakeOptions::default(), call.notes())?;
    call.run(options.py(), None, move |_| make.make().map(Arc::new).map(Puzzles))
}

/// The JSON and the text of the file's only puzzle, or of `all` that it has.
#[pyfunction]
pub fn solve_puzzles(options: &Bound<PyDict>, all: bool) -> Result<Vec<(String, String)>> {
    let call = Call::new();
    let solve = Keywords::read(options, SolveOptions::default(), call.notes())?;
    let picture = solve.solution.then_some(Picture::Dotted);
    let solutions = call.run(options.py(), None, move |_| {
        if all { solve.solve_all() } else { solve.solve().map(|it| vec![it]) }
    })?;
    Ok(solutions.iter().map(|it| (solution_json(it), solution_text(it, picture))).collect())
}
