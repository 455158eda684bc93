//! The words that lie above or below a grid.

use std::collections::HashSet;

use crate::base::text::{Lines, Row, SEPARATORS, Table, is_caption, is_letter};
use crate::play::wordsearch::list::Entry;
use crate::play::wordsearch::script::medial;
use crate::play::wordsearch::{Grid, Word};
use crate::words::list::{self, Purpose, WORDS};
use crate::{Dictionary, Result};

/// How many lines on each side of a grid are looked for in it.
const SAMPLE: usize = 50;

/// Whether `line` heads or counts a list: `Word bank:`, `12 words`, `Words: cat, dog`.
pub(super) fn is_label(line: &str) -> bool {
    let lower = line.to_lowercase();
    let mut tokens = lower.split(|c| !is_letter(c));
    is_caption(line) || tokens.any(|it| it == "words" || (it == "word" && it != lower))
}

/// How many of some lines hold a word that is in a grid.
pub(super) struct Evidence {
    pub found: usize,
    lines: usize,
}

impl Evidence {
    pub fn of(grid: &Grid, sides: &[&[Row]]) -> Self {
        let lines = sides.iter().flat_map(|side| side.iter().take(SAMPLE)).map(|line| &*line.text);
        // A word of two letters is in any grid.
        let words = |line: &str| -> Vec<_> {
            let parts = line.split(|c| !is_letter(c)).chain([line]).map(Word::new);
            parts.filter(|word| (3..=255).contains(&word.length())).take(SAMPLE).collect()
        };
        let lines: Vec<_> = lines.map(|line| (is_label(line), words(line))).collect();
        let is_present = presence(grid, lines.iter().flat_map(|(_, words)| words));
        let is_found = |words: &[Word]| words.iter().any(&is_present);
        let counts = |(is_label, words): &&(bool, Vec<_>)| {
            !words.is_empty() && (!is_label || is_found(words))
        };
        let found = lines.iter().filter(|(_, words)| is_found(words)).count();
        Self { found, lines: lines.iter().filter(counts).count() }
    }

    /// Whether the lines are the grid's list, give or take a title and some missing words.
    pub fn is_enough(&self, least: usize) -> bool {
        self.found >= least && 2 * self.found >= self.lines
    }
}

/// Tells which of `words` are in `grid`.
fn presence<'a, W: Iterator<Item = &'a Word>>(
    grid: &Grid,
    words: W,
) -> impl Fn(&Word) -> bool + use<W> {
    let locale = grid.locale;
    let spelling = move |word: &Word| word.clone().locale(locale).respelt(medial).spelling();
    let words: Vec<_> = words.map(spelling).collect();
    let mut present = HashSet::new();
    if let Ok(dictionary) = Dictionary::from_words(&words) {
        present.extend(grid.find(&dictionary, 1).take(1 << 20).map(|word| spelling(&word)));
    }
    move |word| present.contains(&spelling(word))
}

/// The list that is `above` or `below` `grid`. What is above, and not in the grid, is its banner.
pub(super) fn words_around(
    source: &Lines,
    grid: &Grid,
    above: &[Row],
    below: &[Row],
) -> Result<Vec<Word>> {
    let found = |side: &[Row]| Evidence::of(grid, &[side]).found;
    let is_banner =
        above.is_empty() || (above.len() == 1 && Word::new(&above[0].text).length() == 0);
    let side = if !is_banner && found(above) > found(below) { above } else { below };
    let is_found = |line: &Row| found(std::slice::from_ref(line)) > 0;
    let is_list = |line: &&Row| match line.text.split_once(':') {
        _ if !is_label(&line.text) => line.text.contains(is_letter),
        Some((_, entries)) => entries.contains(is_letter),
        None => !line.text.contains(char::is_numeric) && line.text.contains(SEPARATORS),
    };
    let rows: Vec<_> = side.iter().filter(is_list).cloned().collect();
    // What is in the grid is no title, however it looks.
    let has_entry_first = rows.first().is_some_and(|it| !it.text.contains(':') && is_found(it));
    let read = if has_entry_first { list::read_rows } else { list::read };
    let (mut table, mut words) = (Table::of_rows(&source.name(), rows, &WORDS)?, Vec::new());
    table.headings = usize::from(has_entry_first);
    read(
        &mut table,
        Purpose { is_puzzle: true, takes_all: Some(true), clues: false },
        &mut |entry| {
            words
                .extend(Some(Entry::new(entry.text, 0).word()).filter(|word| word.check().is_ok()));
            Ok(())
        },
    )?;
    Ok(if words.iter().any(|word| word.text().contains(' ')) {
        parted(grid, &words)
    } else {
        words
    })
}

/// `words`, with a phrase that is not in `grid` taken as several words if most of those are.
fn parted(grid: &Grid, words: &[Word]) -> Vec<Word> {
    let parts = |word: &Word| -> Vec<_> {
        word.text().split(' ').map(Word::new).filter(|part| part.length() > 0).collect()
    };
    let all: Vec<_> = words.iter().flat_map(parts).collect();
    let is_present = presence(grid, words.iter().chain(&all));
    let settled = |word: &Word| match parts(word) {
        parts
            if !is_present(word)
                && 2 * parts.iter().filter(|it| is_present(it)).count() > parts.len() =>
        {
            parts
        }
        _ => vec![word.clone()],
    };
    words.iter().flat_map(settled).collect()
}
