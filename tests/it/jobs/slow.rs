//! Work ends when it is told to, however slow its boards.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use gridlex::job::Runner;
use gridlex::options::Declared;
use gridlex::solver::{Outcome, Solver, Strategy};
use gridlex::{AnyJob, Dictionary, Input, Threads};

/// Never finishes a block.
struct Stuck;

static HAS_BEGUN: AtomicBool = AtomicBool::new(false);

impl Solver for Stuck {
    fn solve(&mut self, _: &[u8], _: &mut Outcome) {
        HAS_BEGUN.store(true, Relaxed);
        loop {
            std::thread::sleep(Duration::MAX);
        }
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self)
    }

    fn table_bytes(&self) -> usize {
        0
    }
}

#[test]
fn no_job_waits_for_a_solver_once_it_is_stopped_or_out_of_time() {
    let boards = || ("from", Input::bytes("boards", "te/as\n").into());
    let cases = [
        ("batch", vec![]),
        ("batch", vec![boards()]),
        ("tail", vec![("at", "3".into())]),
        ("search", vec![]),
        ("prove", vec![("at", "1".into())]),
        ("dice design", vec![]),
    ];
    for (command, values) in cases {
        let mut job = AnyJob::all().into_iter().find(|job| job.command() == command).unwrap();
        job.set([values, vec![("size", "2".into()), ("alphabet", "aest".into())]].concat())
            .unwrap();
        let common = job.as_mut();
        common.dictionary = Dictionary::from_words(["tea", "teas"]).ok();
        common.strategy = Some(Strategy::new("stuck", "", |_| Ok(Box::new(Stuck))));
        common.threads = Threads::new(1);

        HAS_BEGUN.store(false, Relaxed);
        let watcher = |_: &_| {
            if HAS_BEGUN.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let stopped = job.clone().run(Runner::new().on_progress(watcher)).unwrap();
        assert!(
            stopped.was_stopped && stopped.to_json().contains(r#""interrupted":true"#),
            "{command}"
        );

        if job.set(vec![("time", "0.2s".into())]).is_ok() {
            let ended = job.run(Runner::new()).unwrap();
            assert!(!ended.was_stopped, "{command}");
            assert!(!gridlex::report::text(&ended.into_result().unwrap(), 80).is_empty());
        }
    }
}
