//! Splitting a row of a board, or a die, into its cells.

use super::{Lines, Row, SEPARATORS, is_letter};
use crate::Result;
use crate::base::error::invalid;

/// The cells of `row`, unquoted. Trailing separators are ignored; an empty cell is an error.
pub(crate) fn split_cells(row: &str) -> Result<Vec<&str>> {
    let is_padding = |c: char| c.is_whitespace() || c == '"';
    let row = row.trim_end_matches(|c| is_padding(c) || SEPARATORS.contains(&c));
    // Beside commas or semicolons, a tab is only space.
    let separators = if row.contains([',', ';']) { &SEPARATORS[..2] } else { &SEPARATORS[..] };
    let mut cells = Vec::new();
    for field in row.split(separators) {
        let before = cells.len();
        cells.extend(field.split(is_padding).filter(|cell| !cell.is_empty()));
        if cells.len() == before {
            return Err(invalid!("cell {} is empty", before + 1));
        }
    }
    Ok(cells)
}

impl Lines<'_> {
    /// Fails if each of several `rows` of letters has a word too, as a column of remarks gives it.
    pub fn refuse_remarks(&self, rows: &[Row]) -> Result<()> {
        match rows {
            [first, _, ..] if rows.iter().all(has_remark) => {
                let decides = "take the column out, or put its tiles in brackets";
                Err(self.doubt(first.number, "a column of text, or of long tiles", decides))
            }
            _ => Ok(()),
        }
    }
}

/// Whether `row` has a word among cells of one letter.
pub(crate) fn has_remark(row: &Row) -> bool {
    let cells = split_cells(without_label(&row.text)).unwrap_or_default();
    let mut lengths =
        cells.iter().filter(|it| it.starts_with(is_letter)).map(|it| it.chars().count());
    lengths.clone().any(|length| length > 3) && lengths.any(|length| length == 1)
}

/// `line` less what numbers its tiles: `7.`, `7,`, `Die 7:` or a bullet.
pub(crate) fn without_label(line: &str) -> &str {
    let is_mark = |c: char| ".):,;\"".contains(c) || c.is_whitespace();
    let numbered = line.split_once(':').filter(|(label, _)| label.ends_with(char::is_numeric));
    let rest = line.trim_start_matches('"').trim_start_matches(char::is_numeric);
    match (numbered, line.strip_prefix("- ")) {
        (Some((_, tiles)), _) | (_, Some(tiles)) if !tiles.is_empty() => tiles,
        _ if line.trim_start_matches('"') != rest && rest.starts_with(is_mark) => {
            // Any further dot is a blank.
            rest.strip_prefix('.').unwrap_or(rest).trim_start_matches(|c| is_mark(c) && c != '.')
        }
        _ => line,
    }
}
