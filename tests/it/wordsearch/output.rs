//! The formats that `--out` saves.

use std::fs;

use super::{of_words, strings};
use crate::support::Sandbox;

fn saved(name: &str, options: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("wordsearch make --seed 1 --out {name} {options}")).ok();
    String::from_utf8_lossy(&fs::read(sandbox.path(name)).unwrap()).into()
}

fn page_count(pdf: &str) -> usize {
    pdf.matches("/MediaBox").count()
}

#[test]
fn text_and_json_files_are_what_is_printed() {
    let print = |more| Sandbox::new().run(&format!("wordsearch make --seed 1 cat dog {more}")).ok();
    assert_eq!(saved("a.TXT", "cat dog --key"), print("--key"));
    assert_eq!(saved("a.json", "cat dog"), print("--json"));
}

#[test]
fn the_solution_is_the_grid_without_its_filler() {
    let text = saved("a.txt", "cat --size 1x5 --directions HR --solution --lowercase --title Pets");
    let (puzzle, solution) = text.split_once("Solution:\n").unwrap();
    assert!(puzzle.starts_with("Pets\n\n") && puzzle.contains("c a t") && !puzzle.contains('.'));
    assert_eq!((solution.trim_matches(['.', ' ', '\n']), solution.len()), ("c a t", 10));
}

#[test]
fn a_pdf_has_its_font_its_paper_and_a_page_for_each_key() {
    let pdf = saved("a.pdf", "кот пёс");
    assert!(pdf.starts_with("%PDF") && pdf.contains("/FontFile2") && pdf.contains("595.28 841.89"));
    assert_eq!(page_count(&pdf), 2);
    assert_eq!(pdf, saved("a.pdf", "кот пёс"));
    assert_eq!(page_count(&saved("a.pdf", "кот пёс --no-key")), 1);

    let pdf = saved("a.pdf", "--theme words --count 100 --size 40 --puzzles 3 --paper letter");
    assert!(pdf.contains("612 792"));
    assert_eq!(page_count(&pdf), 6);
}

#[test]
fn a_page_shows_every_letter_and_its_key_outlines_every_word() {
    let options = "--theme animals --count 9 --shape circle";
    let made = serde_json::from_str(&saved("a.json", options)).unwrap();
    let (puzzle, with_key) = (saved("a.svg", options), saved("a.svg", &format!("{options} --key")));
    let texts: Vec<_> = puzzle.split("</text>").filter_map(|it| it.rsplit('>').next()).collect();
    assert!(of_words(&made, "text").iter().all(|word| texts.contains(&&word[..])));
    assert!(texts.concat().contains(&strings(&made["grid"]).concat().replace('.', "")));
    assert_eq!([&puzzle, &with_key].map(|svg| svg.matches("<polygon").count()), [0, 9]);
}

#[test]
fn a_long_list_runs_on_to_further_pages() {
    let options = "--theme words --count 900";
    let (html, made) = (saved("a.html", options), saved("a.json", options));
    assert!(html.matches("<svg").count() > 1);
    let words = of_words(&serde_json::from_str(&made).unwrap(), "text");
    assert!(words.iter().all(|word| html.contains(&format!(">{word}<"))));
}

#[test]
fn users_text_stays_text() {
    let options = "cat '<b>&=' '=SUM(A1)' --title '=<b>&=1' --key";
    for name in ["a.svg", "a.html"] {
        let markup = saved(name, options);
        assert!(!markup.contains("<b>") && markup.contains(">&lt;b&gt;&amp;=<"), "{markup}");
    }
    let csv = saved("a.csv", options);
    assert!(csv.starts_with("'=<b>&=1\n") && csv.contains("\ncat\n<b>&=\n'=SUM(A1)\n"), "{csv}");
}

#[test]
fn a_file_is_replaced_only_when_forced_and_only_by_a_whole_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.write("a.pdf", "mine");
    sandbox.run("wordsearch make cat --out a.pdf").fails(1, "--force");
    sandbox.run("wordsearch make cat --title 猫 --out a.pdf --force").fails(1, "has no '猫'");
    assert_eq!(sandbox.read("a.pdf"), "mine");
    sandbox.run("wordsearch make cat --out a.docx").fails(1, "must end in .pdf");
}
