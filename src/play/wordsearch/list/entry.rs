//! Finding the entries on one line of a list.

use crate::base::text::{self, Column, Line, fields};

/// How a file arranges its entries.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// One entry a line, perhaps with a number before it and a definition after.
    Lines,
    /// In this column of a table.
    Column(Column),
    /// `cat, sea lion, dog`
    Separated,
    /// `cat dog hen`, on the only line.
    Spaced,
}

impl Layout {
    /// The layout of the `sample` of lines below a `heading`.
    pub fn of(heading: Option<&Line>, sample: &[Line]) -> Self {
        let is_typed_run = |line: &str| {
            line.contains(", ")
                && line.matches(',').count() > 1
                && fields(line).all(|field| word_count(field) <= 2)
        };
        let header = heading.filter(|heading| fields(&heading.text).count() > 1);
        match (header.and_then(|header| column_of_words(&header.text)), sample) {
            (Some(column), _) => Self::Column(column),
            (_, [only]) if fields(&only.text).count() > 1 => Self::Separated,
            (_, [only]) if word_count(&only.text) > 2 => Self::Spaced,
            (_, [first, ..]) if is_typed_run(&first.text) => Self::Separated,
            _ => Self::Lines,
        }
    }

    /// The entries of `line`, and whether it has other text that might have been meant as one.
    pub fn entries(self, line: &str) -> (Vec<&str>, bool) {
        match self {
            Self::Column(column) => (vec![column.of(line)], false),
            Self::Separated => (fields(line).collect(), false),
            Self::Spaced => (line.split_whitespace().collect(), false),
            Self::Lines => {
                let mut fields = fields(line).filter(|field| has_letters(field));
                let (entry, definition) = split_definition(fields.next().unwrap_or(line));
                let entry = entry.split('/').next().unwrap_or(entry);
                (vec![without_numbering(entry)], has_letters(definition) || fields.next().is_some())
            }
        }
    }
}

/// The column that `line` names `word`, if it is a header.
pub(super) fn column_of_words(line: &str) -> Option<Column> {
    Column::named("word", line)
}

fn has_letters(text: &str) -> bool {
    text.contains(text::is_letter)
}

pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().filter(|word| has_letters(word)).count()
}

/// Cuts `cat: a pet`, `cat - a pet` and, as Scrabble lists have it, `CAT a small pet`.
fn split_definition(field: &str) -> (&str, &str) {
    let marked = [": ", " - ", " – ", " = "].into_iter().find_map(|mark| field.split_once(mark));
    let is_headword = |(word, rest): &(&str, &str)| {
        word.chars().count() > 1
            && word.chars().all(char::is_uppercase)
            && rest.starts_with(|c: char| c.is_lowercase() || "([{<".contains(c))
    };
    marked.or(field.split_once(' ').filter(is_headword)).unwrap_or((field, ""))
}

/// `cat`, from `1. cat`, `- cat` or `cat 4096`.
fn without_numbering(entry: &str) -> &str {
    let before = entry.split_once(char::is_whitespace).filter(|(mark, _)| !has_letters(mark));
    let entry = before.map_or(entry, |(_, rest)| rest);
    let after = entry.rsplit_once(char::is_whitespace).filter(|(_, count)| !has_letters(count));
    after.map_or(entry, |(rest, _)| rest).trim()
}
