//! A long call. It works on a thread of its own, without the GIL, while the caller's thread passes
//! on its notes and its progress, and listens for Ctrl-C.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

use gridlex::Notes;
use gridlex::job::{self, Stop};
use pyo3::exceptions::{PyMemoryError, PyRuntimeError};
use pyo3::prelude::*;

use crate::error::Result;
use crate::keywords::as_keyword;

const TICK: Duration = Duration::from_millis(50);
/// How long interrupted work is given to save itself. After that it ends unwatched.
const GRACE: Duration = Duration::from_millis(900);

/// How far a call has come.
#[pyclass(frozen, module = "gridlex", str = "{0}")]
pub struct Progress(job::Progress);

#[pymethods]
impl Progress {
    /// How much is done, in `unit`s.
    #[getter]
    fn done(&self) -> u64 {
        self.0.done
    }

    /// What `done` counts: boards, replicates and so on.
    #[getter]
    fn unit(&self) -> &'static str {
        self.0.unit
    }

    /// The share of the work that is done, from 0 to 1, if its extent is known.
    #[getter]
    fn share(&self) -> Option<f64> {
        self.0.share
    }

    /// The best score so far, for work that looks for one.
    #[getter]
    fn best(&self) -> Option<u64> {
        self.0.best
    }

    /// The seconds that are left at this pace.
    #[getter]
    fn left(&self) -> Option<f64> {
        self.0.left.map(|left| left.as_secs_f64())
    }

    fn __repr__(&self) -> String {
        format!("<Progress: {}>", self.0)
    }
}

enum Event {
    Note(String),
    Progress(job::Progress),
    Ended,
}

/// The working thread's side of a call.
pub struct Link {
    events: Sender<Event>,
    pub stop: Stop,
}

impl Link {
    pub fn notes(&self) -> Notes {
        let events = self.events.clone();
        Notes::spelled(as_keyword, move |note| _ = events.send(Event::Note(note.into())))
    }

    /// Reports `progress`, and says whether to go on.
    pub fn show(&self, progress: &job::Progress) -> ControlFlow<()> {
        self.events.send(Event::Progress(*progress)).ok();
        if self.stop.is_requested() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

pub struct Call {
    link: Link,
    events: Receiver<Event>,
}

impl Call {
    pub fn new() -> Self {
        let (sender, events) = channel();
        Self { link: Link { events: sender, stop: Stop::default() }, events }
    }

    pub fn notes(&self) -> Notes {
        self.link.notes()
    }

    /// Does brief `work` on this thread.
    pub fn run_here<T: Send>(
        self,
        py: Python,
        work: impl FnOnce() -> gridlex::Result<T> + Send,
    ) -> Result<T> {
        let outcome = py.detach(work);
        self.events.try_iter().try_for_each(|event| pass_on(py, event, None, &self.link.stop))?;
        Ok(outcome?)
    }

    /// Does `work`. If the `progress` callback returns False, the work is asked to stop.
    pub fn run<T: Send + 'static>(
        self,
        py: Python,
        progress: Option<&Bound<PyAny>>,
        work: impl FnOnce(&Link) -> gridlex::Result<T> + Send + 'static,
    ) -> Result<T> {
        let Self { link, mut events } = self;
        let stop = link.stop.clone();
        let worker = thread::Builder::new().spawn(move || {
            let outcome = work(&link);
            link.events.send(Event::Ended).ok();
            outcome
        });
        let worker = worker
            .map_err(|error| PyMemoryError::new_err(format!("cannot start a thread: {error}")))?;
        loop {
            let events = &mut events;
            let passed = match py.detach(move || events.recv_timeout(TICK)) {
                Ok(Event::Ended) => break,
                Ok(event) => pass_on(py, event, progress, &stop),
                Err(_) if worker.is_finished() => break,
                Err(_) => Ok(()),
            };
            if let Err(interruption) = passed.and_then(|()| py.check_signals()) {
                stop.request();
                let asked = Instant::now();
                while !worker.is_finished() && asked.elapsed() < GRACE {
                    py.detach(|| thread::sleep(TICK / 10));
                }
                return Err(interruption.into());
            }
        }
        let outcome = py.detach(|| worker.join());
        Ok(outcome.map_err(|_| PyRuntimeError::new_err("gridlex met a fault of its own"))??)
    }
}

fn pass_on(py: Python, event: Event, progress: Option<&Bound<PyAny>>, stop: &Stop) -> PyResult<()> {
    match (event, progress) {
        (Event::Note(note), _) => {
            let logger = py.import("logging")?.call_method1("getLogger", ("gridlex",))?;
            logger.call_method1("warning", ("%s", note))?;
        }
        (Event::Progress(now), Some(callback)) => {
            let answer = callback.call1((Progress(now),))?;
            if answer.extract::<bool>().is_ok_and(|goes_on| !goes_on) {
                stop.request();
            }
        }
        _ => {}
    }
    Ok(())
}
