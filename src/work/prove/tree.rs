//! The tree of a class's terms, sorted by the first cell that each uses, its tile there, and so on.
//!
//! Whatever takes room in the pool gives `None` if there is none.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::buckets::Buckets;
use super::digits::Digits;
use super::list::List;
use super::meter::Meter;
use super::node::{Node, Place};
use super::pool::{Pool, UNSORTED};
use super::vector::Vector;

pub(super) struct Tree<'a, V> {
    pub zero: V,
    pub digits: &'a Digits,
    /// One that has taken nothing, to be copied.
    pub meter: Meter<'a, V>,
    pub pool: Pool<'a>,
    /// The most terms in a run that is added to another. A longer one becomes a list when it is first
    /// needed.
    pub longest_run: usize,
}

impl<'a, V: Vector> Tree<'a, V> {
    #[inline(always)]
    pub fn terms(&self, run: Node) -> &'a [Cell<u64>] {
        &self.pool.words[run.at()..][..run.len()]
    }

    /// Builds the tree in arena 0, and gives its root.
    pub fn plant(&mut self, buckets: &mut Buckets) -> Option<Node> {
        let root = self.join(buckets, 0, 0)?;
        self.pool.clear(UNSORTED);
        Some(root)
    }

    /// The sum at `level` of the buckets whose digits before it are `prefix`.
    fn join(&mut self, buckets: &mut Buckets, level: usize, prefix: usize) -> Option<Node> {
        let (sum, choice) = (Place::Sum(level), Place::Choice(level));
        if level == buckets.levels {
            return self.build(buckets.sorted(self.zero, prefix, self.pool.words), sum);
        }
        let (all, tiles) = (self.empty(sum, 0)?, self.empty(choice, 0)?);
        let prefix = prefix << (self.digits.tops[level] - self.digits.tops[level + 1]);
        for digit in 1..=self.digits.last_slot(choice) {
            tiles.set(digit, self.join(buckets, level + 1, prefix | digit)?);
        }
        let last = self.digits.last_slot(sum);
        all.set(last, self.node(tiles, choice));
        let rest = self.join(buckets, level + 1, prefix)?;
        if rest.bound() > 0 {
            let rest = self.as_list(rest, Place::Sum(level + 1), 0)?;
            for slot in (0..last).filter(|&slot| rest.bound(slot) > 0) {
                all.set(slot, rest.node(slot).expect("nothing has been added"));
            }
        }
        Some(self.node(all, sum))
    }

    fn build(&mut self, mut terms: &[u64], place: Place) -> Option<Node> {
        if terms.is_empty() {
            return Some(Node::NONE);
        }
        if terms.len() <= Node::MAX_LEN && place.level() >= self.digits.first_run {
            return self.zero.enable(
                #[inline(always)]
                || self.store(terms),
            );
        }
        let (list, slot_of) = (self.empty(place, 0)?, self.digits.slots(place));
        while let Some(slot) = terms.first().copied().map(slot_of) {
            let part;
            (part, terms) = terms.split_at(terms.partition_point(|&term| slot_of(term) == slot));
            list.set(slot, self.build(part, self.digits.child(place, slot))?);
        }
        Some(self.node(list, place))
    }

    #[inline(always)]
    fn store(&mut self, terms: &[u64]) -> Option<Node> {
        let (at, mut meter) = (self.pool.take(0, terms.len())?, self.meter);
        for (word, &term) in self.pool.words[at..].iter().zip(terms) {
            word.set(term);
            meter.take(term);
        }
        Some(Node::run(at, terms.len(), meter.bound()))
    }

    #[inline(always)]
    fn empty(&mut self, place: Place, arena: usize) -> Option<List<'a>> {
        List::empty(&mut self.pool, arena, self.digits.last_slot(place))
    }

    /// The node of a list whose bound can be lowered no further.
    pub fn node(&self, list: List, place: Place) -> Node {
        let last = self.digits.last_slot(place);
        let bound = match place {
            Place::Sum(_) => list.total(last),
            Place::Choice(_) => (1..=last).map(|slot| list.bound(slot)).fold(0, i32::max),
        };
        Node::list(list.at, bound)
    }

    /// The list of `node`, or if it is a run, a list in `arena` of the shorter runs within it.
    #[inline(always)]
    pub fn as_list(&mut self, node: Node, place: Place, arena: usize) -> Option<List<'a>> {
        if !node.is_run() {
            return Some(List::at(&self.pool, node.at()));
        }
        self.zero.enable(
            #[inline(always)]
            // Each kind of place gets a loop of its own.
            move || match place {
                Place::Sum(level) => self.open(node, Place::Sum(level), arena),
                Place::Choice(level) => self.open(node, Place::Choice(level), arena),
            },
        )
    }

    /// Each term writes its slot anew, which costs less than a branch at the end of each slot.
    #[inline(always)]
    fn open(&mut self, run: Node, place: Place, arena: usize) -> Option<List<'a>> {
        let (list, slot_of) = (self.empty(place, arena)?, self.digits.slots(place));
        let (mut meter, mut previous, mut part) = (self.meter, usize::MAX, Node::NONE);
        for (at, term) in (run.at()..).zip(self.terms(run).iter().map(Cell::get)) {
            let slot = slot_of(term);
            part = select_unpredictable(slot == previous, part.longer(), Node::run(at, 1, 0));
            meter.keep(slot == previous);
            meter.take(term);
            list.set(slot, part.with_bound(meter.bound()));
            previous = slot;
        }
        Some(list)
    }
}
