//! The lines of a list that are no entries: titles and subheadings.

use super::entry::{is_headword, split_definition, split_headword};
use super::marks::split_mark;
use super::{Purpose, WORDS, has_letters, is_run};
use crate::Result;
use crate::base::text::{Fit, Gap, Row, Table, is_capitalised, is_caption, is_set_apart};

/// What can head a part of a list.
pub(super) struct Headings {
    purpose: Purpose,
    /// Whether most rows have parts, so that `dog,says:` is one of them.
    is_table: bool,
    /// Whether only the first line of a block ever has a capital, and so may head it.
    has_blocks: bool,
}

impl Headings {
    /// Those of `table`, which starts with `rows`. A first entry that may head them is refused.
    pub fn of(table: &Table, rows: &[Row], purpose: Purpose) -> Result<Self> {
        if let ([first, below @ ..], 0, false) = (rows, table.headings, table.is_json())
            && !has_parts(first)
        {
            // A dictionary may well start with `word`, but not out of order or above many more.
            let is_astray = match below.is_sorted_by_key(|row| &row.text) {
                true => below.len() > 1 && first.text > below[0].text,
                false => below.len() > 20,
            };
            let is_apart =
                below.len() > 1 && !is_caption(&below[0].text) && is_set_apart(first, below);
            let doubt = |readings, decides| Err(table.lines.doubt(first.number, readings, decides));
            if WORDS.named_in(first).is_some()
                && (is_astray || purpose.is_puzzle && !below.is_empty())
            {
                return doubt("a header or a word", "start a header with #, or move the word down");
            } else if purpose.is_puzzle
                && is_apart
                && first.text.starts_with(char::is_uppercase)
                && split_mark(&first.text).is_none()
            {
                return doubt(
                    "a title or a word",
                    "start a title with #, or remove the blank line below the word",
                );
            }
        }
        let is_plain = |row: &Row| row.gap > Gap::None || !is_capitalised(&row.text);
        Ok(Self {
            purpose,
            is_table: 2 * rows.iter().filter(|row| has_parts(row)).count() > rows.len(),
            has_blocks: purpose.is_puzzle && rows.len() > 1 && rows[1..].iter().all(is_plain),
        })
    }

    pub fn is_caption(&self, row: &Row) -> bool {
        let is_word = !self.purpose.is_puzzle && row.text.starts_with(char::is_lowercase);
        !is_word && is_caption(&row.text) && !((self.is_table || row.is_named) && has_parts(row))
    }

    /// Whether `row`, the latest of `table`, is a heading. If so it is noted.
    pub fn passes(&self, row: &Row, table: &mut Table) -> Result<bool> {
        if self.is_caption(row) {
            table.note_heading(row);
            return Ok(true);
        } else if !self.has_blocks || row.gap == Gap::None || !is_capitalised(&row.text) {
            return Ok(false);
        }
        let below = table.sample(10).into_iter().take_while(|row| row.gap == Gap::None);
        let block: Vec<_> = [row.clone()].into_iter().chain(below).collect();
        Ok(table.lines.titles(&block, "word", &|row, below| fit(row, below, self.purpose))? > 0)
    }
}

/// Whether `row` has several columns, or a definition. `Find these, in order:` has neither.
fn has_parts(row: &Row) -> bool {
    let is_lead = is_caption(&row.text)
        && row.text.contains(", ")
        && is_capitalised(&row.text)
        && row.phrase_length() > 1;
    row.lettered().count() > 1 && !is_lead
        || row.text.contains("  ")
        || split_definition(&row.text)
            .or(split_headword(&row.text))
            .is_some_and(|(_, it)| has_letters(it))
}

/// How `row` would do as an entry above those `below`.
pub(super) fn fit(row: &Row, below: &[Row], purpose: Purpose) -> Fit {
    let is_marked = |row: &Row| split_mark(&row.text).is_some();
    let entries = || below.iter().filter(|it| has_letters(&it.text) && !is_caption(&it.text));
    let count = |test: &dyn Fn(&Row) -> bool| entries().filter(|it| test(it)).count();
    let all = |test: &dyn Fn(&Row) -> bool| entries().count() > 1 && entries().all(test);
    let starts_upper =
        |row: &Row| row.filled().take(1).all(|it| it.starts_with(char::is_uppercase));
    let case = |row: &Row| (starts_upper(row), row.text.contains(char::is_lowercase));
    let (words, is_apart) = (row.phrase_length(), is_set_apart(row, below));
    let is_sentence = match purpose.is_puzzle {
        // A long name among other names is no sentence.
        true => {
            words > 2
                && (2 * count(&|it| case(it) == case(row)) < entries().count()
                    || all(&|it| it.phrase_length() + 1 < words))
        }
        false => words > 1 && !is_headword(&row.text),
    };
    match has_parts(row) {
        true if count(&has_parts) > 0
            || is_run(row)
            || !starts_upper(row)
            || split_headword(&row.text).is_some() =>
        {
            Fit::Surely
        }
        _ if is_caption(&row.text) || !is_marked(row) && all(&is_marked) => Fit::Never,
        _ if is_marked(row) => Fit::Surely,
        _ if is_sentence || WORDS.named_in(row).is_some() => Fit::Badly,
        // Names are common in a dictionary, so a capital alone makes no title.
        _ if !purpose.is_puzzle && !is_apart => Fit::Surely,
        false if is_apart && starts_upper(row) && !starts_upper(&below[0]) && purpose.is_puzzle => {
            Fit::Never
        }
        false
            if row.filled().count() == 1 && all(&|it| has_parts(it) || it.filled().count() > 1) =>
        {
            Fit::Badly
        }
        _ if starts_upper(row) && (is_apart || !row.text.contains(char::is_numeric)) => {
            Fit::Possibly
        }
        _ => Fit::Surely,
    }
}
