//! The lines of a puzzle's file that hold something, and which of them could be rows.

use std::ops::Range;

use super::row::{Form, Row};
use crate::Locale;
use crate::base::text::Line;

pub(super) struct Text {
    pub lines: Vec<Line>,
    pub rows: Vec<Option<Row>>,
    /// For each line, whether a blank or ruled line separates it from the one before. In
    /// double-spaced text, where every line has a blank on both sides, the blanks do not count.
    is_parted: Vec<bool>,
}

impl Text {
    pub fn new(verbatim: Vec<Line>, locale: Option<Locale>) -> Self {
        let (mut lines, mut follows_blank, mut was_blank) = (Vec::new(), Vec::new(), true);
        for line in verbatim {
            let is_comment = line.is_comment();
            let is_ruled =
                |line: &Line| !line.text.contains(|c: char| c.is_alphanumeric() || c == '.');
            match line.into_content().filter(|line| !is_ruled(line)) {
                None => was_blank |= !is_comment,
                Some(line) => {
                    lines.push(line);
                    follows_blank.push(std::mem::take(&mut was_blank));
                }
            }
        }
        let is_alone =
            |at: usize| follows_blank[at] && follows_blank.get(at + 1).is_none_or(|&it| it);
        let is_parted =
            |at: usize| at == 0 || (follows_blank[at] && !(is_alone(at - 1) && is_alone(at)));
        let rows = lines.iter().map(|line| Row::of(&line.text, locale)).collect();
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

    pub fn truncate(&mut self, length: usize) {
        self.lines.truncate(length);
        self.rows.truncate(length);
        self.is_parted.truncate(length);
    }
}
