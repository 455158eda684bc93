//! What the game says, on the screen and in plain lines alike.

use std::time::Duration;

use crate::base::text::{self, counted, excerpt, grouped};
use crate::play::game::{Ending, Game, Hint, Progress, Refusal, Word};
use crate::report::layout::{board_lines, use_lines, wrap};
use crate::solver::tile_uses;
use crate::{Board, Rules};

pub(super) const WELCOME: &str = "Type a word, :help for the commands, or :quit to give up.";
pub(super) const OFFER: &str = "Try another? (y/n)";
pub(super) const AFTER_THE_GAME: &str =
    "The game is over. :show WORD traces a word, :new plays again, :quit leaves.";

pub(super) fn board((board, rules): (Board, &Rules)) -> String {
    board_lines(&board, rules).iter().map(|line| format!("  {line}\n")).collect()
}

pub(super) fn score(game: &Game) -> String {
    let score = format!("Score: {} / {}", game.score(), game.maximum());
    match game.bonus() {
        0 => score,
        bonus => format!("{score} (+{bonus} bonus)"),
    }
}

/// Minutes and seconds.
pub(super) fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// Rounded up, so that it reads 0:00 only when the time is up.
pub(super) fn time_left(left: Duration) -> String {
    format!("Time left: {}", clock(left + Duration::from_nanos(999_999_999)))
}

/// `3`, or `8+`.
pub(super) fn lengths(progress: &Progress) -> String {
    let (min, max) = progress.lengths.clone().into_inner();
    format!("{min}{}", if max > min { "+" } else { "" })
}

fn progress(progress: &Progress) -> String {
    format!("{} letters: {} of {}", lengths(progress), progress.found, progress.possible)
}

/// How many words are found, in all and by length.
pub(super) fn counts(game: &Game) -> String {
    let rows = game.progress();
    let found: usize = rows.iter().map(|row| row.found).sum();
    let possible: usize = rows.iter().map(|row| row.possible).sum();
    let lines: String = rows.iter().map(|row| format!("  {}\n", progress(row))).collect();
    format!("Words: {found} of {possible}\n{lines}")
}

pub(super) fn scored(word: &Word, spelling: &str, game: &Game) -> String {
    let rows = game.progress();
    let row = rows.iter().find(|row| !word.is_bonus && row.lengths.contains(&word.length()));
    let remark = row.map_or("a bonus for a rare word".into(), progress);
    format!("{spelling}: {} ({remark})", counted(word.points, "point"))
}

pub(super) fn refused(typed: &str, refusal: Refusal, game: &Game) -> String {
    let is_fit_to_echo = typed.len() <= 80 && typed.chars().all(text::is_letter);
    let shown = if is_fit_to_echo {
        text::normalize_in(typed, game.locale())
    } else {
        excerpt(typed).into()
    };
    format!("{shown}: {refusal}")
}

pub(super) fn hint(hint: Option<Hint>) -> String {
    match hint {
        Some(Hint { start, length }) => {
            format!("Hint: a word of {} starts with {start}", counted(length, "letter"))
        }
        None => "No hint: the game does not name the words that are left.".into(),
    }
}

pub(super) const HOW_TO_ADD: &str = "To count such words, play with --add-words FILE.";

/// How many of the words still to find use each tile of `view`, which is the board as it is turned.
pub(super) fn tiles(view: &Board, game: &Game) -> String {
    use_lines(
        "Missing words",
        &view.shown_in(game.locale()),
        tile_uses(view, game.rules().moves(), game.wanted()),
    )
}

/// The player's words, newest first.
pub(super) fn found(game: &Game, width: usize) -> String {
    match game.found().len() {
        0 => "No words found yet.\n".into(),
        count => format!("Found {}\n{}", counted(count, "word"), list(game.found().rev(), width)),
    }
}

pub(super) fn ending(game: &Game) -> &'static str {
    match game.ending() {
        Some(Ending::NoWords) if game.bonus_only() => "This board has no common words.",
        Some(Ending::NoWords) => "This board has no words.",
        Some(Ending::Won) => "You reached the highest possible score!",
        Some(Ending::TimeUp) => "Time is up.",
        Some(Ending::GaveUp) | None => "You gave up.",
    }
}

/// The missed words by length, with the rarer ones of each length set apart.
pub(super) fn missed(game: &Game, width: usize) -> String {
    let mut text = String::new();
    for words in game.missed().chunk_by(|a, b| a.length() == b.length()) {
        text += &format!("Missed, {}\n", counted(words[0].length(), "letter"));
        let (common, rare) = words.split_at(words.partition_point(|word| word.is_common));
        if common.is_empty() || rare.is_empty() {
            text += &list(words.iter().copied(), width);
        } else {
            text += &list(common.iter().copied(), width);
            text += &wrap(["rarer:"].into_iter().chain(rare.iter().map(|w| &*w.text)), width);
        }
    }
    match game.withheld() {
        0 => text,
        count => text + &format!("Not shown: {}\n", counted(count, "offensive word")),
    }
}

/// All that is said at the end of a game.
pub(super) fn summary(game: &Game, replay_command: &str, width: usize) -> String {
    let mut result = format!("{}\nTime: {}\n", score(game), clock(game.elapsed()));
    if game.hints_used() > 0 {
        result += &format!("Hints: {}\n", grouped(game.hints_used()));
    }
    let parts = [
        format!("{}\n{result}{}", ending(game), counts(game)),
        missed(game, width),
        format!("Play this board again, or challenge a friend:\n  {replay_command}\n"),
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn list<'a>(words: impl Iterator<Item = &'a Word>, width: usize) -> String {
    wrap(words.map(|word| word.text.as_str()), width)
}
