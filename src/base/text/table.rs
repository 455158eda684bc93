//! Tables as spreadsheets save them: quoted fields, under a header that names the columns.

use super::{Line, SEPARATORS};
use crate::Result;
use crate::base::error::invalid;

/// The unquoted fields of `row` that hold anything, whichever separators it uses.
pub(crate) fn fields(row: &str) -> impl Iterator<Item = &str> {
    split(row, |c| SEPARATORS.contains(&c)).filter(|field| !field.is_empty())
}

/// One column of a table.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    separator: char,
    index: usize,
}

impl Column {
    /// The column that `header` calls `noun` or its plural, in any case.
    pub fn named(noun: &str, header: &str) -> Option<Self> {
        let separator = header.chars().find(|c| SEPARATORS.contains(c)).unwrap_or(',');
        let is_noun =
            |name: &str| name.strip_suffix(['s', 'S']).unwrap_or(name).eq_ignore_ascii_case(noun);
        let index = split(header, |c| c == separator).position(is_noun)?;
        Some(Self { separator, index })
    }

    /// Its field in `row`, unquoted. It is empty if the row is too short.
    pub fn of(self, row: &str) -> &str {
        split(row, |c| c == self.separator).nth(self.index).unwrap_or_default()
    }
}

/// The next of the `lines` of the file `name`, joined to those that a quoted field runs on to.
pub(crate) fn next_row(
    name: &str,
    lines: &mut impl Iterator<Item = Result<Line>>,
) -> Result<Option<String>> {
    let Some(Line { number, mut text }) = lines.next().transpose()? else { return Ok(None) };
    let has_odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
    // A quote in the middle of a field, as in 12" single, opens nothing.
    let opens_quote = |field: &str| field.trim_start().starts_with('"');
    let mut is_open = has_odd_quotes(&text)
        && text.contains(SEPARATORS)
        && text.split(SEPARATORS).any(opens_quote);
    while is_open {
        let more = lines
            .next()
            .ok_or_else(|| invalid!("{name}, line {number}: a quote is never closed"))??;
        is_open = !has_odd_quotes(&more.text);
        text.extend([" ", &more.text]);
    }
    Ok(Some(text))
}

/// Splits `row` at each separator that no quotes shelter.
fn split(row: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |c| {
        is_quoted ^= c == '"';
        !is_quoted && is_separator(c)
    };
    row.split(ends_field).map(|field| field.trim_matches(|c: char| c.is_whitespace() || c == '"'))
}
