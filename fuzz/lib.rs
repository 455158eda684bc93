//! What the targets share. Each reads any bytes through the public API, and may refuse them.

use gridlex::solver::{Outcome, Problem, Strategy};
use gridlex::{Board, Dictionary, Input, Rules, try_solve};
use tempfile::NamedTempFile;

/// `bytes` as a file in memory.
pub fn input(bytes: impl AsRef<[u8]>) -> Input {
    Input::bytes("fuzz", bytes)
}

/// `bytes` as a file on disk, until it is dropped.
pub fn file(bytes: &[u8]) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

/// Holds `solve`, and every strategy that takes the board, to the reference solver.
pub fn assert_solvers_agree(board: &Board, dictionary: &Dictionary) {
    /// `lockstep` searches a smaller block board by board.
    const COPIES: usize = 65;
    let rules = Rules::default();
    let boards = std::slice::from_ref(board);
    let (problem, block) = Problem::of_boards(dictionary, &rules, boards).unwrap();
    let tallies = |strategy: &Strategy, copies| {
        let mut outcome = Outcome::new(&rules);
        outcome.reset(copies);
        strategy.prepare(&problem).ok()?.solve(&block.repeat(copies), &mut outcome);
        Some(outcome.tallies().to_vec())
    };
    let expected = tallies(&Strategy::named("reference").unwrap(), 1).unwrap()[0];

    let solution = try_solve(board, dictionary, &rules).unwrap();
    assert_eq!((solution.score, solution.words.len()), (expected.score, expected.words as usize));
    for strategy in Strategy::all() {
        let copies = if strategy.name().starts_with("lockstep") { COPIES } else { 1 };
        if let Some(found) = tallies(strategy, copies) {
            assert_eq!(found, vec![expected; copies], "{} on {board}", strategy.name());
        }
    }
}

/// As [`assert_solvers_agree`], on a board of the first letters of `dictionary`, which holds some of
/// its words.
pub fn assert_solvers_agree_on(dictionary: &Dictionary) {
    let letters = dictionary.words().flat_map(str::chars);
    let tiles: Vec<_> = letters.flat_map(|letter| letter.to_string().parse()).take(6).collect();
    let tiles = tiles.iter().copied().cycle().take(6).collect();
    if let Ok(board) = Board::new("2x3".parse().unwrap(), tiles) {
        assert_solvers_agree(&board, dictionary);
    }
}
