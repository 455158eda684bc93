use gridlex::solver::{Problem, Strategy};
use gridlex::{Board, Dictionary, ErrorKind, Rules, Size};

use crate::support::{agreed, letters};

/// A board of 64 cells with so many different letters, and words that read along its rows.
fn alphabet_of(count: usize) -> (Dictionary, Board) {
    let alphabet: Vec<_> = ('а'..='я').chain('a'..='z').chain('α'..='ρ').take(count).collect();
    let cells: Vec<_> = alphabet.into_iter().cycle().take(64).collect();
    let dictionary = Dictionary::from_words(cells.chunks(4).map(String::from_iter)).unwrap();
    (dictionary, Board::new(Size::new(8, 8).unwrap(), letters(cells)).unwrap())
}

fn problem_of(count: usize) -> Problem {
    let (dictionary, board) = alphabet_of(count);
    Problem::of_boards(&dictionary, &Rules::default(), &[board]).unwrap().0
}

fn chosen(tiles: usize, boards: u64) -> &'static str {
    Strategy::choose(None, &problem_of(tiles), boards).unwrap().0.name()
}

#[test]
fn lockstep_takes_63_tiles() {
    let (dictionary, board) = alphabet_of(63);
    assert_eq!(agreed(&dictionary, &Rules::default(), &[board])[0].words, 16);
    assert!(chosen(63, 1_000_000).starts_with("lockstep-"));
}

#[test]
fn a_strategy_that_does_not_fit_says_why_and_the_default_gives_way() {
    let error = Strategy::named("lockstep").unwrap().prepare(&problem_of(64)).err().unwrap();
    assert_eq!((error.kind(), error.details().limit), (ErrorKind::Limit, Some(63)));
    assert!(error.to_string().ends_with("64 different tiles are over its limit of 63"), "{error}");
    assert_eq!(chosen(64, 1_000_000), "general");
}

#[test]
fn a_few_boards_are_solved_without_tables() {
    assert_eq!(chosen(26, 10), "general");
}
