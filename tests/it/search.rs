//! `gridlex search`, and `merge` of its results.

use std::collections::BTreeSet;

use gridlex::job::JobResult;
use gridlex::search::Records;
use gridlex::{Board, Dice, Dictionary, Rules, Tile, solve};
use serde_json::Value;

use crate::support::{Sandbox, boards, holds, outside_run, test_data};

const WORDS: &str = "tea eat ate teas seat east sate eats set sea net ten nest nets sent tens neat \
    ant tan tans ants sane nates stane senate tease fox quit quite the then than heat hate hasten";

fn sandbox() -> Sandbox {
    Sandbox::with_words(WORDS)
}

impl Sandbox {
    /// The result of a short search of `words.txt`, less its `run`.
    #[track_caller]
    fn search(&self, options: &str) -> Value {
        let seed = if options.contains("--seed") || options.contains("--resume") {
            ""
        } else {
            "--seed 1"
        };
        outside_run(
            self.run(&format!(
                "search --dict words.txt --evaluations 6000 --json {seed} {options}"
            ))
            .json(),
        )
    }
}

#[test]
fn it_finds_the_best_board_that_enumeration_finds() {
    let (sandbox, game) = (sandbox(), "--size 2x3 --alphabet aehnstx");
    let all = sandbox.run(&format!("batch --exhaustive --dict words.txt --json {game}")).json();
    for objective in ["score", "words"] {
        let found = sandbox.search(&format!("{game} --objective {objective}"));
        assert_eq!(found["top"][0][objective], all[objective]["max"]);
    }
}

#[test]
fn the_top_is_ordered_distinct_canonical_and_rightly_scored() {
    let result = sandbox().search("--size 3 --top 25 --qu");
    let (boards, dictionary) =
        (boards(&result), Dictionary::from_words(WORDS.split_whitespace()).unwrap());
    assert_eq!(boards.iter().collect::<BTreeSet<_>>().len(), 25);
    let mut scores = Vec::new();
    for (board, entry) in boards.iter().zip(result["top"].as_array().unwrap()) {
        let solution = solve(board, &dictionary, &Rules::default());
        assert_eq!(
            (&entry["score"], &entry["words"]),
            (&solution.score.into(), &solution.words.len().into())
        );
        assert_eq!(*board, board.canonical());
        assert!(
            (1..=result["restarts"].as_u64().unwrap())
                .contains(&entry["found_by"].as_u64().unwrap())
        );
        scores.push(solution.score);
    }
    assert!(scores.iter().rev().is_sorted());
}

#[test]
fn a_seed_and_a_budget_repeat_on_any_threads() {
    let sandbox = sandbox();
    let one = sandbox.search("--size 3 --threads 1");
    assert_eq!(one, sandbox.search("--size 3 --threads 3"));
    assert_ne!(one["top"], sandbox.search("--size 3 --seed 2")["top"]);
    assert!((5000..=6000).contains(&one["evaluated"].as_u64().unwrap()), "{one}");
}

#[test]
fn it_stops_at_the_target_or_the_time_and_claims_no_exactness() {
    let sandbox = sandbox();
    let reached = sandbox.run("search --dict words.txt --target 10 --time 1d").ok();
    assert!(reached.contains("independent restart") && !reached.contains("Exact"), "{reached}");
    sandbox
        .run("search --dict words.txt --target 1000 --time 50ms")
        .fails(0, "1,000 was not reached");
}

#[test]
fn dice_boards_come_with_a_die_for_each_cell() {
    let (result, set) =
        (sandbox().search("--dice classic --word quite"), Dice::named("classic").unwrap());
    for (board, entry) in boards(&result).iter().zip(result["top"].as_array().unwrap()) {
        let dice: Vec<usize> = serde_json::from_value(entry["dice"].clone()).unwrap();
        assert_eq!(dice.iter().collect::<BTreeSet<_>>().len(), 16);
        assert!(board.tiles().iter().zip(dice).all(|(tile, die)| set.faces()[die].contains(tile)));
        assert!(holds(board, "quite"));
    }
}

#[test]
fn constraints_hold_on_every_board() {
    let result =
        sandbox().search("--pattern '??z?/?.??/???[th]' --exclude n,r-s --word FOX --word jo");
    for board in boards(&result) {
        let fixed = [2, 5, 11].map(|cell| board.tiles()[cell]);
        assert_eq!(fixed, ["z", ".", "th"].map(|tile| tile.parse::<Tile>().unwrap()));
        assert!(!board.to_string().contains(['n', 'r', 's']));
        assert!(holds(&board, "fox") && holds(&board, "jo"));
    }
    assert!(result["top"][0]["score"].as_u64().unwrap() > 4);
}

#[test]
fn a_word_may_fill_the_board_and_a_pattern_may_too() {
    let word: String = ('a'..='y').collect();
    assert!(holds(&boards(&sandbox().search(&format!("--size 5 --word {word}")))[0], &word));
    assert_eq!(sandbox().search("--pattern te/as")["evaluated"], 1);
}

#[test]
fn an_impossible_constraint_is_named() {
    for (options, cause) in [
        ("--word abcdefghijklmnopq", "needs 17 cells, and 4x4 has 16"),
        ("--word cat --exclude t", "\"cat\" cannot be spelt"),
        ("--word qat --qu", "\"qat\" cannot be spelt"),
        ("--word jazz --dice new", "ajzz, which the dice cannot show"),
        ("--word cat --pattern x?x/xxx/?x?", "\"cat\" with the pattern"),
        ("--word cat --word dog --size 2", "need 6 tiles (acdgot)"),
        ("--pattern zz/?? --dice new", "cannot roll the tiles of the pattern"),
        ("--pattern a?/?? --size 3", "2x2, but its size is given as 3x3"),
        ("--exclude a-z", "every letter is excluded"),
        ("--exclude a-w --dice new", "too few dice"),
        ("--size 9", "limit of 64 cells"),
        ("--top 0", "at least 1 board"),
    ] {
        sandbox().run(&format!("search --dict words.txt {options}")).fails(1, cause);
    }
}

#[test]
fn it_starts_from_the_users_boards() {
    let sandbox = sandbox();
    sandbox.write("starts.txt", "TE/AS\n");
    let first =
        sandbox.run("search --dict words.txt --from starts.txt --evaluations 1 --json").json();
    assert_eq!(boards(&first), ["te/as".parse::<Board>().unwrap().canonical()]);
    sandbox.run("search --dict words.txt --from starts.txt --exclude s").fails(1, "te/as holds s");
}

#[test]
fn resuming_adds_new_restarts_under_the_saved_settings() {
    let sandbox = sandbox();
    let first = sandbox.search("--size 3 --objective words --exclude h --top 3 --out best.json");
    sandbox.run("search --dict words.txt --out best.json").fails(1, "exists");
    let second = sandbox.search("--out best.json --resume");
    let number = |result: &Value, key: &str| result.pointer(key).unwrap().as_u64().unwrap();
    for key in ["/evaluated", "/restarts", "/config/seeds/0/restarts"] {
        assert!(number(&second, key) > number(&first, key), "{key}");
    }
    assert!(number(&second, "/top/0/words") >= number(&first, "/top/0/words"));
    assert_eq!(
        (&second["config"]["exclude"], boards(&second).len()),
        (&first["config"]["exclude"], 3)
    );

    let saved = sandbox.read("best.json");
    sandbox.run("search --dict words.txt --size 4 --out best.json --resume").fails(1, "size (3x3)");
    sandbox.run("search --out best.json --resume").fails(1, "dictionary");
    assert_eq!(sandbox.read("best.json"), saved);
    let mut changed: Value = serde_json::from_str(&saved).unwrap();
    changed["top"][0]["score"] = 999.into();
    changed["run"].as_object_mut().unwrap().remove("checksum");
    sandbox.write("best.json", changed.to_string());
    sandbox.run("search --dict words.txt --out best.json --resume").fails(1, "reference solver");
}

#[test]
fn searches_run_apart_merge_in_any_order_and_count_once() {
    let sandbox = sandbox();
    let [a, b] =
        [1, 2].map(|seed| sandbox.search(&format!("--size 2 --seed {seed} --out {seed}.json")));
    let merged = sandbox.run("merge 1.json 2.json 1.json --json").json();
    for key in ["/evaluated", "/restarts", "/top/0/found_by"] {
        let [a, b, merged] =
            [&a, &b, &merged].map(|result| result.pointer(key).unwrap().as_u64().unwrap());
        assert_eq!(a + b, merged, "{key}");
    }
    assert_eq!(merged["top"], sandbox.run("merge 2.json 1.json --json").json()["top"]);

    sandbox.search("--size 3 --seed 3 --out other.json");
    sandbox
        .run("merge 1.json other.json")
        .fails(1, "other.json does not match 1.json: it has size (3x3)");
    sandbox.write("longer.json", sandbox.read("1.json"));
    sandbox.search("--out longer.json --resume");
    sandbox.run("merge 1.json longer.json").fails(1, "shares seed 1");
}

#[cfg(unix)]
#[test]
fn it_saves_as_it_goes_and_ctrl_c_prints_the_best_so_far() {
    let sandbox = sandbox();
    let mut command =
        sandbox.command("search --dict words.txt --time 1d --threads 1 --out best.json");
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    while !sandbox.path("best.json").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    let checkpoint = Records::open(sandbox.path("best.json")).unwrap();
    crate::support::signal("INT", child.id());
    let output = child.wait_with_output().unwrap();
    let last = Records::open(sandbox.path("best.json")).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(last.evaluated() > checkpoint.evaluated());
    assert!(String::from_utf8(output.stdout).unwrap().contains(&last.top()[0].board.to_string()));
}

#[test]
fn the_first_saved_format_still_opens() {
    let records =
        Records::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/search-v1.json"))
            .unwrap();
    let (now, then) = (records.to_json(), include_str!("../samples/search-v1.json"));
    let now = now.replace("\"exact\":false,", "");
    assert_eq!(now.split("\"run\"").next(), then.split("\"run\"").next());
    assert_eq!(records.top()[0].dice.as_ref().unwrap().len(), 16);
}

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn the_published_records_are_found_from_random_starts() {
    let list = test_data("wordlists/enable2k.txt");
    for (size, objective, record) in
        [("3", "score", 545), ("3x4", "score", 1651), ("4", "score", 3625), ("4", "words", 1158)]
    {
        let options =
            format!("--size {size} --objective {objective} --target {record} --evaluations 2M");
        let found = Sandbox::new()
            .run(&format!("search --qu --seed 1 --json --dict {list:?} {options}"))
            .json();
        assert_eq!(found["top"][0][objective], record, "{options}");
    }
}
