//! What every puzzle promises, checked by a scan that shares no code with the library.

use std::collections::{BTreeMap, HashSet};

use gridlex::wordsearch::{Grid, Maker, Orientation, Shape, Word};
use gridlex::{Dictionary, Size};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::readings;

const ANIMALS: &str = include_str!("../../../corpora/animals.txt");
const OFFENSIVE: &str = include_str!("../../../corpora/offensive.txt");

fn rows(grid: &Grid) -> Vec<String> {
    grid.cells().map(|row| row.concat()).collect()
}

fn square(side: usize) -> Maker {
    Maker::new().size(Size::new(side, side).unwrap())
}

/// `count` animals that differ with the seed.
fn animals(count: usize, seed: u64) -> Vec<&'static str> {
    ANIMALS.lines().cycle().skip(seed as usize).step_by(7).take(count).collect()
}

/// The cells of each word, which must be where the key says.
fn cells_of_words(grid: &Grid) -> Vec<Vec<(isize, isize)>> {
    let rows = rows(grid);
    let cells = |word: &Word| {
        let mut readings = readings(&rows, &word.letters()).into_iter();
        readings.find(|reading| reading.key == word.to_string()).expect("the key is right").cells
    };
    grid.words().iter().map(cells).collect()
}

/// Asserts that each of `watched` occurs only within a word of the key.
fn assert_only_within_words(grid: &Grid, watched: impl Iterator<Item = String>) {
    let (rows, words) = (rows(grid), cells_of_words(grid));
    for reading in watched.flat_map(|word| readings(&rows, &word)) {
        let holds = |word: &Vec<_>| reading.cells.iter().all(|cell| word.contains(cell));
        assert!(words.iter().any(holds), "{} in\n{grid}{}", reading.key, grid.key());
    }
}

fn assert_sound(grid: &Grid) {
    assert_only_within_words(grid, grid.words().iter().map(Word::letters));
    let words = cells_of_words(grid);
    for (index, word) in words.iter().enumerate() {
        let shared = |other: &Vec<(_, _)>| word.iter().filter(|cell| other.contains(cell)).count();
        assert!(words[..index].iter().all(|other| shared(other) <= 1), "{}", grid.key());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, failure_persistence: None, ..Default::default() })]

    /// With few letters, words collide and repeat all the time.
    #[test]
    fn the_key_is_true_and_each_word_occurs_once(
        words in prop::collection::hash_set("[abcdé]{1,7}", 1..14),
        directions in subsequence(&Orientation::ALL, 1..=8),
        shape in select(&["none", "circle", "heart", "star"]),
        seed: u64,
    ) {
        let maker = Maker::new().shape(if shape == "none" { Shape::default() } else { shape.parse().unwrap() });
        let grid = maker.directions(directions.clone()).alphabet("abcdxy").make(&words, seed).unwrap();
        prop_assert_eq!(grid.words().len(), words.len());
        prop_assert!(grid.words().iter().all(|word| directions.contains(&word.orientation().unwrap())));
        assert_sound(&grid);
    }

    #[test]
    fn finding_agrees_with_a_plain_scan(
        rows in (1..8usize).prop_flat_map(|cols| prop::collection::vec(prop::collection::vec(select(&['A', 'B', 'Я', 'X']), cols), 2..8)),
        words in prop::collection::hash_set("[ABЯ]{2,4}", 1..20),
    ) {
        let rows: Vec<String> = rows.iter().map(String::from_iter).collect();
        let grid: Grid = rows.join("\n").parse().unwrap();
        let mut found: Vec<_> =
            grid.find(&Dictionary::from_words(&words).unwrap(), 1).map(|word| word.to_string()).collect();
        let mut expected = Vec::new();
        for word in &words {
            let is_palindrome = word.chars().rev().eq(word.chars());
            let is_backwards = |key: &str| ["HL", "VU", "DLU", "DLD"].iter().any(|way| key.contains(way));
            let keys = readings(&rows, word).into_iter().map(|reading| reading.key);
            expected.extend(keys.filter(|key| !(is_palindrome && is_backwards(key))));
        }
        found.sort();
        expected.sort();
        prop_assert_eq!(found, expected);
    }
}

#[test]
fn filler_and_crossings_make_no_second_copy() {
    let maker = square(6).alphabet("abct");
    for seed in 0..1000 {
        let rows = rows(&maker.make(["cat", "bat"], seed).unwrap());
        assert_eq!(["CAT", "BAT"].map(|word| readings(&rows, word).len()), [1, 1], "{rows:?}");
    }
}

#[test]
fn a_word_inside_another_has_its_own_cells() {
    for seed in 0..100 {
        let grid = Maker::new().make(["rain", "rainbow", "dog", "god"], seed).unwrap();
        let cells = cells_of_words(&grid).concat();
        assert_eq!(cells[..11].iter().collect::<HashSet<_>>().len(), 11);
        assert_eq!(readings(&rows(&grid), "RAIN").len(), 2);
        assert_sound(&grid);
    }
}

#[test]
fn a_palindrome_has_one_entry_which_finding_repeats() {
    let dictionary = Dictionary::from_words(["level"]).unwrap();
    for seed in 0..20 {
        let grid = Maker::new().make(["level", "LEVEL"], seed).unwrap();
        assert_eq!(grid.find(&dictionary, 3).collect::<Vec<_>>(), grid.words());
    }
}

#[test]
fn directions_are_used_about_equally_and_words_cross() {
    let (mut uses, mut shared) = (BTreeMap::new(), 0);
    for seed in 0..100 {
        let grid = Maker::new().make(animals(20, seed), seed).unwrap();
        grid.words().iter().for_each(|word| *uses.entry(word.orientation()).or_insert(0) += 1);
        let cells = cells_of_words(&grid).concat();
        shared += cells.len() - cells.iter().collect::<HashSet<_>>().len();
    }
    assert!(uses.len() == 8 && uses.values().all(|uses| (210..290).contains(uses)), "{uses:?}");
    assert!(shared > 100 * 8, "{shared}");
}

#[test]
fn filler_spells_nothing_offensive() {
    for seed in 0..10 {
        let grid = square(20).alphabet("acfghikmpstuw").make(["grass", "peacock"], seed).unwrap();
        assert_only_within_words(&grid, OFFENSIVE.lines().map(str::to_uppercase));
    }
}

#[test]
fn thirty_animals_fill_seven_tenths_of_a_grid() {
    let make = |seed| {
        let words = animals(30, seed);
        let cells = words.concat().replace(' ', "").len() * 10 / 7;
        let size = Size::new(cells.isqrt(), cells / cells.isqrt()).unwrap();
        Maker::new().size(size).make(words, seed)
    };
    assert!((0..100).flat_map(make).inspect(assert_sound).count() >= 95);
}

#[test]
fn the_size_that_an_error_suggests_works() {
    for seed in 0..3 {
        let error = square(9).make(animals(30, seed), seed).unwrap_err().to_string();
        let size = error.rsplit(' ').nth(2).unwrap().parse().unwrap();
        assert_sound(&Maker::new().size(size).make(animals(30, seed), seed).unwrap());
    }
}

#[test]
fn impossible_settings_are_errors() {
    let error = |maker: Maker| maker.make(["cat"], 1).unwrap_err().to_string();
    assert!(error(Maker::new().directions([])).contains("no direction"));
    assert!(error(Maker::new().alphabet("")).contains("one or more letters"));
    assert!(error(square(9).alphabet("k")).contains("larger alphabet"));
    assert!(Maker::new().make([""; 0], 1).is_err());
}
