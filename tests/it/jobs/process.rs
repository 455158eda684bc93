//! Signals that were ignored from the start, and limits on memory.

use std::process::{Command, Stdio};

use super::*;
use crate::support::{Ran, signal};

/// `gridlex` with `args`, started by a shell that has first run `setup`.
fn after(sandbox: &Sandbox, setup: &str, args: &str) -> Command {
    let (gridlex, mut shell) = (sandbox.command(args), Command::new("sh"));
    shell.args(["-c", &format!("{setup}; exec \"$0\" \"$@\"")]).arg(gridlex.get_program());
    shell.args(gridlex.get_args()).current_dir(sandbox.path("."));
    shell.env("GRIDLEX_CACHE", sandbox.path("cache"));
    shell
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    let sandbox = sandbox();
    let batch = "batch --dict words.txt --boards 1T --threads 1 --out out.json";
    let mut child =
        after(&sandbox, "trap '' HUP INT", batch).stdout(Stdio::null()).spawn().unwrap();
    sandbox.await_checkpoint(&mut child, 0);
    ["HUP", "INT"].iter().for_each(|name| signal(name, child.id()));
    let later = sandbox.await_checkpoint(&mut child, 1);
    sandbox.await_checkpoint(&mut child, later + 1);
    signal("TERM", child.id());
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[cfg(target_os = "linux")]
#[test]
fn scarce_memory_ends_in_the_result_or_an_error_that_names_the_threads() {
    let sandbox = sandbox();
    for job in ["batch --seed 1 --boards 200k", JOBS[2], JOBS[3]] {
        let job = format!("{job} --dict words.txt");
        let expected = sandbox.findings(&job);
        for (kibibytes, threads) in [(1_048_576, 16), (200_000, 16), (200_000, 4000)] {
            let args = format!("{job} --json --threads {threads}");
            let ran = Ran::of(after(&sandbox, &format!("ulimit -v {kibibytes}"), &args), "");
            if ran.status == Some(0) && threads < 4000 {
                assert_eq!(ran.json()["config"], expected["config"]);
            } else {
                ran.fails(1, "--threads");
            }
        }
    }
}
