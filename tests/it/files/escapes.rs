//! Users' text reaches a terminal or a spreadsheet as text.

use serde_json::Value;

use crate::support::{Ran, Sandbox};

/// An escape, a C1 control and an override of direction.
const CONTROLS: [char; 3] = ['\u{1b}', '\u{9b}', '\u{202e}'];
const BATCH: &str = "batch --dict words.txt --size 2 --alphabet aest --boards 90 --seed 1";

/// All that was printed, which must not hold `control`.
#[track_caller]
fn printed(ran: Ran, control: char) -> String {
    let text = ran.stdout + &ran.stderr;
    assert!(!text.contains(control) && !text.contains("panicked"), "{text:?}");
    text
}

#[track_caller]
fn assert_escaped(ran: Ran, control: char) {
    let text = printed(ran, control);
    assert!(text.contains(&control.escape_default().to_string()), "{text:?}");
}

#[test]
fn arguments_and_files_are_shown_escaped() {
    let sandbox = Sandbox::with_words("tea eat");
    sandbox.write("grid.txt", "tea\nxxx\n");
    for control in CONTROLS {
        let code = format!("\\u{:04x}", u32::from(control));
        sandbox.write("key.toml", format!("\"a{code}\" = 1"));
        sandbox.write("value.toml", format!("scoring = \"a{code}\""));
        sandbox.write("path.toml", format!("dict = \"a{code}\""));
        sandbox.write("format.json", format!(r#"{{"format":"a{code}","version":1}}"#));
        for args in [
            "batch --rules key.toml",
            "batch --rules value.toml",
            "batch --rules path.toml",
            "merge format.json",
            "merge 'a%b'",
            "batch --dict 'a%b'",
            "batch --size 'a%b'",
            "batch --strategy 'a%b'",
            "batch --out 'no/a%b'",
            "solve '--a%b'",
            "'a%b'",
            "wordsearch make tea --title 'a%b'",
            "wordsearch make tea --instructions 'a%b'",
        ] {
            assert_escaped(sandbox.run(&args.replace('%', &control.to_string())), control);
        }
        sandbox.write("list.txt", format!("te{control}a: a{control}b\neat\n"));
        sandbox.write("odd.txt", format!("t{control}a\ntea\n"));
        for args in [
            "solve 't%/as'",
            "score odd.txt --dict words.txt",
            "generate --dice odd.txt",
            "wordsearch make 'te%a' --key --message 'h%i'",
            "wordsearch make tea --title 'a%b' --json",
            "wordsearch make --from list.txt --clues --key",
            "wordsearch solve odd.txt tea --solution",
            "wordsearch solve grid.txt 'te%a' 'do%g'",
            "wordsearch solve grid.txt 'te%a' 'do%g' --json",
        ] {
            printed(sandbox.run(&args.replace('%', &control.to_string())), control);
        }
    }
}

/// Windows has no such names.
#[cfg(unix)]
#[test]
fn the_names_of_files_are_shown_escaped() {
    let sandbox = Sandbox::with_words("tea eat");
    for control in CONTROLS {
        sandbox.write(&format!("{control}.txt"), "te/as\n");
        sandbox.write(&format!("{control}.list"), "tea\n");
        for args in [
            &format!("{BATCH} --out '%.json' --resume"),
            "report '%.json' --out '%.csv'",
            "dict build words.txt --out '%.glx'",
            "dict verify '%.glx'",
            "score '%.txt' --dict words.txt --size 3",
            "play --board te/as --dict '%.list'",
        ] {
            assert_escaped(sandbox.run(&args.replace('%', &control.to_string())), control);
        }
    }
}

#[test]
fn no_string_of_a_saved_result_reaches_the_terminal() {
    fn strings(value: &Value, at: String) -> Vec<String> {
        match value {
            Value::String(_) => vec![at],
            Value::Array(all) => {
                all.iter().take(1).flat_map(|it| strings(it, format!("{at}/0"))).collect()
            }
            Value::Object(all) => {
                all.iter().flat_map(|(key, it)| strings(it, format!("{at}/{key}"))).collect()
            }
            _ => Vec::new(),
        }
    }
    let (sandbox, control) = (Sandbox::with_words("tea eat"), '\u{9b}');
    let search = "search --dict words.txt --size 2 --seed 1 --evaluations 300 --word tea";
    let mut shown = 0;
    for job in [&format!("{BATCH} --word-stats"), search] {
        let mut saved = sandbox.run(&format!("{job} --json")).json();
        saved["run"].as_object_mut().unwrap().remove("checksum").unwrap();
        for at in strings(&saved, String::new()) {
            let mut altered = saved.clone();
            *altered.pointer_mut(&at).unwrap() = format!("a{control}b").into();
            sandbox.write("a.json", altered.to_string());
            shown += printed(sandbox.run("merge a.json"), control).matches(r"a\u{9b}b").count();
            printed(sandbox.run("merge a.json --json"), control);
        }
    }
    assert!(shown >= 4, "{shown}");
}

#[track_caller]
fn assert_has_no_formula(csv: &str) {
    for separator in [',', ';', '\t', '|', ':', ' '] {
        for cell in csv.split(['\n', '\r', separator]) {
            let cell = cell.trim_start_matches(['"', ' ', '\u{feff}']);
            assert!(!cell.starts_with(['=', '+', '-', '@']) || !cell.contains("1+1"), "{csv}");
        }
    }
}

#[test]
fn a_csv_is_text_whichever_separator_it_is_split_at() {
    let sandbox = Sandbox::with_words("tea eat");
    let csv = |text: &str| {
        let clue = text.replace('\r', " ");
        let options = format!("'tea: {clue}' --clues --title='{text}' --instructions='{text}'");
        sandbox.run(&format!("wordsearch make {options} --key --out t.csv --force")).ok();
        sandbox.read("t.csv")
    };
    assert!(csv("x;=1+1").starts_with("x;'=1+1\n"));
    assert!(csv("Week 3 - birds").starts_with("Week 3 - birds\n"));
    for text in ["x,@1+1", "x\t=1+1", "x; -1+1", "x;\"=1+1", "x|+1+1", "x =1+1", "x\r=1+1", "-1+1"]
    {
        assert_has_no_formula(&csv(text));
    }

    // Results with the same settings are labelled by their files.
    sandbox.run(&format!("{BATCH} --out a.json")).ok();
    sandbox.run(&format!("{BATCH}0 --out 'x;=1+1.json'")).ok();
    for table in ["scores", "summary", "differences", "boards"] {
        sandbox
            .run(&format!("report a.json 'x;=1+1.json' --out r.csv --force --table {table}"))
            .ok();
        assert!(sandbox.read("r.csv").contains("x;'=1+1"), "{table}");
        assert_has_no_formula(&sandbox.read("r.csv"));
        assert!(!sandbox.read("r.csv").contains("'-"), "{table}");
    }
}
