//! Reading a shape that is drawn in text.
//!
//! Its lines are read verbatim, since `#` and leading spaces are what it is made of.

use std::path::Path;
use std::str::FromStr;

use super::Shape;
use super::shape::{Mask, Outline};
use crate::base::error::invalid;
use crate::base::text::{Line, Lines, SEPARATORS, excerpt};
use crate::{Error, Result, Size};

const MARKS: &str = "#*xXoO@+1█■●";
const GAPS: &str = " \u{a0}.-_0·";
const MAX_MEBIBYTES: u64 = 8;

impl Shape {
    /// Reads a drawing from the file at `path`.
    pub fn read(path: impl AsRef<Path>) -> Result<Self> {
        Self::from_lines(Lines::open(path.as_ref())?)
    }

    fn from_lines(lines: Lines) -> Result<Self> {
        let mut lines = lines.at_most(MAX_MEBIBYTES);
        let (mut marks, mut rows, mut is_spaced) = (Vec::new(), 0, true);
        while let Some(Line { number, text }) = lines.next_verbatim()? {
            let line =
                text.trim_end_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
            if line.trim_matches('"').is_empty() || is_remark(line, rows == 0) {
                continue;
            }
            let cells = cells_of(line).map_err(|error| error.at(lines.place(number)))?;
            is_spaced &= cells.iter().skip(1).step_by(2).all(|c| c.is_whitespace());
            let marked = cells.iter().enumerate().filter(|&(_, &c)| MARKS.contains(c));
            marks.extend(marked.map(|(col, _)| (rows, col)));
            rows += 1;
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
        Self::from_lines(Lines::new("the shape", text.as_bytes())?)
    }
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

/// Whether `line` is a comment, or a title above the drawing: it has letters that are no marks.
fn is_remark(line: &str, is_above: bool) -> bool {
    let is_prose = |c: &char| c.is_alphabetic() && !MARKS.contains(*c);
    let mut letters: Vec<_> = line.chars().filter(is_prose).collect();
    letters.dedup();
    let is_row_of_table = line.split(SEPARATORS).any(|field| field.trim().chars().count() < 2);
    letters.len() > 1 && !is_row_of_table && (is_above || line.starts_with("# "))
}

/// The least rectangle around `marks`, with them open.
fn cropped(marks: &[(usize, usize)]) -> Result<Mask> {
    let (Some(&(top, _)), Some(&(bottom, _))) = (marks.first(), marks.last()) else {
        return Err(invalid!("the shape has no cells").with_remedy("draw them with # or x"));
    };
    let (left, right) = marks
        .iter()
        .fold((usize::MAX, 0), |(left, right), &(_, col)| (left.min(col), right.max(col)));
    let size = Size::new(bottom - top + 1, right - left + 1)?;
    let mut open = vec![false; size.cells()];
    marks.iter().for_each(|(row, col)| open[(row - top) * size.cols() + col - left] = true);
    Ok(Mask { size, open })
}
