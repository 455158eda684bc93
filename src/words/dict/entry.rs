//! Finding the words of a list: below its heading, and on each of its lines.

use crate::Result;
use crate::base::text::{Column, Fit, Line, Lines, fields, is_capitalised, is_letter};

/// The lines that a list starts with before its entries.
#[derive(Default)]
pub(super) struct Heading {
    pub lines: usize,
    /// The column of words, if the list is a table with a header.
    pub column: Option<Column>,
}

impl Heading {
    /// The most lines above a header: a title and a subtitle, and a date.
    const MAX_TITLES: usize = 3;

    /// The heading of the list in `lines`, which begins with the lines of `start`.
    pub fn of(lines: &Lines, start: &[Line]) -> Result<Self> {
        let width = |line: &Line| fields(&line.text).count();
        let ends_heading = |(above, line): (usize, &Line)| {
            let column = Column::named("word", &line.text)?;
            let is_header = width(line) > 1
                && !fields(&line.text).any(is_number)
                && start[..above].iter().all(|title| width(title) < width(line));
            is_header.then_some(Self { lines: above + 1, column: Some(column) })
        };
        let header = start.iter().take(Self::MAX_TITLES + 1).enumerate().find_map(ends_heading);
        if let Some(heading) = header {
            return Ok(heading);
        }
        let titles = lines.titles(start, "word", &fit)?;
        // A Hunspell list starts with its length.
        let is_counted = matches!(&start[titles..], [first, _, ..] if is_number(&first.text));
        Ok(Self { lines: titles + usize::from(is_counted), column: None })
    }
}

/// How `line` would do as an entry above those `below`.
fn fit(line: &Line, below: &[Line]) -> Fit {
    let is_annotated = |line: &Line| matches!(Entry::parse(&line.text), Entry::Annotated(_));
    let is_label = Column::named("word", &line.text).is_some() && is_capitalised(&line.text);
    match &below[0] {
        next if is_label && !is_capitalised(&next.text) => Fit::Never,
        next if is_annotated(line) && is_annotated(next) => Fit::Surely,
        _ => Fit::Well,
    }
}

/// What a line of a list holds.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Entry<'a> {
    /// A word alone, or with its number or count.
    Word(&'a str),
    /// A word followed by other text, or by Hunspell flags.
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
        let (word, rest) = match first_word(first) {
            (mark, rest) if is_list_mark(mark) && !rest.is_empty() => first_word(rest),
            unmarked => unmarked,
        };
        // Hunspell may describe a word with fields such as `po:verb`.
        let starts_word = rest.starts_with(is_letter) && rest.find(':') != Some(2);
        if let Some((stem, _flags)) = word.split_once('/') {
            Self::Annotated(stem)
        } else if starts_word && word.contains(char::is_lowercase) && !word.ends_with(':') {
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

fn is_number(text: &str) -> bool {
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
            ("My word list,,", Entry::Phrase),
        ] {
            assert_eq!(Entry::parse(line), entry, "{line}");
        }
    }
}
