//! Reading the words of a puzzle from a file. `docs/wordsearch-files.md` lists the forms.
//!
//! Unlike a dictionary's list, it keeps its order, its capitals and its phrases.

mod aligned;
mod entry;
mod headings;
mod layout;
mod marks;

pub(crate) use entry::Entry;

use self::entry::Style;
use self::headings::{Header, without_headings};
use self::layout::Layout;
use crate::Result;
use crate::base::error::limit;
use crate::base::text::{Line, Lines, counted};

const MAX_MEBIBYTES: u64 = 256;
const MAX_ENTRIES: usize = 5_000_000;
/// How many lines are studied to learn the layout of the file.
const SAMPLE: usize = 100;

/// Which columns of a table with no header hold words. It parses from `first` or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Columns {
    /// The first that has letters.
    First,
    /// Every one, read row by row.
    All,
}

crate::base::text::named_variants!(Columns: First "first", All "all");
crate::options::typed_as_text!(Columns);

/// The entries of a list. With `clues`, what follows a word on its line is its clue.
pub(crate) fn read(lines: Lines, columns: Option<Columns>, clues: bool) -> Result<Vec<Entry>> {
    let mut lines = lines.at_most(MAX_MEBIBYTES);
    let header = Header::take(&mut lines);
    let mut rows = Vec::new();
    while let Some(row) = lines.next_row(header.map(|it| it.words))? {
        rows.push(row);
        check_count(&lines, rows.len())?;
    }
    let mut entries = match header {
        Some(header) => rows.into_iter().map(|row| header.entry(&row, clues)).collect(),
        None => of_rows(&lines, without_headings(&lines, rows)?, columns, clues)?,
    };

    let count = entries.len();
    entries.retain(|entry| entry.word().check().is_ok());
    if count > entries.len() {
        let (name, items) = (lines.name(), counted(count - entries.len(), "item"));
        lines.notes().add(format_args!("{name}: skipped {items} with no letters or over 255"));
    }
    Ok(entries)
}

/// The entries of `rows`, which come from `lines` and hold no heading.
pub(super) fn of_rows(
    lines: &Lines,
    rows: Vec<Line>,
    columns: Option<Columns>,
    clues: bool,
) -> Result<Vec<Entry>> {
    let layout = Layout::of(lines, &rows[..rows.len().min(SAMPLE)], columns, clues)?;
    let (mut entries, mut narrowed) = (Vec::new(), 0);
    for row in rows {
        narrowed += usize::from(layout.cut(&row, &mut entries));
        check_count(lines, entries.len())?;
    }
    let shortened = Style::of(lines, &entries, clues)?.tidy(&mut entries);
    let note = |count: usize, what, more| {
        let (name, count) = (lines.name(), counted(count, "line"));
        lines.notes().add(format_args!("{name}: read only the first {what} of {count}; {more}"));
    };
    if narrowed > 0 && columns.is_none() {
        note(narrowed, "word or column", "⟨columns all⟩ takes every column");
    }
    if shortened > 0 && !clues {
        note(shortened, "word or phrase", "⟨clues⟩ shows what follows in its place");
    }
    Ok(entries)
}

fn check_count(lines: &Lines, count: usize) -> Result<()> {
    if count > MAX_ENTRIES {
        return Err(limit!(count, MAX_ENTRIES, "over the limit of 5,000,000 words")
            .with_remedy("take a shorter list")
            .at(lines.name()));
    }
    Ok(())
}

fn has_letters(text: &str) -> bool {
    text.contains(crate::base::text::is_letter)
}

fn word_count(text: &str) -> usize {
    text.split_whitespace().filter(|word| has_letters(word)).count()
}

/// Where `part` lies in the `whole` that it is a slice of.
fn place_in(whole: &str, part: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}
