//! `batch --from`

use std::io::Write;

use super::resume::kill;
use super::*;

const FROM: &str = "batch --dict words.txt --word-stats --from";

#[test]
fn generated_boards_sum_up_as_their_seed_does() {
    let (sandbox, options) = (sandbox(), format!("{SMALL} --seed 1 --boards 9000"));
    sandbox.write("boards.txt", sandbox.run(&format!("generate {options}")).ok());
    let mut listed = sandbox.batch_result(&format!("{FROM} boards.txt --threads 3"));
    let seeded = sandbox.batch_result(&format!("batch {options} --word-stats"));
    assert_eq!(
        (&listed["config"]["source"], &listed["config"]["size"]),
        (&"listed".into(), &"3x3".into())
    );
    listed["config"] = seeded["config"].clone();
    assert_eq!(listed, seeded);
}

#[test]
fn the_result_depends_on_the_boards_and_not_on_their_spelling() {
    let sandbox = sandbox();
    sandbox.write("clean.txt", "te/as\n[qu]ie/xst\n");
    sandbox.write("typed.csv", "\u{feff}Board\r\n\"T E A S\"\r\n\r\nQIE XST # second\r\n");
    let clean = sandbox.batch_result(&format!("{FROM} clean.txt"));
    assert_eq!(sandbox.batch_result(&format!("{FROM} typed.csv --qu")), clean);
    assert_eq!((&clean["score"]["sum"], &clean["config"]["size"]), (&13.into(), &Value::Null));
}

#[test]
fn bad_input_is_named() {
    let (sandbox, from) = (sandbox(), format!("{FROM} -"));
    sandbox.run_with_input(&from, "# nothing\n").fails(1, "standard input: there are no boards");
    sandbox.run_with_input(&from, "te/as\nte/a\n").fails(1, "line 2");
    sandbox.run_with_input(&from, "a".repeat(81)).fails(1, "64 cells");

    let ran = sandbox.run_with_input(&format!("{from} --keep-going"), "te/as\nte/a\nte/nt");
    assert!(ran.stdout.starts_with("2 boards as listed: 2x2\n"), "{ran:?}");
    ran.fails(1, "1 bad line skipped");
}

#[test]
fn two_files_results_are_not_merged() {
    let sandbox = sandbox();
    sandbox.run_with_input(&format!("{FROM} - --out a.json"), "te/as").ok();
    sandbox.run_with_input(&format!("{FROM} - --out b.json"), "te/nt").ok();
    sandbox.run("merge a.json b.json").fails(1, "join the two files of boards");
}

#[test]
fn a_killed_run_resumes_on_the_same_boards_and_no_others() {
    let (sandbox, start, rest) = (sandbox(), "te/as\nst/in\n", "ne/st\nta/es\n");
    let resume = format!("{FROM} - --out out.json --resume --json");
    let mut child = sandbox.spawn_batch(&resume);
    child.stdin.as_mut().unwrap().write_all(start.as_bytes()).unwrap();
    sandbox.await_checkpoint(&mut child, 2);
    kill(child);

    for other in [rest, "te/as\n"] {
        sandbox.run_with_input(&resume, other).fails(1, "does not start with the 2 boards");
    }
    sandbox.run("batch --dict words.txt --out out.json --resume").fails(1, "again with --from");
    let [resumed, unbroken] = [resume, format!("{FROM} - --json")].map(|command| {
        outside_run(sandbox.run_with_input(&command, [start, rest].concat()).json())
    });
    assert_eq!(resumed, unbroken);
}
