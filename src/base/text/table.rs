//! Tables as spreadsheets save them: quoted fields, under a header that names the columns.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::content_of;
use super::{Line, Lines, SEPARATORS, is_letter};
use crate::Result;
use crate::base::error::invalid;

/// A quoted field that is longer than this has lost its end.
const MAX_ROW_BYTES: usize = 8 << 20;

/// The unquoted fields of `row` that hold anything, whichever separators it uses.
pub(crate) fn fields(row: &str) -> impl Iterator<Item = &str> {
    let quoted = row.contains('"').then(|| split(row, separator_of(row)).0);
    let bare = quoted.is_none().then(|| row.split(SEPARATORS));
    let all = quoted.into_iter().flatten().chain(bare.into_iter().flatten());
    all.map(unquoted).filter(|field| !field.is_empty())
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
        let is_noun = |name: &str| {
            let name = unquoted(name);
            name.strip_suffix(['s', 'S']).unwrap_or(name).eq_ignore_ascii_case(noun)
        };
        [separator_of(header)].into_iter().chain(SEPARATORS).find_map(|separator| {
            Some(Self {
                separator,
                index: split(header, separator).0.into_iter().position(is_noun)?,
            })
        })
    }

    /// Its field in `row`, less its outer quotes and any comment. It is empty if the row is short.
    pub fn of(self, row: &str) -> &str {
        let field = match row.contains('"') {
            true => split(row, self.separator).0.get(self.index).copied(),
            false => row.split(self.separator).nth(self.index),
        };
        field.and_then(content_of).map_or("", unquoted)
    }
}

impl Lines<'_> {
    /// The next row, joined by spaces to the lines that a quoted field runs on to. In a table that
    /// has a `column`, a `#` within the row starts no comment, and empty fields keep their places.
    pub fn next_row(&mut self, column: Option<Column>) -> Result<Option<Line>> {
        let (mut row, content) = loop {
            let Some(line) = self.next_verbatim()? else { return Ok(None) };
            if let Some(content) = content_of(&line.text) {
                let start = content.as_ptr().addr() - line.text.as_ptr().addr();
                let content = start..start + content.len();
                break (line, content);
            }
        };
        let open = match column {
            _ if !row.text.contains('"') => None,
            Some(Column { separator, .. }) => split(&row.text, separator).1.then_some(separator),
            None => opened(&row.text[content.clone()]),
        };
        match open {
            Some(separator) => self.run_on(&mut row, separator)?,
            None if column.is_none() && content.len() < row.text.len() => {
                row.text = row.text[content].to_owned();
            }
            None => {}
        }
        Ok(Some(row))
    }

    fn run_on(&mut self, row: &mut Line, separator: char) -> Result<()> {
        while row.text.len() < MAX_ROW_BYTES
            && let Some(more) = self.next_verbatim()?
        {
            row.text.extend([" ", &more.text]);
            if !split(&format!("\"{}", more.text), separator).1 {
                return Ok(());
            }
        }
        Err(invalid!("a quote is never closed").at(self.place(row.number)))
    }
}

/// The separator of `row`, if it ends within quoted prose. With no header to show that the file is
/// a table, any other quote may be a mere character, as it is in a list of frequencies.
fn opened(row: &str) -> Option<char> {
    let separator = separator_of(row);
    let (fields, is_open) = split(row, separator);
    let [_, .., last] = fields[..] else { return None };
    (is_open && last.contains(is_letter) && !last.contains('\t')).then_some(separator)
}

/// The first separator in `row` that no quotes shelter.
fn separator_of(row: &str) -> char {
    let mut outside = row.split('"').step_by(2).chain([row]).flat_map(str::chars);
    outside.find(|c| SEPARATORS.contains(c)).unwrap_or(',')
}

/// The fields of `row` as they were written, and whether the last one's quotes are still open.
fn split(row: &str, separator: char) -> (Vec<&str>, bool) {
    thread_local! {
        /// A reader is slow to build, so one is kept for each separator.
        static READERS: RefCell<[Reader; 3]> =
            SEPARATORS.map(|it| ReaderBuilder::new().delimiter(it as u8).build()).into();
    }
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[SEPARATORS.iter().position(|&it| it == separator).unwrap_or(0)];
        reader.reset();
        let (mut fields, mut start, mut at, unused) = (Vec::new(), 0, 0, &mut [0; 256]);
        while at < row.len() {
            let (result, read, _) = reader.read_field(&row.as_bytes()[at..], unused);
            at += read;
            if let ReadFieldResult::Field { .. } = result {
                fields.push(&row[std::mem::replace(&mut start, at)..at - 1]);
            }
        }
        fields.push(&row[start..]);
        let is_open = reader.read_field(b"\n", unused).0 == ReadFieldResult::InputEmpty;
        (fields, is_open && !row.is_empty())
    })
}

fn unquoted(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || c == '"')
}
