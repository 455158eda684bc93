//! Word searches, through the library and the command.

mod drawings;
mod grids;
mod hiding;
mod lists;
mod make;
mod model;
mod output;
mod pdfs;
mod scripts;
mod sheets;
mod solve;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

/// So many cases, the same in every run.
fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The eight directions, stated here so that the tests do not lean on the library's.
const STEPS: [(&str, isize, isize); 8] = [
    ("HR", 0, 1),
    ("HL", 0, -1),
    ("VD", 1, 0),
    ("VU", -1, 0),
    ("DRD", 1, 1),
    ("DRU", -1, 1),
    ("DLD", 1, -1),
    ("DLU", -1, -1),
];

/// A reading of a word, as a key gives it, and its cells.
struct Reading {
    key: String,
    cells: Vec<(isize, isize)>,
}

/// Every reading of `word` in `rows`, by trying each cell and direction.
fn readings(rows: &[String], word: &str) -> Vec<Reading> {
    let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let letter = |(row, col): (isize, isize)| rows.get(row as usize)?.get(col as usize).copied();
    let mut readings = Vec::new();
    for row in 0..rows.len() as isize {
        for col in 0..rows[0].len() as isize {
            for (name, down, right) in STEPS {
                let cells = || (0..).map(|index| (row + index * down, col + index * right));
                if word.chars().zip(cells()).all(|(wanted, cell)| letter(cell) == Some(wanted)) {
                    let cells = cells().take(word.chars().count()).collect();
                    readings.push(Reading { key: format!("{word}/{name}@({row},{col})"), cells });
                }
            }
        }
    }
    readings
}

fn strings(array: &Value) -> Vec<String> {
    serde_json::from_value(array.clone()).unwrap()
}

/// One field of each of a document's `words`.
fn of_words(document: &Value, field: &str) -> Vec<String> {
    let words = document["words"].as_array().unwrap().iter();
    words.map(|word| word[field].as_str().unwrap().to_owned()).collect()
}

/// A document's `words` as lines of a key.
fn key(document: &Value) -> Vec<String> {
    let line = |word: &Value| {
        let text = |field: &str| word[field].as_str().unwrap();
        format!("{}/{}@({},{})", text("word"), text("orientation"), word["row"], word["col"])
    };
    document["words"].as_array().unwrap().iter().map(line).collect()
}
