//! Word lists, as people save them.

use gridlex::wordsearch::{Columns, Maker, Words};
use gridlex::{ErrorKind, Options};
use proptest::prelude::*;
use proptest::sample::select;

use super::{config, of_words};
use crate::support::{Ran, Sandbox};

fn from_list(list: impl Into<Vec<u8>>, options: &str) -> Ran {
    Sandbox::new().run_with_input(&format!("wordsearch make --json --seed 1 {options}"), list)
}

/// The texts and the letters that are hidden, through the library.
fn read(list: &[u8], columns: Option<Columns>) -> gridlex::Result<(Vec<String>, String)> {
    let (sandbox, mut words) = (Sandbox::new(), Words::default());
    sandbox.write("list.txt", list);
    (words.from, words.columns) = (Some(sandbox.path("list.txt").into()), columns);
    let puzzles = Maker::new().puzzles(&words, &Options::default(), Some(1), 1)?;
    let hidden = puzzles[0].grid.words().iter();
    let letters: Vec<_> = hidden.clone().map(|word| word.letters()).collect();
    Ok((hidden.map(|word| word.text().to_owned()).collect(), letters.join(" ")))
}

#[test]
fn every_form_of_list_gives_the_same_words() {
    for list in [
        "bär\nsea lion\nOwl",
        "\u{feff}# pets\r\n\r\nbär \r\nsea lion\r\nOwl\r\n",
        "bär, sea lion, Owl",
        "bär, sea lion,\nOwl",
        "Words: bär, sea lion, Owl",
        "1 - bär\n2 - sea lion\n3 - Owl",
        "1. bär\n2) sea lion\n- Owl",
        "bär 12\nsea lion 7\nOwl 0.5",
        "bär\t12\nsea lion\t7\nOwl/S",
        "bär: big, brown\nsea lion - wet\nOwl = wise",
        "sep=,\nPets,\nclue,word\n\"big,\nbrown\",bär\n,sea lion\nwise,Owl",
        "Week 3:\nbär\nsea lion\nOwl",
        "Animals\n\nbär\nsea lion\nOwl",
        "animals\n1. bär\n2. sea lion\n3. Owl",
        "Animals of the world\nbär\nsea lion\nOwl",
        "Our animals;;\n;;\nno;word;clue\n1;\"bär\";big\n2;sea lion;wet\n3;Owl;wise",
        "Term\tDefinition\nbär\tbig\nsea lion\twet\nOwl\twise",
    ] {
        assert_eq!(read(list.as_bytes(), None).unwrap().0, ["bär", "sea lion", "Owl"], "{list}");
    }
    assert_eq!(read("bär cat owl".as_bytes(), None).unwrap().0, ["bär", "cat", "owl"]);
}

#[test]
fn columns_numbers_headings_and_notes_are_not_hidden() {
    for (list, letters) in [
        ("1. oak   3. fern\n2. elm   4. moss", "OAK FERN ELM MOSS"),
        ("1. oak 3. fern\n2. elm", "OAK FERN ELM"),
        ("1,oak,3,fern\n2,elm,4,moss", "OAK FERN ELM MOSS"),
        ("oak     fern    pine\nelm     moss    reed", "OAK FERN PINE ELM MOSS REED"),
        ("red oak  sea fern\nelm      moss", "REDOAK SEAFERN ELM MOSS"),
        ("chestnut fern\nelm      moss\noak      reed", "CHESTNUT FERN ELM MOSS OAK REED"),
        ("sea  lion\npolo neck\ncat", "SEALION POLONECK CAT"),
        ("Trees\n=====\noak\nelm\n-----\nfir", "OAK ELM FIR"),
        ("My Spelling Words\nOak\nElm", "OAK ELM"),
        ("图书馆\n猫\n狗", "图书馆 猫 狗"),
        ("a) zebra\nb) otter", "ZEBRA OTTER"),
        ("i. zebra\nii. otter", "ZEBRA OTTER"),
        ("A. Lincoln\nG. Ford", "ALINCOLN GFORD"),
        ("1,cat,1999,pet\n2,dog,2001,pet", "CAT DOG"),
        ("cat - small, soft, furry\ndog - a pet", "CAT DOG"),
        ("T. rex\nE. coli", "TREX ECOLI"),
        ("cat\ndog\n\nHarder words:\nlynx", "CAT DOG LYNX"),
        ("1. cat\n2. dog\n\nHarder words\n3. lynx\n4. ibex", "CAT DOG LYNX IBEX"),
        ("bark (noun)", "BARK"),
        ("bark (noun, verb)\n(to) run\ncolo(u)r", "BARK RUN COLOUR"),
        ("cell wall\nRNA strand\nstem cell", "CELLWALL RNASTRAND STEMCELL"),
        ("RNA strand\ncell wall", "RNASTRAND CELLWALL"),
        ("CAT a pet\nSEA LION", "CAT SEALION"),
        ("rocket 12\nmoon 7", "ROCKET MOON"),
        ("hen\nHen\ncat", "HEN CAT"),
    ] {
        assert_eq!(read(list.as_bytes(), None).unwrap().1, letters, "{list}");
    }
    assert_eq!(of_words(&from_list("bark (noun)", "").json(), "text"), ["bark (noun)"]);
}

#[test]
fn the_columns_of_a_table_are_taken_on_request() {
    let table = "oak\tfern\tpine\nelm\tmoss\treed";
    from_list(table, "").fails(1, "--columns all");
    let all = from_list(table, "--columns all");
    assert_eq!(all.stderr, "");
    assert_eq!(of_words(&all.json(), "text"), ["oak", "fern", "pine", "elm", "moss", "reed"]);
    assert_eq!(read(b"oak   fern\nelm   moss", Some(Columns::First)).unwrap().1, "OAK ELM");
}

#[test]
fn what_would_be_hidden_as_something_else_is_refused() {
    for (list, cause) in [
        ("Apollo 11\nCO2\nrocket", "line 1: \"Apollo 11\" has digits"),
        ("Apollo 11\nApollo 13", "line 1: \"Apollo 11\" has digits"),
        ("rocket\nCO2", "line 2: \"CO2\" has digits"),
        ("cat\n7 wonders", "line 2: \"7 wonders\" has digits"),
        ("well, we'll, shell", "\"well\" and \"we'll\" would both be hidden as WELL"),
        ("cat,\"pet\ndog,pet", "line 1: a quote is never closed"),
        ("1\n2\n", "there is no usable word"),
    ] {
        from_list(list, "").fails(1, cause);
    }
    from_list("", "R2D2").fails(1, "\"R2D2\" has digits");
    from_list("", "pêche péché --fold-accents").fails(1, "both be hidden as PECHE");
}

#[test]
fn doubt_is_an_error_that_names_its_line_and_what_decides() {
    for (list, line, decides) in [
        ("Sea lion\ncat", 1, "start a title with #"),
        ("Statue of Liberty\nBig Ben\nLouvre", 1, "start a title with #"),
        ("Farm animals\ncat\ndog", 1, "start a title with #"),
        ("cat\ndog\n\nHarder words\nlynx\nibex", 4, "start a title with #"),
        ("cat\ndog\nsea    lion\nowl", 3, "`columns` = all"),
        ("cat   a small furry pet\ndog   a pet that barks", 1, "`columns` = first"),
        ("pets: cat, dog, hen\nwild: fox, owl, elk", 1, "`columns` = first"),
        ("Animals\n\nCat\nDog", 1, "start a title with #"),
        ("CAT   a pet\nDOG   a pet", 1, "`columns` = first"),
        ("word\ncat", 1, "start a header with #"),
        ("RNA strand\nDNA helix", 1, "put a colon"),
    ] {
        let error = read(list.as_bytes(), None).unwrap_err();
        let message = error.to_string();
        assert_eq!(error.kind(), ErrorKind::Ambiguous, "{message}");
        assert!(
            message.contains(&format!("line {line}:")) && message.contains(decides),
            "{message}"
        );
    }
}

#[test]
fn whatever_is_left_out_is_noted() {
    for (list, note) in [
        ("Pets:\ncat", "line 1: \"Pets:\" is taken as a title"),
        ("cat\nHarder:\nlynx", "line 2: \"Harder:\" is taken as a heading"),
        ("cat: a pet", "--clues"),
        ("cat\n???\ndog", "skipped 1 item with no letters"),
    ] {
        from_list(list, "").fails(0, note);
    }
    assert_eq!(from_list("sea lion\ncat", "").stderr, "");
}

#[test]
fn every_form_of_clue_gives_the_same_clues() {
    for list in [
        "cat: Says \"miaow\"\nsea lion: Big, wet and loud",
        "Animals:\n1. cat - Says \"miaow\"\n2. sea lion - Big, wet and loud",
        "cat\tSays \"miaow\"\nsea lion\tBig, wet and loud",
        "Clue,Word\n\"Says \"\"miaow\"\"\",cat\n\"Big, wet\nand loud\",sea lion",
        "cat,\"Says \"\"miaow\"\"\"\nsea lion,\"Big, wet and loud\"",
    ] {
        let made = from_list(list, "--clues").json();
        assert_eq!(of_words(&made, "word"), ["CAT", "SEALION"], "{list}");
        assert_eq!(of_words(&made, "clue"), ["Says \"miaow\"", "Big, wet and loud"], "{list}");
    }
    from_list("cat: a pet\ndog", "--clues").fails(1, "line 2: \"dog\" has no clue");
    from_list(format!("cat: {}", "a ".repeat(300)), "--clues").fails(1, "limit of 500 characters");
}

/// `entries` in rows of `columns`, each after its `mark`, with `gap` or padding between them.
fn written(entries: &[String], mark: &str, columns: usize, gap: &str) -> Vec<String> {
    let marked = |(at, entry): (usize, &String)| {
        let letter = char::from(b'a' + at as u8).to_string();
        mark.replace('N', &(at + 1).to_string()).replace('L', &letter) + entry
    };
    let cells: Vec<_> = entries.iter().enumerate().map(marked).collect();
    let width = 2 + cells.iter().map(|cell| cell.chars().count()).max().unwrap();
    let row = |cells: &[String]| match gap {
        "" => cells.iter().map(|cell| format!("{cell:width$}")).collect(),
        _ => cells.join(gap),
    };
    cells.chunks(columns).map(row).collect()
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn a_list_in_any_ordinary_form_reads_back(
        entries in prop::collection::vec("[a-zéñ]{3,8}([ -][a-z]{3,6})?|[а-я]{3,8}", 6..20),
        mark in select(&["", "", "N. ", "N) ", "(N) ", "N.", "L) ", "L. ", "- ", "• ", "[ ] "]),
        columns in 1..4usize,
        gap in select(&["", "\t", ",", ";", "    "]),
        title in select(&["", "Week 3:", "Our spelling words for May", "Spelling\n", "== Easy =="]),
        subheading in select(&["", "\nHarder words:", "** Bonus **"]),
        end in select(&["\n", "\r\n", "\r", "\n\n"]),
        is_utf16: bool,
    ) {
        let mut rows = written(&entries, mark, columns, gap);
        rows.insert(2, subheading.into());
        rows.insert(0, title.into());
        rows.retain(|row| !row.is_empty());
        let text = rows.join("\n").replace('\n', end);
        let utf16 = || format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let bytes: Vec<u8> = if is_utf16 { utf16() } else { text.clone().into() };
        let is_table = columns > 1 && !gap.starts_with(' ') && !gap.is_empty() && matches!(mark, "" | "L. ");
        let read = read(&bytes, is_table.then_some(Columns::All)).map_err(|error| error.to_string());
        prop_assert_eq!(read.map(|(texts, _)| texts), Ok(entries), "{}", text);
    }
}
