//! Laying routes out as a tree, depth first, in the order that a walk will meet its nodes.
//!
//! A route fixes only the first steps. After them, each word grows at the end where it shares its
//! next step with more of the node's other words, and the tile is rarer.

use super::node::{Node, Word};
use super::route::{AT_TAIL, Route, STEP_BITS, TEST_COST};
use crate::Result;
use crate::base::error::limit;
use crate::base::host::memory::make_room;
use crate::solver::lockstep::codes::{CodeSets, Codes};
use crate::solver::spellings::Spellings;

/// 320 MB. With the dictionary and a copy for the cache, that fits 1 GiB.
const MAX_ENTRIES: usize = 40_000_000;

/// The entries of the tree that holds `spellings`.
pub(super) fn grow(
    spellings: &Spellings,
    mut routes: Vec<Route>,
    Codes { frequencies, rivals, .. }: &Codes,
) -> Result<Vec<Node>> {
    routes.sort_unstable_by_key(|route| route.steps);
    let mut grower = Grower { spellings, frequencies, rivals, entries: vec![Node::default()] };
    (grower.entries[0], _) = grower.node(&mut routes, 0, 0)?;
    grower.entries.shrink_to_fit();
    Ok(grower.entries)
}

struct Grower<'a> {
    spellings: &'a Spellings,
    frequencies: &'a [f64],
    rivals: &'a CodeSets,
    entries: Vec<Node>,
}

impl Grower<'_> {
    /// Writes all that lies below the node that `routes` reach at `depth`, by a step at `end`.
    /// Returns that node but for its step, and the set of tiles below it.
    fn node(&mut self, routes: &mut [Route], depth: u8, end: u8) -> Result<(Node, u64)> {
        self.take_steps(routes, depth);
        routes.sort_unstable_by_key(|route| route.next);
        let (words, longer) = routes.split_at_mut(routes.partition_point(|route| route.next == 0));
        let same_step = |a: &Route, b: &Route| a.next == b.next;

        let mut node = Node::default();
        let mut place = self.entries.len();
        (node.link, node.children) = (place as u32, longer.chunk_by(same_step).count() as u8);
        self.make_room(usize::from(node.children) + words.len())?;
        self.entries.resize(place + usize::from(node.children), Node::default());
        for route in words {
            let spelling = self.spellings.get(route.spelling as usize);
            node.add_word(spelling.length, spelling.has_rivals);
            self.entries.push(Word::entry(spelling.word));
        }

        let (mut tiles, mut leaves) = (0, place + usize::from(node.children));
        for routes in longer.chunk_by_mut(same_step) {
            let (code, its_end) = (routes[0].next % AT_TAIL, routes[0].next & AT_TAIL);
            let (mut child, below) = self.node(routes, depth + 1, its_end)?;
            let splits = depth == 0 || (below | 1) & self.rivals[usize::from(code)] != 0;
            child.set_step(code, its_end != end, splits);
            tiles |= below | 1 << code;
            // Leaves go last, so that the processor can predict which kind of child comes next.
            if child.is_leaf() {
                leaves -= 1;
                self.entries[leaves] = child;
            } else {
                self.entries[place] = child;
                place += 1;
            }
        }
        Ok((node, tiles))
    }

    /// Sets the next step of each route that is `depth` tiles along: 0 if it is at its end.
    fn take_steps(&self, routes: &mut [Route], depth: u8) {
        let is_open = |route: &Route| route.steps == 0 && route.tiles > depth;
        let mut votes = [0u32; 1 << STEP_BITS];
        for route in routes.iter().filter(|route| is_open(route)) {
            self.options(route, depth).into_iter().for_each(|step| votes[usize::from(step)] += 1);
        }
        votes[0] = 0;
        let merit = |step: u8| {
            f64::from(votes[usize::from(step)])
                / (TEST_COST + self.frequencies[usize::from(step % AT_TAIL)])
        };
        for route in routes {
            if is_open(route) {
                let [before, after] = self.options(route, depth);
                let goes_back = merit(before) > merit(after);
                route.next = if goes_back { before } else { after };
                route.start -= u8::from(goes_back);
            } else {
                route.next = (route.steps >> (64 - STEP_BITS)) as u8;
                route.steps <<= STEP_BITS;
            }
        }
    }

    /// The steps that add the tile before the route's string and the one after it, or 0 for none.
    fn options(&self, route: &Route, depth: u8) -> [u8; 2] {
        let (codes, start) =
            (self.spellings.get(route.spelling as usize).codes, usize::from(route.start));
        let step = |place: usize, at_tail: bool| {
            codes.get(place).map_or(0, |code| code | (u8::from(at_tail) * AT_TAIL))
        };
        [
            step(start.wrapping_sub(1), !route.is_backwards),
            step(start + usize::from(depth), route.is_backwards),
        ]
    }

    fn make_room(&mut self, more: usize) -> Result<()> {
        let count = self.entries.len() + more;
        if count > MAX_ENTRIES {
            return Err(limit!(
                count,
                MAX_ENTRIES,
                "the tree is over the limit of 40 million entries"
            ));
        }
        make_room(&mut self.entries, more)
    }
}
