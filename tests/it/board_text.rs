//! The forms in which boards are read and printed.

use gridlex::{Board, Size, Tile};
use proptest::prelude::*;

fn read(text: &str) -> String {
    text.parse::<Board>().map_or_else(|error| format!("error: {error}"), |board| board.to_string())
}

#[test]
fn every_form_reads_as_the_same_board() {
    for text in [
        "ab/c[qu]",
        "AB/C[Qu]/",
        "ab c[qu]",
        "a b c Qu",
        "abc[qu]",
        "a,b\r\nc,qu,,\r\n",
        "\"a\";\"b\"\n;\n\"c\";\"qu\"",
        "2 2\nA  B \nC\tQu\n\n",
        "2x2\nabc[qu]",
        "My best board\na b\nc qu",
        "Tuesday\n2 2\nab # top\nc[qu]",
    ] {
        assert_eq!(read(text), "ab/c[qu]", "{text:?}");
    }
}

#[test]
fn doubtful_forms_have_one_reading() {
    for (text, board) in [
        ("a b c", "abc/"),
        ("qu it", "qu/it"),
        ("qu/ti", "qu/ti"),
        ("th e/a .", "[th]e/a."),
        ("ing a\nb c", "[ing]a/bc"),
        ("E\u{301}ß/ЁЖ", "éß/ёж"),
    ] {
        assert_eq!(read(text), board, "{text:?}");
    }
    assert_eq!(Board::parse("abcdef", Size::new(3, 2).ok()).unwrap().to_string(), "ab/cd/ef");
}

#[test]
fn bad_boards_name_their_fault() {
    for (text, cause) in [
        ("quabcdefghijklmno", "[qu]"),
        ("abcde", "do not make a square"),
        ("a,,b/c,d,e", "cell 2 is empty"),
        ("abc/de", "row 2 has 2 tiles"),
        ("abc\nabcd\nabcd", "line 2"),
        ("ab//cd", "row 2"),
        ("3 3\nab\ncd", "given as 3x3"),
        ("a1/cd", "'1' is not a letter"),
        ("a[qu/cd", "never closed"),
        ("Grid\na b c d\ne f g h", "title or a row"),
        (" ", "no letters"),
        (&format!("{}/", "a".repeat(8193)), "8,192x8,192"),
    ] {
        assert!(
            read(text).starts_with("error") && read(text).contains(cause),
            "{text:?}: {}",
            read(text)
        );
    }
    assert!(Board::parse("ab/cd", Size::new(1, 4).ok()).is_err());
}

#[test]
fn all_orientations_share_one_canonical_board() {
    for text in "abc/def cba/fed def/abc fed/cba ad/be/cf da/eb/fc cf/be/ad fc/eb/da".split(' ') {
        assert_eq!(text.parse::<Board>().unwrap().canonical().to_string(), "abc/def");
    }
}

proptest! {
    #[test]
    fn every_printed_board_reads_back(
        (rows, cols) in (1..5usize, 1..5usize),
        tiles in prop::collection::vec("[.qua]|qu|[\\p{Alphabetic}\u{301}\u{1100}\u{1161}]{1,2}", 16),
    ) {
        let tile = |text: &String| text.parse().or(".".parse::<Tile>()).unwrap();
        let tiles = tiles[..rows * cols].iter().map(tile).collect();
        let board = Board::new(Size::new(rows, cols).unwrap(), tiles).unwrap();
        prop_assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
    }
}
