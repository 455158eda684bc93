//! What a word is worth on one board.

use serde_json::json;

use super::points;
use crate::support::Sandbox;

fn solve(words: &str, args: &str) -> serde_json::Value {
    Sandbox::with_words(words).run(&format!("solve --dict words.txt --json {args}")).json()
}

#[test]
fn a_wildcard_is_any_one_letter_and_worth_nothing() {
    let (words, args) = ("cat coat cart tact quat", "ca/t* --values scrabble");
    let solved = solve(words, args);
    assert_eq!(points(&solved), "cat:5 cart:5 coat:5 tact:5");
    assert_eq!(solved["words"][0]["path"], json!([[0, 0], [0, 1], [1, 0]]));
    assert_eq!(solved["words"][2]["letters"], json!(["c", "o", "a", "t"]));
    let text = Sandbox::with_words(words).run(&format!("solve --dict words.txt {args}")).ok();
    assert!(text.contains("ca(r)t:5 c(o)at:5 tac(t):5\n\nScore: 20"), "{text}");
}

#[test]
fn a_word_counts_once_by_its_best_path() {
    let solved = solve("tax", "ta/xt --values scrabble --bonuses '. ./. tw'");
    assert_eq!(points(&solved), "tax:30");
    assert_eq!(solved["words"][0]["path"], json!([[1, 1], [0, 1], [1, 0]]));
}

#[test]
fn each_rule_gives_its_points() {
    for (words, args, expected) in [
        // Word bonuses multiply each other and the letter bonuses, but not the points for length.
        ("tax", "tax/ --values scrabble --bonuses 'dw tw tl' --scoring 7", "tax:163"),
        ("tax", "tax./ --values scrabble --bonuses '. . . tw'", "tax:10"),
        ("tax", "t*x/ --values scrabble --bonuses '. dw .'", "tax:18"),
        ("quit", "[qu]it/ --values scrabble", "quit:13"),
        ("quit", "qit/ --qu --values qu=10,i=1,t=1", "quit:12"),
        ("tax tex tix", "t[a|e]x/ --values t=1,a=2,e=5,x=0", "tax:3 tex:6"),
        ("tax tex", "'t a|e x/' --values t=0,a=0,e=0,x=0", "tax:0 tex:0"),
        ("aba ba aa", "[a|b]a/ --min-length 2 --scoring count", "aa:1 ba:1"),
        (
            "ab abc abcd abcde abcdef abcdefg abcdefgh abcdefghij",
            "abcdefghij/ --rules word-hunt",
            "abc:100 abcd:400 abcde:800 abcdef:1400 abcdefg:1800 abcdefgh:2200 abcdefghij:3000",
        ),
        (
            "aa aaaa aaaaa aaaaaaaaa aaaaaaaaaa",
            "aaaaaaaaaa/ --rules ruzzle",
            "aa:2 aaaa:4 aaaaa:10 aaaaaaaaa:34 aaaaaaaaaa:35",
        ),
        ("at tax", "tax/ --rules ruzzle --min-length 3 --values t=1,a=1,x=1", "tax:3"),
        ("tea tax", "te/ax --shape '#./##'", "tax:1"),
    ] {
        assert_eq!(points(&solve(words, args)), expected, "{args}");
    }
}

#[test]
fn a_shaped_board_may_be_typed_without_its_gaps() {
    for board in
        ["abc/defgh/ijkl/mnopq/rst", "abcdefghijklmnopqrst", ".abc./defgh/ij.kl/mnopq/.rst."]
    {
        let solved = solve("tea", &format!("{board} --shape donut"));
        assert_eq!(solved["board"], ".abc./defgh/ij.kl/mnopq/.rst.");
    }
}

#[test]
fn score_and_batch_read_every_kind_of_tile() {
    let sandbox = Sandbox::with_words("cat cot coat");
    sandbox.write("boards.txt", "ca/t*\nc[a|o]/ts\nca/ts\n");
    let options = "--dict words.txt --values scrabble";
    let scores = sandbox.run(&format!("score boards.txt {options}")).ok();
    assert_eq!(scores, "ca/t*\t14\t3\nc[a|o]/ts\t10\t2\nca/ts\t5\t1\n");
    let batch = sandbox.run(&format!("batch --from boards.txt {options} --json")).json();
    assert_eq!(batch["top"][1]["board"], "c[a|o]/ts");
}

#[test]
fn the_game_shows_bonuses_and_what_a_wildcard_stood_for() {
    let args = "play --dict words.txt --board ca/t* --values scrabble --bonuses '. ./tw .'";
    let output = Sandbox::with_words("cat coat").run_with_input(args, "coat\n").ok();
    for expected in ["T:tw", "c(o)at: 15 points", "Score: 15 / 30"] {
        assert!(output.contains(expected), "{expected}: {output}");
    }
}

#[test]
fn bad_rules_are_named() {
    for (args, status, cause) in [
        ("solve ta/xt --values scrabble --bonuses '.../...'", 1, "is 2x3, but the board is 2x2"),
        ("batch --size 4 --values scrabble --bonuses '../..'", 1, "is 2x2, but the board is 4x4"),
        ("solve ta/xt --bonuses '../.tw'", 1, "give --values"),
        ("solve ta/xt --values scrabble --bonuses '../.xx'", 2, "is not a bonus"),
        ("solve ta/xt --values scrabble --bonuses '../.'", 2, "row 2 has 1 bonus cell, but row 1"),
        ("solve ta/xt --shape '##/#'", 1, "row 2 has 1 cell, but row 1 has 2"),
        ("solve ta/xt --values a=1,t=2", 1, "the letter x has no value"),
        ("search --values a=1,t=2", 1, "the letter b has no value"),
        ("solve ta/xt --values a=1,a=2", 1, "a has a value already"),
        ("solve ta/xt --values a=70000", 1, "over the limit of 65,535"),
        ("solve ta/xt --values t=60000,a=6000,x=0", 1, "\"tax\": 66000 is over the limit"),
        ("batch --alphabet tax --values t=60000,a=6000,x=0", 1, "\"tax\": 66000 is over"),
        ("solve ta/xt --rules wordhunt", 1, "neither a file, word-hunt nor ruzzle"),
        ("solve t[a|]/xt", 1, "needs letters on both sides"),
        ("batch --alphabet 'ab*' --strategy bitset", 1, "takes no letter values, wildcards"),
        ("prove --size 2 --rules ruzzle", 1, "neither --values nor --bonuses"),
        ("prove --size 2 --alphabet 'ab*'", 1, "no wildcards or either-or tiles"),
    ] {
        Sandbox::with_words("tax").run(&format!("{args} --dict words.txt")).fails(status, cause);
    }
}

#[test]
fn a_word_that_no_board_has_room_for_may_be_worth_too_much() {
    let batch = "batch --dict words.txt --size 2 --alphabet 'at[qu]' --exhaustive --json \
                 --values a=14000,t=14000,qu=14000";
    let sandbox = Sandbox::with_words("tat tatat");
    for strategy in ["lockstep", "general"] {
        let summary = sandbox.run(&format!("{batch} --strategy {strategy}")).json();
        assert_eq!(summary["score"]["max"], 42_000);
    }
    let batch = batch.replace("14000", "17000");
    Sandbox::with_words("tat taqut").run(&batch).fails(1, "over the limit of 65,535");
}
