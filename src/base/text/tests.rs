//! Reading lines, from every kind of source.

use std::io::{self, Read, Write};

use flate2::write::GzEncoder;

use super::{Lines, Names, Table};
use crate::Result;

fn table(lines: Result<Lines>) -> Table {
    Table::new(lines.unwrap(), &Names { noun: "word", columns: &[&["word"]], could_be_data: true })
}

fn read(bytes: &[u8]) -> Result<Vec<String>> {
    table(Lines::new("sample", bytes)).map(|line| Ok(line?.text)).collect()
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
        "```csv\nsep=;\ntea\ncafé\n```\n\u{1a}".into(),
        utf16("\u{feff}tea\r\ncafé", u16::to_be_bytes),
        gzip.finish().unwrap(),
    ] {
        assert_eq!(read(&form).unwrap(), ["tea", "café"], "{form:?}");
    }
}

#[test]
fn what_cannot_be_decoded_is_refused_with_its_line() {
    let error = |bytes| read(bytes).unwrap_err().to_string();
    assert!(
        error(b"caf\xc3\xa9\ncaf\xe9")
            .starts_with("sample, line 2: this is binary data, or text that is not UTF-8")
    );
    assert!(error(b"\x7fELF\0\0").contains("binary"));
}

#[test]
fn a_line_is_at_hand_only_if_it_is_whole_and_holds_something() {
    let is_at_hand = |rest: &str| {
        let mut lines = table(Lines::new("x", io::Cursor::new(format!("first\r\n{rest}"))));
        lines.next();
        lines.has_row_at_hand()
    };
    assert!(["\"ab\"\n", ".a\r", "# note\n1,ab\n", "кот\n"].into_iter().all(is_at_hand));
    assert!(!["", "ab", "# note\n", ",,\n\"\"\n```\nab"].into_iter().any(is_at_hand));
}

#[test]
fn the_end_is_asked_for_only_once() {
    /// Like a terminal, it must not be read once it has ended.
    struct Terminal(&'static [u8], bool);

    impl Read for Terminal {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            assert!(!std::mem::replace(&mut self.1, self.0.is_empty()), "asked again");
            self.0.read(buffer)
        }
    }
    for (typed, count) in [("", 0), ("\n", 0), ("tea\nea", 2)] {
        let mut lines = table(Lines::new("x", Terminal(typed.as_bytes(), false)));
        assert_eq!((lines.by_ref().count(), lines.count()), (count, 0));
    }
}

#[test]
fn endless_input_meets_a_limit() {
    let first =
        |lines: Result<Lines>| table(lines.map(|it| it.at_most(16))).next().unwrap().unwrap_err();
    assert!(first(Lines::new("x", io::repeat(b'a'))).to_string().contains("8 MiB a line"));
    assert!(first(Lines::new("x", io::repeat(b'\n'))).to_string().contains("16 MiB"));
}
