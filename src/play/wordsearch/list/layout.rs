//! Cutting the rows of a list with no header into entries.

use std::collections::HashSet;
use std::ops::Range;

use super::aligned::{Alignment, Spacing, marked_cells};
use super::entry::{Entry, is_headword, unescaped};
use super::marks::{Mark, sheltered, split_definition, split_mark};
use super::{Columns, SAMPLE, has_letters, place_in, word_count};
use crate::Result;
use crate::base::text::{Line, Lines, SEPARATORS, fields};

/// How a file arranges its entries.
pub(super) struct Layout {
    parting: Parting,
    takes_all: bool,
    clues: bool,
}

/// What lies between the entries of a row.
enum Parting {
    /// Commas, semicolons or tabs, as in a table; or the next entry's number.
    Separators,
    /// `cat, sea lion, dog`, perhaps after a label.
    Commas,
    /// `cat dog hen`, on the only line.
    Spaces,
    Aligned(Alignment),
}

impl Layout {
    /// The layout of a `sample` of the rows of `lines`.
    pub fn of(
        lines: &Lines,
        sample: &[Line],
        columns: Option<Columns>,
        clues: bool,
    ) -> Result<Self> {
        let sheltered: Vec<_> = sample.iter().map(|line| sheltered(&line.text)).collect();
        let rows: Vec<_> = sheltered.iter().map(|row| row.trim_end_matches(SEPARATORS)).collect();
        let layout = |parting, takes_all: bool| {
            let takes_all = columns.map_or(takes_all, |it| it == Columns::All) && !clues;
            Ok(Self { parting, takes_all, clues })
        };
        let doubt =
            |row: usize, readings, decides| Err(lines.doubt(sample[row].number, readings, decides));
        if clues || rows.is_empty() {
            return layout(Parting::Separators, false);
        }
        if is_numbered_throughout(&rows) {
            return layout(Parting::Separators, true);
        }
        if is_typed_run(&sheltered[0]) || matches!(rows[..], [only] if lettered(only).count() > 1) {
            return match (split_definition(rows[0]), columns) {
                (Some(_), None) if !rows.iter().all(|row| may_be_labelled(row)) => {
                    layout(Parting::Separators, false)
                }
                (Some(_), None) => {
                    doubt(0, "a word and its clue, or a label and its words", EITHER)
                }
                (Some(_), Some(Columns::First)) => layout(Parting::Separators, false),
                _ if rows.len() == 1 => {
                    Ok(Self { parting: Parting::Commas, takes_all: true, clues })
                }
                _ => layout(Parting::Commas, true),
            };
        }
        if rows.iter().any(|row| lettered(row).count() > 1) {
            return layout(Parting::Separators, false);
        }
        match (Spacing::of(&rows), columns) {
            (Spacing::Columns(alignment), None) if has_prose(&rows, &alignment) => {
                doubt(0, "a word and its definition, or several entries", EITHER)
            }
            (Spacing::Doubtful(row, _), None) => doubt(
                row,
                "one phrase or several entries",
                "put one space in a phrase, or give ⟨columns all⟩",
            ),
            (Spacing::Columns(alignment) | Spacing::Doubtful(_, alignment), _) => {
                layout(Parting::Aligned(alignment), true)
            }
            _ if matches!(rows[..], [only] if is_spaced_run(only)) => {
                Ok(Self { parting: Parting::Spaces, takes_all: true, clues })
            }
            _ => layout(Parting::Separators, false),
        }
    }

    /// Adds the entries of `line`. Says whether it had further columns that were left out.
    pub fn cut(&self, line: &Line, entries: &mut Vec<Entry>) -> bool {
        let row = &*sheltered(&line.text);
        let cells: Vec<_> = match &self.parting {
            Parting::Separators => table_cells(row),
            Parting::Commas => fields(split_definition(row).map_or(row, |(_, run)| run)).collect(),
            Parting::Spaces => row.split_whitespace().collect(),
            Parting::Aligned(alignment) => alignment.cells(row),
        };
        let typed = |cell: &str| &line.text[place_in(row, cell)];
        let entry = |cell: &&str| Entry::new(typed(cell), line.number);
        match &cells[..] {
            [] => entries.push(Entry::new(&line.text, line.number)),
            _ if self.takes_all => entries.extend(cells.iter().map(entry)),
            [word, clue, ..] if self.clues => {
                let clue = clue_at(&line.text, place_in(row, clue));
                entries.push(Entry { clue: Some(clue.into()), ..entry(word) });
            }
            [word, ..] => entries.push(entry(word)),
        }
        cells.len() > 1 && !self.takes_all && !self.clues
    }
}

/// The clue that starts with this `field` of `row`. If it is not quoted it may hold separators other
/// than the one before it, and commas that a space follows.
fn clue_at(row: &str, field: Range<usize>) -> String {
    let rest = &row[field.start..];
    let ends_clue = |&(at, it): &(usize, &str)| it == "\t" || !rest[at + 1..].starts_with(' ');
    match row[..field.start].trim_end_matches(' ').chars().last() {
        Some(separator) if SEPARATORS.contains(&separator) => {
            let end = rest.match_indices(separator).find(ends_clue);
            rest[..end.map_or(rest.len(), |(at, _)| at)].into()
        }
        _ => unescaped(row, &row[field]),
    }
}

const EITHER: &str = "give ⟨columns first⟩ or ⟨columns all⟩";

fn lettered(row: &str) -> impl Iterator<Item = &str> {
    fields(row).filter(|field| has_letters(field))
}

/// The cells that have letters. A definition runs to the end of the row, commas and all.
fn table_cells(row: &str) -> Vec<&str> {
    match lettered(row).next() {
        Some(first)
            if split_definition(first).is_some()
                && !row.contains('\t')
                && !row.starts_with('"') =>
        {
            marked_cells(row[place_in(row, first).start..].trim_end_matches(SEPARATORS))
        }
        _ => lettered(row).flat_map(marked_cells).collect(),
    }
}

/// Whether some row has several entries, and each entry has a mark, or a number in the cell before.
fn is_numbered_throughout(rows: &[&str]) -> bool {
    let mut numbers = HashSet::new();
    let mut is_numbered = |row: &str| {
        let mut before = None;
        fields(row).flat_map(marked_cells).all(|cell| match before.replace(cell) {
            _ if !has_letters(cell) => true,
            _ if split_mark(cell).is_some_and(|(mark, _)| mark != Mark::Initial) => true,
            before => {
                let number =
                    before.and_then(|it| it.trim_end_matches(['.', ')']).parse::<usize>().ok());
                number.is_some_and(|number| numbers.insert(number))
            }
        })
    };
    rows.iter().any(|row| table_cells(row).len() > 1)
        && rows.iter().all(|row| is_numbered(row))
        // Numbers that leave gaps are data, such as years.
        && (rows.len() == SAMPLE || numbers.iter().all(|&number| number <= numbers.len()))
}

fn is_typed_run(row: &str) -> bool {
    let run = split_definition(row).map_or(row, |(_, run)| run);
    row.contains(", ") && row.matches(',').count() > 1 && fields(run).all(|it| word_count(it) <= 2)
}

/// Whether `row` could be `pets: cat, dog, hen`, or more of such a run.
fn may_be_labelled(row: &str) -> bool {
    split_definition(row)
        .is_none_or(|(label, run)| row[label.len()..].starts_with(':') && is_typed_run(run))
}

fn is_spaced_run(row: &str) -> bool {
    let words =
        row.split_whitespace().filter(|word| has_letters(word) && !word.starts_with(['(', '[']));
    words.count() > 2 && split_definition(row).is_none() && split_mark(row).is_none()
}

/// Whether the later columns read as definitions: long phrases, or small letters after capitals.
fn has_prose(rows: &[&str], alignment: &Alignment) -> bool {
    let (mut first, mut later) = (0, 0);
    for cells in rows.iter().map(|row| alignment.cells(row)) {
        let mut counts = cells.into_iter().map(word_count);
        (first, later) = (first.max(counts.next().unwrap_or(0)), counts.fold(later, usize::max));
    }
    let is_headed = |row: &&str| matches!(alignment.cells(row)[..], [word, rest, ..] if is_headword(word) && !is_headword(rest));
    (later > 3 && later > first + 1) || rows.iter().all(is_headed)
}
