//! `gridlex puzzle`, and what it shares with `search`, `solve` and `report`.

mod checker;
mod pictures;

use std::collections::BTreeSet;

use crate::support::Sandbox;
use checker::Puzzle;

const PLANETS: &str = "mercury venus earth mars jupiter saturn uranus neptune pluto comet";

fn made(sandbox: &Sandbox, options: &str) -> Vec<Puzzle> {
    Puzzle::all(&sandbox.run(&format!("puzzle {options} --seed 1 --json --time 5m")).ok())
}

#[test]
fn the_sample_keeps_the_promises_and_has_the_keys_of_today() {
    let then = Puzzle::new(include_str!("../../samples/puzzle-v1.json"));
    then.check(&["otter"]);
    let keys = |it: &Puzzle| Vec::from_iter(it.json.as_object().unwrap().keys().cloned());
    assert_eq!(keys(&made(&Sandbox::new(), "otter")[0]), keys(&then));
}

#[test]
fn ten_words_share_a_5x5_board_on_any_threads_and_in_a_search() {
    let (sandbox, theme) = (Sandbox::new(), Vec::from_iter(PLANETS.split(' ')));
    let [one, three] =
        [1, 3].map(|it| made(&sandbox, &format!("{PLANETS} --size 5 --threads {it}")).remove(0));
    one.check(&theme);
    assert_eq!(one.json, three.json);

    let words = PLANETS.replace(' ', " --word ");
    let found =
        sandbox.run(&format!("search --size 5 --word {words} --evaluations 200 --json")).json();
    let board = Puzzle::new(&found["top"][0].to_string());
    assert!(theme.iter().all(|word| !board.paths(word).is_empty()));
}

#[test]
fn required_and_bonus_part_the_words_of_the_board() {
    let list = "tea eat ate teas seat east sate set sea net ten nest sent neat ant tan";
    let sandbox = Sandbox::with_words(list);
    sandbox.write("common.txt", "Tea\nSEA\nten\nzzz\n");
    for (option, common) in [("--common-words common.txt", "tea sea ten"), ("", list)] {
        let puzzle =
            made(&sandbox, &format!("'Net-Tas' --dict words.txt --words 8- {option}")).remove(0);
        puzzle.check(&["nettas"]);
        let held = list.split(' ').filter(|word| !puzzle.paths(word).is_empty());
        let (mut required, bonus): (BTreeSet<_>, _) =
            held.partition(|&word| common.split(' ').any(|it| it == word));
        required.insert("nettas");
        assert_eq!(
            ["required", "bonus"].map(|it| BTreeSet::from_iter(puzzle.words(it))),
            [required, bonus]
        );
    }
}

#[test]
fn each_line_gets_a_clean_puzzle_that_passes_the_filters() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "themes.csv",
        "Themes:\r\nHarvest\r\n\r\notter;sea lion\r\n# none\r\n\"lantern\",,\r\nclassic\r\n",
    );
    let puzzles = made(&sandbox, "--each themes.csv --required 30-60 --all-tiles --longest 7");
    let themes: [&[&str]; 4] = [&["harvest"], &["otter", "sealion"], &["lantern"], &["classic"]];
    assert_eq!(puzzles.len(), themes.len());
    for (puzzle, theme) in puzzles.iter().zip(themes) {
        puzzle.check(theme);
        assert!((30..=60).contains(&puzzle.words("required").len()));
        let words = [puzzle.words("required"), puzzle.words("bonus")].concat();
        let used = BTreeSet::from_iter(words.iter().flat_map(|word| puzzle.paths(word).concat()));
        assert_eq!(used.len(), puzzle.cells().len());
        assert!(puzzle.offensive().iter().all(|word| theme.concat().contains(word)));
    }
    let loose = made(&sandbox, "seaside --puzzles 30 --allow-offensive");
    assert!(loose.iter().any(|it| !it.offensive().is_empty()));
    assert!(made(&sandbox, "seaside --puzzles 30").iter().all(|it| it.offensive().is_empty()));
}

#[test]
fn any_rules_moves_shape_dice_or_language_will_do() {
    let sandbox = Sandbox::with_words("кот ток мост том");
    for (options, theme, size) in [
        ("--no-diagonals", "otter heron", (4, 4)),
        ("--wrap --size 1x9", "otter", (1, 9)),
        ("--reuse --size 2", "banana", (2, 2)),
        ("--shape donut", "otter heron", (5, 5)),
        ("--dice new", "quiet otter", (4, 4)),
        ("--dice super-big", "thunder", (6, 6)),
        ("--rules ruzzle --bonuses 'tw . ./. . ./. . dl'", "otter", (3, 3)),
        ("--pattern 'z*?/???/???'", "zebra", (3, 3)),
        ("--dict words.txt --locale ru", "ёжик", (4, 4)),
        ("", "uncopyrightable jazz flux", (5, 5)),
    ] {
        let puzzle = made(&sandbox, &format!("{theme} {options}")).remove(0);
        puzzle.check(&Vec::from_iter(theme.split(' ')));
        assert_eq!(puzzle.size(), size, "{options}");
    }
    for puzzle in made(&sandbox, "zebra --pattern 'z*?/???/???' --puzzles 40") {
        puzzle.check(&["zebra"]);
        assert_eq!(puzzle.rows[0][..2], ["z", "*"]);
    }
}

#[test]
fn a_game_counts_the_theme_words_that_it_is_given() {
    let sandbox = Sandbox::with_words("tea eat");
    let play = "play --dict words.txt --board te/ax --theme Xeta --theme tea";
    let played = sandbox.run_with_input(play, "xeta\ntea\n").ok();
    assert!(played.contains("xeta: 1 point") && played.contains("2 of 3"), "{played}");
    assert!(played.contains("--board te/ax --theme tea --theme xeta"), "{played}");
    sandbox.run(&format!("{play} --theme teat")).fails(1, "\"teat\" is no word of this board");
}

#[test]
fn a_cover_gives_each_cell_to_one_word() {
    let (sandbox, words) = (Sandbox::new(), "apple pear plum cherry peach quince apricot lime");
    for options in ["", "--no-diagonals", "--wrap"] {
        for puzzle in
            made(&sandbox, &format!("--cover --span orchard {words} {options} --puzzles 4"))
        {
            puzzle.check(&Vec::from_iter(["orchard"].into_iter().chain(words.split(' '))));
            puzzle.check_cover();
            assert!(
                puzzle.size() == (8, 6)
                    && puzzle.first_word_spans()
                    && puzzle.offensive().is_empty()
            );
        }
    }
    made(&sandbox, "--cover --shape donut apple pear plum apricot")[0].check_cover();
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("avoid.txt", "tot\n");
    sandbox.write("themes.txt", "otter\nr2d2\n");
    for (options, cause) in [
        ("jackdaws sphinx quartz --size 4", "they need 18 tiles"),
        ("internationalization --size 4", "needs 20 cells, and 4x4 has 16"),
        ("pizzazz --dice new", "the dice cannot show"),
        ("жук", "cannot be spelt with the tiles allowed"),
        ("abc acb --size 1x3", "3 different pairs of neighbours"),
        ("cat --pattern 'c?t/'  --avoid avoid.txt --required 5- --time 0.2s", "the nearest has"),
        ("tea --pattern '?t??/'  --shape '####/' --span tea", "--cover"),
        ("cat --pattern 'ct?/'", "every way to lay them fails; --size 4x4 holds them all"),
        ("ox", "--min-length 2"),
        ("total --avoid avoid.txt", "spells \"tot\""),
        ("--each themes.txt", "themes.txt, line 2: \"r2d2\" has digits"),
        ("cat dog hen --required -2", "the theme has 3 words"),
        ("--longest 40", "the longest word that counts"),
        ("--cover", "needs theme words"),
        ("--cover cat dog --size 3", "6 letters, and 3x3 has 9 cells"),
        ("--cover pastime emits", "could be traced inside"),
        ("--cover --span cat heron otter owl", "too short to span 4x4"),
        ("--puzzles 10001", "10,000 puzzles"),
    ] {
        let ran = sandbox.run(&format!("puzzle {options}"));
        assert!(
            matches!(ran.status, Some(1 | 2)) && ran.stderr.contains(cause),
            "{options}: {ran:?}"
        );
    }
}

#[test]
fn a_set_that_is_not_found_names_words_and_a_size_that_works() {
    let (sandbox, words) =
        (Sandbox::new(), "stone notes onset tones seton senor north horse shore other");
    let ran =
        sandbox.run(&format!("puzzle {words} --size 2x4 --seed 1 --time 1s --allow-offensive"));
    let size = ran.stderr.split("--size ").nth(1).map(|rest| rest[..3].to_owned());
    assert!(ran.status == Some(1) && size.is_some(), "{ran:?}");
    made(&sandbox, &format!("{words} --size {} --allow-offensive", size.unwrap()))[0]
        .check(&Vec::from_iter(words.split(' ')));
}

#[test]
fn a_puzzle_can_be_played() {
    let sandbox = Sandbox::new();
    let text = sandbox.run("puzzle otter --seed 1").ok();
    let board = text.lines().find_map(|line| line.strip_prefix("Board: ")).unwrap();
    assert!(
        sandbox
            .run_with_input(&format!("play --board {board}"), "otter\n")
            .ok()
            .contains("otter: 2 points")
    );
}
