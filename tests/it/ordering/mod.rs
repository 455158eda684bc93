//! Boards and dice to order: filters, weights, what tiles are worth, and dice design.

mod best_of;
mod dice;
mod filters;
mod tiles;
mod weights;

use gridlex::{Board, Dictionary, Rules};
use serde_json::Value;

use crate::support::Sandbox;

const WORDS: &str = "ant ants east eat eats neat nest net nets quest quiet quit sat seat sent set \
                     sit stain stint tan taste tea teas ten tent test tin";
/// Options that give a few words a board.
const SMALL: &str = "--dict words.txt --size 3x3 --alphabet aeinst[qu]";

fn sandbox() -> Sandbox {
    Sandbox::with_words(WORDS)
}

fn words_of(board: &Board) -> Vec<String> {
    let dictionary = Dictionary::from_words(WORDS.split(' ')).unwrap();
    gridlex::solve(board, &dictionary, &Rules::default())
        .words
        .into_iter()
        .map(|it| it.word)
        .collect()
}

/// Every path that spells `word`, found with no cleverness.
fn paths(board: &Board, word: &str) -> Vec<Vec<usize>> {
    fn grow(board: &Board, rest: &str, path: Vec<usize>) -> Vec<Vec<usize>> {
        if rest.is_empty() {
            return vec![path];
        }
        let touches = |cell| {
            path.last().is_none_or(|&last| board.size().neighbours(last).any(|it| it == cell))
        };
        let free = (0..board.tiles().len()).filter(|&cell| touches(cell) && !path.contains(&cell));
        let after =
            |cell: usize| rest.strip_prefix(board.tiles()[cell].as_str()).filter(|it| *it != rest);
        free.filter_map(|cell| Some(grow(board, after(cell)?, [&path[..], &[cell]].concat())))
            .flatten()
            .collect()
    }
    grow(board, word, Vec::new())
}

fn boards(text: &str) -> Vec<Board> {
    text.lines().map(|line| line.parse().unwrap()).collect()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}
