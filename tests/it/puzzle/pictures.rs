//! Sheets, pictures of boards, and `solve` for players.

use serde_json::json;

use super::made;
use crate::support::Sandbox;

const WORDS: &str = "tea eat ate teas seat east sate set sea";
const SOLVE: &str = "solve te/as --dict words.txt --values a=1,e=1,s=2,t=5";

#[test]
fn a_sheet_counts_the_words_and_only_its_key_gives_them_away() {
    let sandbox = Sandbox::new();
    let puzzle = made(&sandbox, "otter heron").remove(0);
    let required = puzzle.words("required");
    let fives = required.iter().filter(|word| word.len() == 5).count();
    for ending in ["svg", "html", "txt", "csv"] {
        let files = format!("--out a.{ending} --key-out k.{ending} --title '<b>=1'");
        sandbox.run(&format!("puzzle otter heron --seed 1 {files}")).ok();
        let [sheet, key] =
            ["a", "k"].map(|it| sandbox.read(&format!("{it}.{ending}")).replace('\u{a0}', " "));
        assert!(
            sheet.contains(&format!("5 letters: {fives}")) && !sheet.contains("heron"),
            "{sheet}"
        );
        assert!(required.iter().all(|word| key.contains(word)));
        assert_eq!(sheet.contains("<b>"), !["svg", "html"].contains(&ending));
    }
    assert_eq!(sandbox.read("a.svg").matches("<line ").count(), 2 + required.len());
    sandbox.run("puzzle otter --locale fr --out a.pdf --key-out k.png").ok();
    let starts = |name, magic: &[u8]| std::fs::read(sandbox.path(name)).unwrap().starts_with(magic);
    assert!(starts("a.pdf", b"%PDF") && starts("k.png", b"\x89PNG"));
    sandbox.run("puzzle otter --out a.pdf").fails(1, "--force");
}

#[test]
fn solve_lists_the_first_words_in_an_order_and_keeps_the_score() {
    let sandbox = Sandbox::with_words(WORDS);
    for (options, expected) in [
        ("--top 2", "east sate"),
        ("--top 3 --sort alphabet", "ate east eat"),
        ("--sort length", "east sate seat teas ate eat sea set tea"),
        ("--sort points", "east sate seat teas set ate eat tea sea"),
    ] {
        let solved = sandbox.run(&format!("{SOLVE} {options} --json")).json();
        let words =
            solved["words"].as_array().unwrap().iter().map(|it| it["word"].as_str().unwrap());
        assert_eq!(
            (Vec::from_iter(words).join(" "), &solved["score"]),
            (expected.into(), &json!(69))
        );
    }
    let text = sandbox.run(&format!("{SOLVE} --top 1 --paths")).ok();
    assert!(
        text.ends_with("\n  east  9  (0,1) (1,0) (1,1) (0,0)\n\nScore: 69 (9 words)\n"),
        "{text}"
    );
}

#[test]
fn solve_shows_one_word_in_text_and_in_a_picture() {
    let sandbox = Sandbox::with_words(WORDS);
    let text = sandbox.run(&format!("{SOLVE} --show TEA --bonuses 'tw ./. .' --out a.svg")).ok();
    assert!(text.contains("[T:tw]") && text.contains('╱') && !text.contains('\x1b'), "{text}");
    sandbox.run(&format!("{SOLVE} --bonuses 'tw ./. .' --out b.svg")).ok();
    let [shown, bare] = ["a.svg", "b.svg"].map(|it| sandbox.read(it));
    assert!(bare.contains(">TW<") && bare.contains(">5<") && shown.len() > bare.len());
    for (options, cause) in [
        ("--show zoo", "is not on the board"),
        ("--show tae", "is not in the word list"),
        ("--out a.txt", "must end in"),
        ("--out a.svg", "--force"),
    ] {
        sandbox.run(&format!("{SOLVE} {options}")).fails(1, cause);
    }
}

#[test]
fn the_picture_of_a_report_has_boards_and_the_heat_map() {
    let sandbox = Sandbox::with_words(WORDS);
    let small = "--dict words.txt --size 2 --alphabet aestz";
    sandbox.run(&format!("prove {small} --out proof.json")).ok();
    sandbox.run(&format!("batch {small} --boards 900 --tile-stats --out batch.json")).ok();
    sandbox.run("report proof.json --out proof.svg").ok();
    sandbox.run("report batch.json --chart tiles --out tiles.svg").ok();
    let has = |name, text: &str| sandbox.read(name).lines().any(|line| line == text);
    assert!(
        has("proof.svg", "S")
            && has("proof.svg", "9 points")
            && has("tiles.svg", "Z")
            && has("tiles.svg", "1,1")
    );
    sandbox.run("report proof.json --chart tiles --out none.png").fails(1, "--tile-stats");
}

#[test]
fn a_word_search_may_keep_its_words_apart() {
    let sandbox = Sandbox::new();
    let shared = |option: &str| {
        let made = sandbox
            .run(&format!("wordsearch make --theme animals --seed 1 --json {option}"))
            .json();
        let cells = |word: &serde_json::Value| {
            let [text, way] = ["word", "orientation"].map(|it| word[it].as_str().unwrap());
            let placed = format!("{text}/{way}@({},{})", word["row"], word["col"]);
            placed
                .parse::<gridlex::wordsearch::Word>()
                .unwrap()
                .cells()
                .map(|it| (it.row(), it.col()))
        };
        let all: Vec<_> = made["words"].as_array().unwrap().iter().flat_map(cells).collect();
        all.len() - std::collections::BTreeSet::from_iter(&all).len()
    };
    assert!(shared("") > 0 && shared("--no-overlap") == 0);
}

#[test]
fn a_word_search_page_has_its_list_s_title_clues_with_lines_and_a_key_from_1() {
    let sandbox = Sandbox::new();
    sandbox.write("list.txt", "== Pond life ==\nfood chain: who eats whom\nice-cold: frozen\n");
    let make =
        "wordsearch make --from list.txt --clues --seed 1 --force --out a.svg --key-out k.svg";
    let made = sandbox.run(&format!("{make} --json")).json();
    let (page, first) = (sandbox.read("a.svg"), &made["words"][0]);
    assert!(
        page.contains(">Pond life<")
            && page.contains("whom (4, 5)<")
            && page.contains("frozen (3-4)<")
    );
    assert_eq!(page.matches("<line ").count(), 2 + 2);
    let [row, col] = ["row", "col"].map(|it| first[it].as_u64().unwrap() + 1);
    assert!(sandbox.read("k.svg").contains(&format!("@({row},{col})<")));
    sandbox.run(&format!("{make} --title Mine")).ok();
    assert!(!sandbox.read("a.svg").contains("Pond"));
}
