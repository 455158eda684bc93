//! Unwrapping gzip and UTF-16, both of which show in a stream's first two bytes.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use super::Encoding;

pub(super) type Stream<'a> = Box<dyn Read + Send + 'a>;

/// The bytes of `source` unpacked, in an encoding that extends ASCII; and whether that is known to
/// be UTF-8.
pub(super) fn unwrapped(source: Stream, stated: Option<Encoding>) -> io::Result<(Stream, bool)> {
    let (mut start, mut stream) = peek(source)?;
    if start == [0x1f, 0x8b] {
        (start, stream) = peek(Box::new(MultiGzDecoder::new(stream)))?;
    }
    let encoding = match (&start[..], stated.map(|stated| stated.0)) {
        // The decoder lets a byte-order mark overrule what was stated.
        (_, Some(stated)) if !stated.is_ascii_compatible() => stated,
        ([0xff, 0xfe] | [1..=255, 0], _) => UTF_16LE,
        ([0xfe, 0xff] | [0, 1..=255], _) => UTF_16BE,
        (_, stated) => return Ok((stream, stated == Some(UTF_8))),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok((Box::new(decoder.encoding(Some(encoding)).bom_override(true).build(stream)), true))
}

/// The first two bytes, and the whole stream again.
fn peek(mut source: Stream) -> io::Result<(Vec<u8>, Stream)> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    // A terminal reports its end only once, so a source that has ended is not asked again.
    let rest = if start.len() == 2 { source } else { Box::new(io::empty()) };
    Ok((start.clone(), Box::new(Cursor::new(start).chain(rest))))
}
