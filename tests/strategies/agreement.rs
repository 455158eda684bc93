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
fn a_board_may_hold_more_words_of_one_length_than_a_byte_counts() {
    let alphabet = || 'a'..='p';
    let pairs = || alphabet().flat_map(move |a| alphabet().map(move |b| format!("{a}{b}")));
    let words = pairs().flat_map(|pair| alphabet().map(move |c| format!("{pair}{c}")));
    let (dictionary, board) =
        (Dictionary::from_words(words).unwrap(), String::from_iter(alphabet()));
    // Alone, every board of the walk has each word. Among blank boards, few have.
    for blanks in [0, 300] {
        let texts = [board.clone()].into_iter().chain(vec![".".repeat(16); blanks]);
        let boards: Vec<Board> = texts.map(|text| text.parse().unwrap()).collect();
        assert_eq!(agreed(&dictionary, &Rules::default(), &boards)[0].words, 408);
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
