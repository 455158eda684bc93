//! Board text, as a file and as an argument.

#![no_main]

use gridlex::{Board, Dictionary, Size};
use gridlex_fuzz::{assert_solvers_agree, input};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let sized = Board::parse(&text, Size::new(2, 3).ok());
    for board in [Board::read(input(bytes), None), text.parse(), sized].iter().flatten() {
        assert_eq!(&board.to_string().parse::<Board>().unwrap(), board);
        // The reference is slow on larger boards.
        if board.tiles().len() <= 16 {
            assert_solvers_agree(board, &words_of(board));
        }
    }
}

/// Runs of its tiles, so that it holds some words whatever its script.
fn words_of(board: &Board) -> Dictionary {
    let runs = board.tiles().windows(3).map(|run| run.iter().map(|tile| tile.as_str()).collect());
    Dictionary::from_words(runs.chain(["tea", "quit", "seat"].map(String::from))).unwrap()
}
