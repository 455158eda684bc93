//! Word searches.

use std::path::PathBuf;

use gridlex::report::puzzle::{Format, Made, MakeOptions, solution_json, solution_text};
use gridlex::wordsearch::{self, Words};
use gridlex::{Notes, Options};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;
use crate::error::Result;
use crate::keywords::Keywords;

#[pyclass(frozen, module = "gridlex._gridlex")]
pub struct Puzzles(Made);

#[pymethods]
impl Puzzles {
    /// What a file of this name would hold.
    fn render(&self, py: Python, name: PathBuf) -> Result<Vec<u8>> {
        Ok(py.detach(|| self.0.render(Format::of(&name)?))?)
    }
}

fn sources(words: Vec<String>, given: &Keywords, notes: Notes) -> Result<(Words, Options)> {
    let (mut sources, mut options) = (Words::default(), given.words(notes)?);
    (sources.words, sources.from, sources.columns) =
        (words, given.path("from_")?, given.parsed("columns")?);
    given.lengths_and_size(&mut options)?;
    Ok((sources, options))
}

#[pyfunction]
pub fn make_puzzles(words: Vec<String>, options: &Bound<PyDict>) -> Result<Puzzles> {
    let (given, call, mut make) = (Keywords::new(options)?, Call::new(), MakeOptions::default());
    (make.words, make.common) = sources(words, &given, call.notes())?;
    (make.words.theme, make.words.count) = (given.parsed("theme")?, given.parsed("count")?);
    (make.words.secret, make.words.clues) =
        (given.repeated("secret", str::parse::<String>)?, given.flag("clues")?);
    (make.shape, make.level) = (given.path("shape")?, given.parsed("level")?);
    let directions =
        given.joined("directions", ",", |text| text.split(',').map(str::parse).collect());
    make.directions = directions?.unwrap_or_default();
    (make.alphabet, make.message) = (given.parsed("alphabet")?, given.parsed("message")?);
    (make.seed, make.puzzles, make.font) =
        (given.parsed("seed")?, given.parsed("puzzles")?, given.path("font")?);
    (make.out, make.key_out, make.force) =
        (given.path("out")?, given.path("key_out")?, given.flag("force")?);

    let (style, key, no_key) = (&mut make.style, given.flag("key")?, given.flag("no_key")?);
    style.key = (key || no_key).then_some(key);
    (style.title, style.instructions) = (given.parsed("title")?, given.parsed("instructions")?);
    (style.solution, style.no_list) = (given.flag("solution")?, given.flag("no_list")?);
    (style.lowercase, style.large_print) = (given.flag("lowercase")?, given.flag("large_print")?);
    (style.grid_lines, style.paper) =
        (given.flag("grid_lines")?, given.parsed("paper")?.unwrap_or_default());
    given.finish()?;
    call.run(options.py(), None, move |_| make.make().map(Puzzles))
}

/// Its JSON and its text.
#[pyfunction]
pub fn solve_puzzle(
    grid: PathBuf,
    words: Vec<String>,
    options: &Bound<PyDict>,
) -> Result<(String, String)> {
    let (py, given, call) = (options.py(), Keywords::new(options)?, Call::new());
    let (mut words, options) = sources(words, &given, call.notes())?;
    words.listed = given.flag("listed")?;
    let picture = given.flag("solution")?.then_some(gridlex::report::puzzle::Picture::Dotted);
    given.finish()?;
    let solution = call.run(py, None, move |_| wordsearch::solve(&grid, &words, &options))?;
    Ok((solution_json(&solution), solution_text(&solution, picture)))
}
