//! Word searches and board puzzles.

use std::path::PathBuf;
use std::sync::Arc;

use gridlex::report::puzzle::{
    Format, MakeOptions, Picture, PuzzleOptions, solution_json, solution_text,
};
use gridlex::wordsearch::SolveOptions;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;
use crate::error::Result;
use crate::keywords::Keywords;

#[pyclass(frozen, module = "gridlex._gridlex")]
pub struct Puzzles(Arc<Render>);

type Render = dyn Fn(Format) -> gridlex::Result<Vec<u8>> + Send + Sync;

#[pymethods]
impl Puzzles {
    /// What a file of this name would hold.
    fn render(&self, py: Python, name: PathBuf) -> Result<Vec<u8>> {
        let render = self.0.clone();
        Call::new().run(py, None, move |_| render(Format::of(&name)?))
    }
}

#[pyfunction]
pub fn make_puzzles(options: &Bound<PyDict>) -> Result<Puzzles> {
    let call = Call::new();
    let make = Keywords::read(options, MakeOptions::default(), call.notes())?;
    let made = call.run(options.py(), None, move |_| make.make())?;
    Ok(Puzzles(Arc::new(move |format| made.render(format))))
}

#[pyfunction]
pub fn order_puzzles(options: &Bound<PyDict>) -> Result<Puzzles> {
    let call = Call::new();
    let order = Keywords::read(options, PuzzleOptions::default(), call.notes())?;
    let made = call.run(options.py(), None, move |_| order.make())?;
    Ok(Puzzles(Arc::new(move |format| made.render(format))))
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
