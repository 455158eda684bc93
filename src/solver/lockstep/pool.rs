//! The groups of the [sparse](super::sparse) walk, and the stages that take them down a level.
//!
//! A *test* is a node and a group of its parent, and a *round* is the tests that go through the
//! stages together. Each stage is a loop of its own, over a list that was made without branching.

use std::ops::Range;

use super::credits::Credits;
use super::path::{BOARD, FAR, FIELDS, Group, NEAR};
use super::step::Steps;
use super::tree::{MAX_CHILDREN, Node};
use super::vector::{Vector, WIDEST};
use super::worth::{Worths, total};

/// The most tests in a round.
pub(super) const ROUND: usize = 128;
const GROUPS: usize = 1 << 13;
const TESTS: usize = 1 << 17;
/// Few deep nodes have more children than this, so this many are copied at once.
const CHILDREN: usize = 4;

/// Something for each test, and room for a round or a node's children from any of them.
type ByTest<T> = [T; TESTS + ROUND];
const _: () = assert!(MAX_CHILDREN <= ROUND);

/// The most memory that a pool takes.
pub(super) const BYTES: usize =
    (ROUND + GROUPS * (FIELDS + 3)) * WIDEST + size_of::<(ByTest<Node>, ByTest<u16>)>();

/// The groups of all levels from the top one down, end to end, and likewise their tests.
pub(super) struct Pool<'a, V> {
    pub groups: &'a mut [Group<V>; GROUPS],
    /// The boards of each group, if it has a sixth plane in their place.
    pub boards: &'a mut [V; GROUPS],
    /// Those of each group, under rules with values.
    pub worths: &'a mut [Worths<V>; GROUPS],
    /// The node of each test, and the place of its group.
    pub nodes: &'a mut ByTest<Node>,
    pub owners: &'a mut ByTest<u16>,
    /// The cells that each test of the latest round has given.
    pub cells: &'a mut [V; ROUND],
}

/// Where the next group and the next test go.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub groups: usize,
    pub tests: usize,
}

/// The places in a round of the `nodes` that have `hits`, of the inner ones among those, and of those
/// with words. Starts to fetch their children from the `tree`.
#[inline(never)]
pub(super) fn choose<'a>(
    nodes: &[Node],
    hits: &[u8; ROUND],
    tree: &[Node],
    [passed, inner, words]: &'a mut [[u8; ROUND]; 3],
) -> [&'a [u8]; 3] {
    let mut counts = [0; 3];
    for (&hits, place) in hits[..nodes.len()].iter().zip(0..) {
        passed[counts[0] % ROUND] = place;
        counts[0] += usize::from(hits != 0);
    }
    for &place in &passed[..counts[0]] {
        let node = nodes[usize::from(place)];
        node.prefetch(tree);
        (inner[counts[1] % ROUND], words[counts[2] % ROUND]) = (place, place);
        counts[1] += usize::from(!node.is_leaf());
        counts[2] += usize::from(node.is_word());
    }
    [&passed[..counts[0]], &inner[..counts[1]], &words[..counts[2]]]
}

impl<V: Vector> Pool<'_, V> {
    /// Makes a round of `tests`, and counts the `hits` of each.
    #[inline(always)]
    pub fn test(&mut self, tests: Range<usize>, steps: &Steps<V>, hits: &mut [u8; ROUND]) {
        steps.enable(
            #[inline(always)]
            move |steps| {
                let groups = &*self.groups;
                let tests = self.nodes[tests.clone()].iter().zip(&self.owners[tests.clone()]);
                for (((&node, &owner), cells), hits) in tests.zip(&mut *self.cells).zip(&mut *hits)
                {
                    let group = &groups[usize::from(owner) % GROUPS];
                    *cells = steps.cells(node, group, group[NEAR + usize::from(node.turns())]);
                    *hits = V::count(cells.nonzero()) as u8;
                }
            },
        );
    }

    /// The node, the group and the cells of the test at `place` in the round that begins at `first`.
    #[inline(always)]
    fn tested(&self, first: usize, place: u8) -> (Node, usize, V) {
        let place = usize::from(place) % ROUND;
        let test = first + place;
        (self.nodes[test], usize::from(self.owners[test]) % GROUPS, self.cells[place])
    }

    /// Credits the words of the tests at these `places`. Fails when out of room.
    #[inline(always)]
    pub fn credit(
        &self,
        first: usize,
        places: &[u8],
        steps: &Steps<V>,
        credits: &mut Credits,
    ) -> Option<()> {
        V::enable(
            #[inline(always)]
            move || {
                let steps = *steps;
                for &place in places {
                    let (node, owner, mut cells) = self.tested(first, place);
                    let group = &self.groups[owner];
                    let boards =
                        if steps.has_sixth_plane { self.boards[owner] } else { group[BOARD] };
                    let Some(prices) = steps.prices else {
                        credits.add_rare(node, cells.nonzero(), boards, None)?;
                        continue;
                    };
                    while cells.nonzero() != 0 {
                        let rest = cells.without_lowest() & V::all(prices.has_bonuses);
                        let worths =
                            prices.after(self.worths[owner], node, steps, group, cells ^ rest);
                        credits.add_rare(node, cells.nonzero(), boards, Some(total(worths)))?;
                        cells = rest;
                    }
                }
                Some(())
            },
        )
    }

    /// Grows the groups of the tests at these `places` into new ones after `ends`, and adds a test
    /// for each of their children in the `tree`. Fails when out of room.
    #[inline(always)]
    pub fn grow(
        &mut self,
        first: usize,
        places: &[u8],
        steps: &Steps<V>,
        tree: &[Node],
        ends: Ends,
    ) -> Option<Ends> {
        steps.enable(
            #[inline(always)]
            move |steps| {
                let mut ends = ends;
                for &place in places {
                    let (node, owner, mut cells) = self.tested(first, place);
                    // Where the node splits, each further cell of a path makes a group of its own.
                    loop {
                        let Ends { groups: new, tests } = ends;
                        (new < GROUPS && tests < TESTS).then_some(())?;
                        let (group, rest) =
                            (&self.groups[owner], cells.without_lowest() & V::all(node.splits()));
                        if let Some(prices) = steps.prices {
                            self.worths[new] =
                                prices.after(self.worths[owner], node, steps, group, cells ^ rest);
                        }
                        let mut grown = steps.grow(*group, cells ^ rest);
                        grown[FAR] = group[FAR - usize::from(node.turns())].unless_zero(cells);
                        self.groups[new] = grown;
                        if steps.has_sixth_plane {
                            self.boards[new] = self.boards[owner];
                        }
                        let (entries, count) = node.onwards(tree);
                        match entries.first_chunk::<CHILDREN>() {
                            Some(children) if count <= CHILDREN => {
                                self.put_tests(tests, children, new)
                            }
                            _ => self.put_tests(tests, &entries[..count], new),
                        }
                        (ends, cells) = (Ends { groups: new + 1, tests: tests + count }, rest);
                        if rest.nonzero() == 0 {
                            break;
                        }
                    }
                }
                Some(ends)
            },
        )
    }

    #[inline(always)]
    fn put_tests(&mut self, first: usize, nodes: &[Node], owner: usize) {
        self.nodes[first..][..nodes.len()].copy_from_slice(nodes);
        self.owners[first..][..nodes.len()].fill(owner as u16);
    }
}
