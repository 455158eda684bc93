//! The lines of a puzzle's file that hold something, and which of them could be rows.

use std::ops::Range;

use super::row::{Form, Letters};
use crate::Locale;
use crate::base::text::{Gap, Line, Row};

pub(super) struct Text {
    pub lines: Vec<Row>,
    pub rows: Vec<Option<Letters>>,
    /// For each line, whether a blank or ruled line separates it from the one before. In
    /// double-spaced text, where every line has a blank on both sides, the blanks do not count.
    is_parted: Vec<bool>,
}

impl Text {
    pub fn new(verbatim: Vec<Line>, locale: Option<Locale>) -> Self {
        let (mut lines, mut follows_blank, mut was_blank) = (Vec::new(), Vec::new(), true);
        for line in verbatim {
            let is_ruled =
                |row: &Row| !row.text.contains(|c: char| c.is_alphanumeric() || c == '.');
            match Row::parse(line, None) {
                Ok(row) if !is_ruled(&row) => {
                    lines.push(row);
                    follows_blank.push(std::mem::take(&mut was_blank));
                }
                // Markdown has its rule below the first row of a grid.
                Err(Gap::None | Gap::Rule) => {}
                _ => was_blank = true,
            }
        }
        let is_alone =
            |at: usize| follows_blank[at] && follows_blank.get(at + 1).is_none_or(|&it| it);
        let is_parted =
            |at: usize| at == 0 || (follows_blank[at] && !(is_alone(at - 1) && is_alone(at)));
        let rows = lines.iter().map(|line| Letters::of(&line.text, locale)).collect();
        Self { rows, is_parted: (0..lines.len()).map(is_parted).collect(), lines }
    }

    pub fn form(&self, at: usize) -> Option<Form> {
        Some(self.rows.get(at)?.as_ref()?.form)
    }

    /// Whether nothing lies between line `at` and the one before.
    pub fn runs_on(&self, at: usize) -> bool {
        self.is_parted.get(at) == Some(&false)
    }

    /// The stretches of two lines or more that have one form, and run on.
    pub fn blocks(&self) -> Vec<Range<usize>> {
        let places: Vec<_> = (0..self.lines.len()).collect();
        let are_alike = |&a: &usize, &b: &usize| {
            self.form(a).is_some() && self.form(a) == self.form(b) && self.runs_on(b)
        };
        let blocks = places.chunk_by(are_alike).filter(|block| block.len() > 1);
        blocks.map(|block| block[0]..block[0] + block.len()).collect()
    }

    /// The lines just above and below `span`, each with whether it touches the span.
    pub fn neighbours(&self, span: &Range<usize>) -> impl Iterator<Item = (usize, bool)> + use<> {
        let above = span.start.checked_sub(1).map(|at| (at, self.runs_on(span.start)));
        let below = (span.end < self.lines.len()).then(|| (span.end, self.runs_on(span.end)));
        above.into_iter().chain(below)
    }

    /// Takes the lines from `at` on, as a text of their own.
    pub fn split_off(&mut self, at: usize) -> Self {
        let mut is_parted = self.is_parted.split_off(at);
        is_parted[0] = true;
        Self { lines: self.lines.split_off(at), rows: self.rows.split_off(at), is_parted }
    }
}
