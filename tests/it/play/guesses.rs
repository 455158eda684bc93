//! What scores, and why the rest does not.

use super::{assert_says, play};
use crate::support::Sandbox;

#[test]
fn a_word_scores_once_in_any_case_or_spacing() {
    let output = play("tea teas", "--board te/sa", &["  t ea\t", "TEA"]);
    assert_says(&output, &["tea: 1 point", "Score: 1 / 2", "tea: already found", "Score: 1 / 2"]);
}

#[test]
fn each_refusal_says_why() {
    let lines = ["te", "teas", "tse", "tee", "t3a"];
    let output = play("te tea teas tee", "--board te/sa --max-length 3", &lines);
    assert_says(
        &output,
        &[
            "te: too short",
            "teas: too long, words have 3 letters at most",
            "tse: not in the word list",
            "tee: not on the board",
            "\"t3a\": not in the word list\nScore: 0 / 1",
        ],
    );
}

#[test]
fn the_three_letter_game_has_one_maximum_throughout() {
    let output = play("tea teas", "--board te/sa --max-length 3", &["teas", ":quit"]);
    let scores: Vec<_> = output.lines().filter(|line| line.starts_with("Score")).collect();
    assert_eq!(scores, ["Score: 0 / 1"; 3]);
    assert!(!output.contains("4 letters"));
}

#[test]
fn big_dice_need_four_letters() {
    let output = Sandbox::new().run_with_input("play --dice big --seed 1", "cat\n").ok();
    assert_says(&output, &["cat: too short, words need 4 letters"]);
}

#[test]
fn quit_is_a_guess() {
    let output = play("quit quiz", "--board qu/ti", &["quit"]);
    assert_says(&output, &["quit: 1 point", "Score: 1 / 1"]);
    assert!(!output.contains("gave up"));
}

#[test]
fn words_are_counted_by_length() {
    let output = play("end fiend friend friends friendship", "--board frien/pihsd", &["friend"]);
    let start = "Words: 0 of 4\n  3 letters: 0 of 1\n  4 letters: 0 of 0\n  5 letters: 0 of 0\n  \
                 6 letters: 0 of 1\n  7 letters: 0 of 1\n  8+ letters: 0 of 1\n";
    assert_says(&output, &[start, "friend: 3 points (6 letters: 1 of 1)", "Words: 1 of 4"]);
}

#[test]
fn rare_words_are_a_bonus_in_the_common_game() {
    let output = play("eta tea tax", "--board te/ax --common", &["eta", "tea", "tax"]);
    assert_says(&output, &["Score: 0 / 2 (+1 bonus)", "Score: 2 / 2 (+1 bonus)", "highest"]);
}

#[test]
fn the_players_own_words_count() {
    let sandbox = Sandbox::with_words("xzq");
    let ran = sandbox.run_with_input("play --board xz/qj --add-words words.txt", "xzq\n");
    assert_says(&ran.ok(), &["Score: 1 / 1"]);
}

#[test]
fn other_alphabets_play() {
    let output = play("кот ток", "--alphabet кот --words 2 --seed 1", &["КОТ"]);
    assert_says(&output, &["кот: 1 point", "Missed, 3 letters\n  ток"]);
    assert_says(&play("süß", "--board sü/ßx", &["SU\u{308}ß"]), &["süß: 1 point"]);

    let output = play("été tée", "--board ét/ex --fold-accents", &["Été", "ete", "tee"]);
    assert_says(&output, &["E  T", "ete: 1 point", "ete: already found", "Score: 2 / 2"]);
}

#[test]
fn input_that_is_not_text_is_reported_and_passed_over() {
    let sandbox = Sandbox::with_words("tea");
    let input = *b"\x1b[2Jx\r\nab\0\r\n\r\ntea\r\n";
    let ran = sandbox.run_with_input("play --dict words.txt --board te/sa", input);
    assert!(ran.stderr.contains("line 2: this is binary data"), "{ran:?}");
    let output = ran.ok();
    assert_says(&output, &["Score: 1 / 1"]);
    assert!(!output.contains('\x1b'));
}

#[test]
fn turkish_guesses_and_tiles_have_turkish_case() {
    let output = play("KIZ İKİZ", "--board kız/ikx/xiz --locale tr", &["KIZ", "KİZ"]);
    assert_says(
        &output,
        &["K  I  Z", "İ  K  X", "kız: 1 point", "kiz: not in", "ikiz", "--locale tr"],
    );
}
