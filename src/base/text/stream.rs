//! Unwrapping gzip and UTF-16, both of which show in a stream's first two bytes.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

pub(super) type Stream<'a> = Box<dyn Read + Send + 'a>;

/// The bytes of `source` unpacked, in an encoding that extends ASCII.
pub(super) fn unwrapped(source: Stream) -> io::Result<Stream> {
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

/// The first two bytes, and the whole stream again.
fn peek(mut source: Stream) -> io::Result<(Vec<u8>, Stream)> {
    let mut start = Vec::new();
    source.by_ref().take(2).read_to_end(&mut start)?;
    // A terminal reports its end only once, so a source that has ended is not asked again.
    let rest = if start.len() == 2 { source } else { Box::new(io::empty()) };
    Ok((start.clone(), Box::new(Cursor::new(start).chain(rest))))
}
