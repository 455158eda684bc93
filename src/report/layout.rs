//! Pieces that all terminal text shares.

use console::{Alignment, measure_text_width, pad_str};

use crate::model::rules::Bonus;
use crate::solver::TileUse;
use crate::{Board, FoundWord, Rules, Tile};

/// 1, 2, 5, 10, 20, 50 and so on: the widths that bins and the rows of a table may have.
pub(crate) fn round_steps() -> impl Iterator<Item = u64> {
    (0..19).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_u64.pow(zeros)))
}

/// The tiles of `board` as its dice would show them, each with any bonus, as in `T:dw`.
pub(crate) fn faces(board: &Board, rules: &Rules) -> Vec<String> {
    let bonuses = rules.bonuses().filter(|bonuses| bonuses.size() == board.size());
    let face = |(cell, &tile): (usize, &Tile)| match bonuses.map(|it| it.cells()[cell]) {
        Some(bonus) if bonus != Bonus::NONE && tile != Tile::BLANK => {
            format!("{}:{}", tile.face(), bonus.name)
        }
        _ => tile.face(),
    };
    board.tiles().iter().enumerate().map(face).collect()
}

/// A word with the letters that a wildcard stands for in brackets, as in `co(a)t`.
pub(crate) fn spelling(board: &Board, found: &FoundWord) -> String {
    if found.letters.is_empty() {
        return found.word.clone();
    }
    let mut text = String::with_capacity(found.word.len() + 2 * found.letters.len());
    for (letters, &(row, col)) in found.letters.iter().zip(&found.path) {
        match *board.cells().get(row * board.size().cols() + col) {
            Tile::WILDCARD => text.extend(["(", letters, ")"]),
            _ => text += letters,
        }
    }
    text
}

/// The rows of those [`faces`], in even columns.
pub(crate) fn board_lines(board: &Board, rules: &Rules) -> Vec<String> {
    let faces = faces(board, rules);
    let width = faces.iter().map(|face| measure_text_width(face)).max().unwrap_or(0).max(2);
    let padded: Vec<_> =
        faces.iter().map(|face| pad_str(face, width, Alignment::Left, None)).collect();
    padded.chunks(board.size().cols()).map(|row| row.join(" ").trim_end().to_owned()).collect()
}

/// The rows of `board`, each tile with how many of the `words` start on it and lie on it.
pub(crate) fn use_lines(words: &str, board: &Board, uses: Option<Vec<TileUse>>) -> String {
    let Some(uses) = uses else { return "This board has too many paths to count.\n".into() };
    let cell =
        |(tile, uses): (&Tile, &TileUse)| format!("{} {}/{}", tile.face(), uses.starts, uses.words);
    let cells: Vec<_> = board.tiles().iter().zip(&uses).map(cell).collect();
    let cols = board.size().cols();
    let rows = table(&"<".repeat(cols), &cells.chunks(cols).collect::<Vec<_>>());
    format!("{words} that start on each tile / that lie on it\n{rows}")
}

/// `words` in lines of at most `width` columns, each indented by two spaces.
pub(crate) fn wrap<'a>(words: impl IntoIterator<Item = &'a str>, width: usize) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for word in words {
        let needed = 1 + measure_text_width(word);
        if column == 0 || column + needed > width {
            text += if column == 0 { " " } else { "\n " };
            column = 1;
        }
        text.extend([" ", word]);
        column += needed;
    }
    text + "\n"
}

/// `rows` in columns two spaces apart. `alignment` has a `<` or `>` for each column.
pub(crate) fn table<R: AsRef<[String]>>(alignment: &str, rows: &[R]) -> String {
    let cells_of = |column| rows.iter().filter_map(move |row| row.as_ref().get(column));
    let width =
        |column| cells_of(column).map(|cell: &String| measure_text_width(cell)).max().unwrap_or(0);
    let side = |mark| if mark == '>' { Alignment::Right } else { Alignment::Left };
    let columns: Vec<_> =
        alignment.chars().enumerate().map(|(at, mark)| (width(at), side(mark))).collect();
    let line = |row: &R| {
        let cells = row.as_ref().iter().zip(&columns);
        let cells: Vec<_> =
            cells.map(|(cell, &(width, side))| pad_str(cell, width, side, None)).collect();
        format!("{}\n", format!("  {}", cells.join("  ")).trim_end())
    };
    rows.iter().map(line).collect()
}
