//! `--no-diagonals`, `--wrap` and `--reuse`, in every command.

use serde_json::{Value, json};

use crate::support::Sandbox;

const WORDS: &str = "tea eat ate tat teat state taste tease seat east sets";
const SMALL: &str = "--dict words.txt --size 2x3 --alphabet aest";

fn words(sandbox: &Sandbox, args: &str) -> String {
    let solved = sandbox.run(&format!("solve {args} --dict words.txt --json")).json();
    let words = solved["words"].as_array().unwrap().iter().map(|it| it["word"].as_str().unwrap());
    Vec::from_iter(words).join(" ")
}

#[test]
fn each_changes_the_words_of_a_board() {
    let sandbox = Sandbox::with_words(WORDS);
    sandbox.write("torus.toml", "wrap = true\nno-diagonals = true");
    for (args, expected) in [
        ("te/ax", "ate eat tea"),
        ("te/ax --no-diagonals", "ate"),
        ("tea/", "tea"),
        ("tea/ --wrap", "ate eat tea"),
        ("te/ax --reuse", "ate eat tat tea teat"),
        ("txe/axx/xxx --rules torus.toml", "ate"),
    ] {
        assert_eq!(words(&sandbox, args), expected, "{args}");
    }
}

#[test]
fn a_cell_that_is_reused_counts_each_time() {
    let sandbox = Sandbox::with_words("tat");
    let solve = "solve ta/ --dict words.txt --reuse --values t=2,a=1 --json --bonuses";
    assert_eq!(sandbox.run(&format!("{solve} 'dw .'")).json()["score"], 20);
    assert_eq!(sandbox.run(&format!("{solve} 'tl .'")).json()["score"], 13);
    sandbox.run("solve 'ta/x*' --reuse").fails(1, "--reuse takes no wildcards");
    sandbox.run("batch --alphabet 'a[e|i]' --reuse").fails(1, "--reuse takes no wildcards");
    sandbox.run("prove --size 2 --reuse").fails(1, "--reuse");
}

#[test]
fn a_proof_and_a_search_find_the_best_board_of_an_exhaustive_batch() {
    let sandbox = Sandbox::with_words(WORDS);
    let best = |args: String| {
        sandbox.run(&format!("{args} {SMALL} --json")).json()["top"][0]["score"].clone()
    };
    let mut bests = Vec::<Value>::new();
    for moves in ["--no-diagonals", "--wrap", "--wrap --no-diagonals", "--reuse"] {
        let expected = best(format!("batch --exhaustive {moves}"));
        assert_eq!(best(format!("search --evaluations 5k --seed 1 {moves}")), expected, "{moves}");
        assert!(moves == "--reuse" || best(format!("prove {moves}")) == expected, "{moves}");
        bests.push(expected);
    }
    assert_ne!(bests[0], bests[1]);
}

#[test]
fn a_result_keeps_its_moves_in_a_version_that_older_releases_refuse() {
    let sandbox = Sandbox::with_words(WORDS);
    let batch = |args: &str| sandbox.run(&format!("batch {SMALL} --seed 1 {args} --json"));
    let saved = batch("--boards 50 --wrap --out a.json").json();
    assert_eq!((&saved["version"], &saved["config"]["rules"]["wrap"]), (&json!(3), &json!(true)));
    assert_eq!(batch("--resume --out a.json").json()["config"], saved["config"]);
    batch("--reuse --resume --out a.json").fails(1, "reuse");
    batch("--boards 50 --start 90 --out b.json").ok();
    sandbox.run("merge a.json b.json").fails(1, "wrap");
    sandbox.run("report a.json --out a.html").ok();
    assert!(sandbox.read("a.html").contains("--wrap"));

    sandbox.write("design.txt", include_str!("../samples/dice-design-v2.txt"));
    assert_eq!(sandbox.run("merge design.txt --json").json()["config"]["rules"]["wrap"], true);
}

#[test]
fn filters_and_the_game_follow_them() {
    let sandbox = Sandbox::with_words(WORDS);
    sandbox.write("avoid.txt", "tat\n");
    let boards = sandbox
        .run(&format!("generate {SMALL} --seed 1 --find 20 --reuse --words 1- --avoid avoid.txt"))
        .ok();
    assert!(boards.lines().all(|board| {
        !words(&sandbox, &format!("{board} --reuse")).split(' ').any(|it| it == "tat")
    }));
    let played =
        sandbox.run_with_input("play --dict words.txt --board te/ax --reuse", "tat\n:help\n").ok();
    assert!(played.contains("tat: 1 point") && played.contains("coming back"), "{played}");
    assert!(played.contains("--reuse"), "{played}");
}
