//! `gridlex play`

mod boards;
mod commands;
mod ending;
mod guesses;
mod library;
#[cfg(unix)]
mod terminal;

use crate::support::Sandbox;

/// What is printed for a game with the list `words`, in which the player types `lines`.
fn play(words: &str, args: &str, lines: &[&str]) -> String {
    let input: String = lines.iter().map(|line| format!("{line}\n")).collect();
    Sandbox::with_words(words).run_with_input(&format!("play --dict words.txt {args}"), input).ok()
}

/// Asserts that `output` holds each of `parts`, in that order.
#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    parts.iter().fold(output, |rest, part| match rest.split_once(part) {
        Some((_, rest)) => rest,
        None => panic!("{part:?} is missing or out of order in:\n{output}"),
    });
}

/// The arguments of the replay command in a game's summary.
fn replay_args(output: &str) -> &str {
    output.lines().find_map(|line| line.strip_prefix("  gridlex ")).expect("a replay command")
}
