//! Known figures for ENABLE2K, which is read from `GRIDLEX_TEST_DATA`.

use super::*;
use crate::support::test_data;

fn enable2k(options: &str) -> Value {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&format!("batch --json {options} --dict"));
    command.arg(test_data("wordlists/enable2k.txt"));
    crate::support::Ran::of(command, "").json()
}

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn a_million_boards_have_the_known_means() {
    for (options, known) in
        [("", 40.3), ("--qu", 41.1), ("--dice new", 141.1), ("--dice classic", 124.9)]
    {
        let score = &enable2k(&format!("--seed 1 {options}"))["score"];
        let [mean, stddev] = ["mean", "stddev"].map(|key| score[key].as_f64().unwrap());
        // The known figure is rounded, and a sample too.
        assert!((mean - known).abs() < 0.05 + 4.0 * stddev / 1000.0, "{options}: {mean}");
    }
}

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn all_2x2_boards_have_the_known_total() {
    let result = enable2k("--size 2x2 --exhaustive");
    let found = [&result["boards"], &result["score"]["sum"], &result["score"]["max"]];
    assert_eq!(found, [456_976, 629_972, 18]);
}

/// Dan Vanderkam published both figures in 2007.
#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn the_new_dice_give_98_words_and_toe_on_a_fifth_of_boards() {
    let result = enable2k("--seed 1 --dice new --boards 200k --word-stats");
    assert!(
        (result["words"]["mean"].as_f64().unwrap() - 98.5).abs() < 1.0,
        "{}",
        result["words"]["mean"]
    );
    let toe = result["word_stats"].as_array().unwrap().iter().find(|row| row[0] == "toe").unwrap();
    assert!((toe[1].as_f64().unwrap() / 200_000.0 - 0.19).abs() < 0.01, "{toe}");
}
