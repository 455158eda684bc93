//! Reading grids of tiles in the forms that people type and save. `docs/formats.md` lists them.

use crate::base::error::{invalid, limit};
use crate::base::text::{self, Line, Lines, SEPARATORS, counted, split_cells};
use crate::{Error, Result, Size, Tile};

/// A size, and its tiles row by row.
type Grid = (Size, Vec<Tile>);

/// Room for 1,000x1,000 quoted cells.
const MAX_MEBIBYTES: u64 = 8;
/// The most rows, with a title and a header.
const MAX_LINES: usize = 1002;

/// Reads a grid of up to 1,000x1,000 from a string.
pub(crate) fn parse_text(text: &str, size: Option<Size>) -> Result<Grid> {
    if text.bytes().any(|byte| b"\n\r#".contains(&byte)) || text.trim().is_empty() {
        return read_grid(Lines::new("the board", text.as_bytes())?, size);
    }
    parse_line(&text::normalize(text.trim()), size)
}

/// Reads a grid of up to 1,000x1,000 that fills a file.
pub(crate) fn read_grid(source: Lines, size: Option<Size>) -> Result<Grid> {
    let mut source = source.at_most(MAX_MEBIBYTES);
    let mut lines: Vec<Line> = source.by_ref().take(MAX_LINES + 1).collect::<Result<_>>()?;
    if lines.len() > MAX_LINES {
        return Err(limit!(lines.len(), MAX_LINES, "over the limit of 1,000 rows for any grid")
            .with_remedy("for a list of boards, use `score`")
            .at(source.name()));
    }
    let mut capitalised = lines.iter().map(|line| text::is_capitalised(&line.text));
    let first_stands_out = capitalised.next() == Some(true) && !capitalised.any(|other| other);
    lines.iter_mut().for_each(|line| line.text = text::normalize(&line.text).into_owned());
    let at = |line: &Line, error: Error| error.at(source.place(line.number));

    let mut lines = &lines[..];
    if let [first, rest @ ..] = lines
        && is_title(&first.text, first_stands_out, rest).map_err(|error| at(first, error))?
    {
        lines = rest;
    }
    let mut size = size;
    if let [first, rest @ ..] = lines
        && let Some(header) = parse_header(&first.text)
    {
        size =
            Some(header.and_then(|header| agree(header, size)).map_err(|error| at(first, error))?);
        lines = rest;
    }
    match lines {
        [] => Err(invalid!("there are no letters").at(source.name())),
        [line] => parse_line(&line.text, size).map_err(|error| at(line, error)),
        _ => {
            let mut rows = Rows::default();
            for line in lines {
                rows.push_joined(&line.text).map_err(|error| at(line, error))?;
            }
            rows.finish(size).map_err(|error| error.at(source.name()))
        }
    }
}

/// Reads a grid that is all on one line.
fn parse_line(line: &str, size: Option<Size>) -> Result<Grid> {
    let mut rows = Rows::default();
    if line.contains('/') {
        rows.push_joined(line)?;
        return rows.finish(size);
    }
    match &split_cells(line)?[..] {
        [run] => parse_unbroken(run, size),
        tokens if tokens.iter().all(|token| is_cell(token)) => {
            let tiles = Tile::parse_tokens(tokens)?;
            match size.or(Size::square_of(tiles.len())) {
                Some(size) => fit(tiles, size),
                None => Ok((Size::new(1, tiles.len())?, tiles)),
            }
        }
        tokens => {
            tokens.iter().try_for_each(|row| rows.push(row))?;
            rows.finish(size)
        }
    }
}

fn parse_unbroken(run: &str, size: Option<Size>) -> Result<Grid> {
    let shape = |tiles: Vec<Tile>| match size.or(Size::square_of(tiles.len())) {
        Some(size) => fit(tiles, size),
        None => Err(invalid!("{} do not make a square", counted(tiles.len(), "letter"))
            .with_remedy("put / between the rows, or give the size")),
    };
    let tiles = Tile::parse_run(run)?;
    let letters = tiles.len();
    shape(tiles).map_err(|error| match Tile::parse_run(&run.replace("qu", "q")).and_then(shape) {
        Ok((size, _)) => {
            invalid!("{letters} letters do not fit {size}").with_remedy("write a Qu tile as [qu]")
        }
        Err(_) => error,
    })
}

/// Whether a token among others on one line stands for a cell, not for a row.
fn is_cell(token: &str) -> bool {
    token == "qu" || Tile::parse_run(token).is_ok_and(|tiles| tiles.len() == 1)
}

/// Reads a first line `ROWS COLS` or `ROWSxCOLS`.
fn parse_header(line: &str) -> Option<Result<Size>> {
    let cells = split_cells(line).ok()?;
    let numeric = |cell: &&str| cell.split('x').all(|side| side.parse::<u64>().is_ok());
    cells.iter().all(numeric).then(|| cells.join("x").parse())
}

/// Whether the first line of a file is prose, which could not be a row of the grid below it.
/// It `stands_out` if it alone was capitalised.
fn is_title(line: &str, stands_out: bool, below: &[Line]) -> Result<bool> {
    let longest_word = |line: &str| {
        line.split(|c| !text::is_letter(c)).map(|word| word.chars().count()).max().unwrap_or(0)
    };
    let is_split = |line: &str| split_cells(line).is_ok_and(|cells| cells.len() > 1);
    let Some(next) = below.first().map(|next| next.text.as_str()) else { return Ok(false) };
    if longest_word(line) < 3 || line.contains(['/', '[']) {
        return Ok(false);
    }
    if parse_header(next).is_some() || next.contains('/') {
        return Ok(true);
    }
    let rows_are_letters = is_split(next) && below.iter().all(|row| longest_word(&row.text) < 3);
    let fits = Tile::parse_row(line)
        .is_ok_and(|row| Tile::parse_row(next).is_ok_and(|next| next.len() == row.len()));
    let tops_a_square = stands_out && line.chars().count() == below.len();
    match (is_split(line), fits) {
        (true, false) => Ok(longest_word(line) > 3 || rows_are_letters),
        (true, true) => Ok(longest_word(line) > 3 && (rows_are_letters || !is_split(next))),
        (false, false) => Ok(rows_are_letters || line.ends_with(':')),
        (false, true) if rows_are_letters || tops_a_square => {
            Err(invalid!(Ambiguous, "this may be a title or a row")
                .with_remedy("start a title with #, or write a row like the others"))
        }
        (false, true) => Ok(false),
    }
}

fn fit(tiles: Vec<Tile>, size: Size) -> Result<Grid> {
    if tiles.len() != size.cells() {
        return Err(invalid!("{size} needs {} tiles, not {}", size.cells(), tiles.len()));
    }
    Ok((size, tiles))
}

fn agree(found: Size, stated: Option<Size>) -> Result<Size> {
    match stated {
        Some(stated) if stated != found => {
            Err(invalid!("the grid is {found}, but its size is given as {stated}"))
        }
        _ => Ok(found),
    }
}

/// A grid being read row by row.
#[derive(Default)]
struct Rows {
    count: usize,
    tiles: Vec<Tile>,
}

impl Rows {
    fn push(&mut self, row: &str) -> Result<()> {
        self.count += 1;
        let row =
            Tile::parse_row(row).map_err(|error| error.at(format_args!("row {}", self.count)))?;
        if self.tiles.len() != row.len() * (self.count - 1) {
            let (found, expected) =
                (counted(row.len(), "tile"), self.tiles.len() / (self.count - 1));
            return Err(invalid!("row {} has {found}, but row 1 has {expected}", self.count));
        }
        Size::new(self.count, row.len())?;
        self.tiles.extend(row);
        Ok(())
    }

    /// Adds rows that are joined by `/`.
    fn push_joined(&mut self, rows: &str) -> Result<()> {
        let is_trailing = |c: char| matches!(c, '/' | '"' | ' ') || SEPARATORS.contains(&c);
        rows.trim_end_matches(is_trailing).split('/').try_for_each(|row| self.push(row))
    }

    fn finish(self, size: Option<Size>) -> Result<Grid> {
        let found = Size::new(self.count, self.tiles.len() / self.count)?;
        Ok((agree(found, size)?, self.tiles))
    }
}
