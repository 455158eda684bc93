//! Reading a grid that is written over several lines, perhaps below a title and its size.

use std::borrow::Cow;

use super::parse::{Grid, agree, is_cell, parse_line};
use crate::base::error::{invalid, limit};
use crate::base::text::{self, Fit, Gap, Lines, Names, Row, SEPARATORS, Table, split_cells};
use crate::model::rows::Rows;
use crate::{Error, Result, Size, Tile};

/// Room for the largest board, with four bytes to a cell.
pub(crate) const MAX_MEBIBYTES: u64 = 260;
/// The most rows, with titles and a header.
pub(crate) const MAX_LINES: usize = Size::MAX_SIDE + 4;

/// Room for the longest row, of quoted tiles.
const MAX_ROW_BYTES: usize = 24 * Size::MAX_SIDE;

const SEVERAL: &str = "another board, or more of the first";

pub(crate) const BOARDS: Names =
    Names { noun: "board", columns: &[&["board"]], could_be_data: false };

/// Reads a grid from these `lines` of `source`.
pub(crate) fn read_grid(source: &Lines, lines: &[Row], size: Option<Size>) -> Result<Grid> {
    Block::new(source, lines.to_vec(), size)?.grid()
}

/// Reads a grid that fills a file. One that may hold several is refused, unless a size settles it.
pub(crate) fn read_board(source: Lines, size: Option<Size>) -> Result<Grid> {
    let mut table = Table::new(source.at_most(MAX_MEBIBYTES).for_boards(), &BOARDS);
    let lines: Vec<_> = table.by_ref().take(MAX_LINES + 1).collect::<Result<_>>()?;
    if lines.len() > MAX_LINES {
        return Err(limit!(lines.len(), MAX_LINES, "over the limit of 8,192 rows for any grid")
            .with_remedy("for a list of boards, use `score`")
            .at(table.lines.name()));
    }
    Block::new(&table.lines, lines, size)?.board()
}

/// Reads the board in `lines`, which lay between blank lines of `source`.
pub(crate) fn read_block(source: &Lines, lines: Vec<Row>, size: Option<Size>) -> Result<Grid> {
    let block = Block::new(source, lines, size)?;
    let listed = block.rows.get(1).filter(|_| block.has_rows_on_lines());
    match block.second_block().or(listed) {
        Some(second) if block.size.is_none() => {
            Err(source.doubt(second.number, SEVERAL, "put a blank line between boards"))
        }
        _ => block.grid(),
    }
}

/// The normalised rows of a grid, and the size that it must have.
struct Block<'a> {
    source: &'a Lines<'a>,
    rows: Vec<Row>,
    size: Option<Size>,
}

impl<'a> Block<'a> {
    fn new(source: &'a Lines, mut rows: Vec<Row>, mut size: Option<Size>) -> Result<Self> {
        rows.drain(..source.titles(&rows, "row", &fit)?);
        for row in &mut rows {
            if let Cow::Owned(normal) = text::normalize_in(&row.text, source.locale()) {
                row.text = normal;
            }
        }
        if let Some(header) = rows.first().and_then(|first| parse_header(&first.text)) {
            let (header, line) = (header.and_then(|header| agree(header, size)), rows.remove(0));
            size = Some(header.map_err(|error| error.at(source.place(line.number)))?);
        }
        if size.is_none() {
            source.refuse_remarks(&rows)?;
        }
        Ok(Self { source, rows, size })
    }

    fn grid(&self) -> Result<Grid> {
        let at = |line: &Row, error: Error| error.at(self.source.place(line.number));
        match &self.rows[..] {
            [] => Err(invalid!("there are no letters").at(self.source.name())),
            [line] => parse_line(&line.text, self.size).map_err(|error| at(line, error)),
            lines @ [first, ..] => {
                let mut rows = Rows::new("tile");
                for line in lines {
                    rows.push_joined(&line.text).map_err(|error| at(line, error))?;
                }
                rows.into_grid(self.size).map_err(|error| at(first, error))
            }
        }
    }

    fn board(&self) -> Result<Grid> {
        let grid = self.grid();
        if grid.is_ok() && self.size.is_some() {
            return grid;
        }
        let doubt = |second: &Row, command| {
            let decides = format!("for several boards use {command}, and for one give ⟨size⟩");
            Err(self.source.doubt(second.number, SEVERAL, decides))
        };
        match (self.second_block(), &self.rows[..]) {
            // One stray blank line is likelier than two boards that are halves of a square.
            (Some(_), rows) if is_square(rows) && grid.is_ok() => grid,
            (Some(second), _) => doubt(second, "`score` with ⟨blocks⟩"),
            (_, [_, second, ..]) if self.has_rows_on_lines() || self.has_squares_on_lines() => {
                doubt(second, "`score`")
            }
            _ => grid,
        }
    }

    /// Where the second board starts, if blank lines or comments seem to part several.
    fn second_block(&self) -> Option<&Row> {
        let by_blanks = self.rows.chunk_by(|_, row| row.gap != Gap::Blank);
        let blocks: Vec<_> = by_blanks.filter(|block| block.len() > 1).collect();
        if let [_, second, ..] = blocks[..] {
            return second.first();
        }
        let mut by_gaps = self.rows.chunk_by(|above, row| above.number + 1 == row.number);
        let are_squares = by_gaps.clone().all(|block| block.len() > 1 && is_square(block));
        by_gaps.nth(1).filter(|_| are_squares)?.first()
    }

    /// Whether the lines hold several rows each, as `ab/cd` and `ab cd` do.
    fn has_rows_on_lines(&self) -> bool {
        let texts = || self.rows.iter().map(|row| row.text.trim_end_matches(SEPARATORS));
        let is_wrapped = texts().rev().enumerate().all(|(at, it)| it.ends_with('/') == (at > 0));
        let has_slashes = |text: &&str| text.trim_end_matches('/').contains('/');
        let has_spaced_rows = |text| {
            split_cells(text).is_ok_and(|it| it.len() > 1 && !it.iter().any(|it| is_cell(it)))
        };
        (texts().filter(has_slashes).count() > 1 && !is_wrapped) || texts().all(has_spaced_rows)
    }

    /// Whether each line could be a whole board of 3x3 to 6x6, while together they make no square.
    fn has_squares_on_lines(&self) -> bool {
        let is_board = |cells| matches!(cells, 9 | 16 | 25 | 36) && cells != self.rows.len();
        self.rows.iter().all(|row| width(&row.text).is_some_and(is_board))
    }
}

fn is_split(row: &Row) -> bool {
    split_cells(&row.text).is_ok_and(|cells| cells.len() > 1)
}

fn is_square(rows: &[Row]) -> bool {
    width(&rows[0].text) == Some(rows.len())
}

/// Reads a first line `ROWS COLS` or `ROWSxCOLS`.
pub(crate) fn parse_header(line: &str) -> Option<Result<Size>> {
    let cells = split_cells(line.contains(char::is_numeric).then_some(line)?).ok()?;
    let numeric = |cell: &&str| cell.split('x').all(|side| side.parse::<u64>().is_ok());
    cells.iter().all(numeric).then(|| cells.join("x").parse())
}

/// The number of tiles in `row`, if it is one.
pub(crate) fn width(row: &str) -> Option<usize> {
    (row.len() <= MAX_ROW_BYTES).then_some(())?;
    Tile::parse_row(&text::normalize(row)).ok().map(|tiles| tiles.len())
}

/// How `line` would do as the top row of the grid `below`.
fn fit(line: &Row, below: &[Row]) -> Fit {
    let longest_word = |line: &Row| {
        line.text.split(|c| !text::is_letter(c)).map(|word| word.chars().count()).max()
    };
    let next = &below[0];
    if parse_header(&next.text).is_some() || next.text.contains('/') {
        return Fit::Never;
    }
    let are_letters = is_split(next) && below.iter().all(|row| longest_word(row) < Some(3));
    let (cols, has_word) = (width(&next.text), longest_word(line) > Some(3));
    let tops_a_square = cols == Some(below.len());
    match (is_split(line), width(&line.text).map(|own| Some(own) == cols)) {
        (true, Some(true)) if has_word && (are_letters || !is_split(next)) => Fit::Never,
        (true, Some(true)) => Fit::Surely,
        (false, Some(true)) if cols == Some(below.len() + 1) && !are_letters => Fit::Surely,
        (false, Some(true)) => Fit::Possibly,
        (true, _) if has_word => Fit::Never,
        _ if are_letters => Fit::Never,
        // A row may have a letter too many.
        (_, Some(false)) if !tops_a_square => Fit::Possibly,
        _ => Fit::Badly,
    }
}
