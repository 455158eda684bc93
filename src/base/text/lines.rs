//! Decoding a file or stream into its lines, however it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs::WINDOWS_1252;

use super::SEPARATORS;
use super::stream::{Stream, unwrapped};
use crate::base::error::{invalid, limit};
use crate::{Error, Result};

/// Room for the largest grid on one line, yet a bound on what an endless one can take.
const MAX_LINE_BYTES: usize = 8 << 20;
const BUFFER_BYTES: usize = 64 << 10;
/// The byte-order mark, and the Ctrl-Z with which DOS ends a file.
const FILE_MARKS: [char; 2] = ['\u{feff}', '\u{1a}'];

/// A line with something on it, less its comment and outer spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    pub text: String,
}

/// The lines of a text that may be gzipped; in UTF-8, UTF-16 or Windows-1252; and ended by LF,
/// CRLF or CR. Blank lines, lines of separators only, `#` comments, Markdown's code fences and
/// Excel's `sep=;` are passed over.
///
/// After an [`Error::Invalid`], which is about one line, reading may go on.
pub(crate) struct Lines<'a> {
    name: String,
    reader: BufReader<Stream<'a>>,
    number: usize,
    bytes_read: u64,
    max_bytes: u64,
    after_cr: bool,
    /// Whether the lines beyond ASCII have so far been UTF-8.
    utf8: Option<bool>,
}

impl<'a> Lines<'a> {
    /// Reads the file at `path`, or standard input if that is `-`.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Self::new("standard input", io::stdin());
        }
        let file = File::open(path).map_err(|error| Error::io(path.display(), error))?;
        Self::new(path.display().to_string(), file)
    }

    /// Reads `source`, which errors will call `name`.
    pub fn new(name: impl Into<String>, source: impl Read + Send + 'a) -> Result<Self> {
        let name = name.into();
        let stream = unwrapped(Box::new(source)).map_err(|error| Error::io(&name, error))?;
        Ok(Self {
            name,
            reader: BufReader::with_capacity(BUFFER_BYTES, stream),
            number: 0,
            bytes_read: 0,
            max_bytes: u64::MAX,
            after_cr: false,
            utf8: None,
        })
    }

    /// Fails as soon as the unpacked text passes `mebibytes`.
    pub fn at_most(mut self, mebibytes: u64) -> Self {
        self.max_bytes = mebibytes << 20;
        self
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Names line `number` for [`Error::at`].
    pub fn place(&self, number: usize) -> String {
        format!("{}, line {number}", self.name)
    }

    /// Whether the next line is already at hand, so that asking for it cannot block.
    pub fn has_buffered_line(&self) -> bool {
        let (buffer, mut start) = (self.reader.buffer(), 0);
        memchr::memchr2_iter(b'\n', b'\r', buffer).any(|end| {
            let line = &buffer[std::mem::replace(&mut start, end + 1)..end];
            content_of(&String::from_utf8_lossy(line)).is_some()
        })
    }

    /// The next line as it was written, for text in which `#` and spaces have a meaning.
    pub fn next_verbatim(&mut self) -> Result<Option<Line>> {
        let Some(bytes) = self.next_bytes()? else { return Ok(None) };
        let mut text = self.decode(bytes).map_err(|error| error.at(self.place(self.number)))?;
        if text.starts_with(FILE_MARKS) || text.ends_with(FILE_MARKS) {
            text = text.trim_matches(FILE_MARKS).to_owned();
        }
        Ok(Some(Line { number: self.number, text }))
    }

    fn next_line(&mut self) -> Result<Option<Line>> {
        while let Some(Line { number, text }) = self.next_verbatim()? {
            let Some(content) = content_of(&text) else { continue };
            let text = if content.len() < text.len() { content.to_owned() } else { text };
            return Ok(Some(Line { number, text }));
        }
        Ok(None)
    }

    fn next_bytes(&mut self) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf().map_err(|error| Error::io(&self.name, error))?;
            if buffer.is_empty() {
                // A terminal that was asked again would wait for a second Ctrl-D.
                *self.reader.get_mut() = Box::new(io::empty());
                self.number += 1;
                return Ok(Some(line).filter(|line| !line.is_empty()));
            }
            if std::mem::take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            let taken = end.map_or(buffer.len(), |end| end + 1);
            self.reader.consume(taken);
            self.bytes_read += taken as u64;
            if self.bytes_read > self.max_bytes {
                return Err(limit!(
                    self.bytes_read,
                    self.max_bytes,
                    "{}: over the limit of {} MiB",
                    self.name,
                    self.max_bytes >> 20
                )
                .with_remedy("check that it is the file you meant"));
            }
            if line.len() > MAX_LINE_BYTES {
                let error = limit!(
                    line.len(),
                    MAX_LINE_BYTES,
                    "over the limit of {} MiB a line",
                    MAX_LINE_BYTES >> 20
                )
                .with_remedy("break it into lines");
                return Err(error.at(self.place(self.number + 1)));
            }
            if end.is_some() {
                self.number += 1;
                return Ok(Some(line));
            }
        }
    }

    fn decode(&mut self, bytes: Vec<u8>) -> Result<String> {
        if bytes.contains(&0) {
            return Err(invalid!("this is binary data, not text"));
        }
        let ascii = bytes.is_ascii();
        let text = String::from_utf8(bytes);
        if !ascii && *self.utf8.get_or_insert(text.is_ok()) != text.is_ok() {
            return Err(invalid!("UTF-8 is mixed with another encoding")
                .with_remedy("save the file as UTF-8"));
        }
        text.or_else(|error| {
            let bytes = error.as_bytes();
            // Western text never has five accented letters running; Cyrillic or Greek always does.
            if bytes.windows(5).any(|run| run.iter().all(|&byte| byte >= 0xc0)) {
                return Err(invalid!("neither Unicode nor Windows-1252")
                    .with_remedy("save the file as UTF-8"));
            }
            Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned())
        })
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        self.next_line().transpose()
    }
}

/// `line` less its comment and outer spaces, unless it is one to pass over.
fn content_of(line: &str) -> Option<&str> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || FILE_MARKS.contains(&c));
    let starts_comment = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let comment = memchr::memchr_iter(b'#', line.as_bytes()).find(starts_comment);
    let content = line[..comment.unwrap_or(line.len())].trim_end();
    let is_padding = |c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c);
    let start = content.trim_start_matches(is_padding);
    let is_filler = start.is_empty() || start.starts_with("```") || start.starts_with("sep=");
    (!is_filler).then_some(content)
}
