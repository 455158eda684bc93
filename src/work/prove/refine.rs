//! Adding two trees, no further than it takes to learn whether their bound is above a floor.
//!
//! The sum of two trees has a lower bound than the two apart, because they must then choose the same
//! tiles. A slot starts with the sum of their bounds, and is worked out only where that matters. At
//! every stage its bound holds, so floors decide the work that is done and never the soundness.
//!
//! Keeping the trees apart and adding only their bounds would be simpler, but on 3x4 it leaves
//! thousands of times as many branches alive.

use std::cell::Cell;
use std::hint::select_unpredictable;

use super::digits::{Bound, below};
use super::list::List;
use super::node::{Node, Place};
use super::tree::Tree;
use super::vector::Vector;
use crate::model::geometry::bits;

impl<'a, V: Vector> Tree<'a, V> {
    /// What is in a slot, which stands at `place`: a settled node, or only a bound of at most `floor`.
    #[inline(always)]
    pub fn refine(&mut self, list: List, slot: usize, place: Place, floor: i32) -> Option<Node> {
        let (bound, at) = (list.bound(slot), list.at);
        if bound <= floor.max(0) {
            return Some(Node::bare(bound));
        }
        match list.node(slot) {
            Some(node) if node.is_settled(self.longest_run) => Some(node),
            _ => self.zero.enable(
                #[inline(always)]
                move || self.lower(List::at(&self.pool, at), slot, place, floor),
            ),
        }
    }

    #[inline(always)]
    fn lower(&mut self, list: List<'a>, slot: usize, place: Place, floor: i32) -> Option<Node> {
        let arena = self.pool.owner(list.at);
        let node = match list.node(slot) {
            Some(node) => node,
            None => {
                // The two parts are refined before they are added: other sums share them and gain
                // too, and their bounds may fall so far that no sum is needed.
                let [first, second] = list.parts();
                let a = self.refine(first, slot, place, floor - second.bound(slot))?;
                let b = self.refine(second, slot, place, floor - a.bound())?;
                if a.bound() + b.bound() <= floor {
                    list.set_bound(slot, a.bound() + b.bound());
                    return Some(Node::bare(a.bound() + b.bound()));
                }
                self.add(a, b, place, arena)?
            }
        };
        let node = self.settle(node, place, arena, floor)?;
        list.set(slot, node);
        Some(node)
    }

    /// The sum of two nodes whose bounds can be lowered no further.
    #[inline(always)]
    pub fn add(&mut self, a: Node, b: Node, place: Place, arena: usize) -> Option<Node> {
        if a.bound() == 0 || b.bound() == 0 {
            return Some(if a.bound() == 0 { b } else { a });
        }
        let bound = a.bound() + b.bound();
        // Only lists saturate.
        let may_merge = a.len() + b.len() <= self.longest_run && bound <= Bound::MAX.into();
        if a.is_run() && b.is_run() && may_merge {
            return self.zero.enable(
                #[inline(always)]
                move || self.merge(a, b, place.level(), arena),
            );
        }
        let lists = [self.as_list(a, place, arena)?, self.as_list(b, place, arena)?];
        let sum = List::sum(&mut self.pool, arena, self.digits.last_slot(place), lists, self.zero)?;
        sum.least().set(a.bound().max(b.bound()) as u64);
        Some(Node::list(sum.at, bound).settled(false))
    }

    /// The sum of two runs, less their digits before `level`.
    #[inline(always)]
    fn merge(&mut self, a: Node, b: Node, level: usize, arena: usize) -> Option<Node> {
        let at = self.pool.room(arena, a.len() + b.len())?;
        let (mask, points, mut meter) = (self.digits.mask(level), below(Bound::BITS), self.meter);
        let [xs, ys, sum] = [a.at(), b.at(), at].map(|at| self.pool.window(at));
        let read = |terms: &[Cell<u64>; 256], index: usize| terms[index % 256].get() & mask;
        let (mut i, mut j, mut len) = (0, 0, 0u8);
        let mut put = |term| {
            sum[usize::from(len)].set(term);
            meter.take(term);
            len += 1;
        };
        let (mut x, mut y) = (read(xs, 0), read(ys, 0));
        while i < a.len() && j < b.len() {
            // Reading these before it is known which is wanted halves the wait for each term.
            let (next_x, next_y) = (read(xs, i + 1), read(ys, j + 1));
            let (takes_x, takes_y) = (x <= y | points, y <= x | points);
            let more = select_unpredictable(x ^ y <= points, y & points, 0);
            put(select_unpredictable(takes_x, x, y) + more);
            (x, y) = (
                select_unpredictable(takes_x, next_x, x),
                select_unpredictable(takes_y, next_y, y),
            );
            (i, j) = (i + usize::from(takes_x), j + usize::from(takes_y));
        }
        for term in if i < a.len() { &xs[i..a.len()] } else { &ys[j..b.len()] } {
            put(term.get() & mask);
        }
        self.pool.keep(arena, len.into());
        Some(Node::run(at, len.into(), meter.bound()))
    }

    /// `node`, either settled or with a bound of at most `floor`.
    #[inline(always)]
    pub fn settle(&mut self, node: Node, place: Place, arena: usize, floor: i32) -> Option<Node> {
        if node.is_settled(self.longest_run) {
            return Some(node);
        }
        let list = self.as_list(node, place, arena)?;
        let bound = match place {
            _ if node.is_run() => return Some(Node::list(list.at, node.bound())),
            Place::Sum(level) => self.settle_sum(list, level, floor)?,
            Place::Choice(level) => self.settle_choice(list, level, floor)?,
        };
        Some(Node::list(list.at, bound).settled(bound > floor))
    }

    /// Refines the slots from the last level, which is the cheapest, until the total is low enough.
    #[inline(always)]
    fn settle_sum(&mut self, list: List<'a>, level: usize, floor: i32) -> Option<i32> {
        let place = Place::Sum(level);
        let last = self.digits.last_slot(place);
        let mut total = list.total(last);
        // A slot that only one part has is settled there.
        let shared = list.shared(last);
        bits(shared).for_each(|slot| list.prefetch(slot));
        for slot in bits(shared) {
            if total <= floor {
                break;
            }
            let (others, child) = (total - list.bound(slot), self.digits.child(place, slot));
            total = others + self.refine(list, slot, child, floor - others)?.bound();
        }
        Some(total)
    }

    /// Refines the slots from the best, until none can beat the floor or one that is settled.
    #[inline(always)]
    fn settle_choice(&mut self, list: List<'a>, level: usize, floor: i32) -> Option<i32> {
        let last = self.digits.last_slot(Place::Choice(level));
        let (mut next, mut most) = (list.best(last, 0, self.zero), list.least().get() as i32);
        while let (bound, slot) = next
            && bound > floor.max(most)
        {
            next = list.best(last, slot, self.zero);
            list.prefetch(select_unpredictable(next.0 > floor.max(most), next.1, slot));
            let refined = self.refine(list, slot, Place::Sum(level + 1), floor.max(most))?;
            most = most.max(refined.bound());
        }
        Some(most.max(next.0))
    }
}
