//! Finding the word on one line of a list.

use crate::base::text::{fields, is_letter};

/// What a line of a list holds.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Entry<'a> {
    /// A word alone, or with its number or count.
    Word(&'a str),
    /// A word followed by other text, or by Hunspell flags.
    Annotated(&'a str),
    /// Such as `ice cream`, which must not be read as `ice`.
    Phrase,
    /// A title, the names of columns, the number of entries, or a row of totals.
    Heading,
    /// What Hunspell's flags mark as a misspelling, or as a mere part of words.
    NoWord,
}

impl<'a> Entry<'a> {
    /// `ICE CREAM` is a phrase, unless most of the list `has_definitions`.
    pub fn parse(line: &'a str, has_definitions: bool) -> Self {
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Self::Word(line);
        }
        let mut fields = fields(line);
        let first = fields.next().unwrap_or_default();
        // A numbered list has its words in the second column.
        let first = if is_number(first) { fields.next().unwrap_or(first) } else { first };
        let (word, rest) = match first_word(first) {
            (mark, rest) if is_list_mark(mark) && !rest.is_empty() => first_word(rest),
            unmarked => unmarked,
        };
        // Hunspell may describe a word with fields such as `po:verb`.
        let starts_word = rest.starts_with(is_letter) && rest.find(':') != Some(2);
        // A Scrabble list has its words in capitals, and their definitions after them.
        let is_defined = word.contains(char::is_uppercase)
            && !word.contains(char::is_lowercase)
            && (has_definitions || rest.contains(char::is_lowercase));
        if let Some((stem, _flags)) = word.split_once('/') {
            Self::Annotated(stem)
        } else if starts_word && !is_defined && !word.ends_with(':') {
            Self::Phrase
        } else if is_number(rest) && fields.all(is_number) {
            Self::Word(word)
        } else {
            Self::Annotated(word.trim_end_matches(':'))
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// Whether `text` is what goes before an item: `7.`, `7)`, a count or a bullet.
fn is_list_mark(text: &str) -> bool {
    is_number(text.trim_end_matches(')')) || matches!(text, "-" | "*" | "•")
}

pub(super) fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_as_they_come() {
        for (line, entry) in [
            ("walk/GDS", Entry::Annotated("walk")),
            ("run po:verb", Entry::Annotated("run")),
            ("7. the", Entry::Word("the")),
            ("- the", Entry::Word("the")),
            ("ice cream/S", Entry::Phrase),
            ("the 23135851162", Entry::Word("the")),
            ("\"the\";12;;", Entry::Word("the")),
            ("7,the", Entry::Word("the")),
            ("AA rough, cindery lava [n -S]", Entry::Annotated("AA")),
            ("aa\trough lava", Entry::Annotated("aa")),
            ("aa: rough lava", Entry::Annotated("aa")),
            ("aa - rough lava", Entry::Annotated("aa")),
            ("ice cream", Entry::Phrase),
            ("ICE CREAM", Entry::Phrase),
            ("My word list,,", Entry::Phrase),
        ] {
            assert_eq!(Entry::parse(line, false), entry, "{line}");
        }
    }
}
