//! The forms that every reader shares: JSON, Markdown, and tables with or without a header.

use gridlex::wordsearch::{Maker, Words};
use gridlex::{Dictionary, ErrorKind, Input, Options, Result};

use crate::support::{Ran, Sandbox};

/// The words of `list` as a dictionary, and those that a word search hides, each in order of letters.
fn read(list: &str) -> [Result<String>; 2] {
    let joined = |mut words: Vec<String>| {
        words.sort();
        words.join(" ").to_lowercase()
    };
    let dictionary = Dictionary::from_bytes(list.as_bytes());
    let (sandbox, mut words) = (Sandbox::new(), Words::default());
    sandbox.write("list", list);
    words.from = Some(sandbox.path("list").into());
    let puzzles = Maker::new().puzzles(&words, &Options::default(), Some(1), 1);
    [
        dictionary.map(|it| joined(it.words().map(String::from).collect())),
        puzzles.map(|it| joined(it[0].grid.words().iter().map(|word| word.letters()).collect())),
    ]
}

fn both_give(words: &str, lists: &[&str]) {
    for list in lists {
        let read = read(list).map(|it| it.unwrap_or_else(|error| error.to_string()));
        assert_eq!(read, [words, words], "{list}");
    }
}

fn both_refuse(list: &str, line: usize, cause: &str) {
    for read in read(list) {
        let message = read.expect_err(list).to_string();
        assert!(
            message.contains(&format!("line {line}: ")) && message.contains(cause),
            "{list}: {message}"
        );
    }
}

fn run(command: &str, file: impl AsRef<[u8]>) -> Ran {
    let sandbox = Sandbox::with_words("tea");
    sandbox.write("file", file);
    sandbox.run(&format!("{command} file"))
}

#[test]
fn json_lists_give_their_words() {
    both_give(
        "elm oak word",
        &[
            r#"["oak","word","elm"]"#,
            r#"["word", "oak", "elm"]"#,
            "[\n  \"oak\",\n  \"word\",\n  \"elm\"\n]\n",
            "\u{feff}```json\r\n[\"oak\"\r\n, \"word\"\r\n,\r\n\"\\u0065lm\"]\r\n```",
            r#"{"title": "Trees", "words": ["oak", "word", "elm"]}"#,
            r#"{"oak": 1, "word": 1, "elm": true}"#,
            r#"{"oak": "a tree", "word": "a unit", "elm": "a tree"}"#,
            r#"[{"word": "oak", "clue": "a tree"}, {"id": [2], "Word": "word"}, "elm"]"#,
            r#"[["oak", 12], ["word", 7], ["elm", 3]]"#,
            "{\"word\": \"oak\"}\n{\"word\": \"word\"}\n{\"word\": \"elm\"}\n",
        ],
    );
    both_give("oak", &[r#"{"word": "oak", "clue": "a tree"}"#, r#"["oak"]"#]);
}

#[test]
fn other_json_is_an_error_that_says_what_is_read() {
    for (list, line) in [
        ("[1, 2]", 1),
        ("[\"oak\",\nnull]", 2),
        ("[\n{\"tree\": \"oak\"}]", 2),
        (r#"{"trees": ["oak", "elm"]}"#, 1),
        (r#"{"data": {"words": ["oak"]}}"#, 1),
        ("[\"oak\",\n\"elm\"", 2),
        ("['oak', 'elm']", 1),
    ] {
        both_refuse(list, line, "JSON is read as a list of words");
    }
    both_refuse(
        "// trees\n{\"words\": [\"oak\"]}",
        2,
        "JSON is read only if the file starts with it",
    );
}

#[test]
fn a_header_is_never_a_word() {
    both_give(
        "cat hen",
        &[
            "headword,gloss\ncat,a pet\nhen,lays eggs",
            "| Word | Clue |\n|------|:----:|\n| cat | a pet |\n| hen | lays eggs |",
            "## Pets\n\n| # | Clue | Word |\n| - | - | - |\n| 1 | pet #1 | **cat** |\n| 2 | | `hen` |",
            "Word | Clue\n--- | ---\ncat | a pet\nhen | lays eggs",
            "| Mot |\n|---|\n| cat |\n| hen |",
            "category,word\npets,cat\nfarm,hen",
            "Details,Values\nword,count\ncat,1\nhen,2",
            "mot;fréquence\ncat;12\nhen;7,5",
            "word,count\ncat,12\nhen,7\nTotal,19",
            "word, clue\ncat, small, soft\nhen, lays eggs",
            "clue,word\nsmall, soft,cat\nlays eggs,hen",
        ],
    );
    for list in ["mot,sens\ncat,a pet\nhen,lays eggs", "Mot,Sens\ncat,pet\nhen,bird"] {
        both_refuse(list, 1, "a header or an entry");
    }
    both_refuse("word\ncat\nhen", 1, "a header or a word");
}

#[test]
fn a_typed_list_has_no_header() {
    both_give(
        "elm oak word",
        &[
            "oak, word, elm",
            "oak,word,elm",
            "word, oak, elm",
            "oak, word,\nelm",
            "[oak, word, elm]",
        ],
    );
    both_give(
        "ash elm fir oak word yew",
        &["oak, word, elm\nfir, ash, yew", "Find these, in order:\noak, word, elm; fir, ash, yew"],
    );
}

#[test]
fn a_row_that_ends_in_a_colon_is_a_row() {
    both_give(
        "cat dog hen",
        &[
            "word,clue\ncat,a pet\ndog,says:\nhen,lays eggs",
            "cat,a pet\ndog,says:\nhen,lays eggs",
            "dog\tsays:\ncat\ta pet\nhen\tlays eggs",
            "cat: a pet\ndog: says:\nhen - lays eggs",
            "cat\ndog\n\nHarder:\nhen",
        ],
    );
}

#[test]
fn columns_of_words_with_no_header_are_in_doubt() {
    for list in ["oak\tfern\tpine\nelm\tmoss\treed", "oak,word,fir\nelm,ash,yew", "oak,fern\nelm"] {
        both_refuse(list, 1, "a word and a remark, or several words");
        assert!(
            read(list).iter().all(|it| it.as_ref().unwrap_err().kind() == ErrorKind::Ambiguous)
        );
        run("wordsearch make --from", list).fails(1, "--columns all");
    }
    both_give("cat dog", &["cat,noun\ndog,noun", "cat,a small pet\ndog,a loyal friend"]);
}

#[test]
fn clues_come_from_json_and_markdown_as_from_csv() {
    let made = |list| run("wordsearch make --clues --seed 1 --from", list).ok();
    let clean = made("word,clue\nsea lion,\"big, wet #1\"\noak,a tree | wood");
    assert!(clean.contains("big, wet #1"), "{clean}");
    for list in [
        r#"[{"word": "sea lion", "clue": "big, wet #1"}, {"clue": "a tree | wood", "word": "oak"}]"#,
        r#"{"sea lion": "big, wet #1", "oak": "a tree | wood"}"#,
        "| Word | Clue |\n|---|---|\n| sea lion | big, wet #1 |\n| oak | a tree \\| wood |",
        "word,clue\nsea lion,big, wet #1\noak,a tree | wood",
    ] {
        assert_eq!(made(list), clean, "{list}");
    }
}

#[test]
fn the_first_word_of_a_phrase_never_scores() {
    for (list, words) in [
        ("ICE CREAM\nHOT DOG\nAPPLE PIE\nTOAST", "toast"),
        ("RNA strand\ncell", "cell"),
        ("cell\n7 wonders", "cell"),
        ("AA a rough lava", "aa"),
        ("AA lava\nAB a muscle\nAD", "aa ab ad"),
    ] {
        assert_eq!(read(list)[0].as_deref().ok(), Some(words), "{list}");
    }
    run("dict info", "CAT A PET\nDOG TO FOLLOW").fails(1, "line 1: this may be a phrase");
}

#[test]
fn weights_are_found_among_remarks_and_totals() {
    let generate = |file| run("generate --seed 1 --boards 9 --weights", file);
    let clean = generate("e 12\nt 9").ok();
    for file in [
        "letter,weight\ne,12\nt,9\nTotal,21",
        "e\t12\nt\t9\nSumme\t21",
        "e 12\nt 9\nTOTAL 21",
        "letter,weight,remark\ne,12,common\nt,9,\"2nd, or so\"",
        "remark;count;points;Letter\n;12;1;e\nsecond;9;1;t",
        "Buchstabe,Anteil,Notiz\ne,12,oft\nt,9,",
        "| Letter | Weight |\n|---|---|\n| e | 12 |\n| t | 9 |",
        r#"{"e": 12, "t": 9}"#,
    ] {
        assert_eq!(generate(file).ok(), clean, "{file}");
    }
    generate("e,12\nt,9\nAverage,10.5").fails(1, "line 3: this may be a tile or a total");
    generate("letter,weight\ne,12\nt,9,5").fails(1, "line 3");
    assert!(generate("e 12\nt 9\n[total] 21").ok().contains("[total]"));
}

#[test]
fn boards_come_from_json_and_markdown() {
    for file in [
        r#"["te/as", "te/ax"]"#,
        "{\n\"boards\": [\"te/as\",\n\"teax\"]}",
        "{\"board\": \"te/as\", \"score\": 9}\n\n{\"board\": \"te/ax\"}\n",
        "| n | Board |\n|---|---|\n| 1 | te/as |\n| 2 | `te/ax` |",
    ] {
        assert_eq!(
            run("score --dict words.txt", file).ok(),
            "te/as\t1\t1\nte/ax\t1\t1\n",
            "{file}"
        );
    }
    run("score", r#"{"te/as": 3}"#).fails(1, "JSON is read as a list of boards");
    for file in
        [r#"[["t", "e"], ["a", "qu"]]"#, r#"["te", "a[qu]"]"#, "| t | e |\n|---|---|\n| a | Qu |"]
    {
        assert_eq!(run("solve --dict words.txt --json --file", file).json()["board"], "te/a[qu]");
    }
}

#[test]
fn text_that_is_not_utf8_needs_its_encoding() {
    let czech = b"pes\nko\xe8ka\n\xf8eka\n";
    for command in ["dict info", "wordsearch make --from", "solve --file", "generate --dice"] {
        let ran = run(command, czech);
        assert!(ran.stderr.contains("file, line 2"), "{ran:?}");
        ran.fails(1, "--encoding");
    }
    let told =
        Dictionary::builder().file(Input::bytes("list", czech)).encoding("latin2".parse().ok());
    assert!(told.build().unwrap().contains("kočka"));
}
