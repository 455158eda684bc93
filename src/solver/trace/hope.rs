//! The most that the rest of a path could be worth, if it might use a cell twice.
//!
//! Among wildcards such a path could wander for ever, and count one letter again and again. So
//! there it takes no more wildcards than the board has, and keeps off a few of the cells it has used.

use rustc_hash::FxHashMap;

use super::tracer::Ground;
use super::{Stand, Worth};
use crate::Tile;

/// What a hopeful path remembers. More cells would make too many states.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Used {
    cells: [Option<u32>; 3],
    wildcards_left: usize,
}

#[derive(Clone)]
pub(super) struct Hopes {
    wildcards: usize,
    /// By byte, cell and what has been used: the hope of all that follows, if anything can.
    known: FxHashMap<(usize, usize, Used), Option<Worth>>,
    onward: Vec<Stand>,
}

impl Hopes {
    pub fn new(wildcards: usize) -> Self {
        Self { wildcards, known: FxHashMap::default(), onward: Vec::new() }
    }

    pub fn forget(&mut self) {
        if !self.known.is_empty() {
            self.known = FxHashMap::default();
        }
    }

    /// The hope of `stand` and all that follows it, after `path`. Nothing if the word cannot end.
    pub fn after(&mut self, ground: &Ground, path: &[Stand], stand: Stand) -> Option<Worth> {
        let none = Used { cells: [None; 3], wildcards_left: self.wildcards };
        let path = if self.wildcards > 0 { path } else { &[] };
        let used = path.iter().try_fold(none, |used, &it| self.with(ground, used, it))?;
        self.hope(ground, stand, used)
    }

    fn hope(&mut self, ground: &Ground, stand: Stand, used: Used) -> Option<Worth> {
        let (used, own) = (self.with(ground, used, stand)?, ground.worth(stand));
        if ground.is_last(stand) {
            return Some(own);
        }
        let place @ (at, ..) = (ground.after(stand), stand.cell, used);
        if let Some(known) = self.known.get(&place) {
            return known.map(|hope| own.and(hope));
        }
        let (first, mut best) = (self.onward.len(), None::<Worth>);
        ground.onward(stand, |&it| !used.cells.contains(&Some(it as u32)), &mut self.onward);
        for next in first..self.onward.len() {
            let Some(hope) = self.hope(ground, self.onward[next], used) else { continue };
            best = Some(best.map_or(hope, |best| best.most(hope)));
            if ground.rules.bonuses().is_none() && hope.sum >= ground.ceilings[at] {
                break;
            }
        }
        self.onward.truncate(first);
        self.known.insert(place, best);
        best.map(|hope| own.and(hope))
    }

    /// What is `used` once `stand` is too, less what the rest of the word could not want.
    fn with(&self, ground: &Ground, used: Used, stand: Stand) -> Option<Used> {
        if self.wildcards == 0 {
            return Some(used);
        }
        let rest = ground.rest(ground.after(stand));
        let is_wanted = |&cell: &u32| match ground.cells.get(cell as usize) {
            &Tile::WILDCARD => ground.rules.bonus(cell as usize).word > 1,
            tile => tile.is_choice() || rest.contains(&tile.as_bytes()[0]),
        };
        let mut cells =
            used.cells.into_iter().flatten().chain([stand.cell as u32]).filter(is_wanted);
        let is_wildcard = *ground.cells.get(stand.cell) == Tile::WILDCARD;
        let wildcards_left = used.wildcards_left.checked_sub(is_wildcard.into())?.min(rest.len());
        Some(Used { cells: std::array::from_fn(|_| cells.next()), wildcards_left })
    }
}
