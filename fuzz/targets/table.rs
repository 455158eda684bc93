//! Files of boards, weights, letter values and shapes.

#![no_main]

use std::sync::LazyLock;

use gridlex::batch::listed::{ScoreOptions, Scores};
use gridlex::{Board, Dictionary, Options, Settings};
use gridlex_fuzz::input;

static WORDS: LazyLock<Dictionary> = LazyLock::new(|| Dictionary::from_words(["tea"]).unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    let mut common = Options::default();
    common.dictionary = Some(WORDS.clone());
    for blocks in [false, true] {
        let mut options = ScoreOptions::default();
        (options.common, options.file) = (common.clone(), Some(input(bytes)));
        (options.reading.blocks, options.reading.keep_going) = (blocks, true);
        options.common.strategy = gridlex::solver::Strategy::named("general").ok();
        for scored in Scores::open(&options).into_iter().flatten().flatten() {
            for (board, _) in scored.iter() {
                assert_eq!(board.parse::<Board>().unwrap().to_string(), board);
            }
        }
    }
    let [mut weighted, mut valued, mut shaped] = [(); 3].map(|()| common.clone());
    (weighted.weights, valued.values, shaped.shape) = [(); 3].map(|()| Some(input(bytes))).into();
    for settings in [weighted, valued, shaped].iter().flat_map(Settings::new) {
        if let Ok(generator) = settings.generator() {
            let board = generator.board(1, 0);
            assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
        }
    }
}
