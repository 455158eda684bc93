//! One entry of a list, and what is trimmed from it: its number, its count and its definition.

use std::collections::HashSet;

use super::marks::{Mark, sheltered, split_definition, split_mark, without_notes};
use super::{SAMPLE, has_letters, place_in, word_count};
use crate::Result;
use crate::base::text::Lines;
use crate::play::wordsearch::Word;

/// A word or phrase as it is to be listed.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub text: String,
    pub clue: Option<Box<str>>,
    /// Its line, or 0 if it is from no file.
    pub line: usize,
}

impl Entry {
    pub fn new(text: &str, line: usize) -> Self {
        Self { text: text.replace(char::is_control, " "), clue: None, line }
    }

    /// The entries of an argument: `cat, dog` or, with `clues`, `cat: a small, soft pet`.
    pub fn typed(argument: &str, clues: bool) -> Vec<Self> {
        if clues && let Some((word, clue)) = defined(argument.trim()) {
            return vec![Self { clue: Some(clue.into()), ..Self::new(word, 0) }];
        }
        let covered = sheltered(argument);
        let parts = covered.split(',').map(str::trim).filter(|part| !part.is_empty());
        parts.map(|part| Self::new(&argument[place_in(&covered, part)], 0)).collect()
    }

    /// What is hidden of it: all but its notes in brackets.
    pub fn word(&self) -> Word {
        Word::new(without_notes(&self.text))
    }
}

/// What all of a list's entries have in common, which no one of them could settle.
pub(super) struct Style {
    /// Whether `b.` and a bare `7` before an entry are its number.
    is_numbered: bool,
    /// Whether a number after an entry is its count.
    is_counted: bool,
    /// Whether entries are as in Scrabble lists: `CAT a small pet`.
    has_headwords: bool,
    keeps_clues: bool,
}

impl Style {
    pub fn of(lines: &Lines, entries: &[Entry], keeps_clues: bool) -> Result<Self> {
        let entries: Vec<_> = entries.iter().filter(|entry| has_letters(&entry.text)).collect();
        let texts = || entries.iter().map(|entry| &*entry.text);
        let is_list = entries.len() > 1;
        let is_numbered =
            is_list && texts().all(|it| split_mark(it).is_some()) && is_in_series(&entries);
        let mut style = Self { is_numbered, is_counted: false, has_headwords: false, keeps_clues };

        // Apollo 11 and Apollo 13 are two entries, not two counts of one.
        let mut seen = HashSet::new();
        let mut is_new = |word| entries.len() > SAMPLE || seen.insert(word);
        style.is_counted = is_list && texts().all(|it| split_count(it).is_some_and(&mut is_new));

        let unmarked = || texts().map(|text| style.unmarked(text));
        let definitions =
            || unmarked().filter_map(split_headword).map(|(_, definition)| definition);
        let has_headwords = unmarked().all(|text| text.split(' ').take(1).all(is_headword));
        let is_long = |it: &str| word_count(it) > 1 || it.starts_with(['[', '{', '<']);
        if has_headwords && !keeps_clues && !definitions().any(is_long) {
            let is_doubtful =
                |entry: &&&Entry| split_headword(style.unmarked(&entry.text)).is_some();
            if let Some(entry) = entries.iter().find(is_doubtful) {
                let decides = "put a colon before a definition, or write a phrase in one case";
                return Err(lines.doubt(
                    entry.line,
                    "a phrase, or a word and its definition",
                    decides,
                ));
            }
        }
        Ok(Self { has_headwords, ..style })
    }

    /// Trims `entries`, and returns how many had a definition.
    pub fn tidy(&self, entries: &mut [Entry]) -> usize {
        let mut definitions = 0;
        for entry in
            entries.iter_mut().filter(|it| !it.text.bytes().all(|b| b.is_ascii_alphabetic()))
        {
            let text = self.unmarked(&entry.text);
            let headword = split_headword(text).filter(|_| self.has_headwords);
            let (word, definition) = defined(text).or(headword).unwrap_or((text, ""));
            // What follows a slash is Hunspell's flags, or another spelling.
            let word = &word[..sheltered(word).find('/').unwrap_or(word.len())];
            let word = split_count(word).filter(|_| self.is_counted).unwrap_or(word);
            let is_ornament = |it: &(_, &str)| !it.1.contains(char::is_alphanumeric);
            let word = word.rsplit_once(' ').filter(is_ornament).map_or(word, |(word, _)| word);
            definitions += usize::from(has_letters(definition));
            if self.keeps_clues && !definition.is_empty() {
                entry.clue = Some(definition.into());
            }
            entry.text = word.trim().to_owned();
        }
        definitions
    }

    fn unmarked<'a>(&self, text: &'a str) -> &'a str {
        match split_mark(text) {
            Some((Mark::Initial | Mark::Digits, _)) if !self.is_numbered => text,
            Some((Mark::Digits, rest)) => rest.strip_prefix("- ").unwrap_or(rest),
            Some((_, rest)) => rest,
            None => text,
        }
    }
}

/// Whether any letters that number `entries` start as a series does, and so are no initials.
fn is_in_series(entries: &[&Entry]) -> bool {
    const SERIES: [[&str; 2]; 5] =
        [["a.", "b."], ["i.", "ii."], ["α.", "β."], ["а.", "б."], ["א.", "ב."]];
    let has = |mark: &&str| entries.iter().any(|entry| entry.text.to_lowercase().starts_with(mark));
    !matches!(split_mark(&entries[0].text), Some((Mark::Initial, _)))
        || SERIES.iter().any(|series| series.iter().all(has))
}

/// As [`split_definition`], outside brackets.
fn defined(text: &str) -> Option<(&str, &str)> {
    let covered = sheltered(text);
    let (word, definition) = split_definition(&covered)?;
    Some((&text[place_in(&covered, word)], &text[place_in(&covered, definition)]))
}

/// `cat`, from `cat 4096` or `cat 0.25`.
fn split_count(text: &str) -> Option<&str> {
    let (word, count) = text.rsplit_once(' ')?;
    (!has_letters(count) && count.contains(char::is_numeric)).then(|| word.trim_end())
}

pub(super) fn is_headword(word: &str) -> bool {
    word.contains(char::is_uppercase) && !word.contains(char::is_lowercase)
}

fn split_headword(text: &str) -> Option<(&str, &str)> {
    let starts_definition = |c: char| c.is_lowercase() || "[{<".contains(c);
    let (word, rest) = text.split_once(' ').filter(|_| defined(text).is_none())?;
    // A definition may start with a note, as in `AA (Hawaiian) rough lava`.
    let is_defined = rest.starts_with(starts_definition)
        || without_notes(rest).trim_start().starts_with(char::is_lowercase) && !rest.ends_with(')');
    (word.chars().count() > 1 && word.chars().all(char::is_uppercase) && is_defined)
        .then_some((word, rest))
}

/// A `field` of `row` as CSV means it: without its enclosing quotes, and with each doubled quote
/// made single.
pub(super) fn unescaped(row: &str, field: &str) -> String {
    if field.is_empty() {
        return String::new();
    }
    let at = place_in(row, field);
    let (before, after) =
        (row[..at.start].trim_end_matches('"'), row[at.end..].trim_start_matches('"'));
    let whole = &row[before.len()..row.len() - after.len()];
    let inside = whole.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.map_or(whole.into(), |inside| inside.replace("\"\"", "\""))
}
