//! What is said around a grid, in every format alike.

use crate::Locale;
use crate::base::text::grouped;
use crate::play::wordsearch::{Grid, Location, Orientation, Puzzle, Word};
use crate::report::markup::printable;

pub(super) fn has_clues(grid: &Grid) -> bool {
    grid.listed().any(|word| word.clue().is_some())
}

/// The words that are not secret or, with a number and a length, their clues.
pub(super) fn list(grid: &Grid) -> Vec<String> {
    let entry = |(word, number): (&Word, usize)| match word.clue() {
        Some(clue) => format!("{number}. {} ({})", printable(clue), lengths(word)),
        None => printable(word.text()),
    };
    grid.listed().zip(1..).map(entry).collect()
}

/// As a crossword gives them: `4, 5` for `food chain`, and `3-4` for `ice-cold`.
fn lengths(word: &Word) -> String {
    let (mut text, mut sum) = (String::new(), 0);
    for part in word.text().split_inclusive([' ', '-']) {
        if let length @ 1.. = word.part(part).length() {
            text += &format!("{length}{}", if part.ends_with('-') { "-" } else { ", " });
            sum += length;
        }
    }
    // A note in brackets is not hidden.
    if sum == word.length() {
        text.trim_end_matches([',', ' ', '-']).into()
    } else {
        word.length().to_string()
    }
}

/// Each word's place as a page gives it, counting from 1, after the number of its clue.
pub(super) fn key(grid: &Grid) -> Vec<String> {
    let mut number = 0;
    let entry = |word: &Word| {
        number += usize::from(!word.is_secret());
        let mut word = word.clone();
        word.set_location(word.location().map(|at| Location::new(at.row() + 1, at.col() + 1)));
        match word.clue() {
            Some(_) if !word.is_secret() => format!("{number}. {word}"),
            _ => word.to_string(),
        }
    };
    grid.words().iter().map(entry).collect()
}

/// The label called `key` in a language, with its places filled from `parts`.
pub(super) fn label(locale: Option<Locale>, key: &str, parts: &[&str]) -> String {
    printable(&locale.unwrap_or_else(Locale::english).label(key, parts))
}

/// As [`label`], for one that says how many there are.
pub(super) fn label_of(locale: Option<Locale>, key: &str, count: usize) -> String {
    // Other languages would read the comma of 1,000 as a decimal point.
    let number = if locale.is_none() { grouped(count) } else { count.to_string() };
    label(locale, &format!("{key}{}", if count == 1 { "-one" } else { "" }), &[&number])
}

/// What the grid holds beside the listed words.
pub(super) fn extras(Puzzle { grid, message, .. }: &Puzzle) -> Option<String> {
    let secrets = grid.words().iter().filter(|word| word.is_secret()).count();
    let secrets = (secrets > 0).then(|| label_of(grid.locale, "secret", secrets));
    let cells =
        |message| label_of(grid.locale, "cells", Word::new(message).locale(grid.locale).length());
    let extras = listed(grid, secrets.into_iter().chain(message.as_ref().map(cells)), "and");
    (!extras.is_empty()).then(|| label(grid.locale, "also", &[&extras]))
}

/// The message, as a key gives it.
pub(super) fn message(puzzle: &Puzzle) -> Option<String> {
    puzzle.message.as_deref().map(|message| label(puzzle.grid.locale, "message", &[message]))
}

/// The directions that the words take, each written by `name`.
pub(super) fn directions(grid: &Grid, name: fn(Orientation) -> String) -> String {
    used(grid).map(name).collect::<Vec<_>>().join(", ")
}

/// The default instructions of a page.
pub(super) fn instructions(grid: &Grid, no_list: bool) -> String {
    let count = grid.listed().count();
    let task = match () {
        () if count == 0 => "find-hidden",
        () if has_clues(grid) && !no_list => "solve",
        () => "find",
    };
    let way = |way| format!("{}\u{a0}{}", label(grid.locale, &name(way), &[]), arrow(way));
    let ways = listed(grid, used(grid).map(way), "or");
    let reading = label(grid.locale, if count == 1 { "read-one" } else { "read" }, &[&ways]);
    format!("{} {reading}", label_of(grid.locale, task, count))
}

/// `items` with commas between them, but for the label `last` before the last.
fn listed(grid: &Grid, items: impl Iterator<Item = String>, last: &str) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [others @ .., end] if !others.is_empty() => {
            format!("{} {} {end}", others.join(", "), label(grid.locale, last, &[]))
        }
        only => only.concat(),
    }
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
