//! What goes before an entry.

use super::has_letters;
use crate::base::text::is_letter;

/// The sorts of thing that set an entry off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// `7.`, `7)` or `(7)`
    Number,
    /// `b)`, `(b)` or `iv)`
    Letter,
    /// `b.` or `iv.`, which might be part of the entry, as in `T. rex`.
    Initial,
    /// `7`, which might be too.
    Digits,
    /// `-`, `•`, `[ ]` and the like.
    Bullet,
}

/// The mark that `text` starts with, and the text after it.
pub(super) fn split_mark(text: &str) -> Option<(Mark, &str)> {
    if let Some(rest) = ["[x] ", "[X] "].into_iter().find_map(|tick| text.strip_prefix(tick)) {
        return Some((Mark::Bullet, rest.trim_start()));
    }
    let unopened = text.strip_prefix('(').unwrap_or(text);
    let (label, rest) = unopened.split_at(unopened.find(|c: char| !c.is_alphanumeric())?);
    let is_number = !label.is_empty() && label.chars().all(char::is_numeric);
    let is_roman = (1..7).contains(&label.len()) && label.chars().all(|c| "ivxIVX".contains(c));
    let is_letter_label = is_roman || label.chars().count() == 1;
    let (mark, rest) = match (rest.chars().next()?, rest.get(1..).unwrap_or_default()) {
        ('.' | ')' | ':' | '-', rest) if is_number && rest.starts_with(' ') => (Mark::Number, rest),
        ('.' | ')', rest) if is_number && rest.starts_with(is_letter) => (Mark::Number, rest),
        (' ', rest) if is_number => (Mark::Digits, rest),
        (')', rest) if is_letter_label && !is_number => (Mark::Letter, rest),
        ('.', rest) if is_letter_label && rest.starts_with(' ') => (Mark::Initial, rest),
        _ => {
            let start = &text[..text.find(char::is_alphanumeric)?];
            let bullet = start.trim_end_matches(|c: char| !c.is_whitespace());
            (Mark::Bullet, text.strip_prefix(bullet).filter(|_| !bullet.is_empty())?)
        }
    };
    has_letters(rest).then(|| (mark, rest.trim_start()))
}
