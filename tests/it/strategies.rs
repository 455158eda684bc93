//! Every strategy gives the reference's answer.

use gridlex::solver::{Outcome, Problem, Strategy, Tally};
use gridlex::{Board, Dictionary, Generator, Letters, Rules, Size, Tile, WordId};
use proptest::prelude::{ProptestConfig, any, prop, proptest};
use proptest::test_runner::RngSeed;

use crate::support::test_data;

/// Each board's totals, and each word's number of boards.
type Answer = (Vec<Tally>, Vec<(WordId, u32)>);

fn answer(
    strategy: &Strategy,
    dictionary: &Dictionary,
    rules: &Rules,
    boards: &[Board],
) -> Option<Answer> {
    let (problem, block) = Problem::of_boards(dictionary, rules, boards).unwrap();
    let mut solver = strategy.prepare(&problem).ok()?.fork();
    let mut outcome = Outcome::new(rules).keeping_words();
    outcome.reset(boards.len());
    solver.solve(&block, &mut outcome);
    let mut words = std::collections::BTreeMap::new();
    outcome.words().iter().for_each(|&(word, boards)| *words.entry(word).or_default() += boards);
    Some((outcome.tallies().to_vec(), words.into_iter().collect()))
}

/// The reference's totals, once all that fit have agreed. Only AVX2 may be missing.
#[track_caller]
fn agreed(dictionary: &Dictionary, rules: &Rules, boards: &[Board]) -> Vec<Tally> {
    let expected =
        answer(&Strategy::named("reference").unwrap(), dictionary, rules, boards).unwrap();
    for strategy in Strategy::all() {
        match answer(strategy, dictionary, rules, boards) {
            Some(found) => assert!(found == expected, "{} differs", strategy.name()),
            None => assert_eq!(strategy.name(), "lockstep"),
        }
    }
    expected.0
}

fn boards(size: Size, tiles: Vec<Tile>, seed: u64, count: u64) -> Vec<Board> {
    let generator = Generator::new(size, Letters::Uniform(tiles)).unwrap();
    (0..count).map(|index| generator.board(seed, index)).collect()
}

fn tiles(tiles: &[&str]) -> Vec<Tile> {
    tiles.iter().map(|tile| tile.parse().unwrap()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn strategies_agree_on_random_problems(
        rows in 1..=8usize,
        cols in 1..=16usize,
        faces in prop::sample::subsequence(&["a", "b", "c", "d", "é", "ab", "ba", "aa", "cdé", "."], 2..10),
        words in prop::collection::vec("[abcdé]{1,7}", 1..120),
        lengths in (1..4usize, prop::option::of(4..8usize)),
        scoring in prop::sample::select(&["standard", "count", "0,5,0,7", "65535"]),
        (seed, count) in (any::<u64>(), 1..70u64),
    ) {
        let size = Size::new(rows, cols.min(64 / rows)).unwrap();
        let rules = Rules::default().with_scoring(scoring.parse().unwrap());
        let rules = rules.with_lengths(lengths.0, lengths.1).unwrap();
        agreed(&Dictionary::from_words(words).unwrap(), &rules, &boards(size, tiles(&faces), seed, count));
    }
}

#[test]
fn strategies_agree_on_blocks_with_more_paths_than_one_walk_holds() {
    let dictionary = Dictionary::from_words(["aab", "aba", "abba", "bbb", "baab"]).unwrap();
    let boards = boards("2x3".parse().unwrap(), tiles(&["a", "b"]), 1, 70_000);
    assert!(agreed(&dictionary, &Rules::default(), &boards).iter().any(|tally| tally.words == 5));
}

#[test]
fn strategies_agree_on_the_built_in_list_at_every_lane_width() {
    let dictionary = Dictionary::builtin().unwrap();
    let common =
        tiles(&["e", "a", "i", "o", "s", "t", "r", "n", "l", "d", "p", "c", "m", "qu", "er"]);
    for (size, count) in [("4x4", 300), ("5x5", 60), ("6x6", 30)] {
        let boards = boards(size.parse().unwrap(), common.clone(), 2, count);
        assert!(
            agreed(&dictionary, &Rules::default(), &boards).iter().any(|tally| tally.words > 300)
        );
    }
}

#[test]
fn a_board_of_one_letter_does_not_hold_up_any_strategy() {
    let words = (3..=26).map(|length| "a".repeat(length)).chain(["a".repeat(24) + "b"]);
    let boards = ["a".repeat(25), "ab".repeat(12) + "c"].map(|board| board.parse().unwrap());
    let tallies = agreed(&Dictionary::from_words(words).unwrap(), &Rules::default(), &boards);
    assert_eq!((tallies[0].words, tallies[0].score), (23, 1 + 1 + 2 + 3 + 5 + 18 * 11));
}

#[test]
fn a_word_may_take_all_64_cells() {
    let word: String = ('a'..='z').cycle().take(64).collect();
    let board = format!("{word}/").parse().unwrap();
    let tallies = agreed(&Dictionary::from_words([word]).unwrap(), &Rules::default(), &[board]);
    assert_eq!(tallies[0].longest, 64);
}

#[test]
fn a_strategy_that_does_not_fit_says_why_and_the_default_gives_way() {
    let dictionary = Dictionary::from_words(["кот"]).unwrap();
    let board: Board = (('а'..='я').collect::<String>() + "коты").parse().unwrap();
    let (problem, _) = Problem::of_boards(&dictionary, &Rules::default(), &[board]).unwrap();
    let error = Strategy::named("lockstep-portable").unwrap().prepare(&problem).err().unwrap();
    assert!(error.to_string().ends_with("32 different tiles are over its limit of 31"), "{error}");
    assert_eq!(Strategy::fastest(&problem, 1_000_000).0.name(), "bitset");
}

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
        let tally = agreed(&dictionary, &Rules::default(), &[row[1].parse().unwrap()])[0];
        assert_eq!([tally.score.to_string(), tally.words.to_string()], row[2..4], "{row:?}");
    }
}
