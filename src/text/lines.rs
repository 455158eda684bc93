//! Decoding a file or stream into its lines, however it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::SEPARATORS;
use crate::error::{invalid, limit};
use crate::{Error, Result};

/// Room for the largest grid on one line, yet a bound on what an endless one can take.
const MAX_LINE_BYTES: usize = 8 << 20;
const BUFFER_BYTES: usize = 64 << 10;

type Stream<'a> = Box<dyn Read + Send + 'a>;

/// A line with something on it, less its comment and outer spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 1, blank lines included.
    pub number: usize,
    pub text: String,
}

/// The lines of a text that may be gzipped; in UTF-8, UTF-16 or Windows-1252; and ended by LF,
/// CRLF or CR. Blank lines, lines of separators only and `#` comments are passed over.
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
        let stream = decoded(Box::new(source)).map_err(|error| Error::io(&name, error))?;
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
        let mut pieces = self.reader.buffer().split_inclusive(|byte| b"\n\r".contains(byte));
        pieces.any(|piece| matches!(piece, [b'A'..=b'z' | 0xc3.., .., b'\n' | b'\r']))
    }

    fn next_line(&mut self) -> Result<Option<Line>> {
        while let Some(bytes) = self.next_bytes()? {
            let mut text = self.decode(bytes).map_err(|error| error.at(self.place(self.number)))?;
            let content = content_of(&text);
            if content.chars().all(|c| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c)) {
                continue;
            }
            if content.len() < text.len() {
                text = content.to_owned();
            }
            return Ok(Some(Line { number: self.number, text }));
        }
        Ok(None)
    }

    fn next_bytes(&mut self) -> Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        loop {
            let buffer = self.reader.fill_buf().map_err(|error| Error::io(&self.name, error))?;
            if buffer.is_empty() {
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
                    "{}: over the limit of {} MiB",
                    self.name,
                    self.max_bytes >> 20
                ));
            }
            if line.len() > MAX_LINE_BYTES {
                let error = limit!("over the limit of {} MiB a line", MAX_LINE_BYTES >> 20);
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
            return Err(invalid!("UTF-8 is mixed with another encoding; save the file as UTF-8"));
        }
        text.or_else(|error| {
            let bytes = error.as_bytes();
            // Western text never has five accented letters running; Cyrillic or Greek always does.
            if bytes.windows(5).any(|run| run.iter().all(|&byte| byte >= 0xc0)) {
                return Err(invalid!("neither Unicode nor Windows-1252; save the file as UTF-8"));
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

/// `line` less its comment, byte-order mark and outer spaces.
fn content_of(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}');
    let starts_comment = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let comment = memchr::memchr_iter(b'#', line.as_bytes()).find(starts_comment);
    line[..comment.unwrap_or(line.len())].trim_end()
}

/// Unwraps gzip and UTF-16, both of which show in the first two bytes.
fn decoded(source: Stream) -> io::Result<Stream> {
    let (mut start, mut stream) = peek(source)?;
    if start == [0x1f, 0x8b] {
        (start, stream) = peek(Box::new(MultiGzDecoder::new(stream)))?;
    }
    let encoding = match start[..] {
        [0xff, 0xfe] | [1..=255, 0] => UTF_16LE,
        [0xfe, 0xff] | [0, 1..=255] => UTF_16BE,
        _ => return Ok(stream),
    };
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(stream)))
}

fn peek(mut source: Stream) -> io::Result<(Vec<u8>, Stream)> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    Ok((start.clone(), Box::new(Cursor::new(start).chain(source))))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::write::GzEncoder;

    use super::*;

    fn read(bytes: &[u8]) -> Result<Vec<String>> {
        Lines::new("sample", bytes)?.map(|line| Ok(line?.text)).collect()
    }

    #[test]
    fn every_way_of_saving_reads_alike() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::fast());
        gzip.write_all(&utf16("\u{feff}tea\ncafé", u16::to_le_bytes)).unwrap();
        for form in [
            "tea\r\ncafé\r\n".into(),
            "tea\rcafé".into(),
            "\u{feff}# drinks\n\n tea # green\n;;\n\"\",\"\"\ncafé \t\n".into(),
            b"tea\ncaf\xe9\n".to_vec(),
            utf16("\u{feff}tea\r\ncafé", u16::to_be_bytes),
            utf16("tea\ncafé", u16::to_le_bytes),
            gzip.finish().unwrap(),
        ] {
            assert_eq!(read(&form).unwrap(), ["tea", "café"], "{form:?}");
        }
    }

    #[test]
    fn what_cannot_be_decoded_is_refused_with_its_line() {
        let error = |bytes| read(bytes).unwrap_err().to_string();
        assert!(error(b"a\r\n\r\n\xf1\xee\xe1\xe0\xea\xe0").starts_with("sample, line 3: neither"));
        assert!(error(b"caf\xc3\xa9\ncaf\xe9").starts_with("sample, line 2: UTF-8 is mixed"));
        assert!(error(b"\x7fELF\0\0").contains("binary"));
    }

    #[test]
    fn endless_input_meets_a_limit() {
        let first = |lines: Result<Lines>| lines.unwrap().at_most(16).next().unwrap().unwrap_err();
        assert!(first(Lines::new("x", io::repeat(b'a'))).to_string().contains("8 MiB a line"));
        assert!(first(Lines::new("x", io::repeat(b'\n'))).to_string().contains("16 MiB"));
    }
}
