//! Adding two trees, no further than it takes to learn whether their bound is above a floor.
//!
//! The sum of two trees has a lower bound than the two apart, because they must then choose the same
//! tiles. A pair starts with the sum of their bounds, and is worked out only where that matters. At
//! every stage its bound holds, so floors decide the work that is done and never the soundness.
//!
//! Keeping the trees apart and adding only their bounds would be simpler, but on 3x4 it leaves
//! thousands of times as many branches alive.

use std::hint::select_unpredictable;

use super::node::{Node, Place};
use super::tree::Tree;

impl Tree<'_> {
    /// The pair of `a` and `b`, which stand in the same place.
    pub fn pair(&mut self, a: Node, b: Node, arena: usize) -> Option<Node> {
        Some(Node::pair(self.pool.store(arena, [a.0, b.0].into_iter())?, a, b))
    }

    /// `node`, either settled or with a bound of at most `floor`.
    #[inline(always)]
    pub fn refine(&mut self, node: Node, place: Place, floor: i32) -> Option<Node> {
        if node.is_settled() || node.bound() <= floor {
            return Some(node);
        }
        self.lower(node, place, floor)
    }

    fn lower(&mut self, pair: Node, place: Place, floor: i32) -> Option<Node> {
        let [first, second] = self.words(pair) else { unreachable!("a pair has two nodes") };
        let mut sum = Node(first.get());
        if let other = Node(second.get())
            && other != Node::NONE
        {
            // The two nodes are refined before they are added: other pairs share them and gain too,
            // and their bounds may fall so far that no sum is needed.
            let a = self.refine(sum, place, floor - other.bound())?;
            let b = self.refine(other, place, floor - a.bound())?;
            if a.bound() + b.bound() <= floor {
                first.set(a.0);
                second.set(b.0);
                return Some(pair.with_bound(a.bound() + b.bound()));
            }
            sum = self.add(a, b, place, self.pool.owner(pair.at()))?;
            second.set(Node::NONE.0);
        }
        if !sum.is_settled() && sum.bound() > floor {
            sum = match place {
                Place::Sum(_) => self.settle_sum(sum, floor)?,
                Place::Choice(level) => self.settle_choice(sum, level, floor)?,
            };
        }
        first.set(sum.0);
        Some(if sum.is_settled() {
            sum.with_label(pair.label())
        } else {
            pair.with_bound(sum.bound())
        })
    }

    /// The sum of two settled nodes: a run, or a list in which children of one label are paired.
    fn add(&mut self, a: Node, b: Node, place: Place, arena: usize) -> Option<Node> {
        if a.is_run() && b.is_run() && a.len() + b.len() <= 2 * self.longest_run {
            let at = self.pool.room(arena, a.len() + b.len())?;
            let out = &self.pool.words[at..];
            let len = self.digits.merge([self.words(a), self.words(b)], place.level(), out);
            self.pool.keep(arena, len);
            return Some(Node::run(at, len).with_bound(self.digits.bound(&out[..len]).into()));
        }
        let bound = a.bound() + b.bound();
        let (a, b) = (self.as_list(a, place, arena)?, self.as_list(b, place, arena)?);
        let (a, b) = (self.words(a), self.words(b));
        let at = self.pool.room(arena, 2 * (a.len() + b.len()))?;
        let out = &self.pool.words[at..];
        // The pairs' words follow the longest list that there could be.
        let (mut i, mut j, mut len, mut used) = (0, 0, 0, a.len() + b.len());
        while i < a.len() && j < b.len() {
            let (x, y) = (Node(a[i].get()), Node(b[j].get()));
            if x.label() == y.label() {
                out[used].set(x.0);
                out[used + 1].set(y.0);
                out[len].set(Node::pair(at + used, x, y).0);
                (i, j, used) = (i + 1, j + 1, used + 2);
            } else {
                let is_x = x.label() < y.label();
                out[len].set(select_unpredictable(is_x, x.0, y.0));
                (i, j) = (i + usize::from(is_x), j + usize::from(!is_x));
            }
            len += 1;
        }
        let rest = if i < a.len() { &a[i..] } else { &b[j..] };
        out[len..].iter().zip(rest).for_each(|(to, child)| to.set(child.get()));
        self.pool.keep(arena, used);
        Some(Node::list(at, len + rest.len()).with_bound(bound))
    }

    /// Refines the children from the last, which is the cheapest, until the total is low enough.
    fn settle_sum(&mut self, list: Node, floor: i32) -> Option<Node> {
        let mut total: i32 = self.children(list).map(Node::bound).sum();
        for word in self.words(list).iter().rev() {
            let child = Node(word.get());
            let others = total - child.bound();
            let child = self.refine(child, Place::Choice(child.label().into()), floor - others)?;
            word.set(child.0);
            total = others + child.bound();
            if total <= floor {
                return Some(list.with_bound(total));
            }
        }
        Some(list.settled().with_bound(total))
    }

    /// Refines whichever child is best, until that is settled or low enough.
    fn settle_choice(&mut self, list: Node, level: usize, floor: i32) -> Option<Node> {
        let (words, mut known) = (self.words(list), floor);
        loop {
            // Finds the greatest child and its index in one `max`. The index replaces a node's low
            // 8 bits, which are part of its address and do not affect its rank.
            let keys = words.iter().zip(0..).map(|(word, index)| word.get() & !0xff | index);
            let word = &words[keys.fold(0, u64::max) as usize & 0xff];
            let best = Node(word.get());
            if best.is_settled() {
                return Some(list.settled().with_bound(best.bound()));
            } else if best.bound() <= floor {
                return Some(list.with_bound(best.bound()));
            }
            let best = self.lower(best, Place::Sum(level + 1), known)?;
            word.set(best.0);
            known = known.max(best.bound());
        }
    }
}
