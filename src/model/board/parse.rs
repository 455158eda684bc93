//! Reading grids of tiles in the forms that people type and save. `docs/files.md` lists them.

use super::Cells;
use super::file::read_board;
use crate::base::error::invalid;
use crate::base::text::{self, Lines, SEPARATORS, counted, split_cells};
use crate::model::rows::Rows;
use crate::{Result, Size, Tile};

/// A size, and its tiles row by row.
pub(crate) type Grid = (Size, Cells);

/// Reads a grid from a string.
pub(crate) fn parse_text(text: &str, size: Option<Size>) -> Result<Grid> {
    if memchr::memchr3(b'\n', b'\r', b'#', text.as_bytes()).is_some() || text.trim().is_empty() {
        return read_board(Lines::new("the board", text.as_bytes())?, size);
    }
    parse_line(&text::normalize(text.trim()), size)
}

/// Reads a grid that is all on one line.
pub(super) fn parse_line(line: &str, size: Option<Size>) -> Result<Grid> {
    let mut rows = Rows::new("tile");
    if line.contains('/') {
        rows.push_joined(line)?;
        return rows.into_grid(size);
    }
    match &split_cells(line)?[..] {
        [run] => parse_unbroken(run, size),
        tokens if tokens.iter().all(|token| is_cell(token)) => {
            let mut tiles = Cells::default();
            tokens.iter().try_for_each(|token| tiles.extend([Tile::parse_token(token)?]))?;
            match size.or(Size::square_of(tiles.len())) {
                Some(size) => fit(tiles, size),
                None => Ok((Size::new(1, tiles.len())?, tiles)),
            }
        }
        tokens => {
            tokens.iter().try_for_each(|row| rows.push_row(row))?;
            rows.into_grid(size)
        }
    }
}

fn parse_unbroken(run: &str, size: Option<Size>) -> Result<Grid> {
    let shape = |tiles: Cells| match size.or(Size::square_of(tiles.len())) {
        Some(size) => fit(tiles, size),
        None => Err(invalid!("{} do not make a square", counted(tiles.len(), "letter"))
            .with_remedy("put / between the rows, or give the size")),
    };
    let tiles = cells_of_run(run)?;
    let letters = tiles.len();
    shape(tiles).map_err(|error| match cells_of_run(&run.replace("qu", "q")).and_then(shape) {
        Ok((size, _)) => {
            invalid!("{letters} letters do not fit {size}").with_remedy("write a Qu tile as [qu]")
        }
        Err(_) => error,
    })
}

/// As [`Tile::parse_run`], a piece at a time, since the run may be a whole large board.
fn cells_of_run(mut run: &str) -> Result<Cells> {
    let mut cells = Cells::default();
    while !run.is_empty() {
        let end = run.floor_char_boundary(4096);
        let open = run[..end].rfind('[').filter(|&open| !run[open..end].contains(']'));
        let (piece, rest) =
            run.split_at(open.filter(|&it| it > 0 && end < run.len()).unwrap_or(end));
        if !cells.extend_by_letters(piece) {
            cells.extend(Tile::parse_run(piece)?)?;
        }
        run = rest;
    }
    Ok(cells)
}

/// Whether a token among others on one line stands for a cell, not for a row.
pub(super) fn is_cell(token: &str) -> bool {
    token == "qu" || Tile::parse_run(token).is_ok_and(|tiles| tiles.len() == 1)
}

pub(super) fn fit(tiles: Cells, size: Size) -> Result<Grid> {
    if tiles.len() != size.cells() {
        return Err(invalid!("{size} needs {} tiles, not {}", size.cells(), tiles.len()));
    }
    Ok((size, tiles))
}

pub(crate) fn agree(found: Size, stated: Option<Size>) -> Result<Size> {
    match stated {
        Some(stated) if stated != found => {
            Err(invalid!("the grid is {found}, but its size is given as {stated}"))
        }
        _ => Ok(found),
    }
}

impl Rows<Cells> {
    fn push_row(&mut self, row: &str) -> Result<()> {
        self.add(|cells| {
            let before = cells.len();
            if !cells.extend_by_letters(row) {
                cells.extend(Tile::parse_row(row)?)?;
            }
            Ok(cells.len() - before)
        })
    }

    /// Adds rows that are joined by `/`.
    pub(super) fn push_joined(&mut self, rows: &str) -> Result<()> {
        let is_trailing = |c: char| matches!(c, '/' | '"' | ' ') || SEPARATORS.contains(&c);
        let mut rows = rows.trim_end_matches(is_trailing).split('/');
        rows.try_for_each(|row| self.push_row(row))
    }

    /// The grid, which must be of `size` if that is given.
    pub(super) fn into_grid(self, size: Option<Size>) -> Result<Grid> {
        let (found, tiles) = self.finish()?;
        Ok((agree(found, size)?, tiles))
    }
}
