//! Columns that spaces or numbers part: `oak     fern` and `1. oak 3. fern`.

use super::marks::{Mark, split_definition, split_mark};
use super::{has_letters, place_in};
use crate::base::text::is_letter;

/// A gap of this many spaces is meant to part columns, and is no typing slip.
const WIDE: usize = 3;

/// A place in a row, after spaces, where another column may start.
#[derive(Clone, Copy)]
struct Gap {
    byte: usize,
    /// In characters.
    offset: usize,
    spaces: usize,
}

/// The gaps that have letters on both sides.
fn gaps(row: &str) -> Vec<Gap> {
    let Some(words) = row.find(is_letter).zip(row.rfind(is_letter)) else {
        return Vec::new();
    };
    let (mut gaps, mut spaces) = (Vec::new(), 0);
    for (offset, (byte, c)) in row.char_indices().enumerate() {
        if spaces > 0 && c != ' ' && c != '\u{a0}' && (words.0 + 1..=words.1).contains(&byte) {
            gaps.push(Gap { byte, offset, spaces });
        }
        spaces = if c == ' ' || c == '\u{a0}' { spaces + 1 } else { 0 };
    }
    gaps
}

fn cut<'a>(row: &'a str, starts: &mut dyn Iterator<Item = usize>) -> Vec<&'a str> {
    let mut from = 0;
    let cell = |to| row[std::mem::replace(&mut from, to)..to].trim();
    starts.chain([row.len()]).map(cell).collect()
}

/// The entries of a row in which each has a mark of one sort. Most rows have just one.
pub(super) fn marked_cells(row: &str) -> Vec<&str> {
    let Some((mark, rest)) = split_mark(row) else { return vec![row] };
    let (first, is_defined) = (place_in(row, rest).start, split_definition(rest).is_some());
    let starts_entry = |gap: &Gap| {
        let is_plain = !is_defined && matches!(mark, Mark::Number | Mark::Letter | Mark::Bullet);
        // An entry's mark is near its start, so a long row is not searched again and again.
        let cell = &row[gap.byte..row.floor_char_boundary(gap.byte + 40)];
        gap.byte > first
            && (is_plain || gap.spaces > 1)
            && (mark != Mark::Bullet || cell.chars().next() == row.chars().next())
            && split_mark(cell).is_some_and(|(other, _)| other == mark)
    };
    cut(row, &mut gaps(row).into_iter().filter(starts_entry).map(|gap| gap.byte))
}

/// Columns that spaces line up.
pub(super) struct Alignment {
    /// Where most rows start a column, so that a single space before it parts two entries.
    offsets: Vec<usize>,
}

/// What the spaces in a list's rows mean.
pub(super) enum Spacing {
    Phrases,
    Columns(Alignment),
    /// The row at this index has a wide gap that no other bears out.
    Doubtful(usize, Alignment),
}

impl Spacing {
    pub fn of(rows: &[&str]) -> Self {
        let gaps: Vec<_> = rows.iter().map(|row| column_gaps(row)).collect();
        let rows_with =
            |test: &dyn Fn(&Gap) -> bool| gaps.iter().filter(|row| row.iter().any(test)).count();
        let parted = rows_with(&|gap| gap.spaces > 1);
        let first_gaps = gaps.iter().take(4).flatten().filter(|gap| gap.spaces > 1).take(100);
        let is_usual = |&offset: &usize| {
            2 * rows_with(&|gap| gap.offset == offset && gap.spaces > 1) > parted
                && rows_with(&|gap| gap.offset == offset) > 1
        };
        let alignment =
            Alignment { offsets: first_gaps.map(|gap| gap.offset).filter(is_usual).collect() };
        let is_aligned = !alignment.offsets.is_empty();
        match gaps.iter().position(|row| row.iter().any(|gap| gap.spaces >= WIDE)) {
            _ if parted > 1 && (is_aligned || 2 * parted > rows.len()) => Self::Columns(alignment),
            Some(row) if is_aligned || (row == 0 && rows.len() < 3) => Self::Columns(alignment),
            Some(row) => Self::Doubtful(row, alignment),
            None => Self::Phrases,
        }
    }
}

/// A row with a definition has no other column, and a note is none.
fn column_gaps(row: &str) -> Vec<Gap> {
    let mut gaps = if split_definition(row).is_some() { Vec::new() } else { gaps(row) };
    gaps.retain(|gap| !row[gap.byte..].starts_with(['(', '[', '{']));
    gaps
}

impl Alignment {
    pub fn cells<'a>(&self, row: &'a str) -> Vec<&'a str> {
        let (gaps, is_usual) = (column_gaps(row), |gap: &Gap| self.offsets.contains(&gap.offset));
        let is_aligned = gaps.iter().all(|gap| gap.spaces == 1 || is_usual(gap));
        let starts = gaps.iter().filter(|gap| gap.spaces > 1 || (is_aligned && is_usual(gap)));
        let mut cells = cut(row, &mut starts.map(|gap| gap.byte));
        cells.retain(|cell| has_letters(cell));
        cells
    }
}
