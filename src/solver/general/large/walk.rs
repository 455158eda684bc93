//! One walk of the trie, with all the paths that start in one band of the board.

use std::ops::Range;

use super::field::{Field, Ring};
use super::glance::glance;
use super::keys::Key;
use super::{Find, Search, scan};
use crate::solver::general::supply::Supply;
use crate::solver::trace::{Direction, Tracer};
use crate::words::dict::Trie;

/// A list that is longer than this and than its parent's has its repeats removed. Without that, a
/// board of few distinct letters would have billions of paths.
const SHORT_LIST: usize = 16;
/// A word with more letters than this is traced from the end at which there are fewer paths.
const SHORT_WORD: usize = 20;

/// The paths that spell a node, as the spots where they end.
#[derive(Default)]
struct List {
    spots: Vec<u32>,
    /// Their rings, and then zeros up to a multiple of eight.
    rings: Vec<Ring>,
}

pub(super) struct Walk<'a> {
    search: &'a Search<'a>,
    field: &'a Field,
    trie: Trie<'a>,
    tracer: Tracer<'a>,
    supply: Supply,
    band: Range<usize>,
    /// The labels down to the node in hand.
    stem: Vec<u8>,
    /// By depth. The root's is empty.
    lists: Vec<List>,
    places: Vec<u32>,
    finds: Vec<Find>,
    steps: u64,
}

impl<'a> Walk<'a> {
    pub fn new(search: &'a Search) -> Self {
        let (band, stem, lists, places, finds, steps) = Default::default();
        let (tracer, supply) = (search.tracer.clone(), search.supply.clone());
        let (field, trie) = (&search.field, search.trie());
        Self { search, field, trie, tracer, supply, band, stem, lists, places, finds, steps }
    }

    /// The words that are not settled, whose keys begin with the letter of `node` in `band`, and the steps taken.
    pub fn run(&mut self, band: Range<usize>, node: usize) -> (Vec<Find>, u64) {
        self.band = band;
        self.visit_each(node..node + 1);
        (std::mem::take(&mut self.finds), std::mem::take(&mut self.steps))
    }

    fn visit_each(&mut self, nodes: Range<usize>) {
        let (depth, lengths) = (self.stem.len() + 1, self.search.rules.lengths());
        if self.lists.len() <= depth {
            self.lists.resize_with(depth + 1, List::default);
        }
        for node in nodes {
            let label = self.trie.label(node);
            self.stem.push(label);
            self.make_list();
            let has_paths = !self.lists[depth].spots.is_empty();
            if (has_paths || self.is_within_a_tile()) && self.supply.take(label) {
                if let Some(number) = self.trie.word(node).filter(|_| has_paths) {
                    match &self.search.keys {
                        Some(keys) => keys.equal_to(number).for_each(|key| self.trace(key)),
                        None if lengths.contains(&depth)
                            && !self.search.is_settled[number as usize] =>
                        {
                            self.trace(Key::whole(number, depth));
                        }
                        None => {}
                    }
                }
                if depth < *lengths.end() {
                    self.visit_each(self.trie.children(node));
                }
                self.supply.put_back(label);
            }
            self.stem.pop();
        }
    }

    /// Makes the list of the stem from those of its beginnings.
    fn make_list(&mut self) {
        let Self { field, band, stem, lists, places, steps, .. } = self;
        let (above, List { spots, rings }) = match lists.split_at_mut(stem.len()) {
            (above, [list, ..]) => (above, list),
            _ => unreachable!("there is a list for each depth"),
        };
        spots.clear();
        rings.clear();
        let mut most = SHORT_LIST;
        for reading in &field.readings[usize::from(stem[stem.len() - 1])] {
            let Some(depth) = reading.before(stem).map(<[u8]>::len) else { continue };
            if depth > 0 {
                let parent = &above[depth];
                let places =
                    scan::places(bytemuck::cast_slice(&parent.rings), reading.code, places);
                step(field, &parent.spots, places, spots, rings);
                most = most.max(parent.spots.len());
            } else {
                let chunks = &field.codes[band.start..].as_chunks().0[..band.len().div_ceil(64)];
                let places = scan::places(chunks, reading.code, places);
                let places = &places[..places.partition_point(|&it| (it as usize) < band.len())];
                let before = spots.len();
                spots.extend(places.iter().map(|&place| band.start as u32 + place));
                field.bring_home(&mut spots[before..]);
                rings.extend(spots[before..].iter().map(|&spot| field.whole_ring(spot)));
                most += places.len();
            }
        }
        if spots.len() > most {
            spots.sort_unstable();
            spots.dedup();
            rings.clear();
            rings.extend(spots.iter().map(|&spot| field.whole_ring(spot)));
        }
        *steps += spots.len() as u64;
        rings.resize(spots.len().next_multiple_of(8), 0);
    }

    /// Whether some path may be part of the way through a tile of several letters.
    fn is_within_a_tile(&self) -> bool {
        let Self { field, stem, lists, .. } = self;
        field.beginnings[usize::from(stem[stem.len() - 1])].iter().any(|labels| {
            let before = stem.strip_suffix(&labels[..]);
            before.is_some_and(|it| it.is_empty() || !lists[it.len()].spots.is_empty())
        })
    }

    /// Looks for a true path of the word of a key, since those of a list may cross themselves.
    fn trace(&mut self, key: Key) {
        let Key { word, length, direction, .. } = key;
        let Self { search, field, stem, lists, tracer, .. } = self;
        let (starts, mut ends) = (&lists[1].spots, &lists[stem.len()].spots[..]);
        let labels = search.keys.as_ref().map_or(&stem[..], |keys| keys.whole_word(key));
        // Without values any path will do, and a glance at the field mostly tells if there is one.
        if search.rules.values().is_none() && labels.len() <= SHORT_WORD {
            let mut glances = ends.iter().map(|&spot| glance(field, spot, labels)).enumerate();
            let Some((first, is_spelt)) = glances.find(|it| it.1 != Some(false)) else { return };
            if is_spelt == Some(true) {
                let (cell, direction) = (field.cell(ends[first]) as u32, direction.reversed());
                self.finds.push(Find { word, length, value: 0, cell, direction, is_settled: true });
                return;
            }
            ends = &ends[first..];
        }
        let has_all_starts =
            stem.len() == usize::from(length) && field.beginnings[usize::from(stem[0])].is_empty();
        let (spots, direction) =
            match stem.len() > SHORT_WORD && has_all_starts && starts.len() <= ends.len() {
                true => (&starts[..], direction),
                false => (ends, direction.reversed()),
            };
        let cells = spots.iter().map(|&spot| field.cell(spot));
        if let Some((path, value)) =
            tracer.trace(self.search.dictionary.word(word), cells, direction)
        {
            let cell =
                path[if direction == Direction::Forwards { 0 } else { path.len() - 1 }].cell as u32;
            let is_settled = tracer.is_settled();
            self.finds.push(Find { word, length, value, cell, direction, is_settled });
        }
    }
}

/// Takes the steps at these `places` in the rings of the paths that end on `from`. As a function of
/// its own, it keeps the field's parts in registers.
#[inline(never)]
fn step(field: &Field, from: &[u32], places: &[u32], spots: &mut Vec<u32>, rings: &mut Vec<Ring>) {
    let (before, byte) = (spots.len(), |place: u32| place as usize % 8);
    spots.extend(places.iter().map(|&place| field.step(from[place as usize / 8], byte(place))));
    field.bring_home(&mut spots[before..]);
    let steps = spots[before..].iter().zip(places);
    rings.extend(steps.map(|(&spot, &place)| field.ring(spot, byte(place))));
}
