//! `generate --find`, and the same filters in `play`.

use std::collections::BTreeSet;

use super::*;

fn uses_all_tiles(board: &Board) -> bool {
    let used: BTreeSet<_> =
        words_of(board).iter().flat_map(|word| paths(board, word)).flatten().collect();
    used.len() == board.tiles().len()
}

fn is_clean(board: &Board) -> bool {
    let offensive = include_str!("../../../corpora/offensive.txt").lines();
    offensive
        .chain(include_str!("../../../corpora/sexual.txt").lines())
        .all(|word| paths(board, word).is_empty())
}

#[test]
fn each_filter_gives_the_first_boards_that_pass_on_any_threads() {
    let (sandbox, generate) = (sandbox(), format!("generate {SMALL} --seed 4"));
    let all = boards(&sandbox.run(&format!("{generate} --boards 1500")).ok());
    let score = |board: &Board| Rules::default().score(words_of(board));
    type Passes<'a> = &'a dyn Fn(&Board) -> bool;
    let filters: [(&str, Passes); 5] = [
        ("--min-score 9 --max-score 11", &|board| (9..=11).contains(&score(board))),
        ("--words 3-4", &|board| (3..=4).contains(&words_of(board).len())),
        ("--longest 5", &|board| words_of(board).iter().any(|word| word.len() >= 5)),
        ("--all-tiles", &uses_all_tiles),
        ("--no-offensive --words 9-", &|board| words_of(board).len() >= 9 && is_clean(board)),
    ];
    for (filter, passes) in filters {
        let expected: Vec<_> = all.iter().filter(|board| passes(board)).cloned().collect();
        assert_eq!(
            boards(&sandbox.run(&format!("{generate} {filter} --boards 1500")).ok()),
            expected
        );
        for threads in [1, 3] {
            let found =
                sandbox.run(&format!("{generate} {filter} --find 20 --threads {threads}")).ok();
            assert_eq!(boards(&found), expected[..20], "{filter}");
        }
        let played = sandbox.run(&format!("play {SMALL} --seed 4 {filter}")).ok();
        let shown = played.split("--board ").nth(1).unwrap().split_whitespace().next().unwrap();
        assert_eq!(shown.trim_matches('\''), expected[0].to_string(), "{filter}");
    }
    assert!(!all.iter().all(is_clean));
}

#[test]
fn json_gives_each_board_as_solve_does() {
    let (sandbox, generate) = (sandbox(), format!("generate {SMALL} --seed 4"));
    let all = sandbox.run(&format!("{generate} --boards 200")).ok();
    let lines = sandbox.run(&format!("{generate} --find 3 --words 5- --json")).ok();
    assert_eq!(lines.lines().count(), 3);
    for line in lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let board = all.lines().nth(number(&line["index"]) as usize).unwrap();
        let solved = sandbox.run(&format!("solve --dict words.txt --json '{board}'")).json();
        for key in ["board", "score", "words"] {
            assert_eq!(line[key], solved[key]);
        }
    }
}

#[test]
fn an_impossible_filter_ends_at_its_limit_with_the_closest_values() {
    let (sandbox, generate) = (sandbox(), format!("generate {SMALL} --seed 4 --boards 500"));
    let counts =
        boards(&sandbox.run(&generate).ok()).into_iter().map(|board| words_of(&board).len());
    let most = counts.max().unwrap();
    for (filter, cause) in [
        (
            "--words 27-",
            &*format!(
                "none of 500 boards has at least 27 words; they have from 0 to {most} words, the closest being {most}"
            ),
        ),
        ("--scoring 2 --min-score 7 --max-score 7", "the closest being 6"),
        ("--all-tiles --words 1", "the closest leaves"),
        ("--min-score 9 --max-score 8", "at least 9 points and at most 8"),
    ] {
        sandbox.run(&format!("{generate} --find 1 {filter}")).fails(1, cause);
    }
    let short = sandbox.run(&format!("{generate} --find 500 --words {most}"));
    assert!(!short.stdout.is_empty());
    short.fails(1, "only ");
}

#[test]
fn a_filter_that_counting_rules_out_is_refused_at_once() {
    for (options, cause) in [
        ("--longest 40", "has 5 letters"),
        ("--max-length 4 --longest 5", "has 4 letters"),
        ("--size 2 --longest 5", "has 4 letters"),
        ("--alphabet aet --longest 4", "has 3 letters"),
        ("--words 0 --all-tiles", "takes a word"),
        ("--words 0 --min-score 1", "takes a word"),
        ("--words 0 --longest 3", "takes a word"),
        ("--alphabet aet --words 3-", "only 2 words"),
        ("--alphabet xyz --all-tiles", "only 0 words"),
        ("--words 5- --max-score 4", "at least 5 points"),
        ("--words -3 --min-score 7", "more than 6 points"),
    ] {
        sandbox().run(&format!("generate --dict words.txt --find 1 {options}")).fails(1, cause);
        sandbox().run(&format!("play --dict words.txt {options}")).fails(1, "error");
    }
}

#[test]
fn a_filter_that_some_board_passes_is_not_refused() {
    for options in [
        "--size 2 --alphabet [qu]est --longest 5",
        "--size 2 --alphabet x* --longest 4",
        "--size 2 --alphabet aetx --words 2 --max-score 2 --min-score 2",
        "--size 2 --alphabet aet --values scrabble --words -2 --min-score 6",
        "--size 2 --alphabet aet --words 2 --all-tiles",
    ] {
        let found =
            sandbox().run(&format!("generate --dict words.txt --find 1 --exhaustive {options}"));
        assert_eq!(found.ok().lines().count(), 1, "{options}");
    }
}
