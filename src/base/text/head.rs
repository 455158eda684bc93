//! What lies above a table's data: its titles, and the header that names its columns.

use super::json::starts_json;
use super::row::{Gap, content_of};
use super::title::MAX_TITLES;
use super::{Fit, Row, Table, excerpt, is_capitalised, is_letter};
use crate::Result;
use crate::base::error::invalid;

/// What headers call columns that no reader wants.
const OTHER_NAMES: &[&str] =
    &["#", "id", "no", "count", "frequency", "freq", "rank", "pos", "category", "translation"];

/// What a reader takes from a table.
pub(crate) struct Names {
    /// What a row is.
    pub noun: &'static str,
    /// What a header or JSON may call each column that is wanted, the best name first.
    pub columns: &'static [&'static [&'static str]],
    /// Whether a name would do as data, so that it takes more to show that a row is a header.
    pub could_be_data: bool,
}

impl Names {
    /// Which of `fields` has the best of `names` or its plural, in any case.
    pub(super) fn position<'a>(
        names: &[&str],
        fields: impl Iterator<Item = &'a str> + Clone,
    ) -> Option<usize> {
        let is = |field: &str, name: &str| {
            let singular = field.strip_suffix(['s', 'S']).unwrap_or(field);
            singular.eq_ignore_ascii_case(name) || field.eq_ignore_ascii_case(name)
        };
        names.iter().find_map(|name| fields.clone().position(|field| is(field, name)))
    }

    pub fn knows(&self, field: &str) -> bool {
        let mut names = self.columns.iter().copied().chain([OTHER_NAMES]);
        names.any(|names| Self::position(names, [field].into_iter()).is_some())
    }

    /// Where `row` has the usual name of the first column.
    pub fn named_in(&self, row: &Row) -> Option<usize> {
        Self::position(&self.columns[0][..self.columns[0].len().min(2)], row.fields())
    }

    /// Whether `row` is the header of those `below`.
    fn heads(&self, row: &Row, below: &[Row]) -> bool {
        let is_named = Self::position(self.columns[0], row.fields()).is_some();
        if !self.could_be_data || row.filled().any(is_number) {
            return is_named && !self.could_be_data;
        }
        let (width, known) =
            (row.filled().count(), row.filled().filter(|it| self.knows(it)).count());
        let is_above_numbers = |(at, name): (usize, &str)| {
            let mut column = below.iter().filter_map(|row| row.fields().nth(at));
            !name.is_empty()
                && column.clone().any(is_number)
                && column.all(|it| !it.contains(is_letter))
        };
        // `oak,word,ash` above `elm,fir` may be five words.
        let is_bare = |row: &Row| row.filled().all(|field| field.chars().all(char::is_lowercase));
        let is_placed = |at| at == 0 || width == 2 || !is_bare(row) || !below.iter().all(is_bare);
        is_ruled(row, below)
            || is_named && known > if row.is_typed() { width / 2 } else { 1 }
            || !row.is_typed()
                && width > 1
                && !below.is_empty()
                && (self.named_in(row).is_some_and(is_placed)
                    || row.fields().take(100).enumerate().any(is_above_numbers))
    }
}

/// Whether Markdown's rule lies below `row`, and no other row has one.
fn is_ruled(row: &Row, below: &[Row]) -> bool {
    let mut gaps = [row].into_iter().chain(below).enumerate();
    !below.is_empty() && gaps.all(|(at, row)| (row.gap == Gap::Rule) == (at == 1))
}

/// Where a table has the wanted columns.
pub(super) struct Header {
    pub separator: char,
    width: usize,
    columns: Vec<Option<usize>>,
}

impl Header {
    /// None unless `row` names the first column, just once, among others.
    fn of(row: &Row, names: &Names) -> Option<Self> {
        let columns: Vec<_> =
            names.columns.iter().map(|it| Names::position(it, row.fields())).collect();
        let first = row.fields().nth(columns[0]?);
        let width = row.fields().enumerate().filter(|(_, it)| !it.is_empty()).last()?.0 + 1;
        let is_plain = names.could_be_data
            || !columns.contains(&None)
                && row.fields().filter(|&it| Some(it) == first).count() == 1;
        Some(Self { separator: row.separator.filter(|_| width > 1 && is_plain)?, width, columns })
    }

    pub fn columns_of(&self, mut row: Row, names: &Names) -> Row {
        row.narrow(self.width);
        // The last column may be a die's faces, or a number with a comma: the reader must judge.
        let runs_over =
            row.fields().skip(self.width).any(|it| (1..3).contains(&it.len()) || is_number(it));
        if runs_over && !names.could_be_data && self.columns.contains(&Some(self.width - 1)) {
            return row;
        }
        let field = |at: &Option<usize>| at.and_then(|at| row.fields().nth(at)).unwrap_or_default();
        let mut fields: Vec<String> = self.columns.iter().map(|at| field(at).into()).collect();
        fields[0] = content_of(&fields[0]).unwrap_or_default().into();
        Row { gap: row.gap, ..Row::named(row.number, fields) }
    }
}

impl Row {
    fn as_title(&self) -> String {
        let is_mark = |c: char| c.is_whitespace() || "=*~-\":,;".contains(c);
        self.text.trim_matches(is_mark).into()
    }

    pub(super) fn named(number: usize, fields: Vec<String>) -> Self {
        Self { number, text: fields[0].clone(), is_named: true, fields, ..Self::default() }
    }
}

impl Table<'_> {
    /// Passes over the titles and the header that `sample` starts with, with a note of each.
    /// `fit` is as for [`titles`](super::Lines::titles). A row that is in doubt is passed over too.
    pub fn pass_head(&mut self, sample: &[Row], fit: &dyn Fn(&Row, &[Row]) -> Fit) -> Result<()> {
        let start = &sample[..if self.is_json() { 0 } else { sample.len().min(MAX_TITLES + 1) }];
        if let Some(row) =
            start.iter().skip(1).find(|row| row.text.contains('"') && starts_json(&row.text))
        {
            self.next();
            let error = invalid!("JSON is read only if the file starts with it");
            return Err(error
                .with_remedy("take out the lines above")
                .at(self.lines.place(row.number)));
        }
        let is_header = |&at: &usize| {
            let (row, below, width) = (&sample[at], &sample[at + 1..], sample[at].filled().count());
            let is_sure =
                is_ruled(row, below) || width > 1 && row.filled().all(|it| self.names.knows(it));
            let is_title = |above: &Row| {
                above.filled().count() < width || is_sure && is_capitalised(&above.text)
            };
            sample[..at].iter().all(is_title) && self.names.heads(row, below)
        };
        if let Some(at) = (0..start.len()).rfind(is_header) {
            self.by_ref().take(at + 1).for_each(drop);
            sample[..=at].iter().for_each(|row| self.note_heading(row));
            self.title = sample[..at].first().map(Row::as_title);
            self.header = Header::of(&sample[at], self.names);
        } else if !start.is_empty() {
            let titles =
                self.lines.titles(sample, self.names.noun, fit).inspect_err(|_| _ = self.next())?;
            self.title = sample[..titles].first().map(Row::as_title);
            self.headings += self.by_ref().take(titles).count();
        }
        Ok(())
    }

    /// Counts `row` as no data, and notes it.
    pub fn note_heading(&mut self, row: &Row) {
        self.headings += 1;
        self.lines.note(row.number, format_args!("{} is taken as a heading", excerpt(&row.text)));
    }

    /// Whether `row` is the last, and a spreadsheet's `Total` with its figures.
    pub(super) fn is_total(&mut self, row: &Row) -> bool {
        let is_total = row.separator.is_some()
            && row.text.contains("Total")
            && row.lettered().eq(["Total"])
            && row.filled().any(is_number)
            && self.sample(1).is_empty();
        if is_total {
            self.note_heading(row);
        }
        is_total
    }
}

fn is_number(field: &str) -> bool {
    field.contains(char::is_numeric) && !field.contains(is_letter)
}
