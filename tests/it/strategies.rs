//! The strategies on published boards. `tests/strategies` compares them with one another.

use gridlex::solver::{Outcome, Problem, Strategy};
use gridlex::{Dictionary, Rules};

use crate::support::test_data;

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn every_strategy_gives_the_published_scores() {
    let table = std::fs::read_to_string(test_data("known/scores.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table
        .lines()
        .filter(|line| !line.starts_with('#'))
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    assert!(rows.len() >= 11);
    for row in rows {
        let dictionary = Dictionary::open(test_data(&format!("wordlists/{}.txt", row[0]))).unwrap();
        let (rules, board) = (Rules::default(), row[1].parse().unwrap());
        let (problem, block) = Problem::of_boards(&dictionary, &rules, &[board]).unwrap();
        for strategy in Strategy::all() {
            // Enough copies for `lockstep` to walk them together.
            let copies = if strategy.name().starts_with("lockstep-") { 300 } else { 1 };
            let mut outcome = Outcome::new(&rules);
            outcome.reset(copies);
            strategy.prepare(&problem).unwrap().solve(&block.repeat(copies), &mut outcome);
            let tally = outcome.tallies()[copies - 1];
            let found = [tally.score.to_string(), tally.words.to_string()];
            assert_eq!(found, row[2..4], "{} on {row:?}", strategy.name());
        }
    }
}
