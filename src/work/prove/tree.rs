//! The tree of a class's terms, sorted by the first cell that each uses, its tile there, and so on.
//!
//! Whatever takes room in the pool gives `None` if there is none.

use std::cell::Cell;

use super::node::{Node, Place};
use super::pool::{Pool, UNSORTED};
use super::run::{Digits, below};
use super::terms::Buckets;

pub(super) struct Tree<'a> {
    pub digits: &'a Digits,
    pub pool: Pool<'a>,
    /// A subtree of up to this many terms is kept as a run.
    pub longest_run: usize,
    /// The children of the lists that are being made.
    stack: Vec<Node>,
}

impl<'a> Tree<'a> {
    pub fn new(digits: &'a Digits, pool: Pool<'a>, longest_run: usize) -> Self {
        Self { digits, pool, longest_run, stack: Vec::new() }
    }

    /// The terms of a run, the children of a list, or the two nodes of a pair.
    pub fn words(&self, node: Node) -> &'a [Cell<u64>] {
        &self.pool.words[node.at()..][..node.len()]
    }

    pub fn children(&self, list: Node) -> impl Iterator<Item = Node> + use<'a> {
        self.words(list).iter().map(|child| Node(child.get()))
    }

    /// Builds the tree in arena 0, and gives its root.
    pub fn plant(&mut self, buckets: &mut Buckets) -> Option<Node> {
        let root = self.join(buckets, 0, 0)?;
        self.pool.clear(UNSORTED);
        Some(root)
    }

    /// The sum at `level` of the buckets whose digits before it are `prefix`.
    fn join(&mut self, buckets: &mut Buckets, level: usize, prefix: usize) -> Option<Node> {
        if level == buckets.levels {
            let run = buckets.sorted(prefix, self.pool.words);
            return if run.is_empty() {
                Some(Node::NONE)
            } else {
                self.build(run, Place::Sum(level))
            };
        }
        let (first, tops) = (self.stack.len(), &self.digits.tops);
        let width = tops[level] - tops[level + 1];
        for digit in 1..1 << width {
            let child = self.join(buckets, level + 1, prefix << width | digit)?;
            self.stack.extend((child.len() > 0).then_some(child.with_label(digit as u8)));
        }
        if self.stack.len() > first {
            let choice = self.list(first, Place::Choice(level), 0)?;
            self.stack.push(choice.with_label(level as u8));
        }
        let rest = self.join(buckets, level + 1, prefix << width)?;
        let rest = self.as_list(rest, Place::Sum(level + 1), 0)?;
        self.stack.extend(self.children(rest));
        self.list(first, Place::Sum(level), 0)
    }

    fn build(&mut self, run: &[Cell<u64>], place: Place) -> Option<Node> {
        if run.len() <= self.longest_run && place.level() >= self.digits.first_run {
            let at = self.pool.store(0, run.iter().map(Cell::get))?;
            return Some(Node::run(at, run.len()).with_bound(self.digits.bound(run).into()));
        }
        self.split(run, place, 0, |tree, start, len, place| tree.build(&run[start..][..len], place))
    }

    /// `node`, or if it is a run, a list in `arena` of the shorter runs within it.
    #[inline(always)]
    pub fn as_list(&mut self, node: Node, place: Place, arena: usize) -> Option<Node> {
        if node.is_run() { self.open(node, place, arena) } else { Some(node) }
    }

    fn open(&mut self, node: Node, place: Place, arena: usize) -> Option<Node> {
        let run = self.words(node);
        self.split(run, place, arena, |tree, start, len, _| {
            if len == run.len() {
                return Some(node);
            }
            let bound = tree.digits.bound(&run[start..][..len]);
            Some(Node::run(node.at() + start, len).with_bound(bound.into()))
        })
    }

    /// The list of what `child` makes of each part of `run`, given by its start and length.
    #[inline(always)]
    fn split(
        &mut self,
        run: &[Cell<u64>],
        place: Place,
        arena: usize,
        mut child: impl FnMut(&mut Self, usize, usize, Place) -> Option<Node>,
    ) -> Option<Node> {
        let (first, tops) = (self.stack.len(), &self.digits.tops);
        let (mask, mut start) = (below(tops[place.level()]), 0);
        while let rest @ [term, ..] = &run[start..] {
            let term = term.get() & mask;
            let (label, last) = match place {
                Place::Sum(level) => {
                    let skipped = tops[level + 1..].iter().take_while(|&top| term >> top == 0);
                    let level = level + skipped.count();
                    (level as u8, below(tops[level]))
                }
                Place::Choice(level) => {
                    ((term >> tops[level + 1]) as u8, term | below(tops[level + 1]))
                }
            };
            let within = |term: &Cell<u64>| term.get() & mask <= last;
            let len = match rest.get(16) {
                Some(term) if within(term) => rest.partition_point(within),
                _ => rest.iter().take_while(|term| within(term)).count(),
            };
            let child = child(self, start, len, place.child(label))?;
            self.stack.push(child.with_label(label));
            start += len;
        }
        if let Place::Sum(_) = place {
            // Terms that begin at a later level are the smaller numbers.
            self.stack[first..].reverse();
        }
        self.list(first, place, arena)
    }

    /// Moves the nodes on the stack from `first` into a list.
    fn list(&mut self, first: usize, place: Place, arena: usize) -> Option<Node> {
        let bounds = self.stack[first..].iter().map(|child| child.bound());
        let bound = match place {
            Place::Sum(_) => bounds.sum(),
            Place::Choice(_) => bounds.fold(0, i32::max),
        };
        let len = self.stack.len() - first;
        let at = self.pool.store(arena, self.stack.drain(first..).map(|child| child.0))?;
        Some(Node::list(at, len).settled().with_bound(bound))
    }
}
