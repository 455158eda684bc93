//! The command of each job: running it behind a progress bar, and showing its result.

use std::ops::ControlFlow;

use clap::{ArgMatches, Args, Command};
use indicatif::HumanDuration;

use crate::flags::{self, Json};
use crate::interrupt;
use crate::terminal::{self, note, print};
use gridlex::AnyJob;
use gridlex::job::{Finished, Progress, Runner, SaveOptions};
use gridlex::options::Declared;
use gridlex::results::AnyResult;
use gridlex::{Result, report};

/// Adds the command of every job to `gridlex`, after the others that share its first word.
pub fn add_all(gridlex: Command) -> Command {
    AnyJob::all().iter().fold(gridlex, |gridlex, job| match job.command().split_once(' ') {
        Some((group, name)) => {
            gridlex.mut_subcommand(group, |it| it.subcommand(command(job, name)))
        }
        None => gridlex.subcommand(command(job, job.command()).display_order(0)),
    })
}

fn command(job: &AnyJob, name: &'static str) -> Command {
    let example =
        |arguments| format!("\n  gridlex {} {arguments}", job.command()).trim_end().to_owned();
    let examples: String = job.examples().iter().map(example).collect();
    let options = [job.declarations(), SaveOptions::default().declarations()].concat();
    let command = Json::augment_args(flags::add(Command::new(name), &options));
    command.about(job.about()).long_about(None).after_help(format!("Examples:{examples}"))
}

/// Runs the job that was asked for, if one was, until it ends or a signal comes.
pub fn run_any(matches: &ArgMatches) -> Option<Result<()>> {
    AnyJob::all().into_iter().find_map(|job| {
        let own = job.command().split(' ').try_fold(matches, |matches, word| {
            matches.subcommand().filter(|&(name, _)| name == word).map(|(_, own)| own)
        });
        own.map(|own| run(job, own))
    })
}

fn run(mut job: AnyJob, matches: &ArgMatches) -> Result<()> {
    let mut save = SaveOptions::default();
    job.set(flags::values(matches, job.declarations()))?;
    save.set(flags::values(matches, save.declarations()))?;
    job.as_mut().notes = terminal::notes();
    let advice = match save.out {
        Some(_) => format!("to go on, run: {}", resume_command()),
        None => "with --out FILE, the work can be resumed".into(),
    };
    let runner = Runner::new().save(save).notes(terminal::notes()).stop_on(interrupt::stop());
    // Signals are caught only once the work has begun, since before that nothing can be lost.
    let finished = job.run(runner.on_progress(watcher(interrupt::catch)))?;
    let shown = show(&finished, matches.get_flag("json"));
    if finished.was_stopped {
        note(format_args!("stopped early; {advice}"));
    }
    finished.into_result().and(shown)
}

/// Prints a result as text, or as JSON with its caveats aside.
pub fn show(finished: &Finished<AnyResult>, as_json: bool) -> Result<()> {
    if !as_json {
        return print(report::text(&finished.result, terminal::width()));
    }
    report::caveats(&finished.result).into_iter().for_each(note);
    print(&*finished.to_json())
}

/// Draws a bar. It calls `begin` when it first does.
pub fn watcher(begin: fn()) -> impl FnMut(&Progress) -> ControlFlow<()> {
    const STEPS: f64 = 1000.0;
    let mut bar = None;
    move |progress| {
        let bar = bar.get_or_insert_with(|| {
            begin();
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
