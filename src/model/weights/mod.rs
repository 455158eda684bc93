//! Tiles that are drawn by weight.

mod file;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::error::invalid;
use crate::base::text::Lines;
use crate::{Error, Result, TextFile, Tile};

/// The tickets that the tiles share, one of which is drawn for each cell.
const TICKETS: u64 = 1 << 32;

/// The English Scrabble bag, a to z, without its two blanks.
const SCRABBLE: [u8; 26] =
    [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];

/// Tiles, each with its chance of being drawn for any cell.
///
/// ```
/// use gridlex::{Generator, Letters, Size, Tile, Weights};
///
/// let weights = Weights::new([("e".parse()?, 3.0), (Tile::QU, 1.0)])?;
/// Generator::new(Size::default(), Letters::Weighted(weights))?.board(1, 0);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<(Tile, f64)>", into = "Vec<(Tile, u64)>")]
pub struct Weights {
    /// In alphabetical order, each with at least one ticket.
    tickets: Vec<(Tile, u64)>,
}

impl Weights {
    /// Tiles with chances in proportion to their weights, to the nearest 2^-32. A tile of weight 0
    /// is left out, and the weights of a repeated one add up.
    pub fn new(weighted: impl IntoIterator<Item = (Tile, f64)>) -> Result<Self> {
        let mut weights = BTreeMap::<Tile, f64>::new();
        for (tile, weight) in weighted {
            check_weight(weight).map_err(|error| error.at(tile))?;
            *weights.entry(tile).or_default() += weight;
        }
        weights.retain(|_, weight| *weight > 0.0);
        let total: f64 = weights.values().sum();
        if weights.is_empty() {
            return Err(invalid!("no tile has a weight above 0"));
        }
        check_weight(total).map_err(|error| error.at("the sum"))?;
        let (mut sum, mut taken, mut tickets) = (0.0, 0, Vec::new());
        for (tile, weight) in weights {
            sum += weight;
            let end = (sum / total * TICKETS as f64 + 0.5) as u64;
            if end == taken {
                return Err(invalid!("the weight of {tile} is under a billionth of the total")
                    .with_value(weight)
                    .with_remedy("raise it, or make it 0"));
            }
            tickets.push((tile, end - std::mem::replace(&mut taken, end)));
        }
        Ok(Self { tickets })
    }

    /// The English Scrabble bag, without its blanks.
    pub(crate) fn scrabble() -> Self {
        let bag = ('a'..='z').map(Tile::of_letter).zip(SCRABBLE.map(f64::from));
        Self::new(bag).expect("the bag is sound")
    }

    /// Reads a file of a tile and its weight on each line.
    pub(crate) fn read(file: impl Into<TextFile>) -> Result<Self> {
        Self::from_lines(Lines::open(file)?)
    }

    /// Each tile with its chance, in alphabetical order.
    pub(crate) fn shares(&self) -> impl Iterator<Item = (Tile, f64)> {
        self.tickets.iter().map(|&(tile, tickets)| (tile, tickets as f64 / TICKETS as f64))
    }

    /// Whole weights that give exactly these chances.
    pub(crate) fn tickets(&self) -> &[(Tile, u64)] {
        &self.tickets
    }

    pub(crate) fn map(&self, change: impl Fn(Tile) -> Tile) -> Self {
        let changed = self.shares().map(|(tile, share)| (change(tile), share));
        Self::new(changed).expect("sums of tickets are exact")
    }
}

fn check_weight(weight: f64) -> Result<f64> {
    match weight {
        0.0..f64::INFINITY => Ok(weight),
        ..0.0 => Err(invalid!("a weight cannot be negative").with_value(weight)),
        _ => Err(invalid!("a weight must be a finite number").with_value(weight)),
    }
}

impl TryFrom<Vec<(Tile, f64)>> for Weights {
    type Error = Error;

    fn try_from(weighted: Vec<(Tile, f64)>) -> Result<Self> {
        Self::new(weighted)
    }
}

impl From<Weights> for Vec<(Tile, u64)> {
    fn from(weights: Weights) -> Self {
        weights.tickets
    }
}

/// Finds the code of the tile that holds a ticket, in about one step.
#[derive(Clone, Debug)]
pub(crate) struct Lottery {
    /// Each tile's last ticket, and its code.
    holders: Vec<(u32, u8)>,
    /// By the top bits of a ticket: the first of the holders that may have it.
    guide: Box<[u8; 1 << Self::GUIDE_BITS]>,
}

impl Lottery {
    const GUIDE_BITS: u32 = 12;
    const SHIFT: u32 = u32::BITS - Self::GUIDE_BITS;

    /// `codes` are those of the tiles of `weights`, in order.
    pub fn new(weights: &Weights, codes: &[u8]) -> Self {
        let ends = weights.tickets.iter().scan(0, |taken, &(_, tickets)| {
            *taken += tickets;
            Some((*taken - 1) as u32)
        });
        let holders: Vec<_> = ends.zip(codes.iter().copied()).collect();
        let first = |top| holders.partition_point(|&(last, _)| last < (top as u32) << Self::SHIFT);
        Self { guide: Box::new(std::array::from_fn(|top| first(top) as u8)), holders }
    }

    #[inline]
    pub fn winner(&self, ticket: u32) -> u8 {
        let mut place = usize::from(self.guide[(ticket >> Self::SHIFT) as usize]);
        while self.holders[place].0 < ticket {
            place += 1;
        }
        self.holders[place].1
    }
}
