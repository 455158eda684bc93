//! Setting words, clues or a key in columns.

use std::ops::{Range, RangeInclusive};

use crate::report::drawing::{Align, Mark, Shaper};

/// From one line to the next, in ems.
const LEADING: f32 = 1.5;
/// The space between columns, in ems.
const GUTTER: f32 = 2.0;
/// What a box to tick takes, with the space after it, in ems.
const BOX: f32 = 1.3;

/// What is written of a word.
pub(super) struct Entry {
    pub text: String,
    /// The letters that a line after it must have room for; 0 for no line.
    pub answer: usize,
}

impl Entry {
    pub fn plain(text: String) -> Self {
        Self { text, answer: 0 }
    }

    /// The least length of its line, in ems.
    fn line(&self) -> f32 {
        if self.answer == 0 { 0.0 } else { 2.0 + 0.7 * self.answer.min(20) as f32 }
    }
}

/// The entries of a list, and the room that they have.
pub(super) struct List<'a> {
    pub shaper: &'a Shaper,
    pub entries: &'a [Entry],
    pub has_boxes: bool,
    /// Whether the columns, and the text in them, start on the right.
    pub is_mirrored: bool,
    /// The left edge of the room, and its width.
    pub across: (f32, f32),
}

/// A list in one size of type. It is read down each column, then across.
pub(super) struct Columns<'a> {
    list: &'a List<'a>,
    size: f32,
    /// From one line to the next.
    leading: f32,
    count: usize,
    /// Of one column, with its boxes.
    width: f32,
    /// The lines of each entry.
    entries: Vec<Vec<String>>,
}

impl<'a> List<'a> {
    /// In the largest of `sizes` that fits within `height`, or else in the smallest.
    pub fn fitting(&'a self, sizes: RangeInclusive<u8>, height: f32) -> Columns<'a> {
        let widest = self
            .entries
            .iter()
            .map(|it| self.shaper.width(&it.text) + it.line())
            .fold(3.0, f32::max);
        let mut settings = sizes.clone().rev().map(|size| self.at_size(size.into(), widest));
        let fitting = settings.find(|it| it.fitting(0, height).end == self.entries.len());
        fitting.unwrap_or_else(|| self.at_size(f32::from(*sizes.start()), widest))
    }

    fn indent(&self) -> f32 {
        if self.has_boxes { BOX } else { 0.0 }
    }

    fn at_size(&'a self, size: f32, widest: f32) -> Columns<'a> {
        let (room, gutter) = (self.across.1, GUTTER * size);
        let width = room.min((widest + self.indent()) * size);
        let count = ((room + gutter) / (width + gutter)).max(1.0) as usize;
        let lines = |entry: &Entry| {
            let ems = room / size - self.indent();
            let mut lines = if width < room {
                vec![entry.text.clone()]
            } else {
                self.shaper.wrap(&entry.text, ems)
            };
            let is_full = lines
                .last()
                .is_some_and(|last| self.shaper.width(last) + entry.line() > ems + 0.01);
            lines.extend((is_full && entry.answer > 0).then(String::new));
            lines
        };
        // A line to write on needs more height than one of type.
        let leading = size
            * if self.entries.iter().any(|it| it.answer > 0) { 1.25 * LEADING } else { LEADING };
        Columns {
            list: self,
            size,
            leading,
            count,
            width,
            entries: self.entries.iter().map(lines).collect(),
        }
    }
}

impl Columns<'_> {
    /// The entries from `first` on that fit within `height`.
    pub fn fitting(&self, first: usize, height: f32) -> Range<usize> {
        let rows = (height / self.leading) as usize;
        let mut lines = 0;
        let fits = |entry: &&Vec<_>| {
            lines += entry.len();
            lines <= rows * self.count
        };
        first..first + self.entries[first..].iter().take_while(fits).count()
    }

    pub fn height(&self, entries: Range<usize>) -> f32 {
        self.rows(entries) as f32 * self.leading
    }

    /// Entries wrap only when there is one column, so none is split between two columns.
    fn rows(&self, entries: Range<usize>) -> usize {
        self.entries[entries].iter().map(Vec::len).sum::<usize>().div_ceil(self.count)
    }

    /// `entries` as a block that is centred in its room, below `top`.
    pub fn marks(&self, entries: Range<usize>, top: f32) -> Vec<Mark> {
        let (list, size, rows) = (self.list, self.size, self.rows(entries.clone()).max(1));
        let (pitch, middle) = (self.width + GUTTER * size, list.across.0 + list.across.1 / 2.0);
        let half = (entries.len().div_ceil(rows) as f32 * pitch - GUTTER * size) / 2.0;
        let (way, align) = if list.is_mirrored { (-1.0, Align::Right) } else { (1.0, Align::Left) };
        let lines = entries
            .flat_map(|entry| self.entries[entry].iter().enumerate().map(move |it| (entry, it)));
        let mut marks = Vec::new();
        for (index, (entry, (line, text))) in lines.enumerate() {
            let x = |ems: f32| middle + way * ((index / rows) as f32 * pitch - half + ems * size);
            let y = top + (index % rows) as f32 * self.leading + size;
            if list.has_boxes && line == 0 {
                marks.push(Mark::Box {
                    at: (x(0.0).min(x(0.8)), y - 0.76 * size),
                    side: 0.8 * size,
                });
            }
            marks.push(Mark::text(text, (x(list.indent()), y), size, align));
            if list.entries[entry].answer > 0 && line + 1 == self.entries[entry].len() {
                let start = list.indent() + list.shaper.width(text) + 0.4;
                marks.push(Mark::Rule {
                    from: (x(start), y + 2.0),
                    to: (x(self.width / size), y + 2.0),
                });
            }
        }
        marks
    }
}
