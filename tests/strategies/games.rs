//! Values, bonuses, wildcards and either-or tiles.

use gridlex::{Board, Dictionary, Rules, Size, Tile, solve, vocabulary};
use proptest::prelude::{Just, ProptestConfig, Strategy, any, prop, proptest};
use proptest::test_runner::RngSeed;

use crate::support::{agreed, boards, tiles};

const BONUSES: [&str; 9] = [".", ".", ".", ".", ".", "dl", "tl", "dw", "tw"];
const CHOICES: [&[&str]; 5] = [&[], &[], &["*"], &["*"], &["a|я", "*", "b|ab|c"]];

fn with_bonuses(rules: Rules, size: Size, cells: &[&str]) -> Rules {
    let rows: Vec<_> = cells[..size.cells()].chunks(size.cols()).map(|row| row.join(" ")).collect();
    rules.with_bonuses(rows.join("/").parse().unwrap()).unwrap()
}

/// A size, with rules that may have values, and then may have bonuses.
fn games() -> impl Strategy<Value = (Size, Rules)> {
    let size = (1..=5usize, 1..=7usize).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap());
    let values = prop::option::weighted(0.7, prop::array::uniform5(0..4u16));
    let bonuses = prop::option::of(prop::collection::vec(prop::sample::select(&BONUSES), 35));
    let scoring = prop::sample::select(&["0", "standard", "0,5,0,7", "word-hunt"]);
    (size, values, bonuses, scoring, 1..4usize).prop_flat_map(
        |(size, values, bonuses, scoring, min_length)| {
            let mut rules = Rules::default().with_lengths(min_length, None).unwrap();
            if let Some([a, b, c, ya, ab]) = values {
                rules =
                    rules.with_values(format!("a={a},b={b},c={c},я={ya},ab={ab}").parse().unwrap());
                rules = bonuses.iter().fold(rules, |rules, it| with_bonuses(rules, size, it));
            }
            Just((size, rules.with_scoring(scoring.parse().unwrap())))
        },
    )
}

/// Checks that `solve` reaches the reference's score, by paths that are worth what it says.
fn check_solution(board: &Board, dictionary: &Dictionary, rules: &Rules, score: u64) {
    let solution = solve(board, dictionary, rules);
    assert_eq!(solution.score, score, "{board}");
    let map = rules.bonuses().map(|bonuses| bonuses.to_string().replace('/', " "));
    let bonus = |cell| map.as_ref().and_then(|map| map.split(' ').nth(cell));
    for found in &solution.words {
        let (mut spelt, mut sum, mut factor) = (String::new(), 0, 1);
        for (step, &(row, col)) in found.path.iter().enumerate() {
            let cell = row * board.size().cols() + col;
            let tile = board.tiles()[cell];
            let taken = found.letters.get(step).map_or(tile, |letters| letters.parse().unwrap());
            let value = rules.values().filter(|_| tile != Tile::WILDCARD);
            let value = value.map_or(0, |values| values.of(taken).unwrap());
            spelt += taken.as_str();
            match bonus(cell) {
                Some("dl") => sum += 2 * value,
                Some("tl") => sum += 3 * value,
                Some("dw") => (sum, factor) = (sum + value, 2 * factor),
                Some("tw") => (sum, factor) = (sum + value, 3 * factor),
                _ => sum += value,
            }
        }
        let points = sum * factor + u32::from(rules.points(found.length()));
        assert_eq!((&spelt, points), (&found.word, found.points.into()), "{board}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn strategies_agree_on_random_games(
        (size, rules) in games(),
        faces in prop::sample::subsequence(&["a", "b", "c", "я", "ab", "ba", "cя", "."], 2..8),
        choices in prop::sample::select(&CHOICES),
        words in prop::collection::vec("[abcя]{1,6}", 1..80),
        (seed, count) in (any::<u64>(), 1..30u64),
    ) {
        let boards = boards(size, tiles(&[&faces, choices].concat()), seed, count);
        let dictionary = Dictionary::from_words(words).unwrap();
        let tallies = agreed(&dictionary, &rules, &boards);
        check_solution(&boards[0], &dictionary, &rules, tallies[0].score);
    }
}

#[test]
fn strategies_agree_on_games_with_a_real_list_at_every_lane_width() {
    let dictionary = Dictionary::from_words(vocabulary::common_words()).unwrap();
    let common = ["e", "a", "i", "o", "s", "t", "r", "n", "l", "d", "p", "c", "m", "qu", "er"];
    // More than four cells of each kind, for letters and for words.
    let cells: Vec<_> = "dw . dl tw . tl . dw dl . . tl . dl . . tl dw . . dw".split(' ').collect();
    let cells = [cells, vec!["."; 14], vec!["tl"]].concat();
    for (size, count) in [("4x4", 50), ("5x5", 10), ("6x6", 4)] {
        let (size, ruzzle) = (size.parse().unwrap(), Rules::named("ruzzle").unwrap());
        for (rules, choices) in [
            (with_bonuses(ruzzle.clone(), size, &cells), &[][..]),
            (ruzzle, &[]),
            (Rules::named("word-hunt").unwrap(), &["*"]),
        ] {
            let boards = boards(size, tiles(&[&common, choices].concat()), 3, count);
            assert!(agreed(&dictionary, &rules, &boards).iter().any(|tally| tally.words > 50));
        }
    }
}

#[test]
fn a_board_of_wildcards_does_not_hold_up_any_strategy() {
    let dictionary = Dictionary::from_words(vocabulary::common_words().step_by(40)).unwrap();
    let board = "*".repeat(25).parse().unwrap();
    let fitting = dictionary.words().filter(|word| (3..=25).contains(&word.len())).count();
    assert_eq!(agreed(&dictionary, &Rules::default(), &[board])[0].words as usize, fitting);
}
