//! Word lists, boards and dice, as people save them.

mod boards;
mod dice;
mod escapes;
mod lists;
mod outputs;
mod properties;
mod saves;
mod tables;

use std::io::Write;

use flate2::write::GzEncoder;
use gridlex::Dictionary;

use crate::support::Sandbox;

/// The ways to save `text`.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(text.as_bytes()).unwrap();
    vec![
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', " \n\n,,\n# a note\n").into(),
        text.replace('é', "e\u{301}").into(),
        text.to_uppercase().into(),
        format!("\u{feff}{text}").into(),
        format!("```\n{text}\n```").into(),
        format!("sep=,\n{text}").into(),
        format!("Some of my favourites\n\n{text}").into(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        gzip.finish().unwrap(),
    ]
}

#[test]
fn every_reader_takes_every_way_of_saving() {
    let sandbox = Sandbox::with_words("tea été");
    for (command, text) in [
        ("dict info", "tea\nété\neat"),
        ("solve --dict words.txt --file", "t,e,qu\né,a,é"),
        ("score --dict words.txt", "te/as\nét/é[qu]"),
        ("generate --seed 1 --boards 9 --dice", "aeé\nb;c;qu\ndfg\nh i j"),
    ] {
        let run = |bytes: &[u8]| {
            sandbox.write("file", bytes);
            sandbox.run(&format!("{command} file")).ok()
        };
        let clean = run(text.as_bytes());
        for saved in savings(text) {
            assert_eq!(run(&saved), clean, "{command}: {}", saved.escape_ascii());
        }
    }
}

/// The words of a list, and the note on the rest.
fn read(list: &str) -> (String, String) {
    let dictionary = Dictionary::from_bytes(list.as_bytes()).unwrap();
    (dictionary.words().collect::<Vec<_>>().join(" "), dictionary.skipped())
}

#[test]
fn lists_as_they_come_give_their_words_and_a_note_on_the_rest() {
    let annotated = "ignored the text after the word on 2 lines";
    for (list, note) in [
        ("cat 12\ndog\t7", "skipped no entries"),
        ("1. cat\n2. dog", "skipped no entries"),
        ("cat, dog, cat", "skipped no entries"),
        ("CAT a pet, or a tractor [n -S]\nDOG\tto follow", annotated),
        ("2\ncat/SM\ndog po:noun", annotated),
        (
            "cat\ncat's\nice cream\ndog",
            "2 entries (1 with an apostrophe, digit or other non-letter, 1 of several words)",
        ),
        ("Words\ncat\ndog", "1 entry (1 in the heading)"),
        ("count,word\n12,cat\n7,dog", "1 entry (1 in the heading)"),
        (
            "Pets;\nclue;Word\nsmall, furry;cat\n\"loyal;\nloud\";dog",
            "2 entries (2 in the heading)",
        ),
    ] {
        let (words, noted) = read(list);
        assert!(words == "cat dog" && noted.contains(note), "{list:?}: {words}; {noted}");
    }
}

#[test]
fn the_entry_for_word_is_no_header() {
    for list in ["cat\nword", "word,7\ncat,12", "cat\ta pet\nword\ta unit of speech"] {
        assert_eq!(read(list).0, "cat word", "{list:?}");
    }
}

#[test]
fn a_list_with_no_usable_word_is_an_error() {
    let sandbox = Sandbox::new();
    for (list, cause) in [
        (&b"\n# none\n"[..], "list.txt: the word list is empty"),
        (b"don't\nR2D2", "list.txt: no usable word: skipped 2 entries"),
        (b"word,count", "list.txt: no usable word"),
        (b"word,clue\ncat,\"a pet\ndog,loyal", "list.txt, line 2: a quote is never closed"),
    ] {
        sandbox.write("list.txt", list);
        sandbox.run("solve te/as --dict list.txt").fails(1, cause);
        sandbox.run("solve te/as --add-words list.txt").fails(1, cause);
    }
}

#[test]
fn names_are_dropped_and_accents_folded_on_request() {
    let sandbox = Sandbox::with_words("Tea été eat");
    let score = |options, board| {
        sandbox.run_with_input(&format!("score --dict words.txt {options}"), board).ok()
    };
    assert_eq!(score("", "te/ae"), "te/ae\t2\t2\n");
    assert_eq!(score("--drop-names", "te/ae"), "te/ae\t1\t1\n");
    assert_eq!(score("--fold-accents", "té/ae"), "te/ae\t3\t3\n");
}

#[test]
fn a_list_in_another_script_brings_its_letters_and_others_get_a_note() {
    let sandbox = Sandbox::with_words("кот ток");
    let batch = "batch --dict words.txt --size 1x3 --exhaustive --json";
    assert!(sandbox.run(&format!("{batch} --alphabet a-z")).stderr.contains("try --alphabet кот"));
    assert_eq!(sandbox.run(batch).json()["score"]["sum"], 4);
}

#[test]
fn a_title_of_one_word_is_never_taken_for_a_row_or_a_die() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "Grid\nabcd\nefgh\nijkl\nmnop");
    sandbox.run("solve --file file").fails(1, "file, line 1: this may be a title or a row");
    sandbox.run("generate --size 2 --dice file").fails(1, "line 1: this may be a title or a die");
    // As a telephone capitalises it.
    sandbox.write("file", "Abcd\nefgh\nijkl\nmnop");
    assert_eq!(sandbox.run("solve --json --file file").json()["board"], "abcd/efgh/ijkl/mnop");
    assert_eq!(sandbox.run("generate --boards 1 --dice file").ok().len(), "ab/cd\n".len());
}

#[test]
fn a_bad_die_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    for (dice, cause) in [
        ("abc\nd3f", "dice.txt, line 2: '3' is not a letter"),
        ("abc\ndef\nghqu\njkl", "line 3: this may be a Qu face, or a face too many"),
        ("", "at least one die"),
    ] {
        sandbox.write("dice.txt", dice);
        sandbox.run("generate --dice dice.txt").fails(1, cause);
    }
}
