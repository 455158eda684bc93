//! The commands that start with a colon.

use super::{assert_says, play};

#[test]
fn hints_spell_out_common_words_first_but_never_in_full() {
    let output = play("eta tea", "--board te/ax", &[":hint", ":h", ":HINT"]);
    assert_says(&output, &["3 letters starts with t\n", "with te\n", "with e\n", "Hints: 3"]);
}

#[test]
fn rotating_turns_the_view_and_not_the_replay() {
    let output = play("tea aye", "--board tea/xyz", &["tea", ":rotate", ":show tea", ":board"]);
    let turned = "  X  T\n  Y  E\n  Z  A\n";
    let path = "tea: row 1 column 2, row 2 column 2, row 3 column 2";
    assert_says(&output, &["  T  E  A\n", turned, path, turned, "--board tea/xyz"]);
}

#[test]
fn words_lists_the_finds_newest_first() {
    let output = play("tea eat ate", "--board te/ax", &[":words", "tea", "eat", ":words"]);
    assert_says(&output, &["No words found yet", "Found 2 words\n  eat tea\n"]);
}

#[test]
fn show_gives_nothing_away_until_the_end() {
    let lines = [":show tea", ":show tax", ":quit", ":show TEA", ":show tee", ":q", ":show tea"];
    let output = play("tea tee", "--board te/ax", &lines);
    assert_eq!(output.matches("Until the game ends").count(), 2);
    let path = "tea: row 1 column 1, row 1 column 2, row 2 column 1\n";
    assert!(output.ends_with(&format!("{path}tee: not on the board\n")), "{output}");
}

#[test]
fn a_new_game_waits_for_the_end_of_this_one() {
    let output =
        play("tea", "--board te/ax --alphabet tea --seed 1", &[":new", ":q", ":new", "tea"]);
    assert_says(&output, &["First end this game", "You gave up", "Score: 0 / 1", "Score: 1 / 1"]);
}

#[test]
fn an_unknown_command_points_to_the_help() {
    let output = play("tea", "--board te/ax", &[":exit", ":help"]);
    assert_says(&output, &["\":exit\" is not a command", ":rotate"]);
}
