//! Sets of tiles in a pattern, and what `search` keeps off its boards.

use std::collections::BTreeSet;

use gridlex::{Board, Dictionary, Pattern, Rules, Tile, solve};

use crate::support::{Sandbox, boards, holds, scores};

const WORDS: &str = "tea eat ate teas seat east sate eats set sea net ten nest nets sent tens neat \
    ant tan tans ants sane stane senate tease quit the then than heat hate hasten ass asset";
const SEARCH: &str = "search --dict words.txt --seed 1 --json";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_words(WORDS);
    sandbox.write("avoid.txt", "Tan\nnest\nxe\n");
    sandbox
}

fn most_copies(board: &Board) -> usize {
    let copies = |tile| board.tiles().iter().filter(|&other| other == tile).count();
    board.tiles().iter().map(copies).max().unwrap()
}

/// The scores of the distinct 2x3 boards that have, on each cell, one of its letters, and are `wanted`.
fn by_exhaustion(cells: [&str; 6], wanted: impl Fn(&Board) -> bool) -> Vec<u64> {
    let dictionary = Dictionary::from_words(WORDS.split_whitespace()).unwrap();
    let longer = |boards: Vec<String>, letters: &str| {
        let with = |board: String| letters.chars().map(move |letter| format!("{board}{letter}"));
        boards.into_iter().flat_map(with).collect()
    };
    let texts = cells.into_iter().fold(vec![String::new()], longer).into_iter();
    let boards = texts.map(|text| format!("{}/{}", &text[..3], &text[3..]).parse().unwrap());
    let boards: BTreeSet<_> = boards.filter(wanted).map(|it| Board::canonical(&it)).collect();
    let score = |board| solve(board, &dictionary, &Rules::default()).score;
    let mut scores: Vec<_> = boards.iter().map(score).collect();
    scores.sort_by(|a, b| b.cmp(a));
    scores
}

#[test]
fn a_set_is_written_as_an_alphabet_is() {
    for (typed, read) in [
        ("{aeiou}?/?{TS}", "{aeiou}?/?{st}"),
        ("{ a-c, x } ? / _ {[qu]e.}", "{abcx}?/?{.e[qu]}"),
        ("{a}{bb}/{[a|b]*}?", "ab/{*[a|b]}?"),
        ("T??{ae}", "t?/?{ae}"),
    ] {
        let pattern: Pattern = typed.parse().unwrap();
        assert_eq!((pattern.to_string().as_str(), read.parse().unwrap()), (read, pattern));
    }
}

#[test]
fn every_board_of_a_search_meets_the_constraints() {
    let pattern = "--pattern '{aeiou}???/?s??/????/???{xz}' --exclude sx";
    let options = format!("{SEARCH} --evaluations 5000 {pattern} --max-copies 2 --avoid avoid.txt");
    for words in ["", "--word hate --word tea", "--longest 5", "--dice new"] {
        for board in boards(&sandbox().run(&format!("{options} {words}")).json()) {
            let tiles = Vec::from_iter(board.tiles().iter().map(Tile::as_str));
            assert!("aeiou".contains(tiles[0]) && "xz".contains(tiles[15]), "{board}");
            let is_free = |cell: &usize| ![5, 15].contains(cell);
            assert!((0..16).filter(is_free).all(|cell| !"sx".contains(tiles[cell])), "{board}");
            assert!(tiles[5] == "s" && most_copies(&board) <= 2, "{board}");
            assert!(!["tan", "nest", "xe"].iter().any(|word| holds(&board, word)), "{board}");
            assert!(!words.contains("hate") || holds(&board, "hate") && holds(&board, "tea"));
        }
    }
}

#[test]
fn a_search_finds_the_best_board_that_meets_them() {
    let (letters, sandbox) = ("aehnst", sandbox());
    let options = "--alphabet aehnst --pattern '{hn}??/??{eh}' --max-copies 1 --avoid avoid.txt";
    let wanted =
        |board: &Board| most_copies(board) == 1 && !holds(board, "tan") && !holds(board, "nest");
    let cells = ["hn", letters, letters, letters, letters, "eh"];
    let found = sandbox.run(&format!("{SEARCH} {options} --evaluations 2000")).json();
    assert_eq!(scores(&found)[0], by_exhaustion(cells, wanted)[0]);

    let exact = sandbox.run(&format!("{SEARCH} {options} --word the --top 10k")).json();
    let all = by_exhaustion(cells, |board| wanted(board) && holds(board, "the"));
    assert_eq!((scores(&exact), &exact["exact"]), (all, &true.into()));
}

#[test]
fn no_offensive_word_is_on_a_board_that_would_gain_by_one() {
    let search = |flag| {
        let options = format!("{SEARCH} --evaluations 2000 --pattern 'as?/???' {flag}");
        boards(&sandbox().run(&options).json()).iter().any(|board| holds(board, "ass"))
    };
    assert_eq!(["", "--no-offensive"].map(search), [true, false]);
}

#[test]
fn a_proof_of_sets_lists_what_exhaustion_does() {
    let options =
        "prove --dict words.txt --alphabet aest --pattern '{hn}??/?{aen}?' --at 12 --json";
    let mut all = by_exhaustion(["hn", "aest", "aest", "aest", "aen", "aest"], |_| true);
    all.retain(|&score| score >= 12);
    let proof = sandbox().run(options).json();
    assert!(all.len() > 10);
    assert_eq!((scores(&proof), &proof["version"]), (all, &2.into()));
}

#[test]
fn a_puzzle_keeps_to_sets() {
    let puzzle =
        sandbox().run("puzzle hasten neat --pattern '{xz}??/?{et}?/???' --seed 1 --json").json();
    let board: Board = puzzle["board"].as_str().unwrap().parse().unwrap();
    assert!("xz".contains(board.tiles()[0].as_str()) && "et".contains(board.tiles()[4].as_str()));
    assert!(holds(&board, "hasten") && holds(&board, "neat"));
}

#[test]
fn a_resumed_search_keeps_its_constraints_and_needs_the_same_words_to_avoid() {
    let sandbox = sandbox();
    let search =
        |options: &str| sandbox.run(&format!("{SEARCH} --evaluations 500 --out a.json {options}"));
    let first =
        search("--pattern '{ae}??/???' --max-copies 1 --no-offensive --avoid avoid.txt").json();
    assert_eq!(first["version"], 3);
    search("--resume").fails(1, "--avoid");
    search("--resume --avoid words.txt").fails(1, "--avoid");
    search("--resume --avoid avoid.txt --max-copies 2").fails(1, "--max-copies");
    let second = search("--resume --avoid avoid.txt").json();
    for key in ["pattern", "max_copies", "no_offensive", "avoided"] {
        assert!(!first["config"][key].is_null() && first["config"][key] == second["config"][key]);
    }
}

#[test]
fn what_cannot_be_met_is_named() {
    let sandbox = sandbox();
    sandbox.write("starts.txt", "ta/nx\n");
    for (options, cause) in [
        ("--pattern '[aeiou]?/??'", "write {aeiou}"),
        ("--pattern '{ae?/??'", "a { has no }"),
        ("--pattern 'ae}/??'", "a } has no {"),
        ("--pattern '{}?/??'", "has no tile"),
        ("--pattern '{a?}?/??'", "'?' is not a letter"),
        ("--pattern '[a{bc}]?/??'", "a whole cell"),
        ("--pattern 'aa/??' --max-copies 1", "a on more cells than --max-copies"),
        ("--pattern '{ab}{ab}/{ab}?' --max-copies 1", "the pattern and --max-copies"),
        ("--alphabet abc --size 2 --max-copies 1", "3 tiles cannot fill 4 cells"),
        ("--max-copies 0", "--max-copies is 0"),
        ("--word tease --max-copies 1", "they need 2 of e"),
        ("--word asset --no-offensive", "\"asset\" spells \"ass\""),
        ("--pattern 'ta/n?' --avoid avoid.txt", "the pattern spells \"tan\""),
        ("--from starts.txt --avoid avoid.txt", "spells \"tan\""),
    ] {
        sandbox.run(&format!("{SEARCH} --evaluations 100 {options}")).fails(1, cause);
    }
    sandbox.run("prove --dict words.txt --pattern '[aeiou]?/??'").fails(1, "write {aeiou}");
}
