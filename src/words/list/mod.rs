//! Reading a list of words, for a dictionary or a puzzle. `docs/files.md` lists the forms.

mod columns;
mod entry;
mod headings;
mod marks;

pub(crate) use entry::{Entry, is_headword, split_definition};

use self::columns::Layout;
use self::entry::Style;
use self::headings::{Headings, fit};
use crate::Result;
use crate::base::text::{Names, Row, Table, is_letter};

pub(crate) const WORDS: Names = Names {
    noun: "word",
    columns: &[
        &["word", "headword", "answer", "term", "lemma", "entry", "name"],
        &["clue", "definition", "hint", "meaning", "gloss", "question"],
    ],
    could_be_data: true,
};

/// What a list is read for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Purpose {
    /// Whether a phrase is an entry, as it is in a puzzle and is not in a dictionary.
    pub is_puzzle: bool,
    /// Whether every column of a table with no header holds words, if the user has said.
    pub takes_all: Option<bool>,
    /// Whether what follows a word is its clue.
    pub clues: bool,
}

type Add<'a> = &'a mut dyn FnMut(Entry) -> Result<()>;

/// Hands each entry of `table` to `add`.
pub(crate) fn read(table: &mut Table, purpose: Purpose, add: Add) -> Result<()> {
    let sample = table.sample(100);
    table.pass_head(&sample, &|row, below| fit(row, below, purpose))?;
    read_rows(table, purpose, add)
}

/// As [`read`], for a table that starts with an entry.
pub(crate) fn read_rows(table: &mut Table, purpose: Purpose, add: Add) -> Result<()> {
    // A puzzle shows every entry, so in effect all of its list is studied.
    let mut sample = table.sample(if purpose.is_puzzle { 10_000 } else { 100 });
    if table.is_named() {
        sample.clear();
    }
    let headings = Headings::of(table, &sample, purpose)?;
    sample.retain(|row| !headings.is_caption(row));
    let layout = Layout::of(table, &mut sample, purpose)?;
    let cells =
        sample.iter().flat_map(|row| layout.cells(row).into_iter().map(|(it, _)| (row.number, it)));
    let style = Style::of(&table.lines, &cells.collect::<Vec<_>>(), purpose)?;
    while let Some(row) = table.next().transpose()? {
        let line = row.number;
        // Millions of rows may be a word alone, or with its count.
        let (word, count) = row
            .text
            .split_once([' ', '\t', ','])
            .filter(|_| !purpose.is_puzzle)
            .unwrap_or((&row.text, ""));
        if !purpose.is_puzzle && is_bare(word) && count.bytes().all(|byte| byte.is_ascii_digit()) {
            add(Entry { text: word, clue: "", line, has_more: false })?;
            continue;
        }
        let row = layout.prepared(row);
        match (headings.passes(&row, table)?, row.is_named) {
            (true, _) => {}
            (_, true) if purpose.is_puzzle => {
                let clue = row.fields().nth(1).unwrap_or_default();
                add(Entry { text: &row.text, clue, line, has_more: false })?;
            }
            (_, true) => add(style.entry(&row.text, "", line))?,
            _ if is_bare(&row.text) => {
                add(Entry { text: &row.text, clue: "", line, has_more: false })?
            }
            _ => layout
                .cells(&row)
                .iter()
                .try_for_each(|(it, next)| add(style.entry(it, next, line)))?,
        }
    }
    Ok(())
}

/// Whether `text` has no sign or space that could part it.
fn is_bare(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphabetic() || c > '\u{a0}') && !text.is_empty()
}

pub(crate) fn has_letters(text: &str) -> bool {
    text.contains(is_letter)
}

pub(crate) fn word_count(text: &str) -> usize {
    text.split_whitespace().filter(|word| has_letters(word)).count()
}

/// Whether `row` is like `cat, sea lion, dog`.
fn is_run(row: &Row) -> bool {
    row.is_typed() && row.fields().all(|field| word_count(field) <= 2)
}
