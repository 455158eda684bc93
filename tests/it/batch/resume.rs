//! Checkpoints, signals and `--resume`.

use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use super::*;

impl Sandbox {
    pub(super) fn spawn_batch(&self, args: &str) -> Child {
        let mut command = self.command(args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    /// Waits until `child` has saved at least `boards` in `out.json`, and returns how many.
    pub(crate) fn await_checkpoint(&self, child: &mut Child, boards: u64) -> u64 {
        loop {
            let saved = self.path("out.json").exists().then(|| self.saved_batch("out.json"));
            match saved.and_then(|saved| saved["boards"].as_u64()) {
                Some(saved) if saved >= boards => return saved,
                _ => assert_eq!(child.try_wait().unwrap(), None),
            }
            sleep(Duration::from_millis(20));
        }
    }
}

pub(super) fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}

#[test]
fn checkpoints_outlast_kills_and_add_up_to_an_unbroken_run() {
    let (sandbox, batch) = (Sandbox::new(), "batch --size 3 --seed 6 --word-stats");
    let endless =
        format!("{batch} --boards 1T --threads 1 --strategy general --out out.json --resume");
    let mut boards = 0;
    for _ in 0..2 {
        let mut child = sandbox.spawn_batch(&endless);
        sandbox.await_checkpoint(&mut child, boards + 1);
        kill(child);
        boards = sandbox.saved_batch("out.json")["boards"].as_u64().unwrap();
    }
    let mut unbroken = sandbox.batch_result(&format!("{batch} --boards {boards}"));
    unbroken["partial"] = true.into();
    assert_eq!(outside_run(sandbox.saved_batch("out.json")), unbroken);
}

#[test]
fn a_kill_at_any_moment_leaves_a_run_that_resumes() {
    let (sandbox, batch) = (sandbox(), format!("batch {SMALL} --seed 6 --boards 50k --word-stats"));
    let resume = format!("{batch} --out out.json --resume");
    for microseconds in (0..12).map(|step| 50 << step) {
        let child = sandbox.spawn_batch(&resume);
        sleep(Duration::from_micros(microseconds));
        kill(child);
    }
    assert_eq!(sandbox.batch_result(&resume), sandbox.batch_result(&batch));
}

#[cfg(unix)]
#[test]
fn a_signal_saves_shows_the_partial_result_and_says_how_to_go_on() {
    for signal in ["INT", "TERM"] {
        let sandbox = sandbox();
        std::fs::rename(sandbox.path("words.txt"), sandbox.path("my $words")).unwrap();
        let mut child =
            sandbox.spawn_batch("batch --dict 'my $words' --boards 1T --out out.json --force");
        sandbox.await_checkpoint(&mut child, 0);
        crate::support::signal(signal, child.id());

        let output = child.wait_with_output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        assert_eq!(output.status.code(), Some(130));
        assert!(stdout.contains("Partial result"), "{stdout}");
        let advice = "gridlex batch --dict 'my $words' --boards 1T --out out.json --resume\n";
        assert!(stderr.ends_with(advice), "{stderr}");
        assert_eq!(sandbox.saved_batch("out.json")["partial"], true);
    }
}

#[test]
fn resuming_takes_omitted_options_from_the_file_and_refuses_others() {
    let sandbox = sandbox();
    let options =
        "--dice big --min-length 3 --boards 90 --start 5 --shard 1/2 --top 2 --word-stats";
    let options = format!("{options} --strategy bitset");
    let first =
        sandbox.batch_result(&format!("batch --dict words.txt {options} --seed 3 --out out.json"));
    let resume = "batch --out out.json --resume";
    assert_eq!(sandbox.batch_result(&format!("{resume} --dict words.txt")), first);

    let saved = sandbox.read("out.json");
    assert_eq!(sandbox.saved_batch("out.json")["run"]["strategy"], "bitset");
    sandbox.run(resume).fails(1, "cannot resume out.json: it has dictionary (28 words");
    for (options, cause) in [
        ("--seed 4", "seed (3), not (4)"),
        ("--boards 91", "--boards (90), not (91)"),
        ("--start 0", "--start (5), not (0)"),
        ("--shard 0/2", "--shard (1/2), not (0/2)"),
        ("--dice master", "letters (big dice), not (master dice)"),
        ("--max-length 5", "rules"),
        ("--top 3", "--top (2), not (3)"),
        ("--from words.txt", "source"),
    ] {
        sandbox.run(&format!("{resume} --dict words.txt {options}")).fails(1, cause);
    }
    assert_eq!(sandbox.read("out.json"), saved);
}

#[test]
fn a_bad_destination_fails_before_the_work() {
    let sandbox = sandbox();
    sandbox.run("batch --boards 1T --out no/such/folder.json").fails(1, "cannot write no/such");
    sandbox.run("batch --boards 1T --out words.txt").fails(1, "--force");
    sandbox
        .run("batch --boards 1T --out words.txt --resume")
        .fails(1, "not a whole gridlex result");
    assert!(sandbox.read("words.txt").starts_with("ant\n"));
}

/// A limit on the size of files stands in for a full disk: the first checkpoint fits, and no more.
#[cfg(unix)]
#[test]
fn a_failed_save_leaves_the_last_file_whole_and_still_prints() {
    let (sandbox, batch) = (sandbox(), format!("batch {SMALL} --seed 1 --boards 500 --top 200"));
    let whole = sandbox.batch_result(&batch);
    let mut limited = std::process::Command::new("sh");
    limited.args(["-c", "ulimit -f 4; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_gridlex")]);
    limited.args(format!("{batch} --json --out out.json").split(' '));
    limited.current_dir(sandbox.path(".")).env("GRIDLEX_CACHE", sandbox.path("cache"));

    let ran = crate::support::Ran::of(limited, "");
    assert_eq!(outside_run(serde_json::from_str(&ran.stdout).unwrap()), whole);
    ran.fails(1, "cannot write out.json");
    assert_eq!(sandbox.names(), ["cache", "out.json", "words.txt"]);
    assert_eq!(sandbox.batch_result("batch --dict words.txt --out out.json --resume"), whole);
}
