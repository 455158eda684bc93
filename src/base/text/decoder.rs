//! Cutting a stream into lines and decoding them, however it was saved.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::mem::{replace, take};

use super::stream::{Stream, unwrapped};
use super::{Encoding, Line, TextFile};
use crate::base::error::{invalid, limit};
use crate::{Error, Notes, Result};

/// Room for the largest grid on one line, yet a bound on what an endless one can take.
const MAX_LINE_BYTES: usize = 8 << 20;
const BUFFER_BYTES: usize = 64 << 10;
/// The byte-order mark, and the Ctrl-Z with which DOS ends a file.
pub(super) const FILE_MARKS: [char; 2] = ['\u{feff}', '\u{1a}'];

/// Yields every line of a text that may be gzipped, in any encoding, and ended by LF, CRLF or CR.
pub(super) struct Decoder<'a> {
    pub name: String,
    pub notes: Notes,
    pub max_bytes: u64,
    /// Whether more of the text may have to be waited for, so that nothing is read ahead.
    pub is_live: bool,
    reader: BufReader<Stream<'a>>,
    number: usize,
    bytes_read: u64,
    after_cr: bool,
    stated: Option<Encoding>,
    /// Unknown until the first line beyond ASCII.
    pub encoding: Option<Encoding>,
}

impl<'a> Decoder<'a> {
    pub fn new(file: &TextFile, source: Stream<'a>) -> Result<Self> {
        let name = file.name();
        let (stream, is_utf8) =
            unwrapped(source, file.encoding).map_err(|error| Error::io(&name, error))?;
        Ok(Self {
            name,
            notes: file.notes.clone(),
            max_bytes: u64::MAX,
            is_live: false,
            reader: BufReader::with_capacity(BUFFER_BYTES, stream),
            number: 0,
            bytes_read: 0,
            after_cr: false,
            stated: file.encoding,
            encoding: is_utf8.then_some(Encoding::UTF_8),
        })
    }

    pub fn place(&self, number: usize) -> String {
        format!("{}, line {number}", self.name)
    }

    /// What can be had without waiting.
    pub fn buffer(&self) -> &[u8] {
        self.reader.buffer()
    }

    pub fn next(&mut self) -> Result<Option<Line>> {
        let Some(bytes) = self.next_bytes()? else { return Ok(None) };
        let mut text = self.decode(bytes).map_err(|error| error.at(self.place(self.number)))?;
        if text.starts_with(FILE_MARKS) || text.ends_with(FILE_MARKS) {
            text = text.trim_matches(FILE_MARKS).to_owned();
        }
        Ok(Some(Line { number: self.number, text }))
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
            if take(&mut self.after_cr) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', buffer);
            line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_cr = end.is_some_and(|end| buffer[end] == b'\r');
            let taken = end.map_or(buffer.len(), |end| end + 1);
            self.reader.consume(taken);
            self.bytes_read += taken as u64;
            self.check_limits(line.len())?;
            if end.is_some() {
                self.number += 1;
                return Ok(Some(line));
            }
        }
    }

    fn check_limits(&self, line_bytes: usize) -> Result<()> {
        let (read, max) = (self.bytes_read, self.max_bytes);
        if read > max {
            return Err(limit!(read, max, "{}: over the limit of {} MiB", self.name, max >> 20)
                .with_remedy("check that it is the file you meant"));
        }
        if line_bytes > MAX_LINE_BYTES {
            let mebibytes = MAX_LINE_BYTES >> 20;
            let error =
                limit!(line_bytes, MAX_LINE_BYTES, "over the limit of {mebibytes} MiB a line");
            return Err(error.with_remedy("break it into lines").at(self.place(self.number + 1)));
        }
        Ok(())
    }

    fn decode(&mut self, bytes: Vec<u8>) -> Result<String> {
        if bytes.contains(&0) {
            return Err(invalid!("this is binary data, not text")
                .with_remedy("save it as text or CSV, in UTF-8"));
        }
        if bytes.is_ascii() {
            return Ok(String::from_utf8(bytes).expect("ASCII is UTF-8"));
        }
        let encoding = self.encoding.map_or_else(|| self.settle(&bytes), Ok)?;
        let is_guessed = self.stated.is_none();
        let text = match String::from_utf8(bytes) {
            text if encoding == Encoding::UTF_8 => text.ok(),
            // In other encodings, a few real words happen to be UTF-8 too.
            Ok(_) if encoding == Encoding::WESTERN && is_guessed => None,
            Ok(text) => encoding.decode(text.as_bytes()),
            Err(error) => encoding.decode(error.as_bytes()),
        };
        text.ok_or_else(|| {
            invalid!(Ambiguous, "{encoding} is mixed with another encoding")
                .with_remedy("save the file as UTF-8, or give its ⟨encoding⟩")
        })
    }

    /// Decides the encoding, from the `first` line beyond ASCII and those that follow it.
    fn settle(&mut self, first: &[u8]) -> Result<Encoding> {
        let rest = self.look_ahead().map_err(|error| Error::io(&self.name, error))?;
        let sample = whole_lines(&rest).filter(|line| !line.is_ascii()).chain([first]);
        let (utf8, others): (Vec<_>, Vec<_>) =
            sample.partition(|line| str::from_utf8(line).is_ok());
        let name = &self.name;
        let encoding = match self.stated {
            _ if first.starts_with("\u{feff}".as_bytes()) => Encoding::UTF_8,
            Some(stated) if !others.is_empty() => stated,
            Some(stated) => {
                self.notes.add(format_args!("{name} is read as UTF-8, since it is not {stated}"));
                Encoding::UTF_8
            }
            None if utf8.len() >= others.len() => Encoding::UTF_8,
            None => {
                let guess = Encoding::guess(&[others.join(&b'\n'), vec![b'\n']].concat());
                self.notes.add(format_args!(
                    "{name} is not Unicode, and is read as {guess}; \
                     if that is wrong, give its ⟨encoding⟩"
                ));
                guess
            }
        };
        Ok(*self.encoding.insert(encoding))
    }

    /// A copy of what is to come.
    fn look_ahead(&mut self) -> io::Result<Vec<u8>> {
        if self.is_live {
            return Ok(self.reader.buffer().to_vec());
        }
        let mut ahead = Vec::new();
        let length = self.reader.by_ref().take(BUFFER_BYTES as u64).read_to_end(&mut ahead)?;
        let rest = replace(&mut self.reader, BufReader::new(Box::new(io::empty())));
        let again = Cursor::new(ahead.clone()).chain(rest);
        self.reader = BufReader::with_capacity(BUFFER_BYTES, Box::new(again));
        ahead.extend((length < BUFFER_BYTES).then_some(b'\n'));
        Ok(ahead)
    }
}

pub(super) fn whole_lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut start = 0;
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .map(move |end| &bytes[replace(&mut start, end + 1)..end])
}
