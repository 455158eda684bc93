//! Boards with a side of over 100.

use std::collections::BTreeSet;

use gridlex::{Board, Dictionary, Generator, Moves, Rules, Size, solve, vocabulary};

use crate::support::Sandbox;

fn random_rows(rows: usize, cols: usize) -> Vec<String> {
    let boards =
        (0..).map(|index| Generator::default().board(5, index).to_string().replace('/', ""));
    let letters: Vec<u8> = boards.flat_map(String::into_bytes).take(rows * cols).collect();
    letters.chunks(cols).map(|row| String::from_utf8(row.to_vec()).unwrap()).collect()
}

/// Whether a path from `at` spells `rest`, by the plainest search.
fn spells(
    rows: &[String],
    (size, moves): (Size, Moves),
    path: &mut Vec<usize>,
    at: usize,
    rest: &[u8],
) -> bool {
    if rows[at / size.cols()].as_bytes()[at % size.cols()] != rest[0] || path.contains(&at) {
        return false;
    }
    path.push(at);
    let is_spelt = rest.len() == 1
        || moves.neighbours(size, at).any(|it| spells(rows, (size, moves), path, it, &rest[1..]));
    path.pop();
    is_spelt
}

#[test]
fn a_board_of_several_rounds_has_the_words_that_a_plain_search_finds() {
    let long = vocabulary::common_words().filter(|word| word.len() >= 8);
    let dictionary = Dictionary::from_words(long.step_by(12)).unwrap();
    let rows = random_rows(300, 1200);
    let board: Board = rows.join("/").parse().unwrap();
    let mut starts = vec![Vec::new(); 256];
    rows.concat()
        .bytes()
        .enumerate()
        .for_each(|(cell, letter)| starts[usize::from(letter)].push(cell));
    for wrap in [false, true] {
        let mut moves = Moves::default();
        moves.wrap = wrap;
        let is_held = |word: &&str| {
            let from = |&cell: &usize| {
                spells(&rows, (board.size(), moves), &mut Vec::new(), cell, word.as_bytes())
            };
            starts[usize::from(word.as_bytes()[0])].iter().any(from)
        };
        let solution = solve(&board, &dictionary, &Rules::default().with_moves(moves));
        let found = BTreeSet::from_iter(solution.words.iter().map(|it| &*it.word));
        assert!(found.len() > 100 && found == dictionary.words().filter(is_held).collect());
    }
}

#[test]
fn a_word_is_found_across_the_border_of_two_rounds() {
    let word = "abcdefghijklmnopqrstuvwx";
    let dictionary = Dictionary::from_words([word, "zzy"]).unwrap();
    // The first round ends in row 64.
    for top in (30..70).step_by(3) {
        for letters in [word.to_owned(), word.chars().rev().collect()] {
            let mut rows = random_rows(100, 1022);
            letters
                .chars()
                .zip(&mut rows[top..])
                .for_each(|(it, row)| row.replace_range(5..6, &it.to_string()));
            let solution = solve(&rows.join("/").parse().unwrap(), &dictionary, &Rules::default());
            assert!(solution.words.iter().any(|it| it.word == word), "{top} {letters}");
        }
    }
}

#[test]
fn rows_and_one_line_give_one_answer_on_any_threads() {
    let sandbox = Sandbox::new();
    let rows = random_rows(300, 300);
    sandbox.write("words.txt", Vec::from_iter(vocabulary::common_words().step_by(9)).join("\n"));
    sandbox.write("rows.txt", rows.join("\r\n").to_uppercase());
    sandbox.write("line.txt", rows.join("/"));
    sandbox.write("unbroken.txt", rows.concat());
    let run = |args: &str| sandbox.run(&format!("{args} --dict words.txt --rules ruzzle"));
    let solved = run("solve --file rows.txt --json --threads 1").json();
    assert_eq!(run("solve --file line.txt --json --threads 3").json(), solved);
    let (score, count) = (&solved["score"], solved["words"].as_array().unwrap().len());
    for file in ["line.txt", "unbroken.txt", "rows.txt --blocks"] {
        assert!(
            run(&format!("score {file}")).ok() == format!("{}\t{score}\t{count}\n", rows.join("/")),
            "{file}"
        );
    }
    run("score rows.txt").fails(1, "--blocks");
    let summary = run("solve --file rows.txt").ok();
    assert!(
        summary.starts_with("A board of 300x300: 90,000 cells\n") && summary.lines().count() < 50
    );
}

#[test]
fn boards_of_one_letter_or_many_wildcards_are_solved() {
    let sandbox = Sandbox::with_words(&format!("aaa {0} b{0} cat", "a".repeat(200)));
    sandbox.write("a.txt", vec!["a".repeat(200); 200].join("/"));
    assert!(sandbox.run("score a.txt --dict words.txt").ok().ends_with("\t12\t2\n"));
    let rows = |row: String| vec![row; 120].join("/");
    sandbox.write("wild.txt", rows("xx*atxxxxx".repeat(12)));
    assert_eq!(
        sandbox
            .run("solve --file wild.txt --dict words.txt --max-length 3 --values scrabble --json")
            .json()["score"],
        5
    );
    sandbox.write("wilder.txt", rows("x*".repeat(60)));
    sandbox.run("solve --file wilder.txt --dict words.txt").fails(1, "over the limit of 1800");
}
