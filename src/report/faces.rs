//! A board's cells, for a client that draws them itself and lets a player trace them.

use serde::Serialize;

use crate::model::rules::Bonus;
use crate::{Board, Locale, Rules, Tile};

/// What a cell shows.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Face {
    /// Its tile as a word spells it. A blank has none.
    pub tile: Option<String>,
    /// Its tile as it is printed: `Qu`.
    pub text: String,
    /// Its points, if letters have values: `4`, or `1|3` for an either-or tile.
    pub value: Option<String>,
    /// `DL`, `TL`, `DW` or `TW`.
    pub bonus: Option<String>,
    /// The cells that a path can step to from it, numbered along the rows from 0.
    pub neighbours: Vec<usize>,
}

/// The cells of `board`, along its rows, in the capitals of `locale`.
pub fn faces(board: &Board, rules: &Rules, locale: Option<Locale>) -> Vec<Face> {
    let (size, tiles, shown) = (board.size(), board.tiles(), board.shown_in(locale));
    let face = |(cell, (&tile, printed)): (usize, (&Tile, &Tile))| {
        let (bonus, around) = (bonus(board, rules, cell), rules.moves().neighbours(size, cell));
        Face {
            tile: (tile != Tile::BLANK).then(|| tile.as_str().into()),
            text: printed.face(),
            value: rules.values().map(|_| {
                let values = Vec::from_iter(tile.options().map(|it| rules.value(it).to_string()));
                if values.is_empty() { "0".into() } else { values.join("|") }
            }),
            bonus: (bonus != Bonus::NONE).then(|| bonus.name.to_uppercase()),
            neighbours: around.filter(|&other| tiles[other] != Tile::BLANK).collect(),
        }
    };
    tiles.iter().zip(shown.tiles()).enumerate().map(face).collect()
}

pub(super) fn bonus(board: &Board, rules: &Rules, cell: usize) -> Bonus {
    let bonuses = rules.bonuses().filter(|it| it.size() == board.size());
    bonuses.map_or(Bonus::NONE, |it| it.cells()[cell])
}
