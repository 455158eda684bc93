//! The boards of `results/records.tsv` have the scores that it gives.

use gridlex::{Board, Dictionary, Rules, solve};

use crate::support::{Sandbox, test_data};

/// Checks the rows on the word list called `list`, of which there are at least `fewest`.
fn check(list: &str, dictionary: &Dictionary, fewest: usize) {
    let table = include_str!("../../results/records.tsv");
    let rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[0] == list).collect();
    assert!(rows.len() >= fewest);
    for row in rows {
        let board: Board = row[4].parse().unwrap();
        let rules =
            if row[12] == "standard" { Some(Rules::default()) } else { Rules::named(row[12]) };
        let solution = solve(&board, dictionary, &rules.unwrap());
        assert_eq!(board.size().to_string(), row[1]);
        assert_eq!(
            [solution.score.to_string(), solution.words.len().to_string()],
            row[5..7],
            "{row:?}"
        );
        if let Some(dice) = row[2].strip_suffix(" dice") {
            Sandbox::new().run(&format!("search --dice {dice} --pattern '{board}'")).ok();
        }
    }
}

#[test]
fn the_records_on_the_built_in_list_have_their_scores() {
    check("built-in", &Dictionary::builtin().unwrap(), 19);
}

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn the_records_on_published_lists_have_their_scores() {
    for (list, file, fewest) in [("ENABLE2K", "enable2k", 16), ("YAWL", "yawl", 2)] {
        check(
            list,
            &Dictionary::open(test_data(&format!("wordlists/{file}.txt"))).unwrap(),
            fewest,
        );
    }
}
