//! `gridlex search` for boards that hold a long word.

use std::collections::BTreeSet;

use gridlex::job::JobResult;
use gridlex::search::{Records, Search};
use gridlex::{Board, Dictionary, Generator, Letters, Rules, Solution, Tile, solve};

use crate::support::{Sandbox, test_data};

const WORDS: &str = "tea eat ate teas seat east sate set sea net ten nest sent neat ant tan sane \
    stane senate tease sateen quest queen quests sequent";

/// The scores of the 2x3 boards of `tiles` that `hold` what is wanted, best first.
fn by_exhaustion(tiles: &[Tile], holds: impl Fn(&Solution) -> bool) -> Vec<u64> {
    let dictionary = Dictionary::from_words(WORDS.split_whitespace()).unwrap();
    let board = |number: usize| {
        let tile = |cell| tiles[number / tiles.len().pow(cell) % tiles.len()];
        Board::new("2x3".parse().unwrap(), (0..6).map(tile).collect()).unwrap().canonical()
    };
    let boards: BTreeSet<_> = (0..tiles.len().pow(6)).map(board).collect();
    let solutions = boards.iter().map(|board| solve(board, &dictionary, &Rules::default()));
    let mut scores: Vec<_> = solutions.filter(holds).map(|solution| solution.score).collect();
    scores.sort_by(|a, b| b.cmp(a));
    scores
}

#[test]
fn an_exact_result_lists_what_exhaustion_lists() {
    let tiles = Tile::parse_alphabet("aenst[qu]", None).unwrap();
    let generator =
        Generator::new("2x3".parse().unwrap(), Letters::Uniform(tiles.clone())).unwrap();
    let dictionary = Dictionary::from_words(WORDS.split_whitespace()).unwrap();
    let mut search = Search::new(&dictionary, &Rules::default(), &generator).seed(1);
    search.top = Some(10_000);
    let check = |search: Search, holds: &dyn Fn(&Solution) -> bool| {
        let records = search.run().unwrap();
        let scores: Vec<_> = records.top().iter().map(|entry| entry.score).collect();
        assert!(records.is_exact());
        assert_eq!(scores, by_exhaustion(&tiles, holds));
    };
    let has = |solution: &Solution, word| solution.words.iter().any(|found| found.word == word);
    check(search.clone().word("quest"), &|it| has(it, "quest"));
    check(search.clone().word("sane").word("tea"), &|it| has(it, "sane") && has(it, "tea"));
    let mut long = search.clone();
    long.longest = Some(6);
    check(long, &|it| it.words.iter().any(|found| found.length() >= 6));
}

#[test]
fn with_many_free_cells_every_board_still_holds_a_long_word() {
    let sandbox = Sandbox::with_words(WORDS);
    let command = "search --dict words.txt --qu --longest 7 --evaluations 3000 --seed 1 --json";
    let result = sandbox.run(command).json();
    assert_eq!((&result["exact"], &result["version"]), (&false.into(), &2.into()));
    let top = result["top"].as_array().unwrap();
    assert_eq!(top.len(), 10);
    for entry in top {
        let board = entry["board"].as_str().unwrap().parse().unwrap();
        assert!(crate::support::holds(&board, "sequent"), "{board}");
    }
}

#[test]
fn shards_are_exact_only_together_and_a_short_run_once_it_is_resumed() {
    let sandbox = Sandbox::with_words(WORDS);
    let search = "search --dict words.txt --size 3 --qu --longest 6 --alphabet aenstq --json";
    let whole = sandbox.run(&format!("{search} --seed 1")).json();
    assert!(whole["census"]["parts"].as_u64().unwrap() > 1, "{whole}");
    let boards = |result: &serde_json::Value| {
        let top = result["top"].as_array().unwrap().iter();
        (result["exact"] == true).then(|| top.map(|it| it["board"].clone()).collect::<Vec<_>>())
    };
    assert!(boards(&whole).is_some());

    for shard in 0..2 {
        let part = format!("{search} --seed 1 --shard {shard}/2 --out {shard}.json");
        assert_eq!(boards(&sandbox.run(&part).json()), None);
    }
    assert_eq!(boards(&sandbox.run("merge 0.json 1.json --json").json()), boards(&whole));

    let short = sandbox.run(&format!("{search} --evaluations 500 --out short.json")).json();
    assert_eq!(boards(&short), None);
    let resumed = sandbox.run("search --dict words.txt --out short.json --resume --json").json();
    assert_eq!(boards(&resumed), boards(&whole));
    assert!(sandbox.run("merge short.json").ok().contains("Exact: every board"));
}

#[test]
fn a_length_that_no_board_can_hold_is_named() {
    for (options, cause) in [
        ("--longest 8", "no word of 8 letters or more can be spelt in 16 cells"),
        ("--longest 6 --size 2", "no word of 6 letters or more can be spelt in 4 cells"),
        ("--longest 6 --max-length 5", "only words of up to 5 letters count"),
        ("--longest 6 --pattern '??x??/??x??'", "6 letters or more with the pattern"),
    ] {
        Sandbox::with_words(WORDS)
            .run(&format!("search --dict words.txt {options}"))
            .fails(1, cause);
    }
}

#[test]
fn the_second_saved_format_still_opens() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/search-v2.json");
    let (records, then) = (Records::open(path).unwrap(), include_str!("../samples/search-v2.json"));
    assert_eq!(records.to_json().split("\"run\"").next(), then.split("\"run\"").next());
    assert!(records.is_exact());
}

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn the_published_boards_with_the_longest_words_are_exact() {
    let list = test_data("wordlists/enable2k.txt");
    for constraint in ["--word quadricentennials", "--longest 17"] {
        let command = format!("search --qu --json --time 1h --dict {list:?} {constraint}");
        let found = Sandbox::new().run(&command).json();
        assert_eq!((&found["top"][0]["score"], &found["exact"]), (&1391.into(), &true.into()));
    }
}
