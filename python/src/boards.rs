//! Solving, scoring and generating boards.

use std::sync::Arc;

use gridlex::batch::{BoardLines, GenerateOptions, listed};
use gridlex::job::Progress;
use gridlex::solver::Tally;
use gridlex::{Settings, report};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict, PyString};

use crate::call::{Call, Link};
use crate::error::Result;
use crate::keywords::{Keywords, refusal};

/// A word, its points and its path.
type Word<'a> = (&'a str, u16, Vec<(usize, usize)>);

#[pyclass(frozen, module = "gridlex._gridlex")]
pub struct Solved {
    solved: Arc<report::Solved>,
    /// Whether its text has the words that use each tile.
    shows_tiles: bool,
}

#[pymethods]
impl Solved {
    #[getter]
    fn board(&self) -> String {
        self.solved.board.to_string()
    }

    #[getter]
    fn score(&self) -> u64 {
        self.solved.solution.score
    }

    fn words(&self) -> Vec<Word<'_>> {
        self.solved
            .listed()
            .into_iter()
            .map(|found| (&*found.word, found.points, found.path.clone()))
            .collect()
    }

    /// Its JSON, its text and its HTML.
    fn forms(&self, py: Python, width: usize) -> Result<(String, String, String)> {
        let (solved, shows_tiles) = (self.solved.clone(), self.shows_tiles);
        Call::new().run(py, None, move |_| {
            let tiles = shows_tiles.then(|| format!("\n{}", solved.tiles_text()));
            Ok((
                solved.to_json(),
                solved.to_text(width) + &tiles.unwrap_or_default(),
                solved.to_html(),
            ))
        })
    }
}

#[pyfunction]
pub fn solve(board: Option<String>, options: &Bound<PyDict>) -> Result<Solved> {
    let (py, call) = (options.py(), Call::new());
    let mut options = Keywords::read(options, report::SolvedOptions::default(), call.notes())?;
    let is_brief = options.out.is_none()
        && options.solve.common.dictionary.is_some()
        && board.as_deref().is_some_and(is_brief);
    options.solve.board.extend(board);
    let work =
        move || Ok(Solved { solved: Arc::new(options.make()?), shows_tiles: options.solve.tiles });
    if is_brief { call.run_here(py, work) } else { call.run(py, None, move |_| work()) }
}

/// Whether a board is solved sooner than a thread starts, so that Ctrl-C need not be listened for.
/// Wildcards and many copies of a letter make for many paths.
fn is_brief(board: &str) -> bool {
    let letters = board.to_lowercase();
    let is_rare = |letter: char| letters.matches(letter).count() <= 5;
    board.len() <= 40 && letters.chars().all(|c| c == '/' || c.is_alphabetic() && is_rare(c))
}

/// The scores and the counts of words as the bytes of two arrays, and any canonical boards.
#[pyfunction]
pub fn score<'py>(
    boards: Option<Vec<Bound<'py, PyString>>>,
    options: &Bound<'py, PyDict>,
    progress: Option<Bound<PyAny>>,
) -> Result<(Bound<'py, PyByteArray>, Bound<'py, PyByteArray>, Vec<String>)> {
    let (py, call) = (options.py(), Call::new());
    let mut options = Keywords::read(options, listed::ScoreOptions::default(), call.notes())?;
    let canonical = std::mem::take(&mut options.reading.canonical);
    if boards.is_some() == options.file.is_some() {
        return Err(refusal("score", "give either boards or file=").into());
    }
    let (mut text, mut ends) = (String::new(), vec![0]);
    for board in boards.iter().flatten() {
        text += board.to_str()?;
        ends.push(text.len());
    }
    let (tallies, turned) = call.run(py, progress.as_ref(), move |link| {
        let settings = Settings::new(&options.common)?;
        let canonical = canonical.then_some(&settings);
        options.common.threads.run(|| {
            if options.file.is_some() {
                return gather(listed::Scores::open(&options)?, None, canonical, link);
            }
            let texts = ends.windows(2).map(|ends| &text[ends[0]..ends[1]]);
            gather(listed::score_texts(texts, &settings)?, Some(ends.len() - 1), canonical, link)
        })
    })?;
    let array = |of: fn(&Tally) -> i64| {
        PyByteArray::new(py, bytemuck::cast_slice(&tallies.iter().map(of).collect::<Vec<_>>()))
    };
    Ok((array(|tally| tally.score as i64), array(|tally| tally.words.into()), turned))
}

fn gather(
    runs: impl Iterator<Item = gridlex::Result<listed::Scored>>,
    total: Option<usize>,
    canonical: Option<&Settings>,
    link: &Link,
) -> gridlex::Result<(Vec<Tally>, Vec<String>)> {
    let (mut tallies, mut turned) = (Vec::new(), Vec::new());
    for run in runs {
        let run = run?;
        tallies.extend_from_slice(run.tallies());
        for ((board, _), settings) in run.iter().zip(canonical.iter().cycle()) {
            turned.push(settings.canonical(&board.parse()?).to_string());
        }
        let share = total.map(|total| tallies.len() as f64 / total as f64);
        if link.show(&Progress::new(tallies.len() as u64, "boards", share)).is_break() {
            break;
        }
    }
    Ok((tallies, turned))
}

/// The lines that `gridlex generate` prints.
#[pyfunction]
pub fn generate(options: &Bound<PyDict>, progress: Option<Bound<PyAny>>) -> Result<String> {
    let (py, call) = (options.py(), Call::new());
    let options = Keywords::read(options, GenerateOptions::default(), call.notes())?;
    call.run(py, progress.as_ref(), move |link| {
        options.common.threads.run(|| {
            let (mut lines, mut text) = (BoardLines::new(&options)?, String::new());
            while let Some(more) = lines.next().transpose()? {
                let no_room =
                    |_| gridlex::Error::io("the boards", std::io::ErrorKind::OutOfMemory.into());
                text.try_reserve(more.len()).map_err(no_room)?;
                text += &more;
                if link
                    .show(&Progress::new(lines.tried(), "boards", Some(lines.share())))
                    .is_break()
                {
                    break;
                }
            }
            Ok(text)
        })
    })
}
