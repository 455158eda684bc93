//! `gridlex tail`

use std::ops::ControlFlow;

use gridlex::tail::{Chance, Tail};
use gridlex::{Board, Dice, Dictionary, Generator, Letters, Rules, Tile, solve};
use serde_json::Value;

use crate::support::{Sandbox, outside_run, test_data};

const WORDS: &str = "ate eat eta tea sat sea set net ten tan ant east eats seat teas nest sent \
                     tens ants neat ante sane antes etnas nates stane tenet state taste tease \
                     senate tenant";

fn dictionary() -> Dictionary {
    Dictionary::from_words(WORDS.split(' ')).unwrap()
}

fn tiles(letters: &str) -> Vec<Tile> {
    format!("{letters}/").parse::<Board>().unwrap().tiles().to_vec()
}

fn score(board: &Board, dictionary: &Dictionary) -> u64 {
    solve(board, dictionary, &Rules::default()).score
}

/// Every 2x3 board of a to z, as its score and its chance. Letters in no word are one kind, `x`.
fn every_2x3_board(dictionary: &Dictionary) -> Vec<(u64, f64)> {
    let (kinds, ways) = (tiles("aenstx"), [1.0, 1.0, 1.0, 1.0, 1.0, 21.0]);
    let board = |number: usize| {
        let cells = (0..6).map(|cell| number / 6_usize.pow(cell) % 6);
        let chance = cells.clone().map(|kind| ways[kind] / 26.0).product();
        let board = Board::new("2x3".parse().unwrap(), cells.map(|kind| kinds[kind]).collect());
        (score(&board.unwrap(), dictionary), chance)
    };
    (0..6_usize.pow(6)).map(board).collect()
}

/// How many of the intervals for `seeds` cover `truth`, and the mean estimate as a share of it.
fn coverage(tail: &Tail, seeds: u64, truth: f64) -> (usize, f64) {
    let chances: Vec<Chance> =
        (0..seeds).flat_map(|seed| tail.clone().seed(seed).run().unwrap().chance()).collect();
    let covering = chances.iter().filter(|at| (at.low..=at.high).contains(&truth)).count();
    (covering, chances.iter().map(|at| at.probability).sum::<f64>() / seeds as f64 / truth)
}

#[test]
fn about_95_in_100_intervals_cover_the_truth_on_2x3() {
    let (dictionary, at) = (dictionary(), 24);
    let boards = every_2x3_board(&dictionary);
    let truth: f64 = boards.iter().filter(|board| board.0 >= at).map(|board| board.1).sum();
    assert!((1e-8..1e-4).contains(&truth), "{truth}");

    let generator = Generator::new("2x3".parse().unwrap(), Letters::default()).unwrap();
    let mut tail = Tail::new(&dictionary, &Rules::default(), &generator, at);
    tail.population = Some(100);
    let (covering, ratio) = coverage(&tail.replicates(8), 100, truth);
    assert!((89..=99).contains(&covering), "{covering}");
    assert!((ratio - 1.0).abs() < 0.08, "{ratio}");
}

#[test]
fn dice_and_repeated_tiles_agree_with_plain_sampling() {
    const BOARDS: u64 = 60_000;
    let dice = |set: &str| Letters::Dice(Dice::new(set.split(' ').map(tiles).collect()).unwrap());
    let sources = [
        dice("aaex eetxx nstt sxa tnxxe esx"),
        dice("aaex eetxx nstt sxa tnxxe esx xx n..."),
        Letters::Uniform(tiles("aaeeenssttxxx")),
    ];
    let (dictionary, at) = (dictionary(), 14);
    for letters in sources {
        let generator = Generator::new("2x3".parse().unwrap(), letters).unwrap();
        let reaches = |&index: &u64| score(&generator.board(1, index), &dictionary) >= at;
        let hits = (0..BOARDS).filter(reaches).count() as f64;
        assert!((300.0..4000.0).contains(&hits), "{hits}");

        let mut tail = Tail::new(&dictionary, &Rules::default(), &generator, at);
        tail.population = Some(1000);
        let chance = tail.seed(1).replicates(12).run().unwrap().chance().unwrap();
        let expected = chance.probability * BOARDS as f64;
        assert!((expected - hits).abs() < 4.0 * hits.sqrt(), "{expected}, {hits}");
    }
}

#[test]
fn a_watcher_that_breaks_keeps_the_finished_replicates() {
    let mut tail = Tail::new(&dictionary(), &Rules::default(), &Generator::default(), 5).seed(1);
    tail.population = Some(20);
    let runner = gridlex::job::Runner::new().on_progress(|progress| {
        if progress.done < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    let stopped = runner.run(tail.clone().replicates(u64::MAX)).map(|finished| finished.result);
    let stopped = stopped.unwrap();
    assert_eq!(stopped.curve(), tail.replicates(stopped.replicates()).run().unwrap().curve());
}

fn tail(options: &str) -> Value {
    let args = format!("tail --dict words.txt --size 2x3 --json {options}");
    outside_run(Sandbox::with_words(WORDS).run(&args).json())
}

#[test]
fn a_fixed_budget_repeats_on_any_number_of_threads() {
    let run = |options| tail(&format!("--at 20 --replicates 7 --population 100 {options}"));
    let first = run("--seed 5 --threads 1");
    assert_eq!(first, run("--seed 5 --threads 3"));
    assert_ne!(first["probability"], run("--seed 6")["probability"]);

    let last = first["curve"].as_array().unwrap().last().unwrap();
    assert_eq!((&first["format"], &last["score"]), (&"gridlex-tail".into(), &first["at"]));
    assert!(["probability", "low", "high"].iter().all(|&key| first[key] == last[key]));
}

#[test]
fn a_score_out_of_reach_is_said_to_be_never_reached() {
    let options = "--at 18446744073709551615 --replicates 2 --population 100 --seed 1";
    let result = tail(options);
    assert!(["probability", "low", "high"].iter().all(|&key| result[key].is_null()));
    assert!(result["curve"].as_array().unwrap().len() > 10);

    let text =
        Sandbox::with_words("zzzzz").run(&format!("tail --dict words.txt --size 2 {options}"));
    assert!(text.ok().contains("was never reached"));
}

#[test]
fn certainty_is_claimed_only_for_a_score_of_0() {
    let certain = tail("--at 0");
    assert!(["probability", "low", "high"].iter().all(|&key| certain[key] == 1.0));

    let args = "tail --dict words.txt --alphabet a --at 1 --replicates 2 --population 9 --json";
    let unrefuted = Sandbox::with_words("aaa").run(args).json();
    assert_eq!(unrefuted["probability"], 1.0);
    assert!(unrefuted["low"].as_f64().unwrap() < 1.0);
}

#[test]
fn time_ends_a_run_and_the_seed_is_shown() {
    let ran = Sandbox::with_words(WORDS).run("tail --dict words.txt --at 30 --time 1ms --json");
    let stderr = ran.stderr.clone();
    assert!(stderr.contains(ran.json()["config"]["seed"].as_str().unwrap()), "{stderr}");
}

#[test]
fn the_text_labels_the_best_of_n_and_out_saves_the_json() {
    let sandbox = Sandbox::with_words(WORDS);
    let args = "tail --dict words.txt --size 2x3 --at 20 --replicates 8 --population 200 --seed 1";
    let text = sandbox.run(&format!("{args} --out tail.json")).ok();
    assert!(text.contains("extrapolated") && text.contains("P(score >= 20) = "), "{text}");
    let saved: Value = serde_json::from_str(&sandbox.read("tail.json")).unwrap();
    assert_eq!(saved["curve"], sandbox.run(&format!("{args} --json")).json()["curve"]);
    sandbox.run(&format!("{args} --out tail.json")).fails(1, "--force");
}

#[test]
fn bad_budgets_and_sizes_are_refused() {
    let sandbox = Sandbox::with_words(WORDS);
    let run = |options| sandbox.run(&format!("tail --dict words.txt {options}"));
    run("").fails(2, "--at");
    run("--at 9 --replicates 1").fails(1, "at least 2 replicates");
    run("--at 9 --population 0").fails(1, "at least 1 board");
    run("--at 9 --population 1B").fails(1, "limit of 131,072");
    run("--at 9 --size 9").fails(1, "limit of 64 cells");
}

fn on_enable2k(command: &str) -> Value {
    let list = test_data("wordlists/enable2k.txt");
    let list = shlex::try_quote(list.to_str().unwrap()).unwrap();
    Sandbox::new().run(&format!("{command} --dict {list} --seed 1 --json")).json()
}

/// The truths are the counts of boards that Vanderkam's exhaustive searches found.
#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn enable2k_3x3_at_500_is_within_a_quarter_of_the_truth() {
    let result = on_enable2k("tail --qu --size 3 --at 500 --replicates 16 --population 4096");
    let ratio = result["probability"].as_f64().unwrap() / (336.0 / 26_f64.powi(9));
    assert!((0.75..1.25).contains(&ratio), "{ratio}");
}

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn enable2k_4x4_at_3500_is_within_a_factor_of_3_of_the_truth() {
    let result = on_enable2k("tail --qu --at 3500 --replicates 10 --population 1024");
    let ratio = result["probability"].as_f64().unwrap() / (256.0 / 26_f64.powi(16));
    assert!((1.0 / 3.0..3.0).contains(&ratio), "{ratio}");
}
