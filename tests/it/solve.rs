//! `gridlex solve`

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, nth_word, test_data};

fn solve(words: &str, args: &str) -> Value {
    Sandbox::with_words(words).run(&format!("solve --dict words.txt --json {args}")).json()
}

/// The words, and the score.
fn found(solved: &Value) -> (Vec<&str>, u64) {
    let words = solved["words"].as_array().unwrap().iter();
    (
        words.map(|found| found["word"].as_str().unwrap()).collect(),
        solved["score"].as_u64().unwrap(),
    )
}

#[test]
fn a_qu_tile_is_used_whole_and_a_plain_q_is_a_q() {
    for (args, word) in [("[qu]i/xt", "quit"), ("qi/xt", "qit"), ("qi/xt --qu", "quit")] {
        assert_eq!(found(&solve("quit qit", args)), (vec![word], 1), "{args}");
    }
}

#[test]
fn words_have_no_cap_on_length_and_count_once() {
    assert_eq!(found(&solve("friendship", "frien/pihsd")), (vec!["friendship"], 11));
    assert_eq!(found(&solve("noon", "no/on")), (vec!["noon"], 1));
}

#[test]
fn json_gives_each_word_with_its_points_and_path() {
    let solved = solve("quiet", "Qu I E T");
    let path = [[0, 0], [0, 1], [1, 0], [1, 1]];
    assert_eq!(solved["words"], json!([{"word": "quiet", "points": 2, "path": path}]));
    assert_eq!([&solved["format"], &solved["board"]], ["gridlex-solve", "[qu]i/et"]);
}

#[test]
fn text_gives_the_board_its_words_by_length_and_the_score() {
    let text = Sandbox::with_words("tea eat teas").run("solve te/as --dict words.txt").ok();
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    assert_eq!(lines[..4], ["T  E", "A  S", "3 letters: 2 words, 1 point each", "eat tea"]);
    assert_eq!(lines[5..], ["teas", "Score: 3 (3 words)"]);
}

#[test]
fn rules_come_from_the_dice_and_options_override_them() {
    let score = |options| found(&solve("at tea teas", &format!("te/as {options}"))).1;
    assert_eq!(["", "--dice big", "--dice big --min-length 3"].map(score), [2, 1, 2]);
    assert_eq!(score("--min-length 2 --max-length 3 --scoring 0,10,100"), 110);
}

#[test]
fn a_score_above_2_to_the_32_is_exact() {
    // The nine letters of a 3x3 spell a different word along each of its 10,305 paths.
    fn extend(path: &mut Vec<usize>, words: &mut Vec<Vec<usize>>) {
        words.push(path.clone());
        let last = path[path.len() - 1];
        for next in 0..9usize {
            let touches = (next / 3).abs_diff(last / 3).max((next % 3).abs_diff(last % 3)) == 1;
            if touches && !path.contains(&next) {
                path.push(next);
                extend(path, words);
                path.pop();
            }
        }
    }
    let mut paths = Vec::new();
    (0..9).for_each(|start| extend(&mut vec![start], &mut paths));
    // Seven such squares, each with letters of its own and a row of blanks beneath.
    let letter =
        |square: u32, cell: usize| char::from_u32(0x4e00 + 9 * square + cell as u32).unwrap();
    let spell = |square, cells: &[usize]| cells.iter().map(|&at| letter(square, at)).collect();
    let (mut words, mut rows) = (Vec::<String>::new(), Vec::<String>::new());
    for square in 0..7 {
        words.extend(paths.iter().map(|path| spell(square, path)));
        rows.extend([[0, 1, 2], [3, 4, 5], [6, 7, 8]].map(|row| spell(square, &row)));
        rows.push("...".into());
    }
    let (sandbox, board) = (Sandbox::with_words(&words.join(" ")), rows.join("/"));
    let options = "--dict words.txt --min-length 1 --scoring 65535";
    let (count, score) = (7 * 10_305, 7 * 10_305 * 65_535u64);
    assert!(score > 1 << 32);
    assert_eq!(sandbox.run(&format!("solve {board} --json {options}")).json()["score"], score);
    let scored = sandbox.run_with_input(&format!("score {options}"), board.as_str()).ok();
    assert_eq!(scored, format!("{board}\t{score}\t{count}\n"));
}

#[test]
fn the_last_of_300_000_words_is_found() {
    let word = |n| nth_word(n, 4);
    let (words, last) = ((0..300_000).map(word).collect::<Vec<_>>(), word(299_999));
    let solved = solve(&words.join(" "), &format!("{last}/"));
    assert_eq!(solved["config"]["dictionary"]["words"], 300_000);
    assert!(found(&solved).0.contains(&&*last));
}

#[test]
fn a_board_of_one_letter_does_not_hang() {
    let words: Vec<_> = (3..=26).map(|length| "a".repeat(length)).collect();
    let solved = solve(&format!("{} {}b", words.join(" "), "a".repeat(24)), &"a".repeat(25));
    assert_eq!(found(&solved), (words[..23].iter().map(String::as_str).collect(), 210));
}

#[test]
fn the_name_of_a_file_is_not_solved_as_a_board() {
    let sandbox = Sandbox::with_words("tea");
    sandbox.write("board.txt", "te\nas");
    sandbox.run("solve board.txt").fails(1, "use --file board.txt");
    sandbox.write("board2", "te\nas");
    sandbox.run("solve board2").fails(1, "use --file board2");
    assert_eq!(sandbox.run_with_input("solve --file - --json", "te\nas").json()["board"], "te/as");
    sandbox.run("solve --file absent.txt").fails(1, "absent.txt");
    sandbox.run("solve").fails(2, "required");
}

/// The rows of a published table, less its comments and header.
fn published(name: &str) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(test_data(name)).unwrap();
    let rows = table.lines().filter(|line| !line.starts_with('#')).skip(1);
    let rows: Vec<_> = rows.map(|row| row.split('\t').map(String::from).collect()).collect();
    assert!(rows.len() >= 11, "{name}");
    rows
}

/// Asserts that `solve` and `score` both give the `known` score and word count.
fn assert_scores(list: &str, board: &[u8], known: &[String]) {
    let sandbox = Sandbox::new();
    let run = |args, input: &[u8]| {
        let mut command = sandbox.command(args);
        command.arg("--dict").arg(test_data(&format!("wordlists/{list}.txt")));
        Ran::of(command, input)
    };
    let solved = run("solve --file - --json", board).json();
    let ((words, score), board) = (found(&solved), solved["board"].as_str().unwrap());
    assert_eq!([score.to_string(), words.len().to_string()], known, "{board}");
    assert_eq!(run("score", board.as_bytes()).ok(), format!("{board}\t{}\n", known.join("\t")));
}

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn published_boards_have_their_published_scores() {
    for row in published("known/scores.tsv") {
        assert_scores(&row[0], row[1].as_bytes(), &row[2..4]);
    }
}

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn princeton_board_files_have_their_known_scores() {
    for row in published("boards/expected-yawl.tsv") {
        let file = std::fs::read(test_data(&format!("boards/{}", row[0]))).unwrap();
        assert_scores("yawl", &file, &row[1..3]);
    }
}
