//! Which boards a proof is about, and which of them are one board seen in different ways.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{MAX_CELLS, Objective, Pattern};
use crate::base::error::{difference, invalid, limit, require_same};
use crate::{Letters, Recorded, Result, Tile};

/// With the blank, the tiles must be numbered, and their ranges ended, in a byte.
const MAX_TILES: usize = 254;

/// Results can be combined only if these are equal.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Goal {
    #[serde(flatten)]
    pub recorded: Recorded,
    pub objective: Objective,
    pub pattern: Option<Pattern>,
}

impl Goal {
    /// Refuses, by name, what cannot be proved.
    pub(super) fn check(&self) -> Result<()> {
        let size = self.recorded.size;
        if !matches!(self.recorded.letters, Letters::Uniform(_)) {
            return Err(invalid!(Unsupported, "prove takes neither --dice nor --weights")
                .with_remedy("give --alphabet, from which every cell may take any tile"));
        }
        if size.cells() > MAX_CELLS {
            let error = format!("{size} has {} cells, and prove takes 16 (4x4)", size.cells());
            return Err(limit!(size.cells(), MAX_CELLS, "{error} at most")
                .with_remedy("take a smaller size, or use search"));
        }
        if let Some(other) = self.pattern.as_ref().map(Pattern::size).filter(|&other| other != size)
        {
            return Err(invalid!("the pattern is {other}, but the boards are {size}"));
        }
        match self.tiles().len() {
            tiles if tiles > MAX_TILES => {
                Err(limit!(tiles, MAX_TILES, "{tiles} tiles are over prove's limit of {MAX_TILES}")
                    .with_remedy("leave the rarest out"))
            }
            _ => Ok(()),
        }
    }

    /// Refuses a goal other than `wanted`, naming each way in which it differs.
    pub(super) fn require(&self, wanted: &Self) -> Result<()> {
        let pattern = |goal: &Self| goal.pattern.as_ref().map_or("none".into(), Pattern::to_string);
        require_same(self.recorded.differences(&wanted.recorded).into_iter().chain([
            difference("objective", Some((self.objective, wanted.objective))),
            difference("pattern", Some((pattern(self), pattern(wanted)))),
        ]))
    }

    /// The tiles that an open cell may hold.
    pub(super) fn alphabet(&self) -> BTreeSet<Tile> {
        self.recorded.letters.faces().iter().flatten().copied().collect()
    }

    /// For each cell, the tile that the pattern fixes.
    pub(super) fn fixed(&self) -> Vec<Option<Tile>> {
        let open = || vec![None; self.recorded.size.cells()];
        self.pattern.as_ref().map_or_else(open, |pattern| pattern.cells().to_vec())
    }

    pub(super) fn tiles(&self) -> BTreeSet<Tile> {
        self.alphabet().into_iter().chain(self.fixed().into_iter().flatten()).collect()
    }

    pub(super) fn images(&self) -> Images {
        let size = self.recorded.size;
        let sources = size.symmetries().map(|symmetry| symmetry.sources(size).collect());
        Images { sources: sources.collect(), alphabet: self.alphabet(), fixed: self.fixed() }
    }
}

/// Finds the rotations and reflections of a board that are boards of the goal.
pub(super) struct Images {
    sources: Vec<Vec<usize>>,
    alphabet: BTreeSet<Tile>,
    fixed: Vec<Option<Tile>>,
}

impl Images {
    /// The distinct ones, in alphabetical order. The first stands for them all.
    pub fn of(&self, tiles: &[Tile]) -> BTreeSet<Vec<Tile>> {
        let fits = |(tile, fixed): (&Tile, &Option<Tile>)| {
            fixed.map_or_else(|| self.alphabet.contains(tile), |fixed| fixed == *tile)
        };
        let images = self.sources.iter().map(|from| from.iter().map(|&at| tiles[at]).collect());
        images.filter(|image: &Vec<_>| image.iter().zip(&self.fixed).all(fits)).collect()
    }
}
