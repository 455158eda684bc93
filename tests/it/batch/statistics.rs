//! What a batch reports.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gridlex::batch::Batch;
use gridlex::solver::Strategy;
use gridlex::{Board, Dictionary, Generator, Rules, Solution};
use serde_json::json;

use super::*;

fn counts<T: Ord>(values: impl Iterator<Item = T>) -> Vec<(T, u64)> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_iter().collect()
}

#[test]
fn every_figure_follows_from_solving_each_board_alone() {
    let (sandbox, options) = (sandbox(), format!("{SMALL} --seed 9 --start 40 --boards 2000"));
    let dictionary = Dictionary::from_words(WORDS.split(' ')).unwrap();
    let solve =
        |board: &str| gridlex::solve(&board.parse().unwrap(), &dictionary, &Rules::default());
    let boards = sandbox.run(&format!("generate {options}")).ok();
    let solved: Vec<_> =
        (40..).zip(boards.lines()).map(|(index, board)| (index, board, solve(board))).collect();
    let solutions = || solved.iter().map(|(.., solution)| solution);
    let words = || solutions().flat_map(|solution| &solution.words);
    let entry = |(index, board, solution): &(u64, &str, Solution)| json!({"index": index, "board": board, "score": solution.score, "words": solution.words.len()});
    let result =
        sandbox.batch_result(&format!("batch {options} --top 25 --word-stats --threads 3"));

    let longest = |solution: &Solution| solution.words.iter().map(|word| word.length()).max();
    assert_eq!(result["score"]["histogram"], json!(counts(solutions().map(|s| s.score))));
    assert_eq!(result["words"]["histogram"], json!(counts(solutions().map(|s| s.words.len()))));
    assert_eq!(
        result["longest"]["histogram"],
        json!(counts(solutions().map(|s| longest(s).unwrap_or(0))))
    );
    assert_eq!(result["words_by_length"], json!(counts(words().map(|word| word.length()))));

    let mut word_stats = counts(words().map(|found| &found.word));
    word_stats.sort_by_key(|&(_, boards)| Reverse(boards));
    assert_eq!(result["word_stats"], json!(word_stats));

    let records = solved.iter().filter(|(index, _, solution)| {
        solutions().take(*index as usize - 40).all(|before| before.score < solution.score)
    });
    assert_eq!(result["records"], records.map(entry).collect::<Value>());

    let mut ranked: Vec<_> = solved.iter().collect();
    ranked.sort_by_key(|(.., solution)| Reverse(solution.score));
    assert_eq!(result["top"], ranked.iter().copied().take(25).map(entry).collect::<Value>());
    assert_eq!(result["score"]["percentiles"][7], json!([99.0, ranked[20].2.score]));

    let mean = solutions().map(|s| s.score as f64).sum::<f64>() / 2000.0;
    let squares = solutions().map(|s| (s.score as f64 - mean).powi(2)).sum::<f64>();
    let is_near = |found: &Value, expected: f64| (found.as_f64().unwrap() - expected).abs() < 1e-5;
    assert_eq!(result["score"]["mean"], mean);
    assert!(is_near(&result["score"]["stddev"], (squares / 2000.0).sqrt()));
    let margin = 1.96 * (squares / 1999.0 / 2000.0).sqrt();
    assert!(is_near(&result["score"]["mean_interval"][1], mean + margin));
    assert_eq!(result["config"]["ranges"], json!([[40, 2040]]));
}

#[test]
fn a_batch_keeps_its_signature() {
    let result = Sandbox::new().batch_result("batch --seed 1 --boards 5000");
    let sums = ["score", "words", "longest"].map(|name| result[name]["sum"].as_u64().unwrap());
    assert_eq!(sums, [278_407, 236_662, 25_647]);
    let best = json!({"index": 3936, "board": "ustg/hyuc/bras/reed", "score": 442, "words": 288});
    assert_eq!(result["top"][0], best);
}

#[test]
fn threads_and_strategies_change_nothing() {
    let (sandbox, batch) =
        (sandbox(), "batch --dict words.txt --dice new --seed 2 --boards 3001 --word-stats");
    let expected = sandbox.batch_result(&format!("{batch} --threads 1 --strategy general"));
    for threads in [2, 7] {
        assert_eq!(sandbox.batch_result(&format!("{batch} --threads {threads}")), expected);
    }
    for name in Strategy::all().iter().map(Strategy::name) {
        let result = sandbox.run(&format!("{batch} --threads 3 --strategy {name} --json")).json();
        // `lockstep` is named with the back end that it took.
        assert!(result["run"]["strategy"].as_str().unwrap().starts_with(name), "{name}");
        assert_eq!(outside_run(result), expected, "{name}");
    }
}

#[test]
fn a_total_above_32_bits_is_exact() {
    let sandbox = Sandbox::with_words("a aa aaa aaaa");
    let options = "--dict words.txt --size 2 --alphabet a --min-length 1 --scoring 65535 --seed 1";
    let score = &sandbox.batch_result(&format!("batch {options} --boards 20k"))["score"];
    assert_eq!((&score["sum"], &score["stddev"]), (&json!(5_242_800_000u64), &json!(0.0)));
    assert_eq!(score["histogram"], json!([[262_140, 20_000]]));
}

#[test]
fn an_exhaustive_batch_is_the_truth() {
    // On 2x2 all cells touch, so `tea` is on every board that has t, e and a: 60 of the 256.
    let sandbox = Sandbox::with_words("tea");
    let result =
        sandbox.batch_result("batch --dict words.txt --size 2 --alphabet aetx --exhaustive");
    assert_eq!(result["score"]["histogram"], json!([[0, 196], [1, 60]]));
    assert_eq!(result["score"]["mean_interval"], Value::Null);
    let best_of_ten = result["best_of"][0]["expected"].as_f64().unwrap();
    assert!((best_of_ten - (1.0 - (196.0f64 / 256.0).powi(10))).abs() < 1e-12);
}

#[test]
fn the_text_summary_has_every_section() {
    let text = sandbox().run(&format!("batch {SMALL} --seed 1 --boards 2000 --word-stats")).ok();
    let start = "2,000 boards: 3x3, uniform aeinst[qu], seed 1\n";
    assert!(text.starts_with(start) && !text.contains('\u{1b}'), "{text}");
    for part in [
        "No word on",
        "99.9%",
        "█",
        "Words by length",
        "Commonest words",
        "Best of N",
        "Best boards",
        "boards per second",
    ] {
        assert!(text.contains(part), "{part}: {text}");
    }
}

#[test]
fn limits_are_refused_at_once() {
    for (options, status, cause) in [
        ("--exhaustive --size 3x3", 1, "5,429,503,678,976 boards"),
        ("--exhaustive --size 8", 1, "26^64 boards"),
        ("--exhaustive --size 2 --dice new", 2, "cannot be used with"),
        ("--size 5x13", 1, "64 cells"),
        ("--boards 9223372036854775809", 1, "2^63"),
        ("--boards 2 --start 18446744073709551614", 1, "2^64"),
        ("--boards 0", 1, "at least 1"),
        ("--top 100001", 1, "100,000"),
        ("--shard 3/3", 2, "count from 0"),
        ("--strategy psychic", 2, "choose from"),
    ] {
        sandbox().run(&format!("batch --dict words.txt {options}")).fails(status, cause);
    }
}

#[test]
fn the_library_runs_in_a_pool_of_one_thread() {
    let (dictionary, generator) =
        (Dictionary::from_words(WORDS.split(' ')).unwrap(), Generator::default());
    let mut batch = Batch::new(&dictionary, &Rules::default(), &generator, 1).boards(10..300);
    batch.top = Some(1);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let summary = pool.install(|| batch.clone().run()).unwrap();
    let best: &Board = &summary.top()[0].board;
    assert_eq!(*best, generator.board(1, summary.top()[0].index));

    assert_eq!(summary.boards(), 290);
}
