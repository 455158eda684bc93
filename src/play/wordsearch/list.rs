//! The words of a puzzle, from a list or from arguments. They keep their order, their capitals and
//! their phrases.

use super::Word;
use crate::Result;
use crate::base::error::limit;
use crate::base::text::{Lines, Table, counted, is_letter, named_variants, parts};
use crate::options::typed_as_text;
use crate::words::list::{self, Purpose, WORDS, has_letters, split_definition};

const MAX_MEBIBYTES: u64 = 256;
const MAX_ENTRIES: usize = 5_000_000;

/// Which columns of a table with no header hold words. It parses from `first` or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Columns {
    /// The first that has letters.
    First,
    /// Every one, read row by row.
    All,
}

named_variants!(Columns: First "first", All "all");
typed_as_text!(Columns);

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
        if clues && let Some((word, clue)) = split_definition(argument.trim()) {
            return vec![Self { clue: Some(clue.into()), ..Self::new(word, 0) }];
        }
        let parts = parts(argument, &[',']).map(str::trim).filter(|part| !part.is_empty());
        parts.map(|part| Self::new(part, 0)).collect()
    }

    /// What is hidden of it: all but its notes, as in `bark (noun)` or `(to) run`. `colo(u)r` has none.
    pub fn word(&self) -> Word {
        let (mut kept, mut rest) = (String::new(), &*self.text);
        while let Some((before, more)) = rest.split_once(['(', '[', '{'])
            && let Some((inside, after)) = more.split_once([')', ']', '}'])
        {
            let is_attached = before.ends_with(is_letter) || after.starts_with(is_letter);
            let is_spelling =
                is_attached && inside.chars().count() <= 2 && inside.chars().all(is_letter);
            kept.extend([before, if is_spelling { inside } else { "" }]);
            rest = after;
        }
        kept += rest;
        Word::new(if has_letters(&kept) { &kept } else { &self.text })
    }
}

/// What a file holds.
#[derive(Default)]
pub(crate) struct List {
    pub entries: Vec<Entry>,
    pub title: Option<String>,
}

/// The entries of a list. With `clues`, what follows a word on its line is its clue.
pub(crate) fn read(lines: Lines, columns: Option<Columns>, clues: bool) -> Result<List> {
    let mut table = Table::new(lines.at_most(MAX_MEBIBYTES), &WORDS);
    let purpose =
        Purpose { is_puzzle: true, takes_all: columns.map(|it| it == Columns::All), clues };
    let (name, mut entries, mut skipped, mut has_clues) =
        (table.lines.name(), Vec::new(), 0, false);
    list::read(&mut table, purpose, &mut |list::Entry { text, clue, line, .. }| {
        let entry = Entry { clue: clues.then(|| clue.into()), ..Entry::new(text, line) };
        has_clues |= has_letters(clue);
        match entry.word().check() {
            Ok(()) => entries.push(entry),
            Err(error) if has_letters(text) => {
                return Err(error.at(format_args!("{name}, line {line}")));
            }
            Err(_) => skipped += 1,
        }
        if entries.len() > MAX_ENTRIES {
            let error = limit!(entries.len(), MAX_ENTRIES, "over the limit of 5,000,000 words");
            return Err(error.with_remedy("take a shorter list").at(&name));
        }
        Ok(())
    })?;
    let notes = &table.lines.file.notes;
    if skipped > 0 {
        notes.add(format_args!("{name}: skipped {} with no letters", counted(skipped, "item")));
    }
    if has_clues && !clues && columns.is_none() {
        notes.add(format_args!("{name} has text beside its words, which ⟨clues⟩ shows"));
    }
    Ok(List { entries, title: table.title })
}
