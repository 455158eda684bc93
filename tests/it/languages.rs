//! Languages: Hunspell pairs, `--locale`, the letters of boards and the words that they avoid.

use gridlex::{Board, Dictionary};
use serde_json::{Value, json};

use crate::support::{Sandbox, holds, nth_word};

fn hunspell() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("x.aff", "SET UTF-8\nNEEDAFFIX n\nSFX S Y 2\nSFX S 0 0 .\nSFX S 0 s .\n");
    sandbox.write("x.dic", "3\nchat/nS\nthé/S\nParis\n");
    sandbox
}

fn words(sandbox: &Sandbox, options: &str) -> String {
    sandbox.run(&format!("dict words {options}")).ok().trim_end().replace('\n', " ")
}

fn found(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let solved = sandbox.run(&format!("solve {arguments} --dict words.txt --json")).json();
    let words = solved["words"].as_array().unwrap().iter();
    words.map(|found| found["word"].as_str().unwrap().into()).collect()
}

fn config(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.run(&format!("batch --boards 1 --json {options}")).json()["config"].take()
}

#[test]
fn a_hunspell_pair_is_expanded_unless_stems_are_asked_for() {
    let sandbox = hunspell();
    assert_eq!(words(&sandbox, "x.dic"), "chat chats paris thé thés");
    assert_eq!(words(&sandbox, "--dict x.dic --stems"), "paris thé");
    assert_eq!(words(&sandbox, "x.dic --locale fr_FR --drop-names"), "chat chats the thes");
    sandbox.run("dict build x.dic --max-length 4 --out short.glx").ok();
    assert_eq!(words(&sandbox, "short.glx"), "chat thé thés");
    assert_eq!(words(&sandbox, "short.glx --locale fr"), "chat the thes");

    let fingerprint = |options| config(&sandbox, options)["dictionary"].take();
    assert_eq!(fingerprint("--dict x.dic --max-length 4"), fingerprint("--dict x.dic"));
}

#[test]
fn affixes_that_make_too_many_words_are_refused_with_both_ways_out() {
    let sandbox = Sandbox::new();
    let class = |flag, next| {
        let affixes = (0..600).map(|n| format!("SFX {flag} 0 {}{next} .\n", nth_word(n, 2)));
        format!("SFX {flag} Y 600\n{}", affixes.collect::<String>())
    };
    sandbox.write("x.aff", class("A", "/B") + &class("B", ""));
    sandbox.write("x.dic", (0..600).map(|n| nth_word(n, 2) + "/A\n").collect::<String>());
    let refused = sandbox.run("dict info x.dic");
    assert!(refused.stderr.contains("--max-length"), "{refused:?}");
    refused.fails(1, "--stems");
    let built = sandbox.run("dict build x.dic --max-length 4 --out x.glx").ok();
    assert!(built.contains("360,600 words"), "{built}");
}

#[test]
fn a_result_of_stems_says_how_to_resume_it() {
    let sandbox = hunspell();
    sandbox.run("batch --dict x.dic --stems --boards 10 --seed 1 --out r.json").ok();
    sandbox.run("batch --dict x.dic --resume --out r.json").fails(1, "--stems");
    sandbox.run("batch --dict x.dic --stems --resume --out r.json").ok();

    sandbox.write("x.dic", "1\nother");
    let changed = sandbox.run("batch --dict x.dic --resume --out r.json");
    assert!(changed.status == Some(1) && !changed.stderr.contains("--stems"), "{changed:?}");
}

#[test]
fn names_that_are_kept_are_counted() {
    Sandbox::with_words("IBM Paris cat")
        .run("dict info words.txt")
        .fails(0, "kept 2 entries with a capital, which --drop-names");
    assert_eq!(Sandbox::with_words("CAT DOG").run("dict info words.txt").stderr, "");
}

#[test]
fn letters_follow_the_list() {
    let letters = |plain: u32, others: &str| {
        let plain: Vec<_> = (0..plain).map(|n| nth_word(n, 3).replace(|c| c > 'w', "xx")).collect();
        let sandbox = Sandbox::with_words(&format!("{} {others}", plain.join(" ")));
        config(&sandbox, "--dict words.txt")["letters"]["uniform"].as_str().unwrap().to_owned()
    };
    assert_eq!(letters(0, "кот ёж"), "жкотё");
    assert_eq!(letters(23, "ä"), "abcdefghijklmnopqrstuvwä");
    assert_eq!(letters(200, "ä"), "abcdefghijklmnopqrstuvwxyz");
    let rare: Vec<_> = (0..23).map(|n| nth_word(n, 1) + "ä").collect();
    assert_eq!(letters(2000, &(rare.join(" ") + " ööö")), "abcdefghijklmnopqrstuvwxä");

    let sandbox = Sandbox::with_words("кот");
    let drawn = sandbox.run("generate --dict words.txt --boards 1 --seed 1");
    assert!(
        drawn.stderr.contains("кот") && !drawn.stdout.contains(|c: char| c.is_ascii_lowercase())
    );
}

#[test]
fn a_language_folds_its_words_and_boards_but_never_its_own_letters() {
    let sandbox = Sandbox::with_words("été año ácido maß col·le");
    for (arguments, words) in [
        ("et/ex --locale fr", &["ete"][..]),
        ("ÉT/Èx --locale fr-CA", &["ete"]),
        ("an/ox --locale es", &[]),
        ("an/ox --locale es --fold-accents", &[]),
        ("añ/ox --locale es --fold-accents", &["año"]),
        ("ma/ßx --locale de", &["mass"]),
        ("co/[l·l]e --locale ca", &["colle"]),
    ] {
        assert_eq!(found(&sandbox, arguments), words, "{arguments}");
    }
    sandbox.run("solve et/ex --dict words.txt").fails(0, "--locale");
    assert_eq!(config(&sandbox, "--locale es --alphabet áñ[l]")["letters"]["uniform"], "añl");
    assert_eq!(config(&sandbox, "--locale ca --alphabet a-b[l·l]")["letters"]["uniform"], "ab[ll]");
    let game = sandbox.run_with_input("play --board et/ex --locale fr --dict words.txt", "Été\n");
    assert!(game.ok().contains("ete: 1 point"));
}

#[test]
fn a_language_has_its_alphabet_and_scrabble_set() {
    let sandbox = Sandbox::with_words("kilo chao");
    assert_eq!(
        config(&sandbox, "--locale de")["letters"]["uniform"],
        "abcdefghijklmnopqrstuvwxyzäöü"
    );
    let weighted = config(&sandbox, "--locale es --weights scrabble")["letters"]["weighted"].take();
    let has = |tile: &str| weighted.as_array().unwrap().iter().any(|entry| entry[0] == tile);
    assert!(has("ñ") && has("[rr]") && !has("k"), "{weighted}");

    let score = |board| {
        let solve = format!("solve {board} --dict words.txt --locale es --values scrabble --json");
        sandbox.run(&solve).json()["score"].take()
    };
    assert_eq!([score("ki/lo"), score("[ch]a/ox")], [10 + 1 + 1 + 1, 5 + 1 + 1]);
    for option in ["weights", "values"] {
        sandbox
            .run(&format!("batch --locale az --{option} scrabble"))
            .fails(1, "--weights dictionary");
    }
}

#[test]
fn a_user_s_language_is_a_file() {
    let sandbox = Sandbox::with_words("Bär");
    std::fs::create_dir(sandbox.path("mine")).unwrap();
    sandbox.write("mine/de-old.toml", "fold = { \"Ä\" = \"ae\" }\nalphabet = \"a-cer\"");
    sandbox.write("mine/rules.toml", "locale = \"de-old.toml\"");
    assert_eq!(found(&sandbox, "ba/re --locale mine/de-old.toml"), ["baer"]);
    assert_eq!(found(&sandbox, "ba/re --rules mine/rules.toml"), ["baer"]);

    let batch = "batch --dict words.txt --boards 5";
    sandbox.run(&format!("{batch} --locale mine/de-old.toml --out r.json")).ok();
    let saved: Value = serde_json::from_str(&sandbox.read("r.json")).unwrap();
    assert_eq!(saved["config"]["letters"], json!({"uniform": "abcer"}));
    sandbox.write("moved.toml", sandbox.read("mine/de-old.toml"));
    sandbox.run(&format!("{batch} --locale moved.toml --resume --out r.json")).ok();
    sandbox
        .run(&format!("{batch} --locale moved.toml --out moved.toml --force"))
        .fails(1, "also uses");

    for (file, cause) in [
        ("alfabet = \"a-z\"", "line 1: unknown field `alfabet`"),
        ("\nfold = { ij = \"y\" }", "fold: \"ij\" is not one character"),
        ("fold = { a = \"b\", b = \"c\" }", "b is both folded"),
        ("alphabet = \"a*\"", "alphabet: \"*\" is not letters"),
        ("weights = { a = -1 }", "line 1"),
        ("offensive = \"xx\"", "there is no list"),
        ("labels.titel = \"T\"", "there is no label"),
        ("alphabet a-z", "not TOML"),
    ] {
        sandbox.write("bad.toml", file);
        let ran = sandbox.run("solve ab/cd --locale bad.toml");
        assert!(ran.status != Some(0) && ran.stderr.contains(cause), "{ran:?}");
    }
    sandbox.run("solve ab/cd --locale xx").fails(2, "choose from en, ca");
}

#[test]
fn boards_spell_no_word_that_is_avoided() {
    let sandbox = Sandbox::with_words("кот");
    sandbox.write("one.txt", "Thé");
    sandbox.write("two.txt", "ox");
    let spelling = |options: &str, word: &str| {
        let boards = sandbox.run(&format!("generate --find 60 --size 3 --seed 1 {options}")).ok();
        boards.lines().filter(|board| holds(&board.parse::<Board>().unwrap(), word)).count()
    };
    for (letters, option, word) in [
        ("--alphabet sexot", "--no-offensive", "sex"),
        ("--alphabet conte --locale fr", "--no-offensive", "con"),
        ("--alphabet theox --locale fr", "--avoid one.txt --avoid two.txt", "the"),
        ("--alphabet theox --locale ca", "--avoid one.txt --avoid two.txt --no-offensive", "ox"),
    ] {
        assert!(spelling(letters, word) > 0, "{word}");
        assert_eq!(spelling(&format!("{letters} {option}"), word), 0, "{word}");
    }
    for options in ["--locale az", "--dict words.txt"] {
        sandbox.run(&format!("generate --find 1 --no-offensive {options}")).fails(1, "--avoid");
    }
}

#[test]
fn filler_spells_no_word_that_is_avoided() {
    let sandbox = Sandbox::new();
    sandbox.write("avoid.txt", "thé");
    let spells = |options: &str, word: &str| {
        let make = format!("wordsearch make zzz --size 14 --seed 1 --alphabet conthe {options}");
        let grid: gridlex::wordsearch::Grid = sandbox.run(&make).ok().parse().unwrap();
        grid.find(&Dictionary::from_words([word]).unwrap(), 1).count() > 0
    };
    assert!(spells("", "con") && spells("--locale fr", "the"));
    assert!(!spells("--locale fr", "con") && !spells("--locale fr --avoid avoid.txt", "the"));
    for options in ["zzz --locale az", "кот"] {
        sandbox.run(&format!("wordsearch make {options} --no-offensive")).fails(1, "--avoid");
    }
}

#[test]
fn a_sheet_is_labelled_in_its_language_and_read_back() {
    let sandbox = Sandbox::new();
    let make = "wordsearch make été cœur --secret forêt --locale fr --seed 1 --solution --key";
    for file in ["a.svg", "a.txt", "a.csv", "a.json"] {
        sandbox.run(&format!("{make} --out {file}")).ok();
    }
    let page = sandbox.read("a.svg");
    for label in ["Mots mêlés", "Nom\u{a0}:", "Trouve les 2 mots.", "un mot secret", "cœur"] {
        assert!(page.contains(label), "{label}");
    }
    assert!(!page.contains("Word") && !page.contains("Name") && !page.contains("seed"));
    assert!(sandbox.read("a.txt").contains("Mots\u{a0}:\nété\ncœur"));
    for file in ["a.txt", "a.csv", "a.json"] {
        let solved = sandbox.run(&format!("wordsearch solve {file} --listed")).ok();
        assert!(["ETE/", "COEUR/", "FORET/"].iter().all(|word| solved.contains(word)), "{solved}");
    }

    sandbox.write("mine.toml", "labels = { title = \"<b>\\u001b\", find = \"{} {} sanaa\" }");
    sandbox.run("wordsearch make sana --locale mine.toml --out b.svg").ok();
    let page = sandbox.read("b.svg");
    assert!(page.contains("&lt;b&gt;\\u{1b}<") && page.contains("sanaa") && page.contains("Name:"));
}
