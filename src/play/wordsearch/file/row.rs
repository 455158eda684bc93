//! The rows of a grid.

use unicode_segmentation::UnicodeSegmentation;

use crate::base::error::invalid;
use crate::base::text::{self, Lines, Row, SEPARATORS, split_cells};
use crate::model::board::read_grid;
use crate::play::wordsearch::Grid;
use crate::play::wordsearch::letter::Letter;
use crate::{Locale, Result, Size, Tile};

/// What may be drawn between cells.
const BARS: [char; 3] = ['|', '│', '┃'];

/// A line that has one letter, or a dot, in each cell.
pub(super) struct Letters {
    pub cells: Vec<Option<Letter>>,
    pub form: Form,
}

/// What the rows of one grid have in common.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Form {
    pub width: usize,
    pub is_spaced: bool,
    /// Of an unbroken row, whether it has capitals and whether it has small letters.
    pub cases: (bool, bool),
}

impl Letters {
    /// Reads `abc`, `a b c`, `a,b,c` or `| a | b | c |`. A spaced row may start with its number.
    pub fn of(line: &str, locale: Option<Locale>) -> Option<Self> {
        let normalized = text::normalize_in(line, locale).replace(BARS, " ");
        let tokens = split_cells(normalized.trim_start_matches(SEPARATORS)).ok()?;
        let is_number = |token: &str| token.trim_end_matches([':', '.']).parse::<u16>().is_ok();
        let (cells, is_spaced) = match &tokens[..] {
            [] => return None,
            [run] => (unbroken(run)?, false),
            [first, rest @ ..] if is_number(first) && rest.len() > 2 => (spaced(rest)?, true),
            tokens => (spaced(tokens)?, true),
        };
        let has = |case: fn(char) -> bool| !is_spaced && line.contains(case);
        // ß has no capital, and so says nothing of its row's case.
        let cases = (has(char::is_uppercase), has(|c| text::capital(c) != c));
        Some(Self { form: Form { width: cells.len(), is_spaced, cases }, cells })
    }
}

fn cell(token: &str) -> Option<Option<Letter>> {
    match token {
        "." => Some(None),
        _ => token.chars().all(text::is_letter).then(|| Letter::of(token)),
    }
}

fn unbroken(run: &str) -> Option<Vec<Option<Letter>>> {
    match run.is_ascii() {
        true => (0..run.len()).map(|at| cell(&run[at..=at])).collect(),
        false => run.graphemes(true).map(cell).collect(),
    }
}

fn spaced(tokens: &[&str]) -> Option<Vec<Option<Letter>>> {
    let is_single = |token: &&str| token.len() == 1 || token.graphemes(true).count() == 1;
    tokens.iter().map(|token| Some(*token).filter(is_single).and_then(cell)).collect()
}

/// The grid of `rows`, if they are equally long.
pub(super) fn grid_of(rows: &[impl AsRef<[Option<Letter>]>]) -> Result<Grid> {
    let size =
        Size::new(rows.len(), rows.first().map_or(0, |row| row.as_ref().len()))?.check_grid()?;
    if rows.iter().any(|row| row.as_ref().len() != size.cols()) {
        return Err(invalid!("the rows are not equally long"));
    }
    let letters = rows.iter().flat_map(AsRef::as_ref).cloned().collect();
    Ok(Grid { size, letters, words: Vec::new(), locale: None })
}

/// Reads `lines` of `source` in any of the ways that a board is written.
pub(super) fn as_board(source: &Lines, lines: &[Row], size: Option<Size>) -> Result<Grid> {
    if let [line] = lines
        && let Some(Letters { cells, .. }) = Letters::of(&line.text, source.locale())
        && cells.iter().any(|cell| matches!(cell, Some(Letter::Cluster(_))))
    {
        let size = size.or(Size::square_of(cells.len()));
        return grid_of(&Vec::from_iter(cells.chunks(size.map_or(cells.len(), Size::cols))));
    }
    // Letters on one line that make no square are one row, which board text ends with a slash.
    let is_one_line = lines.iter().filter(|line| line.text.contains(text::is_letter)).count() == 1;
    let (size, tiles) = match (read_grid(source, lines, size), lines) {
        (Err(error), [above @ .., last]) if is_one_line => {
            let lines = [above, &[Row::new(last.number, format!("{}/", last.text))]].concat();
            read_grid(source, &lines, size).map_err(|_| error)?
        }
        (read, _) => read?,
    };
    let (size, tiles) = (size.check_grid()?, tiles.as_slice());
    let letter = |(at, tile): (usize, &Tile)| match tile.as_str() {
        "" => Ok(None),
        letters if letters.graphemes(true).count() == 1 && !tile.is_choice() => {
            Ok(Letter::of(letters))
        }
        letters => {
            Err(invalid!("a cell holds {letters:?}, but a word search has one letter a cell")
                .at(format!("{}, row {}", source.name(), size.position(at).0 + 1)))
        }
    };
    let letters = tiles.iter().enumerate().map(letter).collect::<Result<_>>()?;
    Ok(Grid { size, letters, words: Vec::new(), locale: None })
}
