//! A file of dice.

#![no_main]

use gridlex::{Dice, Generator, Letters, Size};
use gridlex_fuzz::input;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    let Ok(dice) = Dice::read(input(bytes)) else { return };
    let saved = serde_json::to_string(&dice).unwrap();
    assert_eq!(serde_json::from_str::<Dice>(&saved).unwrap(), dice);

    let side = dice.faces().len().isqrt();
    let size = Size::new(side, side).unwrap();
    let Ok(generator) = Generator::new(size, Letters::Dice(dice.clone())) else { return };
    let board = generator.board(1, 0);
    for tile in board.tiles() {
        let shown = board.tiles().iter().filter(|other| *other == tile).count();
        let able = dice.faces().iter().filter(|die| die.contains(tile)).count();
        assert!(shown <= able, "{board} has {tile} more often than the dice do");
    }
}
