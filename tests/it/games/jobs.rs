//! Jobs under other rules, and their saved results.

use std::collections::BTreeSet;

use gridlex::{Board, Dictionary, Rules, solve};
use serde_json::Value;

use super::WORDS;
use crate::support::{Sandbox, outside_run};

/// A shape, values, bonuses, a wildcard and an either-or tile at once.
const GAME: &str = "--dict words.txt --shape '.##/###' --alphabet 'aenst*[a|s]' --rules ruzzle \
    --bonuses 'tw dl ./. . dw'";

fn score(board: &Value) -> u64 {
    let rules = Rules::named("ruzzle").unwrap().with_bonuses("tw dl ./. . dw".parse().unwrap());
    let board: Board = board.as_str().unwrap().parse().unwrap();
    assert_eq!(board.tiles()[0].to_string(), ".");
    solve(&board, &Dictionary::from_words(WORDS.split_whitespace()).unwrap(), &rules.unwrap()).score
}

#[test]
fn a_batch_is_the_sum_of_its_boards_whole_or_in_shards() {
    let sandbox = Sandbox::with_words(WORDS);
    let batch = format!("batch {GAME} --seed 1 --json");
    let whole = outside_run(sandbox.run(&format!("{batch} --boards 400")).json());
    let boards = sandbox.run(&format!("generate {GAME} --seed 1 --boards 400")).ok();
    let sum: u64 = boards.lines().map(|board| score(&board.into())).sum();
    assert_eq!((&whole["score"]["sum"], &whole["version"]), (&sum.into(), &2.into()));

    for shard in 0..2 {
        sandbox.run(&format!("{batch} --boards 400 --shard {shard}/2 --out {shard}.json")).ok();
    }
    assert_eq!(outside_run(sandbox.run("merge 0.json 1.json --json").json()), whole);
    let resumed = sandbox.run("batch --dict words.txt --out 0.json --resume --json").json();
    assert_eq!((&resumed["boards"], &resumed["config"]["shape"]), (&200.into(), &".##/###".into()));
    sandbox.run("report 0.json --out page.html").ok();
    assert!(sandbox.read("page.html").contains("ruzzle values"));
}

#[test]
fn search_and_tail_agree_with_exhaustion() {
    let sandbox = Sandbox::with_words(WORDS);
    let all = sandbox.run(&format!("batch {GAME} --exhaustive --json")).json();
    assert_eq!(all["boards"], 7_u64.pow(5));
    let best = score(&all["top"][0]["board"]);
    let found = sandbox.run(&format!("search {GAME} --seed 1 --evaluations 5000 --json")).json();
    assert_eq!((score(&found["top"][0]["board"]), &found["top"][0]["score"]), (best, &best.into()));

    let at = best * 3 / 4;
    let histogram = all["score"]["histogram"].as_array().unwrap().iter();
    let above = histogram.filter(|bin| bin[0].as_u64().unwrap() >= at);
    let chance = above.map(|bin| bin[1].as_f64().unwrap()).sum::<f64>() / 7_f64.powi(5);
    let tail = format!("tail {GAME} --seed 1 --at {at} --replicates 20 --population 200 --json");
    let ratio = sandbox.run(&tail).json()["probability"].as_f64().unwrap() / chance;
    assert!((0.7..1.4).contains(&ratio), "{ratio}");
}

#[test]
fn only_turns_that_keep_the_shape_and_the_bonuses_make_boards_the_same() {
    let sandbox = Sandbox::with_words("at");
    let values = "--values a=1,t=1";
    for (options, distinct) in [
        ("--size 2".to_owned(), 6),
        (format!("--size 2 {values} --bonuses 'dw ./. .'"), 12),
        (format!("--size 2 {values} --bonuses 'dw tw/. .'"), 16),
        ("--shape '.#/##'".to_owned(), 6),
        // The missing cell's bonus does nothing.
        (format!("--shape '.#./###/.#.' {values} --bonuses 'tw../.../...'"), 12),
    ] {
        let search =
            "search --dict words.txt --alphabet at --min-length 2 --top 99 --seed 1 --json";
        let found = sandbox.run(&format!("{search} --evaluations 3000 {options}")).json();
        assert_eq!(found["top"].as_array().unwrap().len(), distinct, "{options}");
    }
}

#[test]
fn a_proof_of_a_shape_lists_what_exhaustion_lists() {
    let sandbox = Sandbox::with_words(WORDS);
    let game = "--dict words.txt --shape '.##/###/#.#' --alphabet aenst --rules word-hunt --json";
    let all = sandbox.run(&format!("batch {game} --exhaustive")).json();
    let at = all["score"]["max"].as_u64().unwrap() * 4 / 5;
    let histogram = all["score"]["histogram"].as_array().unwrap().iter();
    let bins = histogram.map(|bin| [0, 1].map(|part| bin[part].as_u64().unwrap()));
    let (scores, counts): (BTreeSet<_>, Vec<_>) =
        bins.filter(|bin| bin[0] >= at).map(|[score, count]| (score, count)).unzip();
    let proof = sandbox.run(&format!("prove {game} --at {at}")).json();
    let top = proof["top"].as_array().unwrap().iter();
    assert_eq!(top.map(|it| it["score"].as_u64().unwrap()).collect::<BTreeSet<_>>(), scores);
    assert_eq!(proof["count"], counts.iter().sum::<u64>());
}

#[test]
fn results_under_different_rules_never_merge() {
    let sandbox = Sandbox::with_words(WORDS);
    let games = [
        "",
        "--rules word-hunt",
        "--shape '.#/##'",
        "--shape '#./##'",
        "--values scrabble",
        "--values scrabble --bonuses '../.dw'",
    ];
    for job in ["batch --boards 9", "search --evaluations 9", "tail --at 1 --replicates 2"] {
        for (seed, game) in games.iter().enumerate() {
            let options = format!("--dict words.txt --size 2 --seed {seed} {game}");
            sandbox.run(&format!("{job} {options} --out {seed}.json --force")).ok();
            let version = if game.is_empty() { "\"version\":1" } else { "\"version\":2" };
            assert!(sandbox.read(&format!("{seed}.json")).contains(version), "{job} {game}");
        }
        for next in 1..games.len() {
            sandbox.run(&format!("merge {}.json {next}.json", next - 1)).fails(1, "it has");
        }
    }
}

#[test]
fn the_second_saved_formats_still_open() {
    for name in ["batch-v2.json", "tail-v2.json"] {
        let path = format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"));
        let then = serde_json::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let now = Sandbox::new().run(&format!("merge {path:?} --json")).json();
        assert_eq!(outside_run(now), outside_run(then));
    }
}
