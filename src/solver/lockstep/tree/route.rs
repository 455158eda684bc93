//! Choosing the first steps of each word's route from the root, a level at a time.
//!
//! Level k holds strings of k tiles: each word of k tiles, and some substring of each longer word.
//! Choosing those is a set cover, in which a string costs the work that random boards will spend on
//! extending its paths. Deep levels cost little whatever they hold, so they are left to `grow`.

use rustc_hash::FxHashMap;

use super::cover::cover;
use super::node::CODE_BITS;
use crate::Result;
use crate::base::host::memory::{filled, no_room, reserved};
use crate::solver::spellings::Spellings;

/// A step is a tile's code, and above it a bit that is set if it goes on the tail, not the head.
pub(super) const STEP_BITS: u32 = CODE_BITS as u32 + 1;
pub(super) const AT_TAIL: u8 = 1 << CODE_BITS;

/// The cost of testing a path for one child, as a share of the cost of extending a path.
pub(super) const TEST_COST: f64 = 0.03;

/// More gain nothing that can be measured. Nine steps would fit 64 bits.
const MAX_LEVELS: usize = 7;
/// No level follows one with more inner nodes than this, which bounds the memory for the next.
const MAX_INNER: usize = 100_000;
/// The cover of a level sees a sample of the words, with about so many substrings between them.
const MAX_OPTIONS: usize = 2_000_000;

/// How one spelling is reached.
#[derive(Clone, Copy, Default)]
pub(super) struct Route {
    /// The first steps, from the highest bits down.
    pub steps: u64,
    pub spelling: u32,
    /// The tiles in the whole spelling.
    pub tiles: u8,
    /// Where in it the string that the steps spell starts.
    pub start: u8,
    /// Whether it runs from head to tail.
    pub is_backwards: bool,
    /// The step from the node that `grow` is at.
    pub next: u8,
}

/// A route for each of `spellings`, given the share of cells that each tile has.
pub(super) fn routes(spellings: &Spellings, frequencies: &[f64]) -> Result<Vec<Route>> {
    let mut routes = reserved(spellings.len())?;
    routes.extend(spellings.iter().zip(0..).map(|(spelling, number)| Route {
        spelling: number,
        tiles: spelling.codes.len() as u8,
        ..Route::default()
    }));
    let mut starts = filled(routes.len(), !0)?;
    let mut level = Level::root(frequencies);
    while level.tiles < MAX_LEVELS && level.is_inner.iter().filter(|&&is| is).count() <= MAX_INNER {
        level = level.next(spellings, &mut routes, &mut starts)?;
    }
    Ok(routes)
}

/// A string of tiles packed into an integer, forwards and backwards.
#[derive(Clone, Copy, Default)]
struct Text([u64; 2]);

impl Text {
    /// The substrings of `codes` with so many `tiles` that begin at one of `starts`.
    fn parts(codes: &[u8], tiles: usize, starts: u64) -> impl Iterator<Item = (usize, Self)> {
        let (top, mut text) = (CODE_BITS * (tiles - 1), Self::default());
        codes.iter().enumerate().filter_map(move |(end, &code)| {
            let (Self([forwards, backwards]), code) = (text, u64::from(code));
            text = Self([
                (forwards % (1 << top)) << CODE_BITS | code,
                backwards >> CODE_BITS | code << top,
            ]);
            let start = (end + 1).checked_sub(tiles)?;
            (starts.unbounded_shr(start as u32) & 1 == 1).then_some((start, text))
        })
    }

    /// The same for a string and its reverse.
    fn key(self) -> u64 {
        self.0[0].min(self.0[1])
    }
}

/// A string that a level may hold.
#[derive(Clone, Copy)]
struct Candidate {
    /// Its tiles from tail to head.
    codes: u64,
    steps: u64,
    /// The chance that a given path spells it.
    chance: f64,
    /// What it costs to make it an inner node.
    cost: f64,
}

struct Level<'a> {
    tiles: usize,
    frequencies: &'a [f64],
    numbers: FxHashMap<u64, u32>,
    candidates: Vec<Candidate>,
    is_inner: Vec<bool>,
}

impl<'a> Level<'a> {
    fn root(frequencies: &'a [f64]) -> Self {
        let root = Candidate { codes: 0, steps: 0, chance: 1.0, cost: 0.0 };
        let numbers = FxHashMap::from_iter([(0, 0)]);
        Self { tiles: 0, frequencies, numbers, candidates: vec![root], is_inner: vec![true] }
    }

    /// Makes the level after this one, and leads `routes` into it. `starts` has, for each route,
    /// where those of its substrings begin that can grow from this level, one to a bit.
    fn next(
        &self,
        spellings: &Spellings,
        routes: &mut [Route],
        starts: &mut [u64],
    ) -> Result<Self> {
        let tiles = self.tiles + 1;
        let mut next = Self {
            tiles,
            numbers: FxHashMap::default(),
            candidates: Vec::new(),
            is_inner: Vec::new(),
            ..*self
        };
        let parts = |route: &Route, starts| {
            Text::parts(spellings.get(route.spelling as usize).codes, tiles, starts)
        };
        let is_longer = |route: &Route| usize::from(route.tiles) > tiles;

        for route in routes.iter_mut().filter(|route| usize::from(route.tiles) == tiles) {
            let part = parts(route, 1).next().expect("a word is a part of itself");
            let number = next.number(part.1, self)?;
            // A word is tested for and its hits are packed, whether or not it is inner.
            next.candidates[number].cost = next.candidates[number].chance;
            route.lead_to(part, &next.candidates[number]);
        }

        let longer = || routes.iter().zip(&*starts).filter(|(route, _)| is_longer(route));
        let count =
            |(route, starts): (&Route, &u64)| starts.count_ones().min(route.tiles.into()) as usize;
        let stride = longer().map(count).sum::<usize>().div_ceil(MAX_OPTIONS).max(1);
        let (mut options, mut ends) = (Vec::new(), vec![0]);
        // Endings recur at regular intervals in a sorted list, so taking every nth word would be a
        // biased sample. A hash of the word's number picks them instead.
        let is_sampled = |route: &Route| {
            (route.spelling.wrapping_mul(0x9e37_79b9) >> 16).is_multiple_of(stride as u32)
        };
        for (route, &starts) in longer().filter(|(route, _)| is_sampled(route)) {
            for (_, text) in parts(route, starts) {
                options.push(next.number(text, self)? as u32);
            }
            ends.push(options.len());
        }
        let costs: Vec<_> = next.candidates.iter().map(|candidate| candidate.cost).collect();
        let needs = || ends.windows(2).map(|ends| &options[ends[0]..ends[1]]);
        for options in needs() {
            if let &[only] = options {
                next.is_inner[only as usize] = true;
            }
        }
        cover(needs(), &costs, &mut next.is_inner);

        for (route, starts) in routes.iter_mut().zip(starts).filter(|(route, _)| is_longer(route)) {
            let held = next.follow(route, parts(route, *starts));
            let held = match held {
                0 => {
                    next.adopt_cheapest(parts(route, *starts), self)?;
                    next.follow(route, parts(route, *starts))
                }
                held => held,
            };
            *starts = held | held >> 1;
        }
        Ok(next)
    }

    fn inner(&self, key: u64) -> Option<&Candidate> {
        let number = *self.numbers.get(&key)? as usize;
        self.is_inner[number].then(|| &self.candidates[number])
    }

    /// Leads `route` to the rarest of its `parts` that are inner nodes. Returns where they all start.
    fn follow(&self, route: &mut Route, parts: impl Iterator<Item = (usize, Text)>) -> u64 {
        let (mut held, mut least) = (0, f64::INFINITY);
        for part @ (start, text) in parts {
            let Some(candidate) = self.inner(text.key()) else { continue };
            held |= 1 << start;
            if candidate.chance < least {
                least = candidate.chance;
                route.lead_to(part, candidate);
            }
        }
        held
    }

    /// Makes one of `parts` an inner node, for a word that the cover did not see.
    fn adopt_cheapest(
        &mut self,
        parts: impl Iterator<Item = (usize, Text)>,
        above: &Self,
    ) -> Result<()> {
        let costs = parts.map(|(_, text)| (above.child(text).cost, text));
        let (_, text) = costs.min_by(|a, b| a.0.total_cmp(&b.0)).expect("every word can grow");
        let number = self.number(text, above)?;
        self.is_inner[number] = true;
        Ok(())
    }

    /// The place of `text` among the candidates, which it joins if it is new.
    fn number(&mut self, text: Text, above: &Self) -> Result<usize> {
        if let Some(&number) = self.numbers.get(&text.key()) {
            return Ok(number as usize);
        }
        self.numbers.try_reserve(1).and(self.candidates.try_reserve(1)).map_err(no_room)?;
        self.numbers.insert(text.key(), self.candidates.len() as u32);
        self.candidates.push(above.child(text));
        self.is_inner.push(false);
        Ok(self.candidates.len() - 1)
    }

    /// `text` as a child of the rarer of the inner nodes that it can grow from.
    fn child(&self, Text([forwards, backwards]): Text) -> Candidate {
        let top = CODE_BITS * self.tiles;
        let grown = |[text, reverse]: [u64; 2]| {
            let (stem, code) = (text >> CODE_BITS, text % (1 << CODE_BITS));
            let parent = self.inner(stem.min(reverse % (1 << top)))?;
            let (codes, end) = if parent.codes == stem { (text, 0) } else { (reverse, AT_TAIL) };
            let step = (code | u64::from(end)) << (64 - STEP_BITS * (self.tiles as u32 + 1));
            let chance = parent.chance * self.frequencies[code as usize].max(1e-6);
            let cost = chance + TEST_COST * parent.chance;
            Some(Candidate { codes, steps: parent.steps | step, chance, cost })
        };
        let children = [[forwards, backwards], [backwards, forwards]].into_iter().filter_map(grown);
        children
            .min_by(|a, b| a.cost.total_cmp(&b.cost))
            .expect("only strings that can grow are met")
    }
}

impl Route {
    fn lead_to(&mut self, (start, text): (usize, Text), node: &Candidate) {
        (self.steps, self.start, self.is_backwards) =
            (node.steps, start as u8, node.codes != text.0[0]);
    }
}
