//! Finding the word on one line of a list, and accounting for the lines that give none.

use std::fmt;

use bytemuck::{Pod, Zeroable};

use crate::text::{SEPARATORS, counted, grouped, is_letter};

/// What was left out when word lists were read. It displays as a short note.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Skipped {
    pub(super) not_letters: u64,
    pub(super) phrases: u64,
    pub(super) too_long: u64,
    pub(super) names: u64,
    /// Lines whose word was kept, and whose definition or further columns were not.
    pub(super) annotated: u64,
}

impl Skipped {
    /// The number of entries that gave no word.
    pub fn entries(&self) -> u64 {
        self.reasons().iter().fold(0, |sum, &(count, _)| sum.saturating_add(count))
    }

    fn reasons(&self) -> [(u64, &'static str); 4] {
        [
            (self.not_letters, "with an apostrophe, digit or other non-letter"),
            (self.phrases, "of several words"),
            (self.too_long, "over 255 letters"),
            (self.names, "capitalised"),
        ]
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let reasons = self.reasons().into_iter().filter(|&(count, _)| count > 0);
        let reasons: Vec<_> =
            reasons.map(|(count, why)| format!("{} {why}", grouped(count))).collect();
        match self.entries() {
            0 => f.write_str("skipped no entries")?,
            1 => write!(f, "skipped 1 entry ({})", reasons[0])?,
            entries => write!(f, "skipped {} entries ({})", grouped(entries), reasons.join(", "))?,
        }
        if self.annotated > 0 {
            write!(f, "; read only the first word of {}", counted(self.annotated, "line"))?;
        }
        Ok(())
    }
}

/// What a line of a list holds.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Entry<'a> {
    /// A word alone, or with a count or Hunspell flags.
    Word(&'a str),
    /// A word followed by other text.
    Annotated(&'a str),
    /// Such as `ice cream`, which must not be read as `ice`.
    Phrase,
}

impl<'a> Entry<'a> {
    pub fn parse(line: &'a str) -> Self {
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Self::Word(line);
        }
        let mut fields = fields(line);
        let first = fields.next().unwrap_or_default();
        // A numbered list has its words in the second column.
        let first = if is_number(first) { fields.next().unwrap_or(first) } else { first };
        let (word, rest) = first.split_once(char::is_whitespace).unwrap_or((first, ""));
        let (word, rest) = (word.split('/').next().unwrap_or(word), rest.trim_start());
        if rest.starts_with(is_letter)
            && word.chars().any(char::is_lowercase)
            && !word.ends_with(':')
        {
            Self::Phrase
        } else if is_number(rest) && fields.all(is_number) {
            Self::Word(word)
        } else {
            Self::Annotated(word.trim_end_matches(':'))
        }
    }
}

/// The unquoted columns of a line that hold anything.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line.split(SEPARATORS).map(|field| field.trim().trim_matches('"').trim());
    fields.filter(|field| !field.is_empty())
}

/// Whether a first line is a spreadsheet's header, or the count that starts a Hunspell list.
pub(super) fn is_header(line: &str) -> bool {
    let names_words =
        |field: &str| ["word", "words"].iter().any(|name| field.eq_ignore_ascii_case(name));
    let columns: Vec<_> = fields(line).collect();
    is_number(line) || (columns.len() > 1 && names_words(columns[0]) && !is_number(columns[1]))
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_as_they_come() {
        for (line, entry) in [
            ("walk/GDS", Entry::Word("walk")),
            ("the 23135851162", Entry::Word("the")),
            ("\"the\";12;;", Entry::Word("the")),
            ("7,the", Entry::Word("the")),
            ("AA rough, cindery lava [n -S]", Entry::Annotated("AA")),
            ("aa\trough lava", Entry::Annotated("aa")),
            ("aa: rough lava", Entry::Annotated("aa")),
            ("aa - rough lava", Entry::Annotated("aa")),
            ("ice cream", Entry::Phrase),
            ("My word list,,", Entry::Phrase),
        ] {
            assert_eq!(Entry::parse(line), entry, "{line}");
        }
    }
}
