//! What the walk must know of a problem's tiles and rules.

use super::tree::CODE_BITS;
use crate::model::geometry::bits;
use crate::solver::Problem;
use crate::solver::problem::{TUNED_TILES, check_tiles};
use crate::{Result, Tile};

/// The code of the wildcard, where there is one: `*` sorts before every letter.
pub(super) const WILDCARD: usize = 1;

/// A set of codes for each code.
pub(super) type CodeSets = [u64; 1 << CODE_BITS];

/// The tiles that the tree spells with, by code.
pub(super) struct Codes {
    /// Those of the problem, and then the letters that only a wildcard or an either-or tile gives.
    pub tiles: Vec<Tile>,
    /// The share of cells that can stand for each.
    pub frequencies: Vec<f64>,
    /// The wildcard and the either-or tiles that can stand for each.
    pub stand_ins: CodeSets,
    /// A node splits if one of these of its tile is wanted below it, since that may need the same
    /// cell. Code 0 counts as always wanted.
    pub rivals: CodeSets,
    /// What each is worth, under rules with values.
    pub values: [u16; 1 << CODE_BITS],
    pub has_sixth_plane: bool,
    pub has_choices: bool,
    /// Whether paths that spell the same tiles may differ in worth.
    pub values_paths: bool,
}

impl Codes {
    pub fn new(problem: &Problem) -> Result<Self> {
        let Problem { dictionary, rules, .. } = problem;
        let own = problem.tiles();
        let readings = |tile: &Tile| -> Vec<_> {
            match *tile {
                Tile::WILDCARD => {
                    dictionary.alphabet().iter().map(|&it| Tile::of_letter(it)).collect()
                }
                _ => tile.options().filter(|_| tile.is_choice()).collect(),
            }
        };
        let mut tiles = own.to_vec();
        for tile in own.iter().flat_map(readings) {
            tiles.extend((!tiles.contains(&tile)).then_some(tile));
        }
        check_tiles(&tiles, TUNED_TILES[1])?;

        let mut frequencies = problem.tiles.frequencies().to_vec();
        frequencies.resize(tiles.len(), 0.0);
        let (mut stand_ins, mut rivals): (CodeSets, CodeSets) =
            ([0; _], std::array::from_fn(|it| 1 << it));
        for (choice, tile) in own.iter().enumerate() {
            let code = |tile| tiles.iter().position(|&it| it == tile).expect("it was added");
            let codes: u64 = readings(tile).into_iter().map(|it| 1 << code(it)).sum();
            for code in bits(codes) {
                frequencies[code] += frequencies[choice];
                (stand_ins[code], rivals[code]) =
                    (stand_ins[code] | 1 << choice, rivals[code] | codes);
            }
        }
        let has_wildcard = own.contains(&Tile::WILDCARD);
        let values_paths = rules.bonuses().is_some() || rules.values().is_some() && has_wildcard;
        if values_paths {
            // Without bonuses, a leaf can value all its cells at once.
            rivals.fill(if rules.bonuses().is_some() { 1 } else { !1 });
        } else if rules.moves().reuse {
            rivals.fill(0);
        }
        let (has_sixth_plane, has_choices) =
            (tiles.len() - 1 > TUNED_TILES[0], problem.tiles.has_choices());
        let values =
            std::array::from_fn(|code| tiles.get(code).map_or(0, |&it| rules.value(it) as u16));
        Ok(Self {
            values,
            tiles,
            frequencies,
            stand_ins,
            rivals,
            has_sixth_plane,
            has_choices,
            values_paths,
        })
    }
}
