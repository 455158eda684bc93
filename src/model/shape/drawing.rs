//! Reading a shape that is drawn in text.
//!
//! Its lines are read verbatim, since `#` and leading spaces are what it is made of.

use std::str::FromStr;

use super::{Mask, Outline, Shape};
use crate::base::error::invalid;
use crate::base::text::{Fit, Lines, Row, SEPARATORS, TextFile, excerpt};
use crate::model::rows::Rows;
use crate::{Error, Result, Size};

const MARKS: &str = "#*xXoO@+1█■●";
const GAPS: &str = " \u{a0}.-_0·";
const MAX_MEBIBYTES: u64 = 8;

impl Shape {
    /// The shape called `name`, or drawn in the file at that path, or else in rows joined by `/`.
    pub(crate) fn open(name: impl Into<TextFile>) -> Result<Self> {
        let file = name.into();
        let text = file.input.typed();
        match Self::named(text) {
            Some(shape) => Ok(shape),
            None if file.input.is_at_hand() => Self::read(file),
            None if is_rows(text) => Self::from_rows(text),
            None if file.input.exists() => Self::read(file),
            None => Err(invalid!(
                "⟨shape⟩ {}: neither a file nor one of {}",
                file.name(),
                Self::names().collect::<Vec<_>>().join(", ")
            )),
        }
    }

    /// Reads a drawing from a file.
    fn read(file: impl Into<TextFile>) -> Result<Self> {
        Self::from_lines(Lines::open(file)?)
    }

    /// Whether `text` is a shape by itself, and so names no file.
    pub(crate) fn is_spelt_out(text: &str) -> bool {
        Self::named(text).is_some() || is_rows(text)
    }

    fn from_rows(text: &str) -> Result<Self> {
        let mut rows = Rows::new("cell");
        for row in text.trim().trim_end_matches('/').split('/') {
            let cells = cells_of(row)?.into_iter().filter(|cell| !cell.is_whitespace());
            let cells = cells.map(|cell| MARKS.contains(cell)).collect();
            rows.push(Ok(cells)).map_err(|error| error.at("the shape"))?;
        }
        let (size, open) = rows.finish()?;
        open.contains(&true)
            .then_some(Self(Outline::Drawn(Mask { size, open })))
            .ok_or_else(no_cells)
    }

    fn from_lines(lines: Lines) -> Result<Self> {
        let (mut lines, mut drawn) = (lines.at_most(MAX_MEBIBYTES), Vec::new());
        while let Some(mut line) = lines.next_line()? {
            let is_padding = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
            line.text.truncate(line.text.trim_end_matches(is_padding).len());
            let is_comment = line.text.starts_with("# ") && is_prose(&line.text);
            if !line.text.trim_matches('"').is_empty() && !is_comment {
                drawn.push(Row::new(line.number, line.text));
            }
        }
        let fit = |row: &Row, _: &[Row]| if is_prose(&row.text) { Fit::Never } else { Fit::Surely };
        let titles = lines.titles(&drawn[..drawn.len().min(10)], "row", &fit)?;
        if let [only] = &drawn[titles..]
            && is_rows(&only.text)
        {
            return Self::from_rows(&only.text).map_err(|error| error.at(lines.place(only.number)));
        }
        let (mut marks, mut is_spaced) = (Vec::new(), true);
        for (row, &Row { number, text: ref line, .. }) in drawn[titles..].iter().enumerate() {
            let cells = cells_of(line).map_err(|error| error.at(lines.place(number)))?;
            is_spaced &= cells.iter().skip(1).step_by(2).all(|c| c.is_whitespace());
            let marked = cells.iter().enumerate().filter(|&(_, &c)| MARKS.contains(c));
            marks.extend(marked.map(|(col, _)| (row, col)));
        }
        if is_spaced {
            marks.iter_mut().for_each(|(_, col)| *col /= 2);
        }
        cropped(&marks)
            .map(|mask| Self(Outline::Drawn(mask)))
            .map_err(|error| error.at(lines.name()))
    }
}

impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match Self::named(text) {
            Some(shape) => Ok(shape),
            None if is_rows(text) => Self::from_rows(text),
            None => Self::from_lines(Lines::new("the shape", text.as_bytes())?),
        }
    }
}

fn is_rows(text: &str) -> bool {
    text.contains('/') && text.split('/').all(|row| cells_of(row).is_ok())
}

fn no_cells() -> Error {
    invalid!("the shape has no cells").with_remedy("draw them with # or x")
}

/// A mark or a gap for each cell of a row, which may come from a spreadsheet.
fn cells_of(line: &str) -> Result<Vec<char>> {
    let cell = |text: &str| match text.parse() {
        Ok(c) if MARKS.contains(c) || GAPS.contains(c) => Ok(c),
        _ if text.is_empty() => Ok(' '),
        _ => Err(invalid!("{} is neither a cell (# or x) nor a gap (. or a space)", excerpt(text))),
    };
    match line.contains(SEPARATORS) {
        true => line.split(SEPARATORS).map(|field| cell(field.trim().trim_matches('"'))).collect(),
        false => line.matches(|c| c != '"').map(cell).collect(),
    }
}

/// Whether `line` has several letters that are no marks, and so is more than a slip.
fn is_prose(line: &str) -> bool {
    let mut letters: Vec<_> =
        line.matches(|c: char| c.is_alphabetic() && !MARKS.contains(c)).collect();
    letters.dedup();
    letters.len() > 1
}

/// The least rectangle around `marks`, with them open.
fn cropped(marks: &[(usize, usize)]) -> Result<Mask> {
    let (Some(&(top, _)), Some(&(bottom, _))) = (marks.first(), marks.last()) else {
        return Err(no_cells());
    };
    let (left, right) = marks
        .iter()
        .fold((usize::MAX, 0), |(left, right), &(_, col)| (left.min(col), right.max(col)));
    let size = Size::new(bottom - top + 1, right - left + 1)?;
    let mut open = vec![false; size.cells()];
    marks.iter().for_each(|(row, col)| open[(row - top) * size.cols() + col - left] = true);
    Ok(Mask { size, open })
}
