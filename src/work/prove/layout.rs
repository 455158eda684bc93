//! The order in which cells are fixed, and the symmetry that is saved on the way.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::base::order::Order;
use crate::model::geometry::bits;
use crate::{Recorded, Tile};

/// A board's cells, numbered in the order of branching.
pub(super) struct Layout {
    /// Each cell's number on the board.
    pub places: Vec<usize>,
    /// Each cell's neighbours, one to a bit.
    pub neighbours: Vec<u64>,
    /// Pairs of cells with the same tiles, the earlier first. Every board has a rotation or reflection that fits the
    /// pattern as well as it does, and in each pair has a first tile that is at most the second.
    pub ordered: Vec<(usize, usize)>,
}

impl Layout {
    /// The cells with the most neighbours come first, since most paths cross them. Among those, once
    /// symmetry has no more to give, one that is apart from the earlier cells catches the paths that they miss.
    ///
    /// Of the images of a board, take one with the least tile on the first cell. That tile is at
    /// most those on the cells that a symmetry can move there, which gives the first `ordered`
    /// pairs. The symmetries that leave the first cell alone give pairs for the second in the same
    /// way, and so on.
    pub fn new(boards: &Recorded, choices: &[BTreeSet<Tile>]) -> Self {
        let (size, exists, mut symmetries) = (boards.size, boards.cells(), boards.symmetries());
        let moves = boards.rules.moves();
        let neighbours = |place| moves.neighbours(size, place).filter(|&other| exists[other]);
        symmetries.retain(|sources| sources.iter().map(|&place| &choices[place]).eq(choices));
        let is_open = |place: usize| choices[place].len() > 1;

        let (mut places, mut pairs) = (Vec::new(), Vec::new());
        let mut left: Vec<_> = (0..size.cells()).filter(|&place| exists[place]).collect();
        let rank = |place: usize| (is_open(place), Reverse(neighbours(place).count()));
        left.order_by_key(|&place| rank(place));
        while !left.is_empty() {
            // A pair halves the work from the moment that both of its cells are fixed.
            let paired = left.iter().position(|place| pairs.iter().any(|(_, high)| high == place));
            let crowd = |place| neighbours(place).filter(|other| places.contains(other)).count();
            let apart = (0..left.len()).min_by_key(|&at| (rank(left[at]), crowd(left[at])));
            let place =
                left.remove(paired.or(apart.filter(|_| symmetries.len() == 1)).unwrap_or(0));
            places.push(place);
            if is_open(place) {
                let images = symmetries.iter().map(|sources| 1u64 << sources[place]);
                let others = images.fold(0, |set, image| set | image) & !(1 << place);
                pairs.extend(bits(others).map(|other| (place, other)));
                symmetries.retain(|sources| sources[place] == place);
            }
        }
        let cell = |place| places.iter().position(|&other| other == place).expect("all are placed");
        let around = |&place: &usize| neighbours(place).map(|other| 1 << cell(other)).sum();
        Self {
            neighbours: places.iter().map(around).collect(),
            ordered: pairs.iter().map(|&(low, high)| (cell(low), cell(high))).collect(),
            places,
        }
    }

    /// For each set of cells, how many paths of up to `longest` cells cover just that set.
    pub fn paths(&self, longest: usize) -> Vec<u64> {
        let cells = self.places.len();
        let mut ending = vec![0; cells << cells];
        let count = |set: u64| {
            let lasts = bits(set).filter(|_| set.count_ones() as usize <= longest).map(|last| {
                let before = set ^ 1 << last;
                let steps = bits(before & self.neighbours[last]);
                let paths: u64 = steps.map(|cell| ending[before as usize * cells + cell]).sum();
                ending[set as usize * cells + last] = paths + u64::from(before == 0);
                ending[set as usize * cells + last]
            });
            lasts.sum()
        };
        (0..1 << cells).map(count).collect()
    }
}
