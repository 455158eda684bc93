//! Cutting the rows of a list with no header into cells, and telling which of them are entries.

use std::collections::HashSet;

use super::entry::{is_headword, split_definition, split_headword};
use super::marks::{Mark, split_mark};
use super::{Purpose, has_letters, is_run, word_count};
use crate::Result;
use crate::base::text::{Row, SEPARATORS, Table, is_letter, parts};

/// How a file arranges its entries.
#[derive(Default)]
pub(super) struct Layout {
    purpose: Purpose,
    takes_all: bool,
    /// The line of the first row, and whether each row is like `pets: cat, dog, hen`.
    first: usize,
    has_labels: bool,
    /// Where spaces line up columns, in characters. Then two spaces part cells anywhere.
    offsets: Option<Vec<usize>>,
}

impl Layout {
    /// The layout of `rows`, which start `table`. They are left [prepared](Self::prepared).
    pub fn of(table: &Table, rows: &mut [Row], purpose: Purpose) -> Result<Self> {
        let first = rows.first().map_or(0, |row| row.number);
        let mut layout = Self { purpose, first, ..Self::default() };
        let is_open = purpose.takes_all.is_none() && !purpose.clues;
        let doubt = |line, readings| {
            let decides = match purpose.is_puzzle {
                true => "give ⟨columns first⟩ or ⟨columns all⟩",
                false => {
                    "put each word on a line, or a header on top that has `word` for the words"
                }
            };
            Err(table.lines.doubt(line, readings, decides))
        };
        let is_labelled = |row: &Row| {
            split_definition(&row.text)
                .map(|(_, run)| row.text.contains(": ") && is_run(&Row::new(0, run.into())))
        };
        rows.iter_mut().for_each(|row| *row = layout.prepared(row.clone()));
        if purpose.is_puzzle
            && rows.first().and_then(is_labelled) == Some(true)
            && rows.iter().flat_map(is_labelled).all(|it| it)
        {
            if is_open {
                return doubt(first, "a word and its clue, or a label and its words");
            }
            layout.has_labels = purpose.takes_all == Some(true) && !purpose.clues;
        }
        if !purpose.clues
            && !table.is_json()
            && rows.iter().all(|row| layout.all_cells(row).len() < 2)
        {
            layout.offsets = match alignment(rows, purpose) {
                Err(line) if is_open => {
                    let decides = "put one space in a phrase, or give ⟨columns all⟩";
                    return Err(table.lines.doubt(line, "one phrase or several entries", decides));
                }
                offsets => offsets.unwrap_or(Some(Vec::new())),
            };
        }

        let wide = rows
            .iter()
            .map(|row| (row, layout.all_cells(row)))
            .filter(|(_, cells)| cells.len() > 1);
        let (wide, cells): (Vec<_>, Vec<_>) = wide.unzip();
        let Some(top) = wide.first() else {
            return Ok(Self { takes_all: layout.has_labels, ..layout });
        };
        let (is_aligned, has_remarks) = (layout.offsets.is_some(), has_remarks(&cells, purpose));
        let is_one_line =
            rows.len() == 1 && (purpose.is_puzzle || cells[0].len() > 2 || !has_remarks);
        let is_listed = !has_classes(&cells)
            && (is_run(top) && (purpose.is_puzzle || !has_remarks) || is_aligned && !has_remarks);
        let takes_all = !purpose.clues
            && (is_one_line && !is_aligned
                || purpose.takes_all.unwrap_or(is_listed || !is_aligned && is_numbered(rows)));
        if !takes_all && top.number == first && may_be_header(&cells, rows.len()) {
            let decides = "start a header with #, or put one on top that has `word` for the words";
            return Err(table.lines.doubt(first, "a header or an entry", decides));
        }
        let is_settled = (has_remarks || has_classes(&cells)) && !(is_aligned && purpose.is_puzzle);
        if is_open && !takes_all && !is_settled {
            return doubt(top.number, "a word and a remark, or several words");
        }
        Ok(Self { takes_all, ..layout })
    }

    /// `row` less any label, such as `Words:`, and with a clue that has commas made one field.
    pub fn prepared(&self, mut row: Row) -> Row {
        if self.purpose.clues && !row.is_named {
            let word = row.fields().position(has_letters).unwrap_or(0);
            row.narrow(word + 2);
        }
        let is_label = |(label, run): &(&str, &str)| {
            self.has_labels
                || label.to_lowercase().split(' ').any(|it| it == "words")
                    && (label.starts_with(char::is_uppercase) || run.contains(','))
        };
        let may_have_label = self.has_labels || row.number == self.first;
        match may_have_label.then(|| split_definition(&row.text)).flatten().filter(is_label) {
            Some((_, run)) if !run.is_empty() => Row::new(row.number, run.into()),
            _ => row,
        }
    }

    /// The cells of `row` that are entries, each with the next if that is none.
    pub fn cells<'a>(&self, row: &'a Row) -> Vec<(&'a str, &'a str)> {
        match &self.all_cells(row)[..] {
            [] => vec![(&row.text, "")],
            cells if self.takes_all => {
                cells.iter().flat_map(|it| row.run(it)).map(|it| (it, "")).collect()
            }
            [cell, rest @ ..] => vec![(cell, rest.first().unwrap_or(&""))],
        }
    }

    /// The cells that have letters. A definition runs to the end of the row, commas and all.
    fn all_cells<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        let is_defined = |first: &&str| {
            row.is_prose() && split_definition(first).or(split_headword(first)).is_some()
        };
        let cells = match row.lettered().next().filter(is_defined).and_then(|it| row.text.find(it))
        {
            Some(start) => vec![row.text[start..].trim_end_matches(SEPARATORS)],
            None => row.lettered().collect(),
        };
        cells.into_iter().flat_map(|cell| self.spread(cell)).filter(|it| has_letters(it)).collect()
    }

    /// `text` cut where a column lines up, or a mark like its first starts an entry: `1. oak 3. fern`.
    fn spread<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mark = split_mark(text).map(|(mark, _)| mark);
        let gaps = if mark.is_some() || self.offsets.is_some() { gaps(text) } else { Vec::new() };
        let is_defined = !gaps.is_empty() && split_definition(text).is_some();
        let offsets = self.offsets.as_ref().filter(|_| !is_defined);
        let is_usual = |gap: &Gap| offsets.is_some_and(|it| it.contains(&gap.offset));
        let is_aligned = gaps.iter().all(|gap| gap.spaces == 1 || is_usual(gap));
        let starts_cell = |gap: &&Gap| {
            // An entry's mark is near its start, so a long row is not searched again and again.
            let cell = &text[gap.byte..text.floor_char_boundary(gap.byte + 40)];
            let is_marked = mark.is_some()
                && split_mark(cell).map(|(mark, _)| mark) == mark
                && (mark != Some(Mark::Bullet) || cell.chars().next() == text.chars().next())
                && (gap.spaces > 1
                    || !is_defined && !matches!(mark, Some(Mark::Initial | Mark::Digits)));
            is_marked
                || offsets.is_some()
                    && !cell.starts_with(['(', '[', '{'])
                    && (gap.spaces > 1 || is_aligned && is_usual(gap))
        };
        let (ends, mut from) = (gaps.iter().filter(starts_cell).map(|gap| gap.byte), 0);
        ends.chain([text.len()])
            .map(|to| text[std::mem::replace(&mut from, to)..to].trim())
            .collect()
    }
}

/// A place after spaces, with an entry's letters before it and more after.
struct Gap {
    byte: usize,
    /// In characters.
    offset: usize,
    spaces: usize,
}

fn gaps(text: &str) -> Vec<Gap> {
    let entry = split_mark(text).map_or(0, |(_, rest)| text.len() - rest.len());
    let letters =
        text.find(is_letter).unwrap_or(0).max(entry) + 1..=text.rfind(is_letter).unwrap_or(0);
    let (mut gaps, mut spaces) = (Vec::new(), 0);
    for (offset, (byte, c)) in text.char_indices().enumerate() {
        let is_space = c == ' ' || c == '\u{a0}';
        gaps.extend((spaces > 0 && !is_space && letters.contains(&byte)).then_some(Gap {
            byte,
            offset,
            spaces,
        }));
        spaces = if is_space { spaces + 1 } else { 0 };
    }
    gaps
}

/// Where spaces line up the columns of `rows`, if they do; or the line with a wide gap that no
/// other bears out. Three words on the only line of a puzzle's list are columns too.
fn alignment(rows: &[Row], purpose: Purpose) -> Result<Option<Vec<usize>>, usize> {
    let undefined =
        |row: &Row| split_definition(&row.text).map_or_else(|| gaps(&row.text), |_| Vec::new());
    let all: Vec<_> = rows.iter().map(undefined).collect();
    let rows_with =
        |test: &dyn Fn(&Gap) -> bool| all.iter().filter(|row| row.iter().any(test)).count();
    let parted = rows_with(&|gap| gap.spaces > 1);
    let is_usual = |&offset: &usize| {
        2 * rows_with(&|gap| gap.offset == offset && gap.spaces > 1) > parted
            && rows_with(&|gap| gap.offset == offset) > 1
    };
    let first = all.iter().take(4).flatten().filter(|gap| gap.spaces > 1).take(100);
    let offsets: Vec<_> = first.map(|gap| gap.offset).filter(is_usual).collect();
    match (all.iter().position(|row| row.iter().any(|gap| gap.spaces > 2)), rows) {
        _ if parted > 1 && (!offsets.is_empty() || 2 * parted > rows.len()) => Ok(Some(offsets)),
        _ if !purpose.is_puzzle => Ok(None),
        (Some(at), _) if !offsets.is_empty() || at == 0 && rows.len() < 3 => Ok(Some(offsets)),
        (Some(at), _) => Err(rows[at].number),
        (None, [only])
            if split_mark(&only.text).is_none()
                && parts(&only.text, &[' ']).filter(|it| it.starts_with(is_letter)).count() > 2 =>
        {
            Ok(Some(all[0].iter().take(10_000).map(|gap| gap.offset).collect()))
        }
        (None, _) => Ok(None),
    }
}

/// Whether the later cells of `rows` are remarks on the first: phrases, or text that no entry has.
fn has_remarks(rows: &[Vec<&str>], purpose: Purpose) -> bool {
    let later = || rows.iter().flat_map(|cells| &cells[1..]);
    let is_no_entry = |cell: &&&str| {
        cell.len() == 1 || cell.ends_with([':', '.', '!', '?']) || cell.contains(['/', '=', '_'])
    };
    let longest = rows.iter().map(|cells| word_count(cells[0])).max().filter(|_| purpose.is_puzzle);
    let remarks =
        later().filter(|it| word_count(it) > longest.unwrap_or(1) || is_no_entry(it)).count();
    let is_headed = rows.iter().all(|cells| is_headword(cells[0]) && !is_headword(cells[1]));
    is_headed
        || match purpose.is_puzzle {
            true => 2 * remarks + usize::from(later().any(|it| is_no_entry(&it))) > later().count(),
            false => 4 * remarks > later().count(),
        }
}

/// Whether the later cells of `rows` repeat, as parts of speech do.
fn has_classes(rows: &[Vec<&str>]) -> bool {
    let later = || rows.iter().flat_map(|cells| &cells[1..]);
    rows.len() > 1 && 3 * later().collect::<HashSet<_>>().len() <= 2 * later().count()
}

/// Whether the first of `rows`, which are `count` with the narrow ones, is like names of columns:
/// single words above phrases, or capitalised ones above lower case.
fn may_be_header(rows: &[Vec<&str>], count: usize) -> bool {
    let is_titled = |cells: &Vec<&str>| cells.iter().all(|it| it.starts_with(char::is_uppercase));
    let phrases =
        rows.iter().filter(|cells| cells[1..].iter().any(|it| word_count(it) > 1)).count();
    rows[0].iter().all(|cell| cell.chars().all(|c| is_letter(c) || c == '_'))
        && (2 * phrases >= count.max(3)
            || is_titled(&rows[0]) && rows.len() > 1 && !rows[1..].iter().any(is_titled))
}

/// Whether each cell has a mark, or its number in the field before. Numbers that leave gaps are
/// data, such as years.
fn is_numbered(rows: &[Row]) -> bool {
    let fields = rows.iter().filter(|row| row.lettered().count() > 1).flat_map(Row::lettered);
    let unmarked =
        fields.filter(|it| split_mark(it).is_none_or(|(mark, _)| mark == Mark::Initial)).count();
    let numbers =
        rows.iter().flat_map(Row::fields).flat_map(|it| it.trim_end_matches(['.', ')']).parse());
    let numbers: HashSet<usize> = numbers.collect();
    unmarked == 0 || numbers.len() == unmarked && numbers.iter().all(|&number| number <= unmarked)
}
