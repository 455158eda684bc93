//! Running any job behind a progress bar, and showing its result.

use std::ops::ControlFlow;

use indicatif::HumanDuration;

use crate::interrupt;
use crate::options::OutputOptions;
use crate::terminal::{self, note, print};
use gridlex::job::{Job, JobResult, Progress, Runner};
use gridlex::results::AnyResult;
use gridlex::{Result, report};

/// Where a job's result goes.
#[derive(clap::Args)]
pub struct JobOptions {
    #[command(flatten)]
    output: OutputOptions,
    /// Carry on from the file of --out, if it exists, whose settings stand in for omitted options
    #[arg(long, requires = "out", help_heading = "Output")]
    resume: bool,
}

impl JobOptions {
    /// Runs `job` until it ends or a signal comes. `remark` sees the result before it is printed.
    pub fn run<J>(self, job: J, remark: impl FnOnce(&J::Output)) -> Result<()>
    where
        J: Job<Output: Into<AnyResult>>,
    {
        self.run_with(job, |result, json| {
            remark(&result);
            show(&result.into(), json)
        })
    }

    /// As [`run`](Self::run), for a result that `show` prints, as JSON if it is told so.
    pub fn run_with<J: Job>(
        self,
        job: J,
        show: impl FnOnce(J::Output, bool) -> Result<()>,
    ) -> Result<()> {
        let OutputOptions { json, out, force } = self.output;
        let runner = out.iter().fold(Runner::new(), Runner::out).force(force).resume(self.resume);
        let runner = runner.notes(terminal::notes()).stop_on(interrupt::stop());
        let finished = runner.on_progress(watcher()).run(job)?;
        let shown = show(finished.result, json);
        if finished.was_stopped {
            note(match out {
                Some(_) => format!("stopped early; to go on, run: {}", resume_command()),
                None => "stopped early; with --out FILE, the work can be resumed".into(),
            });
        }
        finished.failure.map_or(shown, Err)
    }
}

/// Prints `result` as text, or as JSON with its caveats aside.
pub fn show(result: &AnyResult, as_json: bool) -> Result<()> {
    if !as_json {
        return print(report::text(result, terminal::width()));
    }
    report::caveats(result).into_iter().for_each(note);
    print(result.to_json())
}

/// Draws a bar. Signals are caught from its first call on, since before that nothing can be lost.
fn watcher() -> impl FnMut(&Progress) -> ControlFlow<()> {
    const STEPS: f64 = 1000.0;
    let mut bar = None;
    move |progress| {
        let bar = bar.get_or_insert_with(|| {
            interrupt::catch();
            progress.share.map_or_else(terminal::spinner, |_| terminal::progress_bar(STEPS as u64))
        });
        let left = progress.left.map(|left| format!(", {} left", HumanDuration(left)));
        bar.set_position((progress.share.unwrap_or(0.0) * STEPS) as u64);
        bar.set_message(format!("{progress}{}", left.unwrap_or_default()));
        ControlFlow::Continue(())
    }
}

/// This process's command line with `--resume`, quoted for a shell.
fn resume_command() -> String {
    let args = std::env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned());
    let args: Vec<_> = args.filter(|arg| arg != "--force" && arg != "--resume").collect();
    let args = shlex::try_join(args.iter().map(String::as_str)).expect("no argument holds a NUL");
    format!("gridlex {args} --resume")
}
