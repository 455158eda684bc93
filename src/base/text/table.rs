//! The one step that turns a text into rows of fields: lines, CSV and its kin, Markdown or JSON.

use std::collections::VecDeque;

use super::head::Header;
use super::json::starts_json;
use super::row::{Gap, content_of, split};
use super::{Line, Lines, Names, Row, is_letter};
use crate::Result;
use crate::base::error::invalid;

/// The most lines, comments included, that are kept for a [sample](Table::sample).
const MAX_AHEAD: usize = 100_000;
/// A sample ends with a row this long, so that it cannot fill the memory.
const MAX_SAMPLED_BYTES: usize = 1 << 20;
/// A quoted field that is longer than this has lost its end.
const MAX_ROW_BYTES: usize = 8 << 20;

/// The rows of a text. After an error that is about one line, reading may go on.
pub(crate) struct Table<'a> {
    pub lines: Lines<'a>,
    pub(super) names: &'static Names,
    pub(super) header: Option<Header>,
    /// How many titles, headers and totals have been passed over.
    pub headings: usize,
    /// The first of those titles, less any marks around it.
    pub title: Option<String>,
    /// Unknown until the first row.
    is_json: Option<bool>,
    /// Lines that were read for a sample. They are parsed again, since a header changes how.
    ahead: VecDeque<Result<Line>>,
    /// While a sample is taken, how many of those it has.
    sampled: Option<usize>,
    /// Rows that need no reading.
    pub(super) ready: VecDeque<Result<Row>>,
}

impl<'a> Table<'a> {
    pub fn new(lines: Lines<'a>, names: &'static Names) -> Self {
        let (ahead, ready) = Default::default();
        Self {
            lines,
            names,
            header: None,
            headings: 0,
            title: None,
            is_json: None,
            ahead,
            sampled: None,
            ready,
        }
    }

    /// Some `rows` of the text called `name`, as a table of their own.
    pub fn of_rows(name: &str, rows: Vec<Row>, names: &'static Names) -> Result<Self> {
        let table = Self::new(Lines::new(name, &b""[..])?, names);
        Ok(Self { ready: rows.into_iter().map(Ok).collect(), ..table })
    }

    /// Whether its rows are JSON's, and so are data however they look.
    pub fn is_json(&self) -> bool {
        self.is_json == Some(true)
    }

    /// Whether a header names its columns.
    pub fn is_named(&self) -> bool {
        self.header.is_some()
            || self.ready.front().is_some_and(|it| it.as_ref().is_ok_and(|row| row.is_named))
    }

    /// Whether the next row is already at hand, so that asking for it cannot block.
    pub fn has_row_at_hand(&self) -> bool {
        // This is asked for each of millions of boards.
        let is_row = |line: &str| {
            line.starts_with(|c: char| c.is_ascii_lowercase()) && !line.starts_with("sep=")
                || content_of(line).is_ok()
        };
        let (buffer, mut start) = (self.lines.buffer(), 0);
        let mut ahead = self.ahead.range(self.sampled.unwrap_or(0)..);
        !self.ready.is_empty()
            || ahead.any(|line| line.as_ref().map_or(true, |line| is_row(&line.text)))
            || memchr::memchr2_iter(b'\n', b'\r', buffer.as_bytes())
                .any(|end| is_row(&buffer[std::mem::replace(&mut start, end + 1)..end]))
    }

    /// Whether some of another line has come, so that whoever sends it is not awaiting an answer.
    pub fn is_under_way(&self) -> bool {
        !self.lines.buffer().trim().is_empty()
    }

    /// Whether its first line, which is no JSON, has more than so many `bytes`.
    pub fn starts_with_line_over(&mut self, bytes: usize) -> bool {
        self.start();
        !self.is_json() && matches!(self.ahead.front(), Some(Ok(line)) if line.text.len() > bytes)
    }

    /// The next `count` rows, which stay to be read. They are fewer if the text ends or fails.
    pub fn sample(&mut self, count: usize) -> Vec<Row> {
        self.sample_at_hand(count, count)
    }

    /// As [`sample`](Self::sample), but only the `least` are waited for.
    pub fn sample_at_hand(&mut self, least: usize, count: usize) -> Vec<Row> {
        self.start();
        if self.is_json() || !self.ready.is_empty() {
            self.read_json();
            return self
                .ready
                .iter()
                .take(count)
                .map_while(|it| it.as_ref().ok())
                .cloned()
                .collect();
        }
        let mut sample = Vec::new();
        self.sampled = Some(0);
        while sample.len() < count
            && sample.last().is_none_or(|last: &Row| last.text.len() < MAX_SAMPLED_BYTES)
            && (sample.len() < least || self.has_row_at_hand())
            && let Some(Ok(row)) = self.next_row()
        {
            sample.push(row);
        }
        self.sampled = None;
        sample
    }

    /// The next row or, without waiting for the row below it, the gap that a line makes.
    pub fn next_or_gap(&mut self) -> Option<Result<Result<Row, Gap>>> {
        self.start();
        self.read_json();
        if let Some(row) = self.ready.pop_front() {
            return Some(row.map(Ok));
        }
        let separator = self.header.as_ref().map(|header| header.separator);
        Some(self.next_line()?.and_then(|mut line| {
            if line.text.contains('"') {
                self.run_on(&mut line, separator)?;
            }
            Ok(Row::parse(line, separator))
        }))
    }

    fn next_row(&mut self) -> Option<Result<Row>> {
        let mut gap = Gap::None;
        loop {
            match self.next_or_gap()? {
                Ok(Ok(row)) => return Some(Ok(Row { gap: gap.max(row.gap), ..row })),
                Ok(Err(more)) => gap = gap.max(more),
                Err(error) => return Some(Err(error)),
            }
        }
    }

    pub(super) fn next_line(&mut self) -> Option<Result<Line>> {
        let Some(at) = self.sampled.as_mut() else {
            return self.ahead.pop_front().or_else(|| self.lines.next_line().transpose());
        };
        if *at == self.ahead.len() && *at < MAX_AHEAD {
            self.ahead.extend(self.lines.next_line().transpose());
        }
        let line = self.ahead.get(*at)?.as_ref().ok()?.clone();
        *at += 1;
        Some(Ok(line))
    }

    /// Passes over what lies above the first row, which shows whether the text is JSON.
    fn start(&mut self) {
        while self.is_json.is_none() {
            let line = self.lines.next_line().transpose();
            let text = line.as_ref().and_then(|it| it.as_ref().ok()).map(|it| it.text.trim());
            // A rule is kept, since a table with one above it has no header by that sign.
            if text.is_none_or(|text| !matches!(content_of(text), Err(Gap::None | Gap::Blank))) {
                self.is_json = Some(text.is_some_and(starts_json));
                self.ahead.extend(line);
            }
        }
    }

    /// Joins `line` to those that a quoted field runs on to. With no header to show that the text
    /// is a table, that field must be prose after another, since a quote may be a mere character.
    fn run_on(&mut self, line: &mut Line, separator: Option<char>) -> Result<()> {
        let Ok(row) = Row::parse(line.clone(), separator) else { return Ok(()) };
        let is_prose = matches!(&row.fields[..], [_, .., last] if last.contains(is_letter) && !last.contains('\t'));
        let text = if separator.is_some() { &line.text } else { &row.text };
        let is_open = |it: &char| (separator.is_some() || is_prose) && split(text, *it, false).1;
        let Some(separator) = row.separator.filter(is_open) else { return Ok(()) };
        while line.text.len() < MAX_ROW_BYTES
            && let Some(more) = self.next_line().transpose()?
        {
            line.text.extend([" ", &more.text]);
            if !split(&format!("\"{}", more.text), separator, false).1 {
                return Ok(());
            }
        }
        Err(invalid!("a quote is never closed").at(self.lines.place(line.number)))
    }
}

impl Iterator for Table<'_> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        let row = match self.next_row()? {
            Ok(row) if self.is_total(&row) => return self.next(),
            row => row,
        };
        Some(row.map(|row| match &self.header {
            Some(header) => header.columns_of(row, self.names),
            None => row,
        }))
    }
}
