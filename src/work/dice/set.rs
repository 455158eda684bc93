//! Sets of dice as tile codes, and the changes that keep every tile on some die.

use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::random::Random;
use crate::{Result, Size};

pub(super) const FACES: usize = 6;

/// Its faces, in ascending order.
pub(super) type Die = [u8; FACES];

/// What a set must be.
pub(super) struct Demands {
    /// The codes that must each be on some die.
    pub tiles: Vec<u8>,
    dice: usize,
    max_repeats: usize,
}

impl Demands {
    pub fn new(tiles: Vec<u8>, size: Size, max_repeats: usize) -> Result<Self> {
        let (count, dice) = (tiles.len(), size.cells());
        if count > dice * FACES {
            return Err(invalid!("the {} faces of {size} cannot hold {count} tiles", dice * FACES)
                .with_value(count)
                .with_limit(dice * FACES)
                .with_remedy("take a larger ⟨size⟩ or a smaller ⟨alphabet⟩"));
        }
        if count.saturating_mul(max_repeats) < FACES {
            return Err(invalid!(
                "{count} tiles cannot fill a die with ⟨max_repeats⟩ {max_repeats}"
            )
            .with_value(max_repeats));
        }
        Ok(Self { tiles, dice, max_repeats })
    }

    /// The tiles in random order, dealt over the faces again and again.
    pub fn deal(&self, random: &mut Random) -> Vec<Die> {
        let mut tiles = self.tiles.clone();
        random.shuffle(&mut tiles);
        let die = |die| std::array::from_fn(|face| tiles[(die * FACES + face) % tiles.len()]);
        (0..self.dice).map(die).map(sorted).collect()
    }

    pub fn are_met(&self, set: &[Die]) -> bool {
        let is_varied = |die: &Die| die.chunk_by(u8::eq).all(|run| run.len() <= self.max_repeats);
        set.len() == self.dice
            && set.iter().all(is_varied)
            && self.tiles.iter().all(|tile| set.as_flattened().contains(tile))
    }

    /// `set` with `die` made anew: the tiles that no other die has, and then the first that it may
    /// take of `best`, which ranks them all.
    pub fn refilled(&self, set: &[Die], die: usize, best: &[u8]) -> Option<Vec<Die>> {
        let is_elsewhere =
            |tile| (0..set.len()).any(|other| other != die && set[other].contains(tile));
        let mut faces: Vec<_> =
            self.tiles.iter().filter(|tile| !is_elsewhere(tile)).copied().collect();
        for &tile in best {
            while faces.len() < FACES
                && faces.iter().filter(|&&face| face == tile).count() < self.max_repeats
            {
                faces.push(tile);
            }
        }
        let mut set = set.to_vec();
        set[die] = sorted(faces.try_into().ok()?);
        self.are_met(&set).then_some(set)
    }
}

/// `set` with a random face of a random die showing one of the faces of `die`. Refilling `die` then
/// hands over a tile that it alone had, and takes on any that the other die lost.
pub(super) fn handed_on(set: &[Die], die: usize, random: &mut Random) -> Vec<Die> {
    let (mut set, other) = (set.to_vec(), random.below(set.len()));
    let mut tiles = set[die].to_vec();
    tiles.dedup();
    set[other][random.below(FACES)] = *random.pick(&tiles);
    set[other] = sorted(set[other]);
    set
}

pub(super) fn sorted(mut die: Die) -> Die {
    die.order_by(Ord::cmp);
    die
}
