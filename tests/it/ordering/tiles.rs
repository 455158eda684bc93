//! What each tile is worth, and the words that use it.

use std::collections::BTreeMap;

use serde_json::json;

use super::*;

#[test]
fn tile_stats_are_exact_under_shards_and_for_listed_boards() {
    let (sandbox, options) = (sandbox(), format!("{SMALL} --seed 2 --boards 700"));
    sandbox.write("boards.txt", sandbox.run(&format!("generate {options}")).ok());
    let mut expected = BTreeMap::<_, (u64, u64)>::new();
    for board in boards(&sandbox.read("boards.txt")) {
        let score = Rules::default().score(words_of(&board));
        for (cell, &tile) in board.tiles().iter().enumerate() {
            let total = expected.entry((tile, cell)).or_default();
            *total = (total.0 + 1, total.1 + score);
        }
    }
    let entry = |((tile, cell), (boards, sum))| json!({"tile": tile, "cell": cell, "boards": boards, "sum": sum});
    let expected: Value = expected.into_iter().map(entry).collect();

    for shard in 0..3 {
        sandbox
            .run(&format!("batch {options} --tile-stats --shard {shard}/3 --out {shard}.json"))
            .ok();
    }
    for command in [
        "merge 2.json 0.json 1.json --out all.json",
        "batch --dict words.txt --from boards.txt --tile-stats",
    ] {
        assert_eq!(
            sandbox.run(&format!("{command} --json")).json()["tile_stats"],
            expected,
            "{command}"
        );
    }
    sandbox.run("report all.json --out all.html").ok();
    assert_eq!(sandbox.read("all.html").matches("background:rgb").count(), 7 * 10);
    sandbox.run("report all.json --out all.csv --table tiles").ok();
    assert_eq!(sandbox.read("all.csv").lines().count(), 1 + 7 * 9);

    sandbox.run(&format!("batch {options} --shard 1/3 --out plain.json")).ok();
    sandbox.run("merge 0.json plain.json").fails(1, "--tile-stats (off)");
    sandbox
        .run_with_input("batch --dict words.txt --from - --tile-stats", "ab/cd\nabc/def\n")
        .fails(1, "of one size");
}

#[test]
fn a_tile_is_used_by_every_word_that_has_any_path_over_it() {
    let sandbox = sandbox();
    let text =
        sandbox.run("generate --size 3x4 --alphabet aeeinstt[qu][st]. --seed 1 --boards 300").ok();
    for board in boards(&text) {
        let words = words_of(&board);
        let all: Vec<_> = words.iter().map(|word| paths(&board, word)).collect();
        let count = |has: &dyn Fn(&Vec<usize>) -> bool| {
            all.iter().filter(|paths| paths.iter().any(has)).count() as u32
        };
        let solved = sandbox.run(&format!("solve {board} --dict words.txt --json")).json();
        for cell in 0..12 {
            let (starts, words) =
                (count(&|path| path[0] == cell), count(&|path| path.contains(&cell)));
            assert_eq!(solved["tiles"][cell], json!({"starts": starts, "words": words}), "{board}");
        }
    }
}

#[test]
fn solve_and_the_game_show_the_words_that_use_each_tile() {
    let sandbox = Sandbox::with_words("tax tat");
    let solved = sandbox.run("solve ta/xt --dict words.txt --json").json();
    assert_eq!(solved["tiles"][2], json!({"starts": 0, "words": 1}));
    assert!(
        sandbox
            .run("solve ta/xt --dict words.txt --tiles")
            .ok()
            .contains("T 2/2  A 0/2\n  X 0/1  T 2/2")
    );

    let played =
        sandbox.run_with_input("play --board ta/xt --dict words.txt", "tax\n:tiles\n").ok();
    assert!(played.contains("T 1/1  A 0/1\n  X 0/0  T 1/1"), "{played}");
}

#[test]
fn the_game_says_once_how_to_add_a_word_that_is_on_the_board() {
    let sandbox = Sandbox::with_words("tax");
    let advice = |guesses| {
        let played = sandbox.run_with_input("play --board ta/xt --dict words.txt", guesses).ok();
        played.matches("--add-words").count()
    };
    assert_eq!([advice("zzz\nxa\n"), advice("zzz\ntat\nxat\n")], [0, 1]);
}
