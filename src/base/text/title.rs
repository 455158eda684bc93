//! Telling titles from the data below them, for every reader.
//!
//! A reader knows how well a line would [`Fit`] its data, and this module knows how much the line
//! [`Look`]s like a title. Together they decide:
//!
//! | | `Never` | `Badly` | `Possibly` | `Surely` |
//! |---|---|---|---|---|
//! | `Plain` | title | data | data | data |
//! | `Odd` | title | title | doubt | data |
//! | `Marked` | title | title | title | data |

use super::{Lines, Row, SEPARATORS, excerpt, is_capitalised, is_letter};
use crate::Result;

/// A title, a subtitle and a date.
pub(super) const MAX_TITLES: usize = 3;

/// How a line would do as data, above the lines that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// The data plainly begin below it.
    Never,
    /// It would be an error, or unlike all the rest.
    Badly,
    /// The data make sense with it, and without.
    Possibly,
    /// It is just like the data, or it completes their square.
    Surely,
}

/// How much a line resembles a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    /// It is like the lines below.
    Plain,
    /// It alone is capitalised, or has more words than they.
    Odd,
    /// It ends in a colon, is a banner, or is odd and set apart.
    Marked,
}

impl Lines<'_> {
    /// How many rows at the top of `sample` are titles, with a note of each. `fit` judges a row
    /// above others, of which there is at least one; as data, the row would be a `noun`.
    pub fn titles(
        &self,
        sample: &[Row],
        noun: &str,
        fit: &dyn Fn(&Row, &[Row]) -> Fit,
    ) -> Result<usize> {
        let most = MAX_TITLES.min(sample.len().saturating_sub(1));
        // A title stands out from the data, though not from its subtitle.
        let is_block = |&count: &usize| {
            let (block, below) = sample.split_at(count);
            block
                .iter()
                .all(|row| Look::of(row, below) >= Some(Look::Odd) && fit(row, below) <= Fit::Badly)
        };
        let mut count = (2..=most).rev().find(is_block).unwrap_or(0);
        while count < most {
            let (row, below) = (&sample[count], &sample[count + 1..]);
            match Look::of(row, below).map(|look| (look, fit(row, below))) {
                None | Some((_, Fit::Surely) | (Look::Plain, Fit::Badly | Fit::Possibly)) => break,
                Some((Look::Odd, Fit::Possibly)) => {
                    let edit =
                        if noun == "word" { "move it down" } else { "write it like the rest" };
                    let decides = format!("start a title with #; if it is a {noun}, {edit}");
                    return Err(self.doubt(row.number, format!("a title or a {noun}"), decides));
                }
                Some(_) => count += 1,
            }
        }
        for Row { number, text, .. } in &sample[..count] {
            self.note(*number, format_args!("{} is taken as a title", excerpt(text)));
        }
        Ok(count)
    }
}

impl Look {
    /// None if it has no word, or has the marks of a board.
    fn of(row: &Row, below: &[Row]) -> Option<Self> {
        let text = bare(&row.text);
        // A slash between digits is a date's.
        let parts_rows = |(at, _)| !text[..at].ends_with(|c: char| c.is_ascii_digit());
        if is_caption(text) {
            return Some(Self::Marked);
        } else if !has_word(text) || text.contains('[') || text.match_indices('/').any(parts_rows) {
            return None;
        }
        let (words, starts_sentence) = (row.phrase_length(), text.starts_with(char::is_uppercase));
        let is_odd = starts_sentence && below.iter().all(|it| it.phrase_length().max(1) < words)
            || is_capitalised(text) && !below.iter().any(|it| is_capitalised(&it.text))
            || !below.iter().any(|it| has_word(&it.text) || it.text.contains('/'));
        Some(match is_set_apart(row, below) {
            true if is_odd || starts_sentence && words > 1 => Self::Marked,
            _ if is_odd => Self::Odd,
            _ => Self::Plain,
        })
    }
}

impl Row {
    /// The number of words that it starts with, before any other column, a note or a definition.
    pub fn phrase_length(&self) -> usize {
        let phrase = self.lettered().take(1).flat_map(|it| it.split([':', '=', '–', '(']).next());
        let words = phrase
            .filter(|it| has_word(it))
            .flat_map(|it| it.split(" - ").next())
            .flat_map(str::split_whitespace);
        words.filter(|word| word.matches(is_letter).count() > 1).count()
    }
}

/// Whether more lines are passed over below `row` than below the first of those `below`.
pub(crate) fn is_set_apart(row: &Row, below: &[Row]) -> bool {
    let [next, rest @ ..] = below else { return false };
    next.number - row.number > rest.first().map_or(1, |after| after.number - next.number)
}

/// Whether `line` ends in a colon or is a banner.
pub(crate) fn is_caption(line: &str) -> bool {
    let text = bare(line);
    let is_banner = |mark| text.starts_with(mark) && text.ends_with(mark);
    (text.ends_with(':') || ["==", "**", "--", "~~"].into_iter().any(is_banner))
        && text.contains(is_letter)
}

fn bare(line: &str) -> &str {
    line.trim_end_matches(SEPARATORS).trim_matches(['"', ' '])
}

/// Whether `text` has three letters running, as a tile seldom does.
fn has_word(text: &str) -> bool {
    text.split(|c| !is_letter(c)).any(|run| run.chars().count() > 2)
}
