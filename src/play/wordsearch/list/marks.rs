//! What goes before an entry, and the notes in brackets that go with it.

use std::borrow::Cow;
use std::ops::Range;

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

/// Where `text` has something in brackets, with the brackets.
fn brackets(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut from = 0;
    std::iter::from_fn(move || {
        let start = from + text[from..].find(['(', '[', '{'])?;
        from = start + text[start..].find([')', ']', '}'])? + 1;
        Some(start..from)
    })
}

/// `text` less its notes, as in `bark (noun)` or `(to) run`. `colo(u)r` has none.
pub(super) fn without_notes(text: &str) -> Cow<'_, str> {
    let is_note = |at: &Range<usize>| {
        let inside = &text[at.start + 1..at.end - 1];
        let is_attached =
            text[..at.start].ends_with(is_letter) || text[at.end..].starts_with(is_letter);
        !is_attached || inside.chars().count() > 2 || !inside.chars().all(is_letter)
    };
    let (mut kept, mut from) = (String::new(), 0);
    for note in brackets(text).filter(is_note) {
        kept += &text[std::mem::replace(&mut from, note.end)..note.start];
    }
    if from == 0 {
        return text.into();
    }
    kept += &text[from..];
    if has_letters(&kept) { kept.into() } else { text.into() }
}

/// `text` with each separator inside brackets replaced by `_`, so that splitting it never cuts a
/// note. The length is unchanged, so its byte offsets hold for `text` too.
pub(super) fn sheltered(text: &str) -> Cow<'_, str> {
    let (mut covered, mut from) = (String::new(), 0);
    for note in brackets(text) {
        covered += &text[std::mem::replace(&mut from, note.end)..note.start];
        covered += &text[note].replace([' ', ',', ';', ':', '/'], "_");
    }
    if from == 0 { text.into() } else { (covered + &text[from..]).into() }
}

/// Cuts `cat: a pet`, `cat - a pet` or `cat = a pet` at the first such sign after a letter.
pub(super) fn split_definition(text: &str) -> Option<(&str, &str)> {
    let start = text.find(is_letter)?;
    let found = |sign: &str| text[start..].find(sign).map(|at| (start + at, sign.len()));
    let (at, length) = [":", " - ", " – ", " — ", " = "].into_iter().filter_map(found).min()?;
    Some((text[..at].trim_end(), text[at + length..].trim_start()))
}
