//! Puzzles in scripts whose letters take several characters, run leftwards or change their case.

use gridlex::report::puzzle::{Booklet, Format, Style};
use gridlex::wordsearch::{Level, Maker, Words, solve};
use gridlex::{Locale, Options};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::Value;

use super::{STEPS, config, key, of_words};
use crate::support::Sandbox;

fn make(options: &str) -> Value {
    Sandbox::new().run(&format!("wordsearch make --json --seed 1 {options}")).json()
}

fn cells(made: &Value) -> Vec<Vec<String>> {
    serde_json::from_value(made["cells"].clone()).unwrap()
}

/// Each place where `cells` hold `letters`, as in a key.
fn places(cells: &[Vec<String>], letters: &[&str]) -> Vec<String> {
    let mut places = Vec::new();
    for (row, col) in
        (0..cells.len()).flat_map(|row| (0..cells[0].len()).map(move |col| (row, col)))
    {
        for (name, down, right) in STEPS {
            let cell = |at: isize| {
                cells
                    .get(row.checked_add_signed(at * down)?)?
                    .get(col.checked_add_signed(at * right)?)
            };
            if letters.iter().zip(0..).all(|(letter, at)| cell(at).is_some_and(|it| it == letter)) {
                places.push(format!("{}/{name}@({row},{col})", letters.concat()));
            }
        }
    }
    places
}

#[test]
fn a_syllable_takes_one_cell_and_the_filler_has_vowel_signs_too() {
    let made = make("किताब --size 9");
    assert_eq!(places(&cells(&made), &["कि", "ता", "ब"]), key(&made));
    let filler = cells(&made).concat();
    assert!(filler.concat().chars().all(|c| ('\u{900}'..='\u{97f}').contains(&c)));
    assert!(filler.iter().any(|cell| cell.ends_with('ि') && cell != "कि"));

    let text = Sandbox::new().run("wordsearch make किताब --size 9 --seed 1").ok();
    assert!(text.split_whitespace().take(81).eq(&filler));
}

#[test]
fn hebrew_runs_leftwards_at_the_easy_levels_and_hides_its_final_forms() {
    let made = make("שלום מלך ארץ אבן --level easy");
    assert_eq!(made["config"]["directions"], serde_json::json!(["HL", "VD"]));
    assert_eq!(of_words(&made, "text")[0], "שלום");
    assert_eq!(places(&cells(&made), &["ש", "ל", "ו", "מ"]), key(&made)[..1]);
    assert!(!cells(&made).concat().concat().contains(['ך', 'ם', 'ן', 'ף', 'ץ']));
    let directions = |options| make(options)["config"]["directions"].to_string();
    assert_eq!(directions("سلام --level medium"), r#"["HL","VD","DLD","DLU"]"#);
    assert_eq!(directions("שלום --directions HR"), r#"["HR"]"#);
}

#[test]
fn a_final_form_matches_the_ordinary_one_in_a_grid_or_a_dictionary() {
    let sandbox = Sandbox::with_words("שלום");
    for (grid, found) in [("מולש", "שלומ/HL@(0,3)\n"), ("םולש", "שלום/HL@(0,3)\n")]
    {
        for words in ["שלום", "--dict words.txt"] {
            let solve = format!("wordsearch solve - --size 1x4 {words}");
            assert_eq!(sandbox.run_with_input(&solve, grid).ok(), found);
        }
    }
}

#[test]
fn a_hebrew_message_starts_at_the_top_right() {
    let row = cells(&make("ארץ --size 1x7 --message 'יפה' --directions HL")).concat().concat();
    assert!(row.chars().rev().collect::<String>().replace("ארצ", "").starts_with("יפה"), "{row}");
}

#[test]
fn turkish_keeps_its_two_letters_i_apart() {
    let made = make("KIZ İKİ ılık ilik --locale tr --size 12");
    assert_eq!(of_words(&made, "word"), ["KIZ", "İKİ", "ILIK", "İLİK"]);
    assert_eq!(made["config"]["locale"], "tr");
    assert!(!cells(&made).concat().concat().contains(['Q', 'W', 'X']));

    let sandbox = Sandbox::new();
    let solved = sandbox.run_with_input("wordsearch solve - kız kiz --locale tr", "KIZ").ok();
    assert_eq!(solved, "KIZ/HR@(0,0)\nMissing: KİZ\n");
    sandbox.run("wordsearch make kız --out a.txt").fails(0, "--locale tr");
    assert!(sandbox.run("wordsearch solve a.txt --listed").ok().starts_with("KIZ/"));
}

/// For each script, some letters as they are typed and as a grid shows them. Turkish is first.
const SCRIPTS: [&[(&str, &str)]; 4] = [
    &[("I", "I"), ("i", "İ"), ("k", "K"), ("z", "Z"), ("Ş", "Ş"), ("ğ", "Ğ")],
    &[("a", "A"), ("b", "B"), ("e\u{301}", "É"), ("t", "T"), ("ẹ́", "Ẹ́"), ("ß", "ß")],
    &[("ש", "ש"), ("ל", "ל"), ("ו", "ו"), ("ם", "מ"), ("נ", "נ"), ("ץ", "צ"), ("בּ", "בּ")],
    &[("क", "क"), ("कि", "कि"), ("ता", "ता"), ("ब", "ब"), ("स्त्री", "स्त्री"), ("क्ष", "क्ष")],
];

/// Words of one length, so that none holds another.
fn words_in(
    script: &'static [(&'static str, &'static str)],
) -> impl Strategy<Value = Vec<Vec<(&'static str, &'static str)>>> {
    let word = subsequence(script, 4).prop_shuffle().prop_filter("reversed", |it| it[0] < it[3]);
    prop::collection::btree_set(word, 1..9).prop_map(Vec::from_iter)
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn each_word_is_placed_once_and_found_where_the_key_says(
        (script, words) in (0..SCRIPTS.len()).prop_flat_map(|at| (Just(at), words_in(SCRIPTS[at]))),
        level in select(&[Level::Easy, Level::Medium, Level::Hard]),
        format in select(&[Format::Text, Format::Terminal, Format::Csv, Format::Json]),
        (seed, lowercase) in any::<(u64, bool)>(),
    ) {
        let (mut request, mut options, mut style) = (Words::default(), Options::default(), Style::default());
        request.words = words.iter().map(|word| word.iter().map(|letter| letter.0).collect()).collect();
        options.locale = (script == 0).then(|| "tr".parse::<Locale>().unwrap());
        let puzzles = Maker::new().level(level).puzzles(&request, &options, Some(seed), 1).unwrap();
        let (grid, sandbox) = (&puzzles[0].grid, Sandbox::new());
        let cells: Vec<_> = grid.cells().collect();
        let shown = |word: &Vec<(_, &'static str)>| Vec::from_iter(word.iter().map(|letter| letter.1));
        let places: Vec<_> = words.iter().flat_map(|word| places(&cells, &shown(word))).collect();
        prop_assert_eq!(places.join("\n") + "\n", grid.key());

        style.lowercase = lowercase;
        sandbox.write("saved", Booklet::new(&puzzles, &style).unwrap().render(format).unwrap());
        (request.words, request.listed) = (Vec::new(), true);
        let found = solve(sandbox.path("saved"), &request, &options).unwrap().found;
        prop_assert_eq!(Vec::from_iter(found.iter().map(ToString::to_string)), places);
    }
}
