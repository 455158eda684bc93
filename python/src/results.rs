//! Results: loading, merging, showing and saving them.

use std::path::PathBuf;

use gridlex::job::JobResult;
use gridlex::report::{Report, ReportOptions};
use gridlex::results::{AnyResult, MergeOptions};
use gridlex::{Input, OutputFile};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;
use crate::error::Result;
use crate::keywords::{Keywords, input};

/// The result of any job.
#[pyclass(frozen, module = "gridlex._gridlex")]
pub struct Saved(pub AnyResult);

#[pymethods]
impl Saved {
    #[new]
    fn new(py: Python, json: &str) -> Result<Self> {
        Ok(Self(py.detach(|| AnyResult::open(Input::bytes("the result", json)))?))
    }

    fn command(&self) -> &'static str {
        self.0.command()
    }

    fn to_json(&self, py: Python) -> String {
        py.detach(|| self.0.to_json())
    }

    fn save(&self, py: Python, path: PathBuf) -> Result<()> {
        Ok(py.detach(|| self.0.save(path))?)
    }

    fn text(&self, width: usize) -> String {
        gridlex::report::text(&self.0, width)
    }

    fn finding(&self) -> Result<String> {
        Ok(self.report()?.finding())
    }

    fn brief(&self) -> Result<String> {
        Ok(self.report()?.brief())
    }

    fn csv(&self, table: &str) -> Result<String> {
        Ok(self.report()?.csv(table.parse()?))
    }
}

impl Saved {
    fn report(&self) -> gridlex::Result<Report> {
        Report::new([(self.0.command(), self.0.clone())])
    }
}

/// Results, each in hand or in a file.
fn inputs(parts: Vec<Bound<PyAny>>) -> Result<Vec<Input>> {
    let each = |(number, part): (u64, Bound<PyAny>)| match part.cast::<Saved>().map(Bound::get) {
        Ok(Saved(result)) => {
            Ok(Input::bytes(format!("{}-{number}.json", result.command()), result.to_json()))
        }
        Err(_) => input("results", &part),
    };
    (1..).zip(parts).map(each).collect()
}

#[pyfunction]
pub fn load(py: Python, path: &Bound<PyAny>) -> Result<Saved> {
    let file = input("the result", path)?;
    Call::new().run(py, None, move |_| AnyResult::open(file).map(Saved))
}

#[pyfunction]
pub fn merge(
    parts: Vec<Bound<PyAny>>,
    options: &Bound<PyDict>,
    progress: Option<Bound<PyAny>>,
) -> Result<Saved> {
    let call = Call::new();
    let mut merge = Keywords::read(options, MergeOptions::default(), call.notes())?;
    merge.files.extend(inputs(parts)?);
    call.run(options.py(), progress.as_ref(), move |link| {
        merge.run(|progress| link.show(progress))?.into_result().map(Saved)
    })
}

/// Writes `out` if it is given. Returns the finding, the page and its opening.
#[pyfunction]
pub fn report(
    parts: Vec<Bound<PyAny>>,
    options: &Bound<PyDict>,
) -> Result<(String, String, String)> {
    let keywords = Keywords::new(options)?;
    let mut wanted = keywords.take(ReportOptions::default())?;
    keywords.finish()?;
    wanted.files.extend(inputs(parts)?);
    Call::new().run(options.py(), None, move |_| {
        let report = wanted.make()?;
        Ok((report.finding(), report.html()?, report.brief()))
    })
}

/// Replaces the file at `path`, whole or not at all.
#[pyfunction]
pub fn write(py: Python, path: PathBuf, content: &[u8]) -> Result<()> {
    Ok(py.detach(|| OutputFile::claim(path, true)?.write(content))?)
}
