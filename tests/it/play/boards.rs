//! Which board is dealt.

use gridlex::Generator;

use super::{assert_says, play, replay_args};
use crate::support::Sandbox;

fn board_of(output: &str) -> &str {
    replay_args(output).split(' ').nth(2).unwrap()
}

#[test]
fn a_seed_deals_its_first_board_with_the_maximum_that_solve_gives() {
    let sandbox = Sandbox::new();
    let output = sandbox.run("play --seed 7").ok();
    assert_eq!(board_of(&output), Generator::default().board(7, 0).to_string());
    let solved = sandbox.run(&format!("solve --json {}", board_of(&output))).json();
    assert_says(&output, &[&format!("Score: 0 / {}\n", solved["score"])]);
}

#[test]
fn with_no_seed_one_is_picked_and_shown() {
    let sandbox = Sandbox::new();
    let [first, second] = [(); 2].map(|()| sandbox.run("play --words 1-"));
    assert_ne!(board_of(&first.stdout), board_of(&second.stdout));
    let again = sandbox.run(&format!("play --words 1- --{}", first.stderr)).ok();
    assert_eq!(board_of(&again), board_of(&first.stdout));
}

#[test]
fn a_board_is_drawn_within_a_range_of_words() {
    let sandbox = Sandbox::new();
    for options in ["--seed 1", "--seed 2 --dice classic", "--seed 3 --dice new --common"] {
        let output = sandbox.run(&format!("play --words 80-100 {options}")).ok();
        let words = output.lines().find_map(|line| line.strip_prefix("Words: 0 of ")).unwrap();
        assert!((80..=100).contains(&words.parse().unwrap()), "{options}: {words}");
    }
}

#[test]
fn a_range_may_be_open_at_either_end() {
    let run = |range| {
        Sandbox::with_words("tea").run(&format!("play --dict words.txt --seed 1 --words={range}"))
    };
    for (range, count) in [("1-", 1), ("1..5", 1), ("1", 1)] {
        assert_says(&run(range).ok(), &[&format!("Words: 0 of {count}")]);
    }
    assert_says(&run("-0").ok(), &["has no words"]);
    ["", "-", "9-1", "many", "1-2-3"].into_iter().for_each(|range| run(range).fails(2, "--words"));
}

#[test]
fn an_impossible_range_is_an_error() {
    let ran = Sandbox::with_words("tea").run("play --dict words.txt --words 80-100");
    ran.fails(1, "has 80 to 100 words: such boards can hold only 1 word");
}

#[test]
fn a_board_with_no_words_comes_with_the_offer_of_another() {
    let offer = "This board has no words. Try another? (y/n)\n";
    for answer in [&[][..], &["n"], &[":quit"]] {
        assert!(play("tea", "--board xx/xx", answer).ends_with(offer));
    }
    assert_says(&play("tea", "--board xx/xx", &["Y", "tea"]), &[offer, "Score: 1 / 1"]);
    assert_says(&play("eta", "--board te/ax --common", &[]), &["has no common words"]);
}

#[test]
fn letters_that_no_word_has_are_refused() {
    Sandbox::with_words("кот")
        .run("play --dict words.txt --alphabet a-z")
        .fails(1, "try --alphabet кот");
}

#[test]
fn large_boards_are_refused_before_the_list_is_read() {
    let sandbox = Sandbox::new();
    sandbox.run("play --dict absent --size 9").fails(1, "limit of 64 cells");
    let board = "a".repeat(81);
    sandbox.run(&format!("play --dict absent --board {board}")).fails(1, "limit of 64 cells");
    sandbox.run("play --board te/ax --words 3").fails(2, "cannot be used with");
}
