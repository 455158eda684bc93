//! The settings as a saved result keeps them.

use serde::{Deserialize, Serialize};

use crate::base::error::{Difference, difference, invalid};
use crate::model::pattern::Given;
use crate::{
    Dictionary, Fingerprint, Generator, Letters, Moves, Pattern, Result, Rules, Shape, Size, Tile,
};

/// The settings that a result was made with. Results are joined only if these are equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Recorded {
    /// The size of the boards.
    pub size: Size,
    /// The cells that they have, if they lack some.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<Shape>,
    /// What their cells hold.
    pub letters: Letters,
    /// Which words count, and for how much.
    pub rules: Rules,
    /// Which words exist.
    pub dictionary: Fingerprint,
}

impl Recorded {
    pub(crate) fn new(dictionary: &Dictionary, rules: &Rules, generator: &Generator) -> Self {
        Self {
            size: generator.size(),
            shape: generator.shape().cloned(),
            letters: generator.letters().clone(),
            rules: rules.clone(),
            dictionary: dictionary.fingerprint(),
        }
    }

    /// What draws its boards.
    pub(crate) fn generator(&self) -> Result<Generator> {
        Generator::shaped(self.size, self.letters.clone(), &self.shape.clone().unwrap_or_default())
    }

    /// For each cell, whether the boards have it.
    pub(crate) fn cells(&self) -> Vec<bool> {
        self.shape.clone().unwrap_or_default().mask(self.size).open
    }

    /// For each cell, the tiles that `pattern` gives it, or a blank if the shape lacks it.
    pub(crate) fn given(&self, pattern: Option<&Pattern>) -> Result<Vec<Given>> {
        if let Some(other) = pattern.map(Pattern::size).filter(|&other| other != self.size) {
            return Err(invalid!("the pattern is {other}, but the boards are {}", self.size));
        }
        let given = |(cell, exists): (usize, bool)| {
            let tiles = pattern.map(|pattern| pattern.cells()[cell].clone()).unwrap_or_default();
            match tiles.iter().find(|&&tile| tile != Tile::BLANK) {
                _ if exists => Ok(tiles),
                Some(tile) => {
                    Err(invalid!("the pattern has {tile} on a cell that the shape lacks"))
                }
                None => Ok([Tile::BLANK].into()),
            }
        };
        self.cells().into_iter().enumerate().map(given).collect()
    }

    /// For each turn or reflection that makes two boards the same, where each cell comes from.
    pub(crate) fn symmetries(&self) -> Vec<Vec<usize>> {
        let symmetries = super::boards::symmetries(self.size, self.shape.as_ref(), &self.rules);
        symmetries.into_iter().map(|symmetry| symmetry.sources(self.size).collect()).collect()
    }

    /// The version of a saved result that has these settings: the first that could hold them.
    pub(crate) fn version(&self) -> u32 {
        let is_classic =
            self.shape.is_none() && self.rules.are_plain() && !self.letters.has_choices();
        if self.has_other_moves() { 3 } else { 2 - u32::from(is_classic) }
    }

    /// Whether its moves are not the usual ones, which a release that knows no others would assume.
    pub(crate) fn has_other_moves(&self) -> bool {
        self.rules.moves() != Moves::default()
    }

    /// The size and any shape, as in `5x5 donut`.
    #[cfg(feature = "report")]
    pub(crate) fn outline(&self) -> String {
        self.size.with_shape(self.shape.as_ref())
    }

    /// The ways in which these differ from the `wanted` ones.
    pub(crate) fn differences(&self, wanted: &Self) -> [Option<Difference>; 5] {
        let shape = |it: &Self| it.shape.as_ref().map_or("none".into(), Shape::to_string);
        [
            difference("size", Some((self.size, wanted.size))),
            difference("shape", Some((shape(self), shape(wanted)))),
            difference("letters", Some((&self.letters, &wanted.letters))),
            difference("rules", Some((&self.rules, &wanted.rules))),
            difference("dictionary", Some((&self.dictionary, &wanted.dictionary))),
        ]
    }
}
