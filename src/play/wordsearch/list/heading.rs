//! Telling a list's title from its first entry, which may be a phrase too.

use super::entry::{Layout, column_of_words, word_count};
use crate::base::text::{Line, SEPARATORS, fields};

/// Whether the first of `lines` is a title, or names the columns below it.
pub(super) fn is_heading(lines: &[Line]) -> bool {
    let [first, next, ..] = lines else { return false };
    let words = words_in_entry(first);
    let is_unlike_next = is_capitalised(first) && !is_capitalised(next);
    let is_set_apart = next.number > first.number + 1
        && lines.get(2).is_none_or(|after| after.number == next.number + 1);
    let is_header = |line: &Line| column_of_words(&line.text).is_some() && is_table_row(line);

    first.text.trim_end_matches(SEPARATORS).ends_with(':')
        || is_header(first)
        || is_header(next)
        || (is_unlike_next && column_of_words(&first.text).is_some())
        || (is_set_apart && (is_unlike_next || (is_capitalised(first) && words > 1)))
        || (words > 2 && is_capitalised(first) && is_longest(lines))
}

/// Whether the first of `lines` is capitalised, and longer than the entries below it or unlike them.
pub(super) fn may_be_title(lines: &[Line]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    is_capitalised(first)
        && !rest.is_empty()
        && (is_longest(lines) || !rest.iter().any(is_capitalised))
}

/// Whether the first of `lines` is a phrase of more words than any other.
fn is_longest(lines: &[Line]) -> bool {
    let mut counts = lines.iter().map(words_in_entry);
    counts.next().is_some_and(|first| counts.all(|other| other.max(1) < first))
}

/// Whether `line` has several columns, with no space after the commas as a typed list would.
fn is_table_row(line: &Line) -> bool {
    let columns = fields(&line.text).count();
    columns == 2 || (columns > 2 && !line.text.contains(", "))
}

fn is_capitalised(line: &Line) -> bool {
    line.text.trim_start_matches('"').starts_with(char::is_uppercase)
}

fn words_in_entry(line: &Line) -> usize {
    Layout::Lines.entries(&line.text).0.into_iter().map(word_count).sum()
}
