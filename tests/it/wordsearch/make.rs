//! `gridlex wordsearch make`: choosing the words and the grid.

use serde_json::Value;

use super::{key, of_words, readings, strings};
use crate::support::Sandbox;

fn make(options: &str) -> Value {
    Sandbox::new().run(&format!("wordsearch make --json --seed 1 {options}")).json()
}

#[test]
fn a_theme_gives_the_grid_the_words_the_directions_and_the_key() {
    let options = "--theme animals --count 10 --size 25";
    let run = |more| Sandbox::new().run(&format!("wordsearch make --seed 1 {options} {more}")).ok();
    let (text, made) = (run("--key"), make(options));
    let [grid, words, directions, entries] = text.split("\n\n").collect::<Vec<_>>()[..] else {
        panic!("{text}");
    };
    assert!(grid.lines().count() == 25 && grid.lines().all(|row| row.len() == 49));
    assert_eq!(grid.replace(' ', ""), strings(&made["grid"]).join("\n"));
    assert_eq!(words, format!("Words:\n{}", of_words(&made, "text").join("\n")));
    assert_eq!(directions, "Directions: HR, HL, VD, VU, DRD, DRU, DLD, DLU");
    assert_eq!(entries, format!("Key:\n{}\n", key(&made).join("\n")));
    assert_eq!(key(&made).len(), 10);
    assert!(text.starts_with(&run("")) && !run("").contains('@'));
}

#[test]
fn a_run_shows_the_seed_that_repeats_it() {
    let run = |more: &str| Sandbox::new().run(&format!("wordsearch make --theme words {more}"));
    let first = run("");
    assert_eq!(run(&format!("--{}", first.stderr)).ok(), first.stdout);
    assert_ne!(run("").ok(), first.stdout);
}

#[test]
fn phrases_are_hidden_as_letters_and_listed_as_typed() {
    let made = make("'sea lion' Guinea-pig");
    assert_eq!(of_words(&made, "word"), ["SEALION", "GUINEAPIG"]);
    assert_eq!(of_words(&made, "text"), ["sea lion", "Guinea-pig"]);
    assert_eq!(made["config"]["size"], "9x9");
}

#[test]
fn filler_follows_the_script_of_the_words_or_the_alphabet() {
    let letters = |options| strings(&make(options)["grid"]).concat();
    let cyrillic = letters("кот пёс --size 12");
    assert!(cyrillic.chars().all(|letter| ('Ё'..='Я').contains(&letter)) && cyrillic.contains('Д'));
    assert!(letters("niño --size 20").matches('Ñ').count() > 1);
    assert!(
        letters("bär --size 8 --alphabet x-zö").chars().all(|letter| "BÄRXYZÖ".contains(letter))
    );
}

#[test]
fn accents_are_kept_unless_folded() {
    assert_eq!(of_words(&make("Straße cœur e\u{301}té"), "word"), ["STRAßE", "CŒUR", "ÉTÉ"]);
    let folded = make("cœur été --fold-accents --alphabet a-zé");
    assert_eq!(of_words(&folded, "word"), ["COEUR", "ETE"]);
    assert_eq!(of_words(&folded, "text"), ["cœur", "été"]);
    assert!(strings(&folded["grid"]).concat().is_ascii());
}

#[test]
fn levels_and_directions_limit_how_words_read() {
    let used = |options: &str| {
        let mut used = of_words(&make(&format!("--theme words {options}")), "orientation");
        used.sort();
        used.dedup();
        used
    };
    assert_eq!(used("--level easy"), ["HR", "VD"]);
    assert_eq!(used("--level medium"), ["DRD", "DRU", "HR", "VD"]);
    assert_eq!(used("--directions vu,DLD --size 14x30"), ["DLD", "VU"]);
}

#[test]
fn a_secret_word_is_in_the_grid_and_the_key_but_not_the_list() {
    let text = Sandbox::new().run("wordsearch make cat owl --secret owl --key").ok();
    assert!(text.contains("Words:\ncat\n\nAlso hidden: 1 secret word\n") && text.contains("OWL/"));
    let made = make("cat --secret owl");
    assert_eq!(readings(&strings(&made["grid"]), "OWL").len(), 1);
    assert_eq!(made["words"][1]["secret"], true);
}

#[test]
fn each_of_several_puzzles_can_be_made_alone() {
    let several = make("--theme animals --puzzles 3");
    let third = Sandbox::new().run("wordsearch make --theme animals --seed 3 --json").json();
    assert_eq!(several["puzzles"][0]["grid"], several["grid"]);
    assert_eq!(several["puzzles"][2]["grid"], third["grid"]);
    assert_ne!(of_words(&several, "word"), of_words(&third, "word"));
}

#[test]
fn random_choice_passes_over_what_does_not_suit() {
    let sandbox = Sandbox::with_words("ox cat's Paris elephant shit orgy hen HEN pig");
    let run =
        |more| sandbox.run(&format!("wordsearch make owl --size 6 --drop-names --json {more}"));
    let made = run("--from words.txt --count 2").json();
    assert_eq!(of_words(&made, "text"), ["owl", "hen", "pig"]);
    assert_eq!(of_words(&run("--dict words.txt --count 2").json(), "text"), ["owl", "hen", "pig"]);
    run("--from words.txt --count 3").fails(1, "the list has 2 of 3 to 6 letters");
}

#[test]
fn words_are_removed_from_any_list_and_no_list_is_written_over() {
    let sandbox = Sandbox::with_words("cat dog hen");
    sandbox.write("no.txt", "DOG\n");
    for list in ["--from words.txt", "--dict words.txt --count 2"] {
        let made = sandbox.run(&format!("wordsearch make {list} --remove-words no.txt --json"));
        assert_eq!(of_words(&made.json(), "text"), ["cat", "hen"]);
    }
    sandbox
        .run("wordsearch make --from words.txt --key-out words.txt --force")
        .fails(1, "would replace");
}

#[test]
fn every_shape_is_symmetrical_and_leaves_cells_out() {
    for shape in ["circle", "diamond", "heart", "hexagon", "star", "triangle"] {
        let rows = strings(&make(&format!("--theme animals --shape {shape}"))["grid"]);
        let gaps = |row: &String| row.chars().map(|cell| cell == '.').collect::<Vec<_>>();
        assert!(rows.iter().map(gaps).all(|row| row.iter().eq(row.iter().rev())), "{shape}");
        assert!(rows[0].starts_with('.'), "{shape}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (options, status, cause) in [
        ("elephant cat --size 5", 1, "5x5 has no room for \"elephant\"; size 8x8 would do"),
        ("", 1, "give some words"),
        ("123", 1, "\"123\" has no letters"),
        (&"a".repeat(256), 1, "limit of 255 letters"),
        ("cat --size 1001", 1, "limit of 1,000x1,000"),
        ("cat --size 1000 --puzzles 5", 1, "4,000,000 cells"),
        ("cat --puzzles 1001", 1, "1,000 puzzles"),
        ("--theme words --count 50001", 1, "limit of 50,000 words"),
        ("--theme moods", 2, "animals, words"),
        ("cat --directions HR,UP", 2, "\"UP\" is not one of"),
        ("cat --shape moon", 1, "neither a file nor one of circle"),
        ("--from none.txt", 1, "none.txt"),
    ] {
        sandbox.run(&format!("wordsearch make {options}")).fails(status, cause);
    }
}
