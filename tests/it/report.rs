//! `gridlex report`

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::Sandbox;

const WORDS: &str = "ate eat eta tea sat sea set net ten tan ant east eats seat teas nest sent \
                     tens ants neat ante sane antes tenet state taste tease senate";
const GAME: &str = "--dict words.txt --size 2x3 --alphabet aenstxyz";
const TAIL: &str = include_str!("../samples/tail-v1.json");

/// A sandbox with `a.json` and `tail.json` of one setting, and `b.json` of another.
fn results() -> Sandbox {
    let sandbox = Sandbox::with_words(WORDS);
    let run = |args: &str| sandbox.run(args).ok();
    run(&format!("batch {GAME} --seed 1 --boards 2000 --out a.json"));
    run(&format!("tail {GAME} --seed 1 --at 26 --replicates 8 --population 100 --out tail.json"));
    run("batch --dict words.txt --size 2x3 --alphabet aenst --seed 2 --boards 999 --out b.json");
    sandbox
}

fn report(sandbox: &Sandbox, args: &str, out: &str) -> String {
    sandbox.run(&format!("report {args} --force --out {out}")).ok();
    sandbox.read(out)
}

fn table(sandbox: &Sandbox, args: &str) -> Vec<HashMap<String, String>> {
    let text = report(sandbox, args, "table.csv");
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn saved(sandbox: &Sandbox, name: &str) -> Value {
    serde_json::from_str(&sandbox.read(name)).unwrap()
}

fn number(text: &str) -> f64 {
    text.parse().unwrap()
}

#[test]
fn the_page_holds_every_part_and_needs_no_other_file() {
    let sandbox = results();
    let page = report(&sandbox, "tail.json a.json b.json", "report.html");
    // Four charts, and twelve boards.
    assert_eq!(page.matches("<svg").count(), 4 + 12);
    let best = saved(&sandbox, "b.json")["top"][0]["board"].as_str().unwrap().to_owned();
    for part in ["and the tail estimated to 26", "Differences of means", "Extrapolated", &best] {
        assert!(page.contains(part), "{part}");
    }
    for fetch in ["<script", "<link", "src=", "href=", "url(", "@import"] {
        assert!(!page.contains(fetch), "{fetch}");
    }
}

#[test]
fn the_scores_table_is_the_histogram_and_the_curve() {
    let sandbox = results();
    let rows = table(&sandbox, "a.json tail.json");
    let (sampled, estimated): (Vec<_>, _) = rows.iter().partition(|row| row["method"] == "sampled");
    let bins = sampled.iter().map(|row| ["score", "boards"].map(|key| number(&row[key]) as u64));
    assert_eq!(json!(bins.collect::<Vec<_>>()), saved(&sandbox, "a.json")["score"]["histogram"]);

    let mut left = 2000.0;
    for row in sampled {
        let [low, at_least, high] = ["low", "at_least", "high"].map(|key| number(&row[key]));
        assert!(at_least == left / 2000.0 && low <= at_least && at_least <= high, "{row:?}");
        left -= number(&row["boards"]);
    }
    let last = number(&estimated.last().unwrap()["at_least"]);
    assert_eq!(last, saved(&sandbox, "tail.json")["probability"]);
}

#[test]
fn the_difference_of_means_has_the_textbook_interval() {
    let sandbox = results();
    let [(a, a_variance), (b, b_variance)] = ["a.json", "b.json"].map(|name| {
        let result = saved(&sandbox, name);
        let figure = |key: &str| result["score"][key].as_f64().unwrap();
        (figure("mean"), figure("stddev").powi(2) / (result["boards"].as_f64().unwrap() - 1.0))
    });
    let margin = 1.959_964 * (a_variance + b_variance).sqrt();
    let [row] = &table(&sandbox, "a.json b.json --table differences")[..] else { panic!() };
    assert_eq!([&row["result"], &row["less"]], ["uniform aenst", "uniform aenstxyz"]);
    for (key, expected) in
        [("difference", b - a), ("low", b - a - margin), ("high", b - a + margin)]
    {
        assert!((number(&row[key]) - expected).abs() < 1e-6, "{key}");
    }
}

#[test]
fn every_table_has_rows_and_every_chart_stands_alone() {
    let sandbox = results();
    for name in ["summary", "best-of", "lengths", "boards"] {
        assert!(table(&sandbox, &format!("a.json b.json tail.json --table {name}")).len() >= 2);
    }
    let sheet = report(&sandbox, "a.json", "all.svg");
    let one = report(&sandbox, "a.json --chart survival", "one.svg");
    assert!(one.starts_with("<svg xmlns=") && one.trim_end().ends_with("</svg>"));
    assert!(one.contains("How rare") && !one.contains("Words by length"));
    assert!(sheet.contains("How rare") && sheet.contains("Words by length"));
}

#[cfg(unix)]
#[test]
fn the_commands_on_the_page_make_the_same_results() {
    let sandbox = results();
    sandbox.write("dice.txt", "aae[qu]\nest.\nnt\nsa\nte\n");
    let dice =
        "--dict words.txt --dice dice.txt --size 2x2 --scoring 0,0,2 --max-length 3 --seed 3";
    for args in [
        format!("batch {dice} --boards 50 --top 2 --out 0.json"),
        format!("batch {dice} --boards 70 --start 90 --top 2 --out 1.json"),
        "merge 0.json 1.json --out 'my dice.json'".into(),
        "batch --dict words.txt --exhaustive --size 1x3 --qu --out all.json".into(),
        "batch --dice big --min-length 3 --boards 9 --word-stats --out big.json".into(),
        format!("tail {GAME} --at 12 --time 10m --replicates 3 --population 40 --out t.json"),
    ] {
        sandbox.run(&args).ok();
    }
    let files = ["my dice.json", "all.json", "big.json", "t.json", "a.json"];
    let page = report(&sandbox, &shlex::try_join(files).unwrap(), "report.html");

    let again = Sandbox::new();
    again.write("WORDS.txt", sandbox.read("words.txt"));
    let program = shlex::try_quote(env!("CARGO_BIN_EXE_gridlex")).unwrap();
    for block in page.split("<pre>").skip(1) {
        let line = block.split("</pre>").next().unwrap().replace("&#39;", "'");
        let line = line.replace("<span>", "").replace("</span>", "");
        let mut shell = std::process::Command::new("sh");
        shell.envs(again.command("").get_envs().map(|(name, value)| (name, value.unwrap())));
        shell.current_dir(again.path("")).arg("-c").arg(line.replace("gridlex", &program));
        crate::support::Ran::of(shell, "").ok();
    }
    for file in files {
        let [mut first, mut second] = [&sandbox, &again].map(|sandbox| saved(sandbox, file));
        (first["run"], second["run"]) = (Value::Null, Value::Null);
        assert_eq!(first, second, "{file}");
    }
}

#[cfg(unix)]
#[test]
fn titles_and_file_names_stay_text() {
    let sandbox = results();
    sandbox.write("<b>&=1,\".json", sandbox.read("a.json"));
    let args = "'<b>&=1,\".json' a.json --title '<b>&=1\u{1}'";
    for out in ["report.html", "charts.svg"] {
        let text = report(&sandbox, args, out);
        assert!(
            !text.contains("<b>&") && !text.contains("&=1") && !text.contains('\u{1}'),
            "{out}"
        );
        assert_eq!(text.matches("<tspan").count(), text.matches("</tspan>").count());
    }
    assert_eq!(table(&sandbox, args)[0]["result"], "uniform aenstxyz (<b>&=1,\".json)");
}

#[test]
fn results_with_next_to_nothing_in_them_are_drawn() {
    let sandbox = Sandbox::with_words("zzzzz");
    sandbox.run("batch --dict words.txt --size 2 --boards 1 --top 0 --out one.json").ok();
    sandbox.run("tail --dict words.txt --size 2 --at 0 --out zero.json").ok();
    for files in ["one.json", "zero.json", "one.json zero.json one.json"] {
        for out in ["report.html", "charts.svg"] {
            let text = report(&sandbox, files, out);
            assert!(text.contains("How rare") && !text.contains("NaN"), "{files}");
        }
    }
    sandbox.run("report zero.json --chart histogram --out h.svg").fails(1, "add a batch result");
}

#[test]
fn the_first_tail_format_opens_for_ever() {
    let sandbox = Sandbox::new();
    sandbox.write("tail.json", TAIL);
    let (rows, stored) = (table(&sandbox, "tail.json"), saved(&sandbox, "tail.json"));
    assert_eq!(rows.len(), stored["curve"].as_array().unwrap().len());
    assert_eq!(number(&rows.last().unwrap()["at_least"]), stored["probability"]);
}

#[test]
fn damaged_and_foreign_files_are_refused_by_name() {
    let sandbox = Sandbox::new();
    let refused = |content: String, cause: &str| {
        sandbox.write("bad.json", content);
        let ran = sandbox.run("report bad.json --out report.html");
        assert!(
            ran.stderr.contains("bad.json") && !sandbox.path("report.html").exists(),
            "{ran:?}"
        );
        ran.fails(1, cause);
    };
    refused(TAIL[..TAIL.len() / 2].into(), "not a whole gridlex result");
    for (pointer, value, cause) in [
        ("/format", json!("gridlex-solve"), "is not the result of a job"),
        ("/version", json!(4), "upgrade"),
        ("/curve/2/probability", json!(-0.5), "impossible at score"),
        ("/curve/2/high", json!(7), "impossible at score"),
        ("/curve/2/score", json!(0), "impossible at score 0"),
        ("/at", json!(1), "impossible at score"),
        ("/curve", json!([]), "does not start at score 0"),
        ("/best/board", json!("ab/"), "the best board"),
    ] {
        let mut result: Value = serde_json::from_str(TAIL).unwrap();
        *result.pointer_mut(pointer).unwrap() = value;
        refused(result.to_string(), cause);
    }
}

#[test]
fn the_output_is_checked_first_and_never_replaced_unasked() {
    let sandbox = Sandbox::new();
    sandbox.write("kept.html", "mine");
    sandbox.run("report none.json --out kept.html").fails(1, "--force");
    sandbox.run("report none.json --out kept.html --force").fails(1, "none.json");
    assert_eq!(sandbox.read("kept.html"), "mine");
    sandbox.run("report none.json --out x.gif").fails(1, ".html, .svg, .png or .csv");
    sandbox.run("report none.json --out x.csv --chart survival").fails(1, "needs an .svg");
}

#[test]
fn a_page_opens_with_its_finding_and_a_png_has_its_text() {
    let sandbox = Sandbox::with_words("tea eat teas");
    let options = "--dict words.txt --size 2 --alphabet aest --seed 1";
    sandbox.run(&format!("batch {options} --boards 500 --out batch.json")).ok();
    sandbox.run(&format!("search {options} --evaluations 900 --top 20 --out search.json")).ok();
    for (file, finding, is_folded) in [
        ("batch.json", "and the best of 500 scores 3.", false),
        ("search.json", "with 3 points from 3 words", true),
    ] {
        sandbox.run(&format!("report {file} --out page.html --force")).ok();
        let page = sandbox.read("page.html");
        assert!(page.split("<svg").next().unwrap().contains(finding), "{page}");
        assert_eq!(page.contains("<details>"), is_folded);
    }
    let [one, other] = ["One", "Other"].map(|title| {
        sandbox.run(&format!("report search.json --out chart.png --force --title {title}")).ok();
        std::fs::read(sandbox.path("chart.png")).unwrap()
    });
    assert!(one.starts_with(b"\x89PNG") && one != other);
}
