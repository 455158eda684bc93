//! What a teacher asks of a sheet.

use std::fs;

use serde_json::Value;

use super::{of_words, readings, strings};
use crate::support::Sandbox;

/// The text that each page of the SVG or HTML file `name` shows, without its spaces.
pub fn pages(sandbox: &Sandbox, name: &str) -> Vec<String> {
    let unescaped = |text: &str| {
        text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
    };
    let texts = |page: &str| {
        let texts =
            page.split("<text").skip(1).filter_map(|it| it.split_once('>')?.1.split('<').next());
        texts.map(unescaped).collect::<String>().replace(char::is_whitespace, "")
    };
    let markup = sandbox.read(name);
    markup.split("\">\n<text").skip(1).map(|page| texts(&format!("<text{page}"))).collect()
}

pub fn make(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.run(&format!("wordsearch make --seed 1 --json --force {options}")).json()
}

#[test]
fn html_and_svg_show_the_same_sheet() {
    let sandbox = Sandbox::new();
    let options = "'cat: =Says <b>\"miaow\"</b> & purrs' 'owl: Hoots' --clues --secret eel \
                   --level easy --message '=<i>hi' --title '<script>' --key --grid-lines";
    let [html, svg] = ["a.html", "a.svg"].map(|name| {
        make(&sandbox, &format!("{options} --out {name}"));
        pages(&sandbox, name)
    });
    assert_eq!(html, svg);
    let grid = strings(&make(&sandbox, options)["grid"]).concat();
    let sheet = format!(
        "Name:Date:<script>Solveeachclue,andfindthe2words.Theyreadright→ordown↓.\
         Alsohidden:1secretwordandamessage,inthefirst3unusedcells{grid}\
         1.=Says<b>\"miaow\"</b>&purrs(3)2.Hoots(3)gridlex,seed1"
    );
    assert_eq!(svg[0], sheet);
    assert!(svg[1].starts_with("<script>:keyMessage:=<i>hi") && svg[1].contains("2.OWL/"));
    let markup = sandbox.read("a.html");
    assert!(["<script", "<b>", "<i>"].iter().all(|tag| !markup.contains(tag)));
    assert_eq!(markup.matches("<rect x=").count(), 2, "a box for each clue");
}

#[test]
fn clues_titles_and_messages_are_no_formulas_and_no_escape_codes() {
    let sandbox = Sandbox::new();
    let options =
        "'cat: =1+1\x1b[2J' --clues --title '@A1\n=B' --instructions=-A1 --message =hi --key";
    make(&sandbox, &format!("{options} --out a.csv"));
    let csv = sandbox.read("a.csv");
    assert!(csv.starts_with("'@A1 '=B\n'-A1\n") && csv.ends_with("'=hi\n"), "{csv}");
    assert!(!csv.split(['\n', ',']).any(|field| field.starts_with(['=', '+', '-', '@'])), "{csv}");
    let text = sandbox.run(&format!("wordsearch make {options}")).ok();
    assert!(text.contains("Clues:\n1. =1+1\\u{1b}[2J (3)\n") && !text.contains('\x1b'), "{text}");
}

#[test]
fn the_key_may_be_left_out_or_saved_apart() {
    let sandbox = Sandbox::new();
    let has_key =
        |name| Vec::from_iter(pages(&sandbox, name).iter().map(|page| page.contains("CAT/")));
    make(&sandbox, "cat --out a.svg --no-key");
    assert_eq!(has_key("a.svg"), [false]);
    make(&sandbox, "cat --puzzles 2 --solution --out a.svg --key-out key.svg");
    assert_eq!([has_key("a.svg"), has_key("key.svg")], [[false; 2], [true; 2]]);
    let printed = sandbox.run("wordsearch make cat --key-out key.txt").ok();
    assert!(!printed.contains("CAT/") && sandbox.read("key.txt").contains("Key:\nCAT/"));

    sandbox.run("wordsearch make cat --out b.pdf --key-out key.txt").fails(1, "--force");
    sandbox.run("wordsearch make cat --out b.pdf --key-out ./b.pdf --force").fails(1, "b.pdf");
    assert!(!sandbox.path("b.pdf").exists());
}

#[test]
fn the_list_may_be_hidden_and_the_instructions_replaced() {
    let sandbox = Sandbox::new();
    let options = "zebra --directions HL --no-list --instructions 'Trouve le mot.'";
    make(&sandbox, &format!("{options} --out a.svg"));
    let page = &pages(&sandbox, "a.svg")[0];
    assert!(
        page.contains("Trouvelemot.") && page.ends_with("Directions:←") && !page.contains("zebra"),
        "{page}"
    );
    assert!(!sandbox.run(&format!("wordsearch make {options}")).ok().contains("zebra"));
}

#[test]
fn large_print_has_no_small_type_but_the_seed() {
    let sandbox = Sandbox::new();
    let made = make(&sandbox, "--theme animals --large-print --out a.svg");
    let svg = sandbox.read("a.svg");
    let sizes = svg
        .lines()
        .filter(|line| !line.contains("seed"))
        .filter_map(|it| it.split("font-size=\"").nth(1));
    let sizes: Vec<f32> = sizes.map(|it| it.split('"').next().unwrap().parse().unwrap()).collect();
    assert!(sizes.len() > 25 && sizes.iter().all(|&size| size >= 16.0), "{sizes:?}");
    assert!(of_words(&made, "text").iter().all(|word| svg.contains(&format!(">{word}<"))));
    sandbox
        .run("wordsearch make cat --size 40 --large-print --out b.pdf")
        .fails(0, "too many cells");
}

#[test]
fn a_page_carries_the_users_font_and_refuses_what_no_font_has() {
    let sandbox = Sandbox::new();
    sandbox.write("serif.ttf", dejavu::serif::regular());
    make(&sandbox, "cat --title שלום --font serif.ttf --out a.pdf");
    let pdf = String::from_utf8_lossy(&fs::read(sandbox.path("a.pdf")).unwrap()).into_owned();
    assert!(pdf.contains("+DejaVuSerif") && pdf.contains("+DejaVuSans") && pdf.len() < 100_000);
    make(&sandbox, "cat --font serif.ttf --out a.html");
    assert!(sandbox.read("a.html").contains("base64,AAEAAA"));

    for options in ["--out b.pdf", "--font serif.ttf --out b.svg", "--out b.txt --key-out b.pdf"] {
        sandbox.run(&format!("wordsearch make किताब {options}")).fails(1, "with --font");
    }
    assert!(!sandbox.path("b.txt").exists());
    make(&sandbox, "किताब --out b.html");
    sandbox
        .run("wordsearch make cat --font a.html --out c.pdf")
        .fails(1, "--font a.html: not a font");
}

#[test]
fn a_message_takes_the_unused_cells_in_order_and_repeats_no_word() {
    let sandbox = Sandbox::new();
    for seed in 0..10 {
        let options =
            format!("cat dog horse --message 'Well done, class cats!' --seed {seed} --json");
        let made = sandbox.run(&format!("wordsearch make {options}")).json();
        let (rows, mut used) = (strings(&made["grid"]), Vec::new());
        for word in of_words(&made, "word") {
            let [reading] = &readings(&rows, &word)[..] else { panic!("{word} in {rows:?}") };
            used.extend(
                reading.cells.iter().map(|&(row, col)| row as usize * rows[0].len() + col as usize),
            );
        }
        let unused: String = rows
            .concat()
            .char_indices()
            .filter(|it| !used.contains(&it.0))
            .map(|it| it.1)
            .collect();
        assert!(unused.starts_with("WELLDONECLASSCATS"), "{unused}");
    }
    let run = |options| sandbox.run(&format!("wordsearch make cat {options}"));
    run("--size 3 --message 'far too long'")
        .fails(1, "10 letters where the words leave 6 cells; size 4x4 would do");
    run("--size 1x40 --message 'a'").ok();
    run("--size 9 --message 'cat cat cat cat cat cat cat'").fails(1, "would spell \"cat\"");
    run("--message 'room 12'").fails(1, "no digits");
}

#[test]
fn every_theme_has_enough_words() {
    use gridlex::wordsearch::{Maker, Theme, Words};

    assert!(Theme::ALL.len() >= 12);
    for &theme in Theme::ALL {
        let mut words = Words::default();
        (words.theme, words.count) = (Some(theme), Some(40));
        Maker::new().puzzles(&words, &Default::default(), Some(1), 1).unwrap();
    }
}
