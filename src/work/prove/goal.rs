//! Which boards a proof is about, and which of them are one board seen in different ways.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{MAX_CELLS, Objective, Pattern};
use crate::base::error::{invalid, limit};
use crate::model::tileset::TileSet;
use crate::settings::SavedSettings;
use crate::solver::Problem;
use crate::{Dictionary, Letters, Recorded, Result, Tile};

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
            return Err(invalid!(Unsupported, "prove takes neither ⟨dice⟩ nor ⟨weights⟩")
                .with_remedy("give ⟨alphabet⟩, from which every cell may take any tile"));
        }
        if self.recorded.rules.values().is_some() {
            return Err(invalid!(Unsupported, "prove takes neither ⟨values⟩ nor ⟨bonuses⟩")
                .with_remedy("score by length, or use search"));
        }
        if self.recorded.rules.moves().reuse {
            return Err(
                invalid!(Unsupported, "prove does not take ⟨reuse⟩").with_remedy("use search")
            );
        }
        let cells = self.recorded.cells().into_iter().filter(|&exists| exists).count();
        if cells > MAX_CELLS {
            let error = format!("{size} has {cells} cells, and prove takes 16 (4x4) at most");
            return Err(limit!(cells, MAX_CELLS, "{error}")
                .with_remedy("take a smaller size, or use search"));
        }
        self.recorded.given(self.pattern.as_ref())?;
        if let Some(tile) = self.tiles().into_iter().find(|tile| tile.is_choice()) {
            return Err(invalid!(
                Unsupported,
                "prove takes no wildcards or either-or tiles, such as {tile}"
            )
            .with_remedy("use search"));
        }
        match self.tiles().len() {
            tiles if tiles > MAX_TILES => {
                Err(limit!(tiles, MAX_TILES, "{tiles} tiles are over prove's limit of {MAX_TILES}")
                    .with_remedy("leave the rarest out"))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn settings(&self, at: u64) -> SavedSettings {
        SavedSettings::new(&self.recorded, self).with("at", at)
    }

    /// For each cell, the tiles that it may hold.
    pub(super) fn choices(&self) -> Vec<BTreeSet<Tile>> {
        let alphabet: BTreeSet<_> =
            self.recorded.letters.faces().iter().flatten().copied().collect();
        let given = self.recorded.given(self.pattern.as_ref()).expect("the goal has been checked");
        given
            .into_iter()
            .map(|tiles| if tiles.is_empty() { alphabet.clone() } else { tiles })
            .collect()
    }

    pub(super) fn tiles(&self) -> BTreeSet<Tile> {
        self.choices().into_iter().flatten().collect()
    }

    /// The problem of solving its boards.
    pub(super) fn problem(&self, dictionary: &Dictionary) -> Result<Problem> {
        let Recorded { size, rules, .. } = self.recorded.clone();
        let tiles = self.tiles().into_iter().filter(|&tile| tile != Tile::BLANK);
        let tiles = TileSet::new(tiles.map(|tile| (tile, 1.0)))?;
        Ok(Problem { dictionary: dictionary.clone(), rules, size, tiles })
    }

    pub(super) fn images(&self) -> Images {
        Images { sources: self.recorded.symmetries(), choices: self.choices() }
    }
}

/// Finds the rotations and reflections of a board that are boards of the goal.
pub(super) struct Images {
    sources: Vec<Vec<usize>>,
    choices: Vec<BTreeSet<Tile>>,
}

impl Images {
    /// The distinct ones, in alphabetical order. The first stands for them all.
    pub fn of(&self, tiles: &[Tile]) -> BTreeSet<Vec<Tile>> {
        let fits = |(tile, choices): (&Tile, &BTreeSet<Tile>)| choices.contains(tile);
        let images = self.sources.iter().map(|from| from.iter().map(|&at| tiles[at]).collect());
        images.filter(|image: &Vec<_>| image.iter().zip(&self.choices).all(fits)).collect()
    }
}
