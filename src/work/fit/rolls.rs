//! Which die goes where: a bipartite matching of tiles to dice.

use crate::Dice;
use crate::model::tileset::TileSet;

/// For each tile's code, the dice that have it.
pub(super) struct Rolls(Vec<Vec<u8>>);

const NOWHERE: u8 = u8::MAX;

impl Rolls {
    pub fn new(dice: &Dice, tiles: &TileSet) -> Self {
        let having =
            |tile| dice.faces().iter().enumerate().filter(move |(_, die)| die.contains(tile));
        Self(
            tiles
                .tiles()
                .iter()
                .map(|tile| having(tile).map(|(die, _)| die as u8).collect())
                .collect(),
        )
    }

    /// A die for each of `codes`, if the set can show them all at once.
    pub fn assign(&self, codes: &[u8]) -> Option<Vec<usize>> {
        let mut places = [NOWHERE; 256];
        for place in 0..codes.len() as u8 {
            self.seat(place, codes, &mut places, &mut [false; 256]).then_some(())?;
        }
        let mut dice = vec![0; codes.len()];
        for (die, &place) in places.iter().enumerate().filter(|&(_, &place)| place != NOWHERE) {
            dice[usize::from(place)] = die;
        }
        Some(dice)
    }

    /// Kuhn's augmenting path: finds a die for `place`, moving others to other dice if need be.
    fn seat(
        &self,
        place: u8,
        codes: &[u8],
        places: &mut [u8; 256],
        tried: &mut [bool; 256],
    ) -> bool {
        let mut dice =
            self.0[usize::from(codes[usize::from(place)])].iter().map(|&die| usize::from(die));
        let spare = dice.clone().find(|&die| places[die] == NOWHERE);
        let freed = || {
            dice.find(|&die| {
                !std::mem::replace(&mut tried[die], true)
                    && self.seat(places[die], codes, places, tried)
            })
        };
        spare.or_else(freed).inspect(|&die| places[die] = place).is_some()
    }
}
