//! Decoding a stream, and cutting it into lines.

use std::fmt::Display;
use std::io::{BufRead, BufReader, Read};
use std::mem::take;

use encoding_rs::{Decoder, DecoderResult};
use flate2::bufread::MultiGzDecoder;

use super::{Encoding, Locale, TextFile};
use crate::base::error::{invalid, limit};
use crate::{Error, Result};

/// A bound on what an endless line can take. The second has room for the largest board.
const MAX_LINE_MEBIBYTES: [usize; 2] = [8, 260];
const BUFFER_BYTES: usize = 64 << 10;
/// The byte-order mark of a file that was joined to another, and the Ctrl-Z that ends one in DOS.
const FILE_MARKS: [char; 2] = ['\u{feff}', '\u{1a}'];

/// A line as it was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

/// The lines of a text, which may be gzipped, and ended by LF, CRLF or CR.
///
/// After an error that is [about one line](Error::is_bad_input), reading may go on.
pub(crate) struct Lines<'a> {
    pub file: TextFile,
    /// None once it has ended: a terminal that was asked again would wait for a second Ctrl-D.
    source: Option<Box<dyn BufRead + Send + 'a>>,
    decoder: Decoder,
    /// What has been decoded, of which the bytes before `start` have been read. Bytes that did not
    /// fit the encoding are a NUL, which no text has.
    text: String,
    start: usize,
    number: usize,
    after_cr: bool,
    bytes_read: u64,
    max_bytes: u64,
    max_line_mebibytes: usize,
}

impl<'a> Lines<'a> {
    pub fn open(file: impl Into<TextFile>) -> Result<Self> {
        let file = file.into();
        Self::of(&file, file.input.open()?)
    }

    /// Reads `source`, which errors will call `name`.
    pub fn new(name: &str, source: impl Read + Send + 'a) -> Result<Self> {
        Self::of(&TextFile::new(crate::Input::bytes(name, "")), source)
    }

    /// Reads `source` as the content of `file`.
    pub fn of(file: &TextFile, source: impl Read + Send + 'a) -> Result<Self> {
        let mut source = BufReader::with_capacity(BUFFER_BYTES, source);
        let source: Option<Box<dyn BufRead + Send>> =
            match source.fill_buf().map_err(|error| Error::io(file.name(), error))? {
                [] => None,
                [0x1f, 0x8b, ..] => Some(Box::new(BufReader::with_capacity(
                    BUFFER_BYTES,
                    MultiGzDecoder::new(source),
                ))),
                _ => Some(Box::new(source)),
            };
        Ok(Self {
            file: file.clone(),
            source,
            decoder: file.encoding.unwrap_or(Encoding::UTF_8).0.new_decoder(),
            text: String::new(),
            start: 0,
            number: 0,
            after_cr: false,
            bytes_read: 0,
            max_bytes: u64::MAX,
            max_line_mebibytes: MAX_LINE_MEBIBYTES[0],
        })
    }

    /// Fails as soon as the unpacked text passes `mebibytes`.
    pub fn at_most(self, mebibytes: u64) -> Self {
        Self { max_bytes: mebibytes << 20, ..self }
    }

    /// Lets a line be as long as a board.
    pub fn for_boards(self) -> Self {
        Self { max_line_mebibytes: MAX_LINE_MEBIBYTES[1], ..self }
    }

    pub fn name(&self) -> String {
        self.file.name()
    }

    /// Names line `number` for [`Error::at`].
    pub fn place(&self, number: usize) -> String {
        format!("{}, line {number}", self.name())
    }

    pub fn locale(&self) -> Option<Locale> {
        self.file.locale
    }

    /// Makes a note about line `number`.
    pub fn note(&self, number: usize, note: impl Display) {
        self.file.notes.add(format_args!("{}: {note}", self.place(number)));
    }

    /// The one rule for doubt. Where two readings give different results and the file does not
    /// settle it, a reader stops with this error, which names the line, the `readings` (`a title
    /// or a row`) and the option or the edit that `decides`.
    pub fn doubt(&self, number: usize, readings: impl Display, decides: impl Display) -> Error {
        invalid!(Ambiguous, "this may be {readings}").with_remedy(decides).at(self.place(number))
    }

    /// What can be had without waiting.
    pub(super) fn buffer(&self) -> &str {
        &self.text[self.start..]
    }

    pub fn next_line(&mut self) -> Result<Option<Line>> {
        let mut length = 0;
        loop {
            if !self.buffer().is_empty() && take(&mut self.after_cr) {
                self.start += usize::from(self.buffer().starts_with('\n'));
            }
            let rest = self.buffer().as_bytes();
            let end = memchr::memchr2(b'\n', b'\r', &rest[length..]);
            length = end.map_or(rest.len(), |end| length + end);
            let most = self.max_line_mebibytes;
            if length > most << 20 {
                let error = limit!(length, most << 20, "over the limit of {most} MiB a line");
                return Err(error
                    .with_remedy("break it into lines")
                    .at(self.place(self.number + 1)));
            }
            if end.is_some() || self.source.is_none() {
                return (end.is_some() || length > 0).then(|| self.cut(length)).transpose();
            }
            self.decode_more()?;
        }
    }

    /// Takes the line of `length` bytes that the buffer starts with.
    fn cut(&mut self, length: usize) -> Result<Line> {
        let (line, rest) = self.text[self.start..].split_at(length);
        self.start += length + usize::from(!rest.is_empty());
        self.after_cr = rest.starts_with('\r');
        self.number += 1;
        if line.as_bytes().contains(&0) {
            return Err(invalid!(
                "this is binary data, or text that is not {}",
                self.decoder.encoding().name()
            )
            .with_remedy("give its ⟨encoding⟩, or save it as text or CSV in UTF-8")
            .at(self.place(self.number)));
        }
        let text = line.trim_matches(FILE_MARKS).to_owned();
        if length > BUFFER_BYTES {
            // The room that a large board took is given back.
            self.text = self.text[take(&mut self.start)..].to_owned();
        }
        Ok(Line { number: self.number, text })
    }

    fn decode_more(&mut self) -> Result<()> {
        let Some(source) = &mut self.source else { return Ok(()) };
        let bytes = source.fill_buf().map_err(|error| Error::io(self.file.name(), error))?;
        let (length, mut rest, mut piece) = (bytes.len(), bytes, " ".repeat(4096));
        self.text.drain(..take(&mut self.start));
        loop {
            let (result, read, written) =
                self.decoder.decode_to_str_without_replacement(rest, &mut piece, length == 0);
            self.text += &piece[..written];
            rest = &rest[read..];
            match result {
                DecoderResult::InputEmpty => break,
                DecoderResult::Malformed(..) => self.text.push('\0'),
                DecoderResult::OutputFull => {}
            }
        }
        source.consume(length);
        self.source.take_if(|_| length == 0);
        self.bytes_read += length as u64;
        let (read, max) = (self.bytes_read, self.max_bytes);
        if read > max {
            return Err(limit!(read, max, "{}: over the limit of {} MiB", self.name(), max >> 20)
                .with_remedy("check that it is the file you meant"));
        }
        Ok(())
    }
}
