use gridlex::{Board, Dictionary, Rules, Size, vocabulary};
use proptest::prelude::{ProptestConfig, any, prop, proptest};
use proptest::test_runner::RngSeed;

use crate::support::{agreed, boards, letters, moves, tiles};

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn strategies_agree_on_random_problems(
        rows in 1..=8usize,
        cols in 1..=16usize,
        faces in prop::sample::subsequence(&["a", "b", "c", "d", "я", "ab", "ba", "aa", "cdя", "."], 2..10),
        words in prop::collection::vec("[abcdя]{1,10}", 1..120),
        lengths in (1..4usize, prop::option::of(4..8usize)),
        scoring in prop::sample::select(&["standard", "count", "0,5,0,7", "65535"]),
        (seed, count) in (any::<u64>(), 1..70u64),
        (others, moves) in (0..=54usize, moves()),
    ) {
        let size = Size::new(rows, cols.min(64 / rows)).unwrap();
        let rules = Rules::default().with_scoring(scoring.parse().unwrap());
        let rules = rules.with_lengths(lengths.0, lengths.1).unwrap().with_moves(moves);
        // Other tiles, which sort before я, give it any code up to 63.
        let others = letters(('e'..='j').chain('α'..='ρ').chain('а'..'я').take(others));
        let mut boards = boards(size, tiles(&faces), seed, count);
        boards.extend(others.chunks(size.cells()).map(|others| {
            let cells = others.iter().copied().chain(tiles(&["."]).repeat(size.cells()));
            Board::new(size, cells.take(size.cells()).collect()).unwrap()
        }));
        let words = words.into_iter().chain(others.windows(2).map(|pair| format!("{}{}", pair[0], pair[1])));
        agreed(&Dictionary::from_words(words).unwrap(), &rules, &boards);
    }
}

#[test]
fn strategies_agree_on_blocks_with_more_paths_than_one_walk_holds() {
    let dictionary = Dictionary::from_words(["aab", "aba", "abba", "bbb", "baab"]).unwrap();
    let boards = boards("2x3".parse().unwrap(), tiles(&["a", "b"]), 1, 70_000);
    assert!(agreed(&dictionary, &Rules::default(), &boards).iter().any(|tally| tally.words == 5));
}

#[test]
fn strategies_agree_on_a_real_list_at_every_lane_width() {
    let dictionary = Dictionary::from_words(vocabulary::common_words()).unwrap();
    let common =
        tiles(&["e", "a", "i", "o", "s", "t", "r", "n", "l", "d", "p", "c", "m", "qu", "er"]);
    for (size, count) in [("4x4", 300), ("5x5", 60), ("6x6", 30)] {
        let boards = boards(size.parse().unwrap(), common.clone(), 2, count);
        assert!(
            agreed(&dictionary, &Rules::default(), &boards).iter().any(|tally| tally.words > 50)
        );
    }
}

#[test]
fn a_board_may_hold_more_words_of_one_length_than_its_counters_do() {
    let alphabet = || 'a'..='p';
    let longer = |word: String| alphabet().map(move |letter| format!("{word}{letter}"));
    let words = longer(String::new()).flat_map(longer).flat_map(longer).flat_map(longer);
    let (dictionary, board) =
        (Dictionary::from_words(words).unwrap(), String::from_iter(alphabet()));
    let values: Vec<_> = alphabet().map(|letter| format!("{letter}=1000")).collect();
    let valued = Rules::default().with_values(values.join(",").parse().unwrap());
    // A word may be on every board of a walk or on few, and on more than fit a vector or on fewer.
    for (copies, blanks) in [(2, 0), (2, 300), (70, 0), (70, 20_000)] {
        let texts = [vec![board.clone(); copies], vec![".".repeat(16); blanks]].concat();
        let boards: Vec<Board> = texts.iter().map(|text| text.parse().unwrap()).collect();
        for (rules, points) in [(&Rules::default(), 1), (&valued, 4000)] {
            // 4x4 has 1,764 paths of four cells.
            let tally = agreed(&dictionary, rules, &boards)[0];
            assert_eq!((tally.words, tally.score), (1764, 1764 * points));
        }
    }
}

#[test]
fn a_board_of_one_letter_does_not_hold_up_any_strategy() {
    let words = (3..=26).map(|length| "a".repeat(length)).chain(["a".repeat(24) + "b"]);
    let mut boards = vec!["z".repeat(25).parse().unwrap(); 300];
    boards[..2].clone_from_slice(
        &["a".repeat(25), "ab".repeat(12) + "c"].map(|board| board.parse().unwrap()),
    );
    let tallies = agreed(&Dictionary::from_words(words).unwrap(), &Rules::default(), &boards);
    assert_eq!((tallies[0].words, tallies[0].score), (23, 1 + 1 + 2 + 3 + 5 + 18 * 11));
}

#[test]
fn a_word_that_reuses_cells_may_have_255_letters() {
    let mut moves = gridlex::Moves::default();
    moves.reuse = true;
    let words = [3, 64, 65, 66, 200, 255].map(|length| "abc".repeat(85)[..length].to_owned());
    let dictionary =
        Dictionary::from_words(words.into_iter().chain(["ab".repeat(50) + "b"])).unwrap();
    let boards = ["ab/cx", "ab/xx"].map(|board| board.parse().unwrap());
    let tallies = agreed(&dictionary, &Rules::default().with_moves(moves), &boards);
    assert_eq!([tallies[0].words, tallies[0].longest.into(), tallies[1].words], [6, 255, 0]);
}

#[test]
fn words_may_take_any_number_of_64_cells() {
    let row: String = ('a'..='z').cycle().take(64).collect();
    let dictionary = Dictionary::from_words((3..=64).map(|length| &row[..length])).unwrap();
    let tally = agreed(&dictionary, &Rules::default(), &[format!("{row}/").parse().unwrap()])[0];
    assert_eq!((tally.words, tally.longest), (62, 64));
}
