//! The search of a class against exhaustion, with its parts forced to work on tiny problems.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::branch::Brancher;
use super::pool::{CHUNK, Memory};
use super::space::Space;
use super::{Goal, Objective};
use crate::solver::{Problem, Scorer, Strategy as Solving};
use crate::{Dictionary, Generator, Letters, Recorded, Rules, Size, Tile};

fn scores(boards: &[Vec<u8>], problem: &Problem) -> Vec<u64> {
    let solver = Solving::named("general").unwrap().prepare(problem).unwrap();
    Scorer::new(solver, problem).tallies(&boards.concat()).iter().map(|tally| tally.score).collect()
}

fn every_board(tiles: u8, cells: usize) -> Vec<Vec<u8>> {
    let longer = |boards: Vec<Vec<u8>>, _| {
        let with = |board: Vec<u8>| (1..=tiles).map(move |code| [&board[..], &[code]].concat());
        boards.into_iter().flat_map(with).collect()
    };
    (0..cells).fold(vec![Vec::new()], longer)
}

/// Boards of the first `tiles` letters of the alphabet.
fn setting(dictionary: &Dictionary, rules: &Rules, size: Size, tiles: u8) -> (Problem, Goal) {
    let letters = ('a'..).take(tiles.into()).map(Tile::of_letter).collect();
    let generator = Generator::new(size, Letters::Uniform(letters)).unwrap();
    let recorded = Recorded::new(dictionary, rules, &generator);
    let goal = Goal { recorded, objective: Objective::Score, pattern: None };
    (Problem::of_generator(dictionary, rules, &generator), goal)
}

/// The boards that no bound rules out, when every class gets a tree.
fn survivors(
    problem: &Problem,
    goal: &Goal,
    at: u64,
    longest_run: usize,
    chunks: usize,
) -> BTreeSet<Vec<u8>> {
    let brancher = Brancher::new(Space::new(problem, goal, at).unwrap());
    let brancher = Brancher { longest_run, terms_a_board: f64::INFINITY, ..brancher };
    let (space, mut survivors) = (&brancher.space, BTreeSet::new());
    let mut survivor = |tiles: &[u8]| {
        let mut codes = vec![0; tiles.len()];
        for (&place, &tile) in space.layout.places.iter().zip(tiles) {
            codes[place] = space.codes[usize::from(tile)];
        }
        survivors.insert(codes);
        Ok(())
    };
    let mut memory = Memory::new(chunks * CHUNK).unwrap();
    brancher.search(&space.boards, &mut memory, &|| true, &mut survivor).unwrap();

    survivors
}

/// A prover that dropped nothing would still be sound. One row of four cells cannot spell any of
/// these words twice, so here the bound is exact.
#[test]
fn the_bound_drops_the_boards_that_fall_short() {
    let dictionary = Dictionary::from_words(["abc", "bcd", "abcd"]).unwrap();
    let (problem, goal) = setting(&dictionary, &Rules::default(), Size::new(1, 4).unwrap(), 6);
    for longest_run in [1, 32] {
        let survivors = Vec::from_iter(survivors(&problem, &goal, 3, longest_run, 1000));
        assert_eq!(scores(&survivors, &problem), [3]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    /// Short runs make lists of everything, and little memory makes classes too large.
    #[test]
    fn no_board_is_lost_with_any_runs_or_memory(
        (rows, cols, tiles) in prop::sample::select(
            &[(2, 2, 8), (2, 3, 5), (3, 3, 3), (1, 6, 5), (2, 5, 2), (3, 4, 2)][..]
        ),
        words in prop::collection::vec(prop::collection::vec(0..120u8, 1..7), 1..80),
        scoring in prop::sample::select(&["standard", "count", "0,7,300,65535,20000"][..]),
        longest_run in prop::sample::select(&[1, 2, 5, 32][..]),
        chunks in prop::sample::select(&[1, 3, 6, 12, 1000][..]),
        rank in 0..200usize,
    ) {
        let letter = |number: &u8| char::from(b'a' + number % tiles);
        let words = words.iter().map(|word| word.iter().map(letter).collect::<String>());
        let dictionary = Dictionary::from_words(words).unwrap();
        let rules = Rules::default().with_scoring(scoring.parse().unwrap()).with_lengths(1, None).unwrap();
        let (problem, goal) = setting(&dictionary, &rules, Size::new(rows, cols).unwrap(), tiles);

        let all = every_board(tiles, rows * cols);
        let scores = scores(&all, &problem);
        let mut ranked = scores.clone();
        ranked.sort_unstable();
        let at = ranked[ranked.len() - 1 - rank];

        let survivors = survivors(&problem, &goal, at, longest_run, chunks);
        let images = goal.images();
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
