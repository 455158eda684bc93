//! What a list may hold besides its boards: titles, a header, other columns, and blocks of rows.

use crate::base::text::{Fit, Gap, Row, SEPARATORS, Table, without_label};
use crate::model::board::width;
use crate::model::geometry::MAX_PACKED_CELLS;
use crate::{Board, Input, Result, Size};

/// How many rows are read to learn the layout.
const SAMPLE: usize = 104;
/// No title or header is this long.
const LONG_LINE: usize = 1 << 16;

/// Passes over the titles and the header of a list of boards of `size`.
pub(super) fn pass_head(table: &mut Table, size: Option<Size>, blocks: bool) -> Result<()> {
    if table.starts_with_line_over(LONG_LINE) {
        return Ok(());
    }
    let size_of = |row: &Row| Board::parse(board_on(&row.text), size).ok().map(|it| it.size());
    // What may be a board is answered at once. Anything else can wait for a line below it.
    let waits = matches!(&table.sample(1)[..], [first] if !first.text.contains('/')
        && (size_of(first).is_none() || is_prose(first) && table.is_under_way()));
    let sample = sample(table, 1 + usize::from(waits));
    let is_alike = |row: &Row, next: &Row| {
        let is_square = size_of(row).is_some_and(|size| size.rows() == size.cols());
        size_of(row) == size_of(next) && (is_square || !next.text.contains('/'))
    };
    let fit = |row: &Row, below: &[Row]| match size_of(row) {
        // A block finds its own title.
        _ if blocks && row.number + 1 == below[0].number => Fit::Surely,
        _ if !blocks && are_rows(row, &below[0]) => Fit::Surely,
        None if is_prose(row) => Fit::Never,
        None => Fit::Badly,
        _ if is_prose(row) && !is_alike(row, &below[0]) => Fit::Possibly,
        _ => Fit::Surely,
    };
    table.pass_head(&sample, &fit)
}

/// Fails if the lines of a file may be the rows of boards. Those of a pipe are each answered as
/// they come, so they only get a note.
pub(super) fn refuse_blocks(table: &mut Table) -> Result<()> {
    /// A line with more cells than this is likelier to be a whole board.
    const WIDEST: usize = 15;
    if table.starts_with_line_over(LONG_LINE) {
        return Ok(());
    }
    let sample = sample(table, 0);
    let mut blocks = sample.chunk_by(are_rows);
    let (Some(first @ [top, _, ..]), next) = (blocks.next(), blocks.next()) else { return Ok(()) };
    let is_block = |cols| {
        // Spaced letters that make no square would each be a board of one row.
        let is_strip = Size::square_of(cols).is_none() && Board::parse(&top.text, None).is_ok();
        // As many lines as the sample holds, each too long for a drawn board, make a large one.
        let is_large = cols > MAX_PACKED_CELLS && first.len() == cols.min(SAMPLE);
        let is_small = first.len() == cols || is_strip || next.is_some_and(|it| it.len() > 1);
        is_large || cols <= WIDEST && is_small
    };
    let is_of_rows =
        Board::parse(&top.text, None).is_ok_and(|it| Some(it.size().cells()) != width(&top.text));
    if is_of_rows || table.is_named() || table.is_json() || !width(&top.text).is_some_and(is_block)
    {
        return Ok(());
    }
    let decides = "for blocks of rows give ⟨blocks⟩, and for a board a line give its ⟨size⟩";
    if is_file(table) {
        return Err(table.lines.doubt(top.number, "a row of a board, or a whole board", decides));
    }
    table.lines.note(top.number, "each line is taken as a board; for blocks of rows give ⟨blocks⟩");
    Ok(())
}

/// The first rows. Whoever writes to a pipe may await an answer after the `least`.
fn sample(table: &mut Table, least: usize) -> Vec<Row> {
    let least = if is_file(table) { SAMPLE } else { least };
    table.sample_at_hand(least, SAMPLE)
}

/// Whether it is all there, as it is too when standard input comes from a file.
fn is_file(table: &Table) -> bool {
    let input = &table.lines.file.input;
    input.is_at_hand() || input.is_stdin() && Input::from("/dev/stdin").is_at_hand()
}

/// Whether `row` has the case of a sentence, as a typed board seldom does.
fn is_prose(row: &Row) -> bool {
    row.text.starts_with(char::is_uppercase) && row.text.contains(char::is_lowercase)
}

/// Whether two lines could be rows of one board.
fn are_rows(above: &Row, row: &Row) -> bool {
    let cols = width(&above.text);
    cols.is_some()
        && (above.number + 1 == row.number || row.gap == Gap::Rule)
        && cols == width(&row.text)
}

/// `line` less its number, and less the numbers in any later columns, as `score` prints them.
pub(super) fn board_on(line: &str) -> &str {
    if !line.bytes().any(|byte| byte.is_ascii_digit()) {
        return line;
    }
    let is_number = |c: char| c.is_ascii_digit() || c == '"' || c == ' ' || SEPARATORS.contains(&c);
    let numbers = line.trim_end_matches(is_number).len();
    let gap = line[numbers..].find(|c: char| c.is_ascii_digit() || SEPARATORS.contains(&c));
    let end = gap.map(|gap| numbers + gap).filter(|&end| line[end..].starts_with(SEPARATORS));
    without_label(&line[..end.unwrap_or(line.len())])
}
