//! What is said around a grid, in every format alike.

use crate::base::text::{counted, grouped};
use crate::play::wordsearch::{Grid, Orientation, Puzzle, Word};
use crate::report::markup::printable;

pub(super) fn has_clues(grid: &Grid) -> bool {
    grid.listed().any(|word| word.clue().is_some())
}

/// The words that are not secret or, with a number and a length, their clues.
pub(super) fn list(grid: &Grid) -> Vec<String> {
    let entry = |(word, number): (&Word, usize)| match word.clue() {
        Some(clue) => format!("{number}. {} ({})", printable(clue), word.length()),
        None => printable(word.text()),
    };
    grid.listed().zip(1..).map(entry).collect()
}

/// Each word's place, after the number of its clue.
pub(super) fn key(grid: &Grid) -> Vec<String> {
    let mut number = 0;
    let entry = |word: &Word| {
        number += usize::from(!word.is_secret());
        match word.clue() {
            Some(_) if !word.is_secret() => format!("{number}. {word}"),
            _ => word.to_string(),
        }
    };
    grid.words().iter().map(entry).collect()
}

/// What the grid holds beside the listed words.
pub(super) fn extras(puzzle: &Puzzle) -> Option<String> {
    let secrets = puzzle.grid.words().iter().filter(|word| word.is_secret()).count();
    let secrets = (secrets > 0).then(|| counted(secrets, "secret word"));
    let message = puzzle.message.as_ref().map(|message| {
        format!("a message, in the first {}", counted(Word::new(message).length(), "unused cell"))
    });
    let extras: Vec<_> = secrets.into_iter().chain(message).collect();
    (!extras.is_empty()).then(|| format!("Also hidden: {}", extras.join(" and ")))
}

/// The message, as a key gives it.
pub(super) fn message(puzzle: &Puzzle) -> Option<String> {
    puzzle.message.as_deref().map(|message| format!("Message: {}", printable(message)))
}

/// The directions that the words take, each written by `name`.
pub(super) fn directions(grid: &Grid, name: fn(Orientation) -> String) -> String {
    format!("Directions: {}", used(grid).map(name).collect::<Vec<_>>().join(", "))
}

/// The default instructions of a page.
pub(super) fn instructions(grid: &Grid, no_list: bool) -> String {
    let count = grid.listed().count();
    let (words, they_read) = match count {
        1 => ("word".into(), "It reads"),
        _ => (format!("{} words", grouped(count)), "They read"),
    };
    let task = match () {
        () if count == 0 => "Find the hidden words".into(),
        () if has_clues(grid) && !no_list => format!("Solve each clue, and find the {words}"),
        () => format!("Find the {words}"),
    };
    let mut ways: Vec<_> =
        used(grid).map(|way| format!("{}\u{a0}{}", name(way), arrow(way))).collect();
    let last = ways.pop().unwrap_or_default();
    let others = if ways.is_empty() { String::new() } else { ways.join(", ") + " or " };
    format!("{task}. {they_read} {others}{last}.")
}

fn used(grid: &Grid) -> impl Iterator<Item = Orientation> {
    let is_used = |&way: &Orientation| grid.words().iter().any(|it| it.orientation() == Some(way));
    Orientation::ALL.into_iter().filter(is_used)
}

fn name(orientation: Orientation) -> String {
    let names =
        [["up-left", "up", "up-right"], ["left", "", "right"], ["down-left", "down", "down-right"]];
    by_step(names, orientation)
}

pub(super) fn arrow(orientation: Orientation) -> String {
    by_step([["↖", "↑", "↗"], ["←", "", "→"], ["↙", "↓", "↘"]], orientation)
}

fn by_step(compass: [[&str; 3]; 3], orientation: Orientation) -> String {
    let (down, right) = orientation.step();
    compass[(down + 1) as usize][(right + 1) as usize].into()
}
