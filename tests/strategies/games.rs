//! Values, bonuses, wildcards and either-or tiles.

use std::ops::RangeInclusive;

use gridlex::solver::{self, Problem};
use gridlex::{Board, Dictionary, Moves, Rules, Size, solve, vocabulary};
use proptest::prelude::{ProptestConfig, Strategy, any, prop, prop_oneof, proptest};
use proptest::test_runner::RngSeed;

use crate::support::{agreed, answer, boards, moves, tiles};

const BONUSES: [&str; 9] = [".", ".", ".", ".", ".", "dl", "tl", "dw", "tw"];
const VALUED: [&str; 5] = ["a", "b", "c", "я", "ab"];
const CHOICES: [&[&str]; 6] =
    [&[], &[], &["*"], &["*", "*", "*", "*"], &["a|я", "b|c"], &["a|я", "*", "b|ab|c"]];

fn with_bonuses(rules: Rules, size: Size, cells: &[&str]) -> Rules {
    let rows: Vec<_> = cells[..size.cells()].chunks(size.cols()).map(|row| row.join(" ")).collect();
    rules.with_bonuses(rows.join("/").parse().unwrap()).unwrap()
}

/// The parts of some rules, from which a test works out a word's points by itself.
#[derive(Clone, Debug)]
struct Game {
    size: Size,
    /// Those of the [`VALUED`] tiles.
    values: Option<[u32; 5]>,
    /// By cell. They count only with values.
    bonuses: Option<Vec<&'static str>>,
    scoring: &'static str,
    min_length: usize,
    moves: Moves,
}

fn games(rows: RangeInclusive<usize>, cols: RangeInclusive<usize>) -> impl Strategy<Value = Game> {
    let cells = rows.end() * cols.end();
    let size = (rows, cols).prop_map(|(rows, cols)| Size::new(rows, cols).unwrap());
    let values = prop::option::weighted(0.7, prop::array::uniform5(0..4u32));
    let bonuses = prop::option::of(prop::collection::vec(prop::sample::select(&BONUSES), cells));
    let scoring = prop::sample::select(&["0", "standard", "0,5,0,7", "word-hunt"]);
    (size, values, bonuses, scoring, 1..4usize, moves()).prop_map(
        |(size, values, bonuses, scoring, min_length, moves)| Game {
            size,
            values,
            bonuses,
            scoring,
            min_length,
            moves,
        },
    )
}

impl Game {
    fn rules(&self) -> Rules {
        let mut rules = Rules::default().with_lengths(self.min_length, None).unwrap();
        if let Some([a, b, c, ya, ab]) = self.values {
            rules = rules.with_values(format!("a={a},b={b},c={c},я={ya},ab={ab}").parse().unwrap());
            rules = self.bonuses.iter().fold(rules, |rules, it| with_bonuses(rules, self.size, it));
        }
        rules.with_scoring(self.scoring.parse().unwrap()).with_moves(self.moves)
    }

    fn value(&self, letters: &str) -> u32 {
        let Some(values) = self.values else { return 0 };
        match VALUED.iter().position(|&tile| tile == letters) {
            Some(place) => values[place],
            None => letters.matches(|_| true).map(|letter| self.value(letter)).sum(),
        }
    }

    /// What the bonus of `cell` multiplies a letter by, and a word.
    fn times(&self, cell: usize) -> (u32, u32) {
        match self.bonuses.as_ref().map(|bonuses| bonuses[cell]) {
            Some("dl") => (2, 1),
            Some("tl") => (3, 1),
            Some("dw") => (1, 2),
            Some("tw") => (1, 3),
            _ => (1, 1),
        }
    }

    /// The most that the tiles of a path are worth, if it goes on from `path` to spell `rest`. It
    /// tries every path.
    fn best(&self, board: &Board, path: &mut Vec<(usize, u32)>, rest: &str) -> Option<u32> {
        if rest.is_empty() {
            let sum: u32 = path.iter().map(|&(cell, value)| value * self.times(cell).0).sum();
            return Some(path.iter().fold(sum, |worth, &(cell, _)| worth * self.times(cell).1));
        }
        let mut cells: Vec<_> = match path.last() {
            Some(&(last, _)) => self.moves.neighbours(self.size, last).collect(),
            None => (0..self.size.cells()).collect(),
        };
        cells.retain(|&cell| path.iter().all(|step| step.0 != cell));
        let mut best = None;
        for cell in cells {
            for option in board.tiles()[cell].as_str().split_terminator('|') {
                let after = if option == "*" { rest.get(1..) } else { rest.strip_prefix(option) };
                let Some(after) = after else { continue };
                path.push((cell, if option == "*" { 0 } else { self.value(option) }));
                best = best.max(self.best(board, path, after));
                path.pop();
            }
        }
        best
    }
}

/// Checks that `solve` reaches the reference's score, by paths that are worth what it says.
fn check_solution(board: &Board, dictionary: &Dictionary, game: &Game, score: u64) {
    let solution = solve(board, dictionary, &game.rules());
    assert_eq!(solution.score, score, "{board}");
    let by_length = Game { values: None, ..game.clone() }.rules();
    for found in &solution.words {
        let (mut spelt, mut sum, mut factor) = (String::new(), 0, 1);
        for (step, &(row, col)) in found.path.iter().enumerate() {
            let cell = row * board.size().cols() + col;
            let before = found.path[..step].iter().map(|it| it.0 * board.size().cols() + it.1);
            let mut around = game.moves.neighbours(board.size(), cell);
            assert!(before.clone().next_back().is_none_or(|last| around.any(|it| it == last)));
            assert!(game.moves.reuse || before.clone().all(|it| it != cell), "{board}");
            let tile = board.tiles()[cell].as_str();
            let taken = found.letters.get(step).map_or(tile, String::as_str);
            let value = if tile == "*" { 0 } else { game.value(taken) };
            assert!(tile == "*" || tile.split('|').any(|option| option == taken));
            spelt += taken;
            (sum, factor) = (sum + value * game.times(cell).0, factor * game.times(cell).1);
        }
        let points = u64::from(sum * factor) + by_length.score([&found.word]);
        assert_eq!((&spelt, points), (&found.word, found.points.into()), "{board}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn strategies_agree_on_random_games(
        game in games(1..=5, 1..=7),
        faces in prop::sample::subsequence(&["a", "b", "c", "я", "ab", "ba", "cя", "."], 2..8),
        choices in prop::sample::select(&CHOICES),
        words in prop::collection::vec("[abcя]{1,6}", 1..80),
        (seed, count) in (any::<u64>(), 1..30u64),
    ) {
        let choices = if game.moves.reuse { &[] } else { choices };
        let boards = boards(game.size, tiles(&[&faces, choices].concat()), seed, count);
        let dictionary = Dictionary::from_words(words).unwrap();
        let tallies = agreed(&dictionary, &game.rules(), &boards);
        check_solution(&boards[0], &dictionary, &game, tallies[0].score);
    }

    /// The reference would hand such a board to the search that is under test.
    #[test]
    fn a_board_that_is_half_wildcards_gives_each_word_its_best_path(
        mut game in games(3..=4, 3..=4),
        cells in prop::collection::vec(prop::sample::select(&["*", "*", "*", "*", "a", "b", "c", "."]), 16),
        words in prop::collection::btree_set("[abcd]{5,10}", 6),
    ) {
        game.moves.reuse = false;
        let board = Board::new(game.size, tiles(&cells[..game.size.cells()])).unwrap();
        let by_length = Game { values: None, ..game.clone() }.rules();
        let points = |word: &String| {
            Some(u64::from(game.best(&board, &mut Vec::new(), word)?) + by_length.score([word]))
        };
        let score = words.iter().filter_map(points).sum();
        check_solution(&board, &Dictionary::from_words(&words).unwrap(), &game, score);
    }

    #[test]
    fn a_board_of_over_64_cells_is_solved_as_the_reference_does(
        game in prop_oneof![games(9..=12, 8..=12), games(1..=3, 65..=130), games(101..=110, 1..=2)],
        faces in prop::sample::subsequence(&["a", "b", "c", "я", "ab", "ba", "cя", "."], 4..8),
        choices in prop::sample::select(&CHOICES),
        words in prop::collection::vec("[abcя]{1,5}", 1..30),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 390),
    ) {
        let choices = if game.moves.reuse { &[] } else { choices };
        let faces = tiles(&[&faces.repeat(8), choices].concat());
        let cells = picks[..game.size.cells()].iter().map(|pick| *pick.get(&faces)).collect();
        let (board, rules) = (Board::new(game.size, cells).unwrap(), game.rules());
        let dictionary = Dictionary::from_words(words).unwrap();
        let (problem, block) = Problem::of_boards(&dictionary, &rules, std::slice::from_ref(&board)).unwrap();
        let [expected, found] = ["reference", "general"].map(|name| {
            let mut solver = solver::Strategy::named(name).unwrap().prepare(&problem).unwrap();
            answer(&mut *solver, &rules, game.size, &block)
        });
        assert_eq!(found, expected, "{board}");
        check_solution(&board, &dictionary, &game, expected.0[0].score);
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
            (with_bonuses(ruzzle.clone(), size, &cells), &["*", "a|e", "th|s"]),
            (ruzzle.clone(), &["*"]),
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

/// These boards have too many paths for any strategy, so all hand them to one search.
#[test]
fn a_board_of_many_wildcards_has_the_words_that_a_plain_search_finds() {
    fn spells(board: &Board, cell: usize, used: u64, word: &str) -> bool {
        let options = board.tiles()[cell].as_str().split('|');
        let after = |it| if it == "*" { word.get(1..) } else { word.strip_prefix(it) };
        let goes_on = |rest: &str| {
            let mut around = board.size().neighbours(cell).filter(|next| used >> next & 1 == 0);
            rest.is_empty() || around.any(|next| spells(board, next, used | 1 << cell, rest))
        };
        options.filter_map(after).any(goes_on)
    }
    let dictionary = Dictionary::from_words(vocabulary::common_words()).unwrap();
    for text in ["*e*s/t*[qu]*/*i*n", "**[th]*/r[a|e]n*/*[er|s]**", "a*z*/*z*e/z*z*/*t*z"] {
        let board: Board = text.parse().unwrap();
        let (size, moves) = (board.size(), Moves::default());
        let game =
            Game { size, values: None, bonuses: None, scoring: "standard", min_length: 3, moves };
        let is_held = |word: &&str| (0..size.cells()).any(|cell| spells(&board, cell, 0, word));
        let held: Vec<_> =
            dictionary.words().filter(|word| word.len() >= 3).filter(is_held).collect();
        check_solution(&board, &dictionary, &game, game.rules().score(&held));
        assert_eq!(solve(&board, &dictionary, &game.rules()).words.len(), held.len());
    }
}
