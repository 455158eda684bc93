//! The runner, as a program uses it.

use std::ops::ControlFlow;

use gridlex::job::{Runner, Stop};
use gridlex::{ErrorKind, Threads, batch, search, tail};

use super::*;

fn options(sandbox: &Sandbox) -> gridlex::Options {
    let mut options = gridlex::Options::default();
    (options.dict, options.threads) = (Some(sandbox.path("words.txt").into()), Threads::new(1));
    options
}

#[test]
fn a_watcher_sees_the_work_advance_and_stops_it() {
    let (sandbox, mut job, mut seen) = (sandbox(), batch::Options::default(), None);
    (job.common, job.selection.boards) = (options(&sandbox), Some(1 << 40));
    let runner = Runner::new().out(sandbox.path("out.json")).on_progress(|progress| {
        seen = Some(*progress);
        if progress.done > 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let finished = runner.run(job).unwrap();
    assert!(finished.was_stopped && finished.result.is_partial());
    assert!(seen.unwrap().left.is_some() && seen.unwrap().done <= finished.result.boards());
    let saved = batch::Summary::open(sandbox.path("out.json")).unwrap();
    assert_eq!(saved.score(), finished.result.score());
}

#[test]
fn every_job_can_be_stopped_before_it_has_found_anything_and_resumed() {
    let (sandbox, stop) = (sandbox(), Stop::default());
    stop.request();
    let runner = |name| Runner::new().out(sandbox.path(name)).stop_on(stop.clone());
    let mut tail = tail::Options::default();
    (tail.common, tail.at, tail.seed) = (options(&sandbox), Some(2), Some(1));
    assert_eq!(runner("tail.json").run(tail).unwrap().result.replicates(), 0);
    let budget = "tail --dict words.txt --replicates 2 --population 32";
    assert_eq!(
        sandbox.findings(&format!("{budget} --out tail.json --resume")),
        sandbox.findings(&format!("{budget} --at 2 --seed 1"))
    );

    let mut search = search::Options::default();
    search.common = options(&sandbox);
    assert!(runner("search.json").run(search).unwrap().was_stopped);
    sandbox.findings("search --dict words.txt --evaluations 9 --out search.json --resume");
}

#[test]
fn its_errors_have_kinds() {
    let sandbox = sandbox();
    let run = |seed, resume, threads| {
        let mut job = batch::Options::default();
        (job.common, job.selection.boards, job.selection.seed) =
            (options(&sandbox), Some(9), Some(seed));
        job.common.threads = Threads::new(threads);
        let runner = Runner::new().out(sandbox.path("out.json"));
        runner.resume(resume).run(job).map(drop).map_err(|error| error.details())
    };
    run(1, false, 1).unwrap();
    assert_eq!(run(1, false, 1).unwrap_err().kind, ErrorKind::Exists);
    let mismatch = run(2, true, 1).unwrap_err();
    assert_eq!((mismatch.kind, mismatch.value.as_deref()), (ErrorKind::Mismatch, Some("1")));
    assert_eq!(run(1, true, 5000).unwrap_err().limit, Some(4096));
}
