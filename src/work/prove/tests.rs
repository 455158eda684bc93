//! The search of a class against exhaustion, with its parts forced to work on tiny problems.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::branch::{Brancher, Halt, Survivors};
use super::class::Class;
use super::native::Native;
use super::pool::{CHUNK, Memory};
use super::space::Space;
use super::vector::Portable;
use super::{Goal, Objective};
use crate::solver::{Problem, Scorer, Strategy as Solving};
use crate::{Dictionary, Generator, Letters, Moves, Pattern, Recorded, Rules, Tile};

/// How a search is made to go.
#[derive(Clone, Copy, Debug)]
struct Way {
    /// Short runs make lists of everything.
    longest_run: usize,
    /// Little memory makes classes too large.
    chunks: usize,
    /// Where solving seems quick, branches are solved.
    pace: f64,
    is_portable: bool,
    /// Whether the boards are parted into a proof's classes, which fixes some cells.
    is_parted: bool,
}

const USUAL: Way = Way {
    longest_run: 104,
    chunks: 1000,
    pace: f64::INFINITY,
    is_portable: false,
    is_parted: false,
};

struct Kept(BTreeSet<Vec<u8>>, f64);

impl Survivors for Kept {
    fn add(&mut self, board: &[u8]) -> Result<(), Halt> {
        self.0.insert(board.into());
        Ok(())
    }

    fn pace(&mut self, _: &Class) -> Result<f64, Halt> {
        Ok(self.1)
    }
}

/// The boards of a pattern, with the first `tiles` letters of the alphabet for `?`.
fn setting(words: &[impl AsRef<str>], rules: &Rules, pattern: &str, tiles: u8) -> (Problem, Goal) {
    let dictionary = Dictionary::from_words(words).unwrap();
    let pattern: Pattern = pattern.parse().unwrap();
    let letters = ('a'..).take(tiles.into()).map(Tile::of_letter).collect();
    let generator = Generator::new(pattern.size(), Letters::Uniform(letters)).unwrap();
    let recorded = Recorded::new(&dictionary, rules, &generator);
    let goal = Goal { recorded, objective: Objective::Score, pattern: Some(pattern) };
    (goal.problem(&dictionary).unwrap(), goal)
}

fn scores(boards: &[Vec<u8>], problem: &Problem) -> Vec<u64> {
    let solver = Solving::named("general").unwrap().prepare(problem).unwrap();
    Scorer::new(solver, problem).tallies(&boards.concat()).iter().map(|tally| tally.score).collect()
}

fn every_board(problem: &Problem, goal: &Goal) -> Vec<Vec<u8>> {
    let longer = |boards: Vec<Vec<u8>>, tiles: &BTreeSet<Tile>| {
        let codes = || tiles.iter().map(|&tile| problem.tiles.code(tile).unwrap());
        let with = |board: Vec<u8>| codes().map(move |code| [&board[..], &[code]].concat());
        boards.into_iter().flat_map(with).collect()
    };
    goal.choices().iter().fold(vec![Vec::new()], longer)
}

/// The boards that no bound rules out.
fn survivors((problem, goal): &(Problem, Goal), at: u64, way: Way) -> BTreeSet<Vec<u8>> {
    let brancher = Brancher::new(Space::new(problem, goal, at).unwrap());
    let brancher = Brancher { longest_run: way.longest_run, ..brancher };
    let (space, mut kept) = (&brancher.space, Kept(BTreeSet::new(), way.pace));
    let memory = &mut Memory::new(way.chunks * CHUNK).unwrap();
    let whole = vec![space.boards.clone()];
    for class in &if way.is_parted { brancher.forecast.classes(space) } else { whole } {
        let searched = match Native::found().filter(|_| !way.is_portable) {
            Some(zero) => brancher.search(zero, class, memory, &|| true, &mut kept),
            None => brancher.search(Portable::default(), class, memory, &|| true, &mut kept),
        };
        searched.unwrap();
    }
    kept.0
}

/// A prover that dropped nothing would still be sound. One row of four cells cannot spell any of
/// these words twice, so here the bound is exact.
#[test]
fn the_bound_drops_the_boards_that_fall_short() {
    let setting = setting(&["abc", "bcd", "abcd"], &Rules::default(), "????/", 6);
    for (longest_run, is_portable) in [(1, false), (104, false), (1, true), (104, true)] {
        let survivors = survivors(&setting, 3, Way { longest_run, is_portable, ..USUAL });
        assert_eq!(scores(&Vec::from_iter(survivors), &setting.0), [3]);
    }
}

#[test]
fn a_word_counts_once_where_an_open_cell_repeats_a_fixed_one() {
    let setting = setting(&["abc", "ddd"], &Rules::default(), "ab/c?", 4);
    assert_eq!([1, 2].map(|at| survivors(&setting, at, USUAL).len()), [4, 0]);
}

#[test]
fn boards_that_are_quicker_to_solve_get_no_bound() {
    let setting = setting(&["abc", "ddd"], &Rules::default(), "ab/c?", 4);
    assert_eq!(survivors(&setting, 2, Way { pace: 0.0, ..USUAL }).len(), 4);
}

fn way() -> impl Strategy<Value = Way> {
    let paces = [f64::INFINITY, f64::INFINITY, f64::INFINITY, 1e-6, 1e-7];
    let (runs, chunks) = (vec![1, 2, 5, 104], vec![1, 3, 6, 12, 1000, 1000, 1000]);
    (select(runs), select(chunks), select(paces.to_vec()), any::<[bool; 2]>()).prop_map(
        |(longest_run, chunks, pace, [is_portable, is_parted])| Way {
            longest_run,
            chunks,
            pace,
            is_portable,
            is_parted,
        },
    )
}

/// A pattern, and the tiles of its alphabet. Most cells are open, and the rest fixed or sets.
fn pattern() -> impl Strategy<Value = (String, u8)> {
    let sizes = [(2, 2, 8), (2, 3, 5), (3, 3, 3), (1, 6, 5), (2, 5, 2), (3, 4, 2)];
    let given = select(vec!["a", "b", "c", ".", "[ab]", "{ab}", "{ac}", "{b[ab]}", "{a.}"]);
    let cells = prop::collection::vec((given, 0..10), 12);
    (select(sizes.to_vec()), cells, 0..6).prop_map(|((rows, cols, tiles), cells, most)| {
        let cell = |&(given, luck): &(&'static str, i32)| if luck < most { given } else { "?" };
        let row = |row: &[_]| row.iter().map(cell).collect::<String>() + "/";
        (cells.chunks(cols).take(rows).map(row).collect(), tiles)
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(160))]

    #[test]
    fn no_board_is_lost_however_a_class_is_searched(
        (pattern, tiles) in pattern(),
        words in prop::collection::vec(prop::collection::vec(0..120u8, 1..7), 1..120),
        scoring in select(vec!["standard", "count", "0,7,300,65535,20000", "100,400,800"]),
        moves in select(vec![[false, false], [false, false], [true, false], [false, true], [true, true]]),
        way in way(),
        rank in 0..200usize,
    ) {
        let letter = |number: &u8| char::from(b'a' + number % tiles);
        let words: Vec<String> = words.iter().map(|word| word.iter().map(letter).collect()).collect();
        let moves = Moves { no_diagonals: moves[0], wrap: moves[1], reuse: false };
        let rules = Rules::default().with_scoring(scoring.parse().unwrap()).with_moves(moves);
        let setting = setting(&words, &rules.with_lengths(1, None).unwrap(), &pattern, tiles);
        let (problem, goal) = &setting;

        let all = every_board(problem, goal);
        let scores = scores(&all, problem);
        let mut ranked = scores.clone();
        ranked.sort_unstable();
        let at = ranked[ranked.len() - 1 - rank % ranked.len()];

        let (survivors, images) = (survivors(&setting, at, way), goal.images());
        for (codes, _) in all.iter().zip(scores).filter(|&(_, score)| score >= at) {
            let board = problem.board(codes);
            let encode = |image: &Vec<Tile>| -> Vec<u8> {
                image.iter().flat_map(|&tile| problem.tiles.code(tile)).collect()
            };
            let survives = |image| survivors.contains(&encode(image));
            prop_assert!(images.of(board.tiles()).iter().any(survives), "{board} is lost");
        }
    }
}
