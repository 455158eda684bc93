//! Results: loading, merging, showing and saving them.

use std::path::PathBuf;

use gridlex::job::{JobResult, Progress};
use gridlex::report::{Format, Report};
use gridlex::results::{AnyResult, Merger, files};
use gridlex::{OutputFile, values};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::call::Call;
use crate::error::Result;
use crate::keywords::{self, Keywords};

/// The result of any job.
#[pyclass(frozen, module = "gridlex._gridlex")]
pub struct Saved(pub AnyResult);

#[pymethods]
impl Saved {
    #[new]
    fn new(py: Python, json: &str) -> Result<Self> {
        Ok(Self(py.detach(|| AnyResult::from_json(json))?))
    }

    fn command(&self) -> &'static str {
        self.0.command()
    }

    fn to_json(&self, py: Python) -> String {
        py.detach(|| self.0.to_json())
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
struct Parts(Vec<(PathBuf, Option<AnyResult>)>);

impl Parts {
    fn new(parts: Vec<Bound<PyAny>>) -> Result<Self> {
        let mut all = Vec::new();
        for (number, part) in (1..).zip(parts) {
            match part.cast::<Saved>().map(|saved| saved.get().0.clone()) {
                Ok(result) => {
                    all.push((format!("{}-{number}.json", result.command()).into(), Some(result)))
                }
                Err(_) => all.extend(
                    files(&[keywords::path("results", &part)?])?
                        .into_iter()
                        .map(|path| (path, None)),
                ),
            }
        }
        Ok(Self(all))
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.0.iter().filter(|(_, result)| result.is_none()).map(|(path, _)| path)
    }

    fn open(self) -> impl ExactSizeIterator<Item = gridlex::Result<(String, AnyResult)>> {
        self.0.into_iter().map(|(path, result)| {
            Ok((path.display().to_string(), result.map_or_else(|| AnyResult::open(&path), Ok)?))
        })
    }
}

#[pyfunction]
pub fn load(py: Python, path: PathBuf) -> Result<Saved> {
    Call::new().run(py, None, move |_| AnyResult::open(path).map(Saved))
}

#[pyfunction]
pub fn merge(
    parts: Vec<Bound<PyAny>>,
    options: &Bound<PyDict>,
    progress: Option<Bound<PyAny>>,
) -> Result<Saved> {
    let (py, keywords, call, parts) =
        (options.py(), Keywords::new(options)?, Call::new(), Parts::new(parts)?);
    let mut options = keywords.words(call.notes())?;
    options.threads = keywords.threads()?;
    let (partial, best_of) =
        (keywords.flag("partial")?, keywords.repeated("best_of", values::large_count)?);
    let (out, force) = (keywords.path("out")?, keywords.flag("force")?);
    keywords.finish()?;
    let out =
        out.map(|path| OutputFile::claim(path, force)?.apart_from(options.inputs())).transpose()?;
    call.run(py, progress.as_ref(), move |link| {
        let (mut merger, parts) = (Merger::new(&options), parts.open());
        let total = parts.len() as f64;
        for (done, part) in (0..).zip(parts) {
            if link.show(&Progress::new(done, "results", Some(done as f64 / total))).is_break() {
                return Err(keywords::refusal("merge", "it was stopped"));
            }
            part.and_then(|(name, result)| merger.add(name, result))?;
        }
        let merged = merger.finish()?.with_best_of(&best_of)?;
        let merged = if partial { merged } else { merged.require_whole()? };
        out.map_or(Ok(()), |mut file| file.write(merged.to_json().as_bytes()))?;
        Ok(Saved(merged))
    })
}

/// Writes `out` if it is given. Returns the finding, the page and its opening.
#[pyfunction]
pub fn report(
    parts: Vec<Bound<PyAny>>,
    options: &Bound<PyDict>,
) -> Result<(String, String, String)> {
    let (keywords, parts) = (Keywords::new(options)?, Parts::new(parts)?);
    let (chart, table) = (keywords.parsed("chart")?, keywords.parsed("table")?);
    let (title, best_of) =
        (keywords.parsed::<String>("title")?, keywords.repeated("best_of", values::large_count)?);
    let (out, force) = (keywords.path("out")?, keywords.flag("force")?);
    keywords.finish()?;
    Call::new().run(options.py(), None, move |_| {
        let claim = |path: PathBuf| {
            let format = Format::of_path(&path, chart, table)?;
            OutputFile::claim(path, force)?.apart_from(parts.files()).map(|file| (format, file))
        };
        let out = out.map(claim).transpose()?;
        let report =
            Report::new(parts.open().collect::<gridlex::Result<Vec<_>>>()?)?.best_of(&best_of)?;
        let report = title.as_deref().into_iter().fold(report, Report::title);
        if let Some((format, mut file)) = out {
            file.write(&report.render(format)?)?;
        }
        Ok((report.finding(), report.html()?, report.brief()))
    })
}

/// Replaces the file at `path`, whole or not at all.
#[pyfunction]
pub fn write(py: Python, path: PathBuf, content: &[u8]) -> Result<()> {
    Ok(py.detach(|| OutputFile::claim(path, true)?.write(content))?)
}
