//! What the walk must know of a problem's tiles and rules.

use crate::base::error::invalid;
use crate::solver::Problem;
use crate::solver::problem::{TUNED_TILES, check_tiles};
use crate::{Result, Tile};

/// The code of the wildcard, where there is one: `*` sorts before every letter.
pub(super) const WILDCARD: usize = 1;

/// The tiles that the tree spells with, by code.
pub(super) struct Codes {
    /// Those of the problem, and then the letters that only a wildcard can give.
    pub tiles: Vec<Tile>,
    /// The share of cells that can stand for each.
    pub frequencies: Vec<f64>,
    pub form: Form,
    /// Whether it always matters which cell a tile is taken from, so that every node splits.
    pub always_splits: bool,
}

/// How paths hold their codes, and match them.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub has_sixth_plane: bool,
    /// A bit for each code that a wildcard can stand for. None if the boards have no wildcards.
    pub wild: u64,
}

impl Codes {
    pub fn new(problem: &Problem) -> Result<Self> {
        let Problem { dictionary, rules, .. } = problem;
        let (mut tiles, mut frequencies) =
            (problem.tiles().to_vec(), problem.tiles.frequencies().to_vec());
        let has_wildcards = tiles.get(WILDCARD) == Some(&Tile::WILDCARD);
        if tiles.iter().any(|&tile| tile.is_choice() && tile != Tile::WILDCARD) {
            return Err(invalid!(Unsupported, "it takes no either-or tiles"));
        }
        if has_wildcards && rules.values().is_some() {
            return Err(invalid!(Unsupported, "it takes no wildcards with letter values"));
        }
        if has_wildcards {
            let letters = dictionary.alphabet().iter().map(|&letter| Tile::of_letter(letter));
            tiles.extend(letters.filter(|&letter| problem.tiles.code(letter).is_none()));
            frequencies.resize(tiles.len(), 0.0);
        }
        check_tiles(&tiles, TUNED_TILES[1])?;
        let mut wild = 0;
        for code in (WILDCARD + 1..tiles.len()).filter(|_| has_wildcards) {
            if tiles[code].as_str().chars().count() == 1 {
                (wild, frequencies[code]) =
                    (wild | 1 << code, frequencies[code] + frequencies[WILDCARD]);
            }
        }
        let form = Form { has_sixth_plane: tiles.len() - 1 > TUNED_TILES[0], wild };
        let always_splits = has_wildcards || rules.bonuses().is_some();
        Ok(Self { tiles, frequencies, form, always_splits })
    }
}

impl Form {
    /// Whether a wildcard can stand for the tile of `code`.
    #[inline(always)]
    pub fn is_wild(self, code: usize) -> bool {
        self.wild >> code & 1 == 1
    }
}
