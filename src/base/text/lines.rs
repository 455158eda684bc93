//! The lines of a text that hold something.

use std::collections::VecDeque;
use std::fmt::Display;

use std::io::Read;

use super::decoder::{Decoder, FILE_MARKS, whole_lines};
use super::letters::is_invisible;
use super::{Locale, SEPARATORS, TextFile};
use crate::base::error::invalid;
use crate::{Error, Notes, Result};

/// The most lines, comments included, that are kept for a [sample](Lines::sample).
const MAX_AHEAD: usize = 10_000;

/// A line with something on it, less its comment and outer spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    pub text: String,
}

/// The lines of a text, however it was saved. Blank lines, lines of separators only, `#` comments,
/// Markdown's code fences and Excel's `sep=;` are passed over.
///
/// After an error that is [about one line](Error::is_bad_input), reading may go on.
pub(crate) struct Lines<'a> {
    decoder: Decoder<'a>,
    /// Lines that were read for a sample, as they were written.
    ahead: VecDeque<Result<Line>>,
    follows_blank: bool,
    locale: Option<Locale>,
}

impl<'a> Lines<'a> {
    pub fn open(file: impl Into<TextFile>) -> Result<Self> {
        Self::of_file(&file.into())
    }

    fn of_file(file: &TextFile) -> Result<Self> {
        let mut lines = Self::of(file, file.input.open()?)?;
        lines.decoder.is_live = !file.input.is_at_hand();
        Ok(lines)
    }

    /// Reads `source`, which is all at hand, and which errors will call `name`.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'a) -> Result<Self> {
        Self::of(&TextFile::new(name.into()), source)
    }

    /// Reads `source`, which is all at hand, as the content of `file`.
    pub fn of(file: &TextFile, source: impl Read + Send + 'a) -> Result<Self> {
        let decoder = Decoder::new(file, Box::new(source))?;
        Ok(Self { decoder, ahead: VecDeque::new(), follows_blank: false, locale: file.locale })
    }

    /// Fails as soon as the unpacked text passes `mebibytes`.
    pub fn at_most(mut self, mebibytes: u64) -> Self {
        self.decoder.max_bytes = mebibytes << 20;
        self
    }

    pub fn name(&self) -> &str {
        &self.decoder.name
    }

    /// Names line `number` for [`Error::at`].
    pub fn place(&self, number: usize) -> String {
        self.decoder.place(number)
    }

    pub fn locale(&self) -> Option<Locale> {
        self.locale
    }

    pub fn notes(&self) -> &Notes {
        &self.decoder.notes
    }

    /// Makes a note about line `number`.
    pub fn note(&self, number: usize, note: impl Display) {
        self.notes().add(format_args!("{}: {note}", self.place(number)));
    }

    /// The one rule for doubt. Where two readings give different results and the file does not
    /// settle it, a reader stops with this error, which names the line, the `readings` (`a title
    /// or a row`) and the option or the edit that `decides`.
    pub fn doubt(&self, number: usize, readings: impl Display, decides: impl Display) -> Error {
        invalid!(Ambiguous, "this may be {readings}").with_remedy(decides).at(self.place(number))
    }

    /// Whether a blank line lay between the latest line and the one before. A comment is not blank.
    pub fn follows_blank(&self) -> bool {
        self.follows_blank
    }

    /// Whether the next line is already at hand, so that asking for it cannot block.
    pub fn has_buffered_line(&self) -> bool {
        let is_next = |line: &Result<Line>| line.as_ref().map_or(true, Line::has_content);
        self.ahead.iter().any(is_next) || self.is_buffered()
    }

    /// Whether some of another line has come, so that whoever sends it is not awaiting an answer.
    pub fn is_under_way(&self) -> bool {
        !self.decoder.buffer().trim_ascii().is_empty()
    }

    fn is_buffered(&self) -> bool {
        whole_lines(self.decoder.buffer()).any(|line| {
            // This is asked for each of millions of boards.
            let is_plain = matches!(line, [b'a'..=b'z', ..]) && !line.starts_with(b"sep=");
            is_plain || content_of(&String::from_utf8_lossy(line)).is_some()
        })
    }

    /// The next `count` lines, which stay to be read. They are fewer if the text ends or fails.
    pub fn sample(&mut self, count: usize) -> Vec<Line> {
        self.sample_while(count, |_| true)
    }

    /// As [`sample`](Self::sample), but someone who awaits an answer is waited on for one line only.
    pub fn sample_at_hand(&mut self, count: usize) -> Vec<Line> {
        self.sample_while(count, |lines| !lines.decoder.is_live || lines.is_buffered())
    }

    fn sample_while(&mut self, count: usize, may_read: fn(&Self) -> bool) -> Vec<Line> {
        let (mut sample, mut at) = (Vec::new(), 0);
        while sample.len() < count && at < MAX_AHEAD {
            if at == self.ahead.len() && (sample.is_empty() || may_read(self)) {
                self.ahead.extend(self.decoder.next().transpose());
            }
            let Some(Ok(line)) = self.ahead.get(at) else { break };
            sample.extend(line.clone().into_content());
            if sample.is_empty() {
                self.ahead.pop_front();
            } else {
                at += 1;
            }
        }
        sample
    }

    /// Passes over `count` lines of a sample.
    pub fn pass(&mut self, count: usize) {
        self.take(count).for_each(drop);
    }

    /// The next line as it was written, for text in which `#` and spaces have a meaning.
    pub fn next_verbatim(&mut self) -> Result<Option<Line>> {
        self.ahead.pop_front().map_or_else(|| self.decoder.next(), |line| line.map(Some))
    }

    /// Reads only so far as to know the encoding, for the sake of the note on it.
    pub fn note_encoding(mut self) {
        while self.decoder.encoding.is_none() && matches!(self.decoder.next(), Ok(Some(_))) {}
    }

    fn next_line(&mut self) -> Result<Option<Line>> {
        self.follows_blank = false;
        while let Some(line) = self.next_verbatim()? {
            let is_comment = line.is_comment();
            match line.into_content() {
                None => self.follows_blank |= !is_comment,
                line => return Ok(line),
            }
        }
        Ok(None)
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        self.next_line().transpose()
    }
}

impl Line {
    pub fn is_comment(&self) -> bool {
        self.text.trim_start_matches([' ', '\t', '"']).starts_with('#')
    }

    fn has_content(&self) -> bool {
        content_of(&self.text).is_some()
    }

    /// Less its comment and outer spaces, unless it is one to pass over.
    pub fn into_content(self) -> Option<Self> {
        let content = content_of(&self.text)?;
        let text = if content.len() < self.text.len() { content.to_owned() } else { self.text };
        Some(Self { text, ..self })
    }
}

/// `line` less its comment and outer spaces, unless it is one to pass over.
pub(super) fn content_of(line: &str) -> Option<&str> {
    let line = line
        .trim_matches(|c: char| c.is_whitespace() || FILE_MARKS.contains(&c) || is_invisible(c));
    // A table may call a column #.
    let is_name = |at| matches!(&line.as_bytes()[at..], [_, b',' | b';', b'A'..=b'z', ..]);
    let starts_comment =
        |&at: &usize| (at == 0 || line[..at].ends_with(char::is_whitespace)) && !is_name(at);
    let comment = memchr::memchr_iter(b'#', line.as_bytes()).find(starts_comment);
    let content = line[..comment.unwrap_or(line.len())].trim_end();
    let is_padding = |c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c);
    let start = content.trim_start_matches(is_padding);
    // A spreadsheet quotes a comment as it does any other text.
    let is_filler = start.is_empty()
        || start.starts_with("```")
        || start.starts_with("sep=")
        || content.starts_with("\"# ");
    (!is_filler).then_some(content)
}
