//! One entry of a list, and what is trimmed from it: its number, its count and its definition.

use std::collections::HashSet;

use super::marks::{Mark, split_mark};
use super::{Purpose, has_letters, word_count};
use crate::Result;
use crate::base::text::{Lines, is_letter, outside_brackets, parts};

/// A word or phrase, as it was written.
pub(crate) struct Entry<'a> {
    pub text: &'a str,
    /// Its definition, or the next cell. It may be empty.
    pub clue: &'a str,
    pub line: usize,
    /// Whether any text after it was left out.
    pub has_more: bool,
}

/// What all of a list's entries have in common, which no one of them could settle.
pub(super) struct Style {
    is_puzzle: bool,
    /// Whether `b.` and a bare `7` before an entry are its number.
    is_numbered: bool,
    /// Whether a number after an entry is its count.
    is_counted: bool,
    /// Whether entries are as in Scrabble lists: `CAT a small pet`.
    has_headwords: bool,
}

impl Style {
    /// That of these `cells`, each with its line.
    pub fn of(lines: &Lines, cells: &[(usize, &str)], purpose: Purpose) -> Result<Self> {
        let (is_puzzle, mut seen) = (purpose.is_puzzle, HashSet::new());
        let texts = || cells.iter().map(|&(_, text)| text).filter(|it| has_letters(it));
        let is_list = texts().count() > 1;
        // Letters that number entries start as a series does, and so are no initials.
        let is_series = ["a. b.", "i. ii.", "α. β.", "а. б.", "א. ב."].iter().any(|series| {
            series
                .split(' ')
                .all(|mark| texts().take(100).any(|it| it.to_lowercase().starts_with(mark)))
        });
        let is_marked =
            |text| split_mark(text).is_some_and(|(mark, _)| mark != Mark::Initial || is_series);
        let mut style = Self {
            is_puzzle,
            is_numbered: (is_list || !is_puzzle && !cells.is_empty()) && texts().all(is_marked),
            // Apollo 11 and Apollo 13 are two entries, not two counts of one.
            is_counted: !is_puzzle
                || is_list
                    && texts().all(|it| {
                        split_count(it).is_some_and(|word| seen.insert(word) || cells.len() > 100)
                    }),
            has_headwords: false,
        };
        style.has_headwords = !cells.is_empty()
            && texts().all(|it| style.unmarked(it).split(' ').take(1).all(is_headword));
        let defined = || {
            cells
                .iter()
                .filter_map(|&(line, it)| Some((line, split_headword(style.unmarked(it))?.1)))
        };
        match defined().next() {
            Some((line, _))
                if style.has_headwords
                    && is_puzzle
                    && !purpose.clues
                    && !defined().any(|(_, it)| is_long(it)) =>
            {
                let decides = "put a colon before a definition, or write a phrase in one case";
                Err(lines.doubt(line, "a phrase, or a word and its definition", decides))
            }
            _ => Ok(style),
        }
    }

    /// The entry in `cell`, which the cell `next` may follow.
    pub fn entry<'a>(&self, cell: &'a str, next: &'a str, line: usize) -> Entry<'a> {
        let whole = self.unmarked(cell);
        let is_defined = |(_, it): &(_, &str)| self.has_headwords || !self.is_puzzle && is_long(it);
        let (text, clue) = split_definition(whole)
            .or(split_headword(whole).filter(is_defined))
            .unwrap_or((whole, next));
        // What follows a slash is Hunspell's flags, or another spelling.
        let word = parts(text, &['/']).next().unwrap_or(text);
        let has_more = has_letters(clue) || word.len() < text.len();
        let word = split_count(word).filter(|_| self.is_counted).unwrap_or(word);
        let is_ornament = |it: &(_, &str)| !it.1.contains(char::is_alphanumeric);
        let word = word.rsplit_once(' ').filter(is_ornament).map_or(word, |(word, _)| word);
        Entry { text: word.trim(), clue, line, has_more }
    }

    fn unmarked<'a>(&self, text: &'a str) -> &'a str {
        match split_mark(text) {
            Some((Mark::Digits, rest)) if self.is_numbered => {
                rest.strip_prefix("- ").unwrap_or(rest)
            }
            Some((Mark::Initial | Mark::Digits, _)) if !self.is_numbered => text,
            marked => marked.map_or(text, |(_, rest)| rest),
        }
    }
}

/// Cuts `cat: a pet`, `cat - a pet`, `cat = a pet` or Hunspell's `cat po:noun` at the first sign.
pub(crate) fn split_definition(text: &str) -> Option<(&str, &str)> {
    // Each sign has one of these bytes.
    text.bytes().find(|byte| matches!(byte, b':' | b'-' | b'=' | 0xe2))?;
    let start = text.find(is_letter)?;
    let rest = |at: usize| match text.as_bytes()[at..] {
        [b' ', b'a'..=b'z', b'a'..=b'z', b':', b'!'..=255, ..] => Some(&text[at..]),
        _ => [":", " - ", " – ", " — ", " = "].iter().find_map(|it| text[at..].strip_prefix(it)),
    };
    let mut signs = outside_brackets(text).filter(|&(at, c)| at > start && matches!(c, ':' | ' '));
    signs.find_map(|(at, _)| Some((text[..at].trim_end(), rest(at)?.trim_start())))
}

/// Cuts `CAT a small pet`, as a Scrabble list has it. A note may come first: `AA (Hawaiian) lava`.
pub(super) fn split_headword(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = text.split_once(' ')?;
    let first = outside_brackets(rest).find(|&(_, c)| c != ' ');
    let is_defined =
        rest.starts_with(['[', '{', '<']) || first.is_some_and(|(_, c)| c.is_lowercase());
    (word.chars().count() > 1
        && word.chars().all(char::is_uppercase)
        && is_defined
        && split_definition(text).is_none())
    .then_some((word, rest))
}

/// Whether `definition` could not be the end of a phrase such as `RNA strand`.
fn is_long(definition: &str) -> bool {
    word_count(definition) > 1 || definition.starts_with(['[', '{', '<'])
}

/// `cat`, from `cat 4096` or `cat 0.25`.
fn split_count(text: &str) -> Option<&str> {
    let (word, count) = text.rsplit_once(' ')?;
    (!has_letters(count) && count.contains(char::is_numeric)).then(|| word.trim_end())
}

pub(crate) fn is_headword(word: &str) -> bool {
    word.contains(char::is_uppercase) && !word.contains(char::is_lowercase)
}
