//! `gridlex score`

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use gridlex::solver::Strategy;
use gridlex::{Board, Dictionary, Rules, solve};

use crate::support::Sandbox;

const WORDS: &str = "tea teas eat quit qit thé these кот";
const SCORE: &str = "score --dict words.txt";

/// What `score` should print for these boards, which are solved one by one.
fn expected(words: &str, boards: &str) -> String {
    let dictionary = Dictionary::from_words(words.split(' ')).unwrap();
    let line = |board: &str| {
        let board: Board = board.parse().unwrap();
        let solution = solve(&board, &dictionary, &Rules::default());
        format!("{board}\t{}\t{}\n", solution.score, solution.words.len())
    };
    boards.lines().map(line).collect()
}

#[test]
fn boards_of_any_form_and_size_are_answered_in_order() {
    let input =
        "board\r\nte/as\r\n\r\nQu I X T\r\n# note\r\ntea/\r\n\"THÉ/...\"\r\nко/тx\r\n[th]e/es";
    let output =
        "te/as\t3\t3\n[qu]i/xt\t1\t1\ntea/\t1\t1\nthé/...\t1\t1\nко/тx\t1\t1\n[th]e/es\t2\t1\n";
    assert_eq!(Sandbox::with_words(WORDS).run_with_input(SCORE, input).ok(), output);
}

#[test]
fn the_boards_of_a_table_are_found() {
    let (sandbox, scored) = (Sandbox::with_words(WORDS), "te/as\t3\t3\nte/ax\t2\t2\n");
    for table in [
        scored,
        "Board,,\nte/as,,\nte/ax,,",
        "note,board,n\n\"good, early\",te/as,1\n,\"t,e,a,x\",2",
        "My best boards;\n;\nboard;note\nte/as;good\nte/ax;",
    ] {
        assert_eq!(sandbox.run_with_input(SCORE, table).ok(), scored, "{table}");
    }
    sandbox.run_with_input(SCORE, "n,board\n1,").fails(1, "line 2: the board's column is empty");
}

#[test]
fn a_first_line_of_prose_is_never_read_in_silence() {
    let sandbox = Sandbox::with_words(WORDS);
    let score = |input| sandbox.run_with_input(SCORE, input);
    for (input, note, boards) in [
        ("My best boards\nte/as", "line 1: \"My best boards\" is taken as a title", 1),
        ("Best ever\n\nte/as", "line 1: \"Best ever\" is taken as a title", 1),
        ("My boards\ntea sea pea", "line 1: \"My boards\" is taken as a title", 1),
    ] {
        let ran = score(input);
        assert!(ran.stderr.contains(note), "{ran:?}");
        assert_eq!(ran.ok().lines().count(), boards);
    }
    for input in ["Best ever\nte/as", "Best ever\nabcd/efgh"] {
        score(input).fails(1, "line 1: this may be a title or a board");
    }
    assert_eq!(score("Best ever\nabcd efgh").ok().lines().count(), 2);
}

#[test]
fn options_apply_to_every_line() {
    let sandbox = Sandbox::with_words(WORDS);
    let score = |options, input| sandbox.run_with_input(&format!("{SCORE} {options}"), input);
    assert_eq!(score("--qu", "qi/xt\nte/as").ok(), "[qu]i/xt\t1\t1\nte/as\t3\t3\n");
    assert_eq!(score("--size 2x3 --max-length 3", "teasxx").ok(), "tea/sxx\t1\t1\n");
    assert_eq!(score("--canonical", "xt/xe/sa\naet/sxx").ok(), "aet/sxx\t2\t2\n".repeat(2));
    score("--size 2x3", "te/as").fails(1, "its size is given as 2x3");
    assert_eq!(score("", "").ok(), "");
}

#[test]
fn a_long_mixed_file_is_solved_as_single_boards_are() {
    let sandbox = Sandbox::with_words(WORDS);
    let generate =
        |options| sandbox.run(&format!("generate --seed 1 --boards 6000 {options}")).ok();
    let kinds = ["--alphabet aehst", "--size 2x3 --alphabet aeit[qu]."].map(generate);
    let mixed = kinds[0].lines().zip(kinds[1].lines()).map(|(a, b)| format!("{a}\n{b}\n"));
    // The last boards bring tiles that none before them had.
    let boards = mixed.collect::<String>() + &generate("--alphabet [th]eséкот");
    let expected = expected(WORDS, &boards);
    sandbox.write("boards.txt", boards);
    assert!(sandbox.run(&format!("{SCORE} boards.txt --threads 3")).ok() == expected);
    for name in Strategy::all().iter().map(Strategy::name) {
        let ran = sandbox.run(&format!("{SCORE} boards.txt --strategy {name}"));
        assert!(ran.ok() == expected, "{name}");
    }
}

#[test]
fn a_board_of_100x100_and_hundreds_of_tiles_work() {
    let letters = || 'a'..='z';
    let words = letters().collect::<String>() + " abc bcd " + WORDS;
    let pairs: String =
        letters().flat_map(|a| letters().map(move |b| format!("[{a}{b}]"))).collect();
    let sandbox = Sandbox::with_words(&words);
    for boards in
        [vec!["teas".repeat(25); 100].join("/"), format!("te/as\n{pairs}\n[te][as]/[ab]c")]
    {
        assert_eq!(sandbox.run_with_input(SCORE, boards.as_str()).ok(), expected(&words, &boards));
    }
    sandbox.run_with_input(SCORE, "a".repeat(8193) + "/").fails(1, "8,192x8,192");
}

#[test]
fn a_board_of_one_letter_does_not_hang() {
    let words: Vec<_> = (3..=26).map(|length| "a".repeat(length)).collect();
    let sandbox = Sandbox::with_words(&format!("{} {}b", words.join(" "), "a".repeat(24)));
    let board = ["aaaaa"; 5].join("/");
    assert_eq!(sandbox.run_with_input(SCORE, board.as_str()).ok(), format!("{board}\t210\t23\n"));
}

#[test]
fn a_bad_line_is_reported_with_its_number() {
    let (sandbox, input) = (Sandbox::with_words(WORDS), "te/as\n\nte/a\nt3/as\nte/ax\n");
    let stopped = sandbox.run_with_input(SCORE, input);
    assert_eq!(stopped.stdout, "te/as\t3\t3\n");
    stopped.fails(1, "standard input, line 3: row 2 has 1 tile");

    let carried_on = sandbox.run_with_input(&format!("{SCORE} --keep-going"), input);
    assert_eq!(carried_on.stdout, "te/as\t3\t3\nte/ax\t2\t2\n");
    assert!(carried_on.stderr.contains("line 3") && carried_on.stderr.contains("line 4"));
    carried_on.fails(1, "2 bad lines skipped");

    sandbox.run_with_input(SCORE, "4 4\na b c d").fails(1, "each line is a whole board");
    sandbox.run(&format!("{SCORE} absent.txt")).fails(1, "absent.txt");
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let sandbox = Sandbox::with_words(WORDS);
    let mut child =
        sandbox.command(SCORE).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (sent, answer) in [
        ("te/as\n", "te/as\t3\t3"),
        ("te/ax\r\n# wait\nqu", "te/ax\t2\t2"),
        ("it/\n", "quit/\t1\t1"),
    ] {
        input.write_all(sent.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}
