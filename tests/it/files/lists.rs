//! Word lists: encodings, Hunspell's flags, joiners, removals and letter case.

use gridlex::Dictionary;

use crate::support::Sandbox;

const RUSSIAN: &str = "её\nсобака\nкошка\nмолоко\nгород\nшкола\n";

fn encoded(text: &str, label: &str) -> Vec<u8> {
    encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into()
}

/// The words that `dict build` finds, and its notes.
fn built(sandbox: &Sandbox, arguments: &str) -> (String, String) {
    let ran = sandbox.run(&format!("dict build {arguments} --out out.glx --force"));
    assert_eq!(ran.status, Some(0), "{ran:?}");
    let dictionary = Dictionary::open(sandbox.path("out.glx")).unwrap();
    (dictionary.words().collect::<Vec<_>>().join(" "), ran.stderr)
}

#[test]
fn a_list_in_a_code_page_is_read_as_told_and_never_guessed() {
    let sandbox = Sandbox::new();
    for (list, label) in [
        (RUSSIAN, "windows-1251"),
        (RUSSIAN, "koi8-r"),
        ("żółw\nłąka\ngęś\nźródło\n", "iso-8859-2"),
        ("θάλασσα\nουρανός\nβιβλίο\n", "iso-8859-7"),
        ("naïve\nœuf\n", "windows-1252"),
    ] {
        sandbox.write("utf8.txt", list);
        sandbox.write("list.txt", encoded(list, label));
        let clean = built(&sandbox, "utf8.txt");
        assert_eq!(built(&sandbox, &format!("list.txt --encoding {label}")), clean);
        sandbox.run("dict info list.txt").fails(1, "--encoding");
    }
    assert_eq!(built(&sandbox, "list.txt --encoding windows-1250").0, "naďve śuf");
    sandbox.run("dict info list.txt --encoding utf-8").fails(1, "list.txt, line 1");
    sandbox.run("dict info --encoding klingon").fails(2, "WHATWG");
}

#[test]
fn boards_and_dice_take_the_encoding_and_a_mark_overrules_it() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "\u{feff}кот");
    sandbox.write("board.txt", encoded("к о\nт ы", "windows-1251"));
    let solve = "solve --file board.txt --dict words.txt --json";
    let solved = sandbox.run(&format!("{solve} --encoding windows-1251")).json();
    assert_eq!((&solved["board"], &solved["score"]), (&"ко/ты".into(), &1.into()));
    sandbox.run(solve).fails(1, "board.txt, line 1");
    let rolled = sandbox.run("--encoding cp1251 generate --boards 1 --size 1x2 --dice board.txt");
    assert!(rolled.ok().contains(['к', 'о']));

    sandbox
        .write("board.txt", "ко/ты".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let solved = sandbox.run("solve --file board.txt --json --encoding utf-16le").json();
    assert_eq!(solved["board"], "ко/ты");
}

#[test]
fn hunspell_s_flags_mark_what_is_no_word() {
    let sandbox = Sandbox::new();
    for (aff, dic) in [
        ("FORBIDDENWORD !\nNEEDAFFIX n\nONLYINCOMPOUND c", "teh/!\nun/Sn\nth/c\nthe/S\tpo:noun"),
        ("FLAG long\nFORBIDDENWORD Fw", "teh/Fw\nun/AaFw\nth/FwAa\nthe/aFwa"),
        ("FLAG num\nPSEUDOROOT 1", "teh/1\nun/7,1\nth/1,7 st:th\nthe/11,21"),
        ("FORBIDDENWORD !\nAF 2\nAF S # 1\nAF S! # 2", "teh/2\nun/2\t9\nth/2\nthe/1"),
    ] {
        sandbox.write("en.aff", aff);
        sandbox.write("en.dic", format!("4\n\tCopyright (C) nobody\n{dic}\nNEW YORK/M"));
        let (words, note) = built(&sandbox, "en.dic --stems");
        assert!(words == "the" && note.contains("3 flagged as no word"), "{aff}: {words}; {note}");
    }
    // The cache knows of the `.aff`.
    sandbox.write("en.aff", "AF 2\nAF S\nAF S!");
    assert_eq!(built(&sandbox, "en.dic --stems").0, "teh th the un");
}

#[test]
fn hunspell_s_aff_gives_the_encoding() {
    let sandbox = Sandbox::new();
    for (set, label, word) in [("ISO8859-2", "latin2", "čáp"), ("microsoft-cp1251", "cp1251", "я")]
    {
        sandbox.write("x.aff", format!("SET {set}\r\n"));
        sandbox.write("x.dic", encoded(&format!("1\r\n{word}/A\r\n"), label));
        let (words, note) = built(&sandbox, "x.dic");
        assert!(words == word && !note.contains("--encoding"), "{words}; {note}");
    }
}

#[test]
fn the_count_of_flagged_entries_is_stored() {
    let sample = Dictionary::from_bytes(include_bytes!("../../samples/words-v1-flagged.glx"));
    assert!(sample.unwrap().skipped().contains("1 flagged as no word"));
}

#[test]
fn a_joiner_costs_no_word_and_a_phrase_is_no_word_in_any_script() {
    for (list, words, note) in [
        ("می\u{200c}روم\n\u{200f}کتاب", "میروم کتاب", "skipped no entries"),
        ("hy\u{ad}phen", "hyphen", "skipped no entries"),
        ("בית ספר\nילד", "ילד", "1 of several words"),
        ("ICE CREAM\nCAT\nDOG", "cat dog", "1 of several words"),
        ("cat,1\ndog,2\nTotal,3", "cat dog", "1 in the heading"),
        ("Total,3\ncat,1", "cat total", "skipped no entries"),
        ("Animals:\ncat\ndog", "cat dog", "1 in the heading"),
        ("cat,\"a\npet\"\ndog,loyal", "cat dog", "on 2 lines"),
        ("[\"cat\", \"dog\", \"cat\"]", "cat dog", "skipped no entries"),
    ] {
        let read = super::read(list);
        assert!(read.0 == words && read.1.contains(note), "{list:?}: {read:?}");
    }
    assert!(Dictionary::from_words(["میروم"]).unwrap().contains("می\u{200c}روم"));
}

#[test]
fn words_are_removed_after_others_are_added() {
    let sandbox = Sandbox::with_words("tea eat été");
    sandbox.write("more.txt", "seat\nteas");
    for (unwanted, options, words) in [
        ("Teas\nEAT\nabsent", "--drop-names", "seat tea été"),
        ("ete", "--fold-accents", "eat seat tea teas"),
        ("# none yet", "", "eat seat tea teas été"),
    ] {
        sandbox.write("less.txt", unwanted);
        let arguments = format!("words.txt --remove-words less.txt --add-words more.txt {options}");
        assert_eq!(built(&sandbox, &arguments).0, words);
    }
    let score = |options| sandbox.run_with_input(&format!("score {options}"), "te/as");
    assert_eq!(score("--dict out.glx --remove-words words.txt").ok(), "te/as\t2\t2\n");
    assert_ne!(score("--remove-words words.txt").ok(), score("").ok());
    score("--dict words.txt --remove-words words.txt").fails(1, "leaves no word");
}

#[test]
fn a_locale_has_two_kinds_of_i() {
    let sandbox = Sandbox::with_words("KIZ İKİ");
    assert_eq!(built(&sandbox, "words.txt").0, "iki kiz");
    assert_eq!(built(&sandbox, "words.txt --locale tr").0, "iki kız");
    let run = |command: &str| sandbox.run(&format!("{command} --dict words.txt --locale tr"));
    let solved = run("solve kı/zx --json").json();
    assert_eq!(solved["words"][0]["word"], "kız");
    assert_eq!(solved["config"]["dictionary"]["locale"], "tr");
    assert!(run("solve KI/Zİ").ok().starts_with("  K  I\n  Z  İ\n"));

    sandbox.write("rows.txt", "K I\nZ I\u{307}");
    assert_eq!(run("solve --json --file rows.txt").json()["board"], "kı/zi");
    assert_eq!(run("score --blocks rows.txt").ok(), "kı/zi\t1\t1\n");
    assert_eq!(run("score rows.txt --size 1x2").ok(), "kı/\t0\t0\nzi/\t0\t0\n");
    let letters = |options| run(&format!("batch --boards 1 --size 1 --json {options}")).json();
    assert_eq!(letters("--alphabet H-JIİ")["config"]["letters"]["uniform"], "hijıi");
    assert_eq!(letters("--dice rows.txt")["config"]["letters"]["dice"][0], "kı");
    run("search --size 2 --alphabet kız --word KIZ --evaluations 100").ok();
}
