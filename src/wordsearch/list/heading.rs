//! Telling a list's title from its first entry, which may be a phrase too.

use super::entry::{Layout, fields, word_count};
use crate::text::{Line, SEPARATORS};

/// Whether the first of `lines` is a title, or names the columns below it.
pub(super) fn is_heading(lines: &[Line]) -> bool {
    let [first, next, ..] = lines else { return false };
    let (words, is_unlike_next) =
        (words_in_entry(first), is_capitalised(first) && !is_capitalised(next));
    let is_set_apart = next.number > first.number + 1
        && lines.get(2).is_none_or(|after| after.number == next.number + 1);
    let names_words =
        fields(&first.text).any(|name| matches!(&*name.to_lowercase(), "word" | "words"));

    first.text.trim_end_matches(SEPARATORS).ends_with(':')
        || (names_words && (is_unlike_next || fields(&first.text).count() > 1))
        || (is_set_apart && (is_unlike_next || (is_capitalised(first) && words > 1)))
        || (words > 2 && may_be_title(lines))
}

/// Whether the first of `lines` is a capitalised phrase, longer than the entries below it.
pub(super) fn may_be_title(lines: &[Line]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let words = words_in_entry(first);
    let is_prose = is_capitalised(first) && first.text.contains(char::is_lowercase);
    is_prose && !rest.is_empty() && rest.iter().all(|line| words_in_entry(line).max(1) < words)
}

fn is_capitalised(line: &Line) -> bool {
    line.text.trim_start_matches('"').starts_with(char::is_uppercase)
}

fn words_in_entry(line: &Line) -> usize {
    Layout::Column.entries(&line.text).0.into_iter().map(word_count).sum()
}
