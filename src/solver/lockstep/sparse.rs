//! The walk below a node that has few hits.
//!
//! Most nodes are deep and have a handful of paths, so that packing and fetching them would cost
//! far more than it saves. Here a path stays in its lane, and only whole groups are dropped.

use std::ops::Range;

use super::path::{BOARD, Group, Sparse};
use super::step::Step;
use super::tree::Node;
use super::vector::{Lane, Vector};
use super::walker::Walker;
use super::worth::report;

impl<V: Vector> Walker<'_, '_, V> {
    /// Walks `node` and all below it, from its `count` hits, which have just been fetched.
    #[inline(always)]
    pub fn descend_from_hits(&mut self, node: Node, count: usize, depth: usize) -> Option<()> {
        let groups = 0..count.div_ceil(V::LANES);
        for number in groups.clone() {
            let group = self.hits.groups[number];
            let apart = &self.hits.boards[number * V::LANES..];
            let boards = if self.codes.has_sixth_plane { V::load(apart) } else { group[BOARD] };
            self.sparse.groups[number] = sparse(group, boards);
            if self.prices.is_some() {
                self.sparse.worths[number] = self.hits.worths_at(number * V::LANES);
            }
        }
        self.descend(&[node], groups, depth)
    }

    /// Walks `nodes` and all below them, from the paths of their parent in these sparse `groups`.
    fn descend(&mut self, nodes: &[Node], groups: Range<usize>, depth: usize) -> Option<()> {
        V::enable(
            #[inline(always)]
            || {
                for &node in nodes {
                    node.prefetch(self.nodes);
                    let (count, grown) = self.grow_in_place(node, groups.clone())?;
                    if count > 0 {
                        self.work.add(count, depth)?;
                        self.credits.add::<V>(
                            (node, depth),
                            self.nodes,
                            &self.hits.boards[..count],
                        )?;
                        if !node.is_leaf() {
                            self.descend(node.children(self.nodes), grown, depth + 1)?;
                        }
                    }
                }
                Some(())
            },
        )
    }

    /// Grows `groups` by the tile of `node` into groups after them, and packs the boards of the
    /// hits. Returns the number of hits, and the new groups.
    #[inline(always)]
    fn grow_in_place(&mut self, node: Node, groups: Range<usize>) -> Option<(usize, Range<usize>)> {
        let step = Step::<V>::new(node, self.codes);
        let (mut count, mut grown) = (0, groups.end..groups.end);
        for number in groups {
            let [group @ .., boards] = self.sparse.groups.get(number)?;
            let mut cells = step.cells(group);
            let mask = cells.nonzero();
            if mask == 0 {
                continue;
            }
            let (far, group, boards) = (step.far(group), *group, *boards);
            count += boards.pack(mask, &mut self.hits.boards[(count as u64).index()..]);
            // Where the node splits, each further cell of a path makes a group of its own.
            loop {
                let rest = cells.without_lowest() & V::all(node.splits());
                if let Some(prices) = &self.prices {
                    let (valuer, before) =
                        (self.credits.valuer.as_mut()?, self.sparse.worths[number]);
                    let value = V::splat(valuer.value(node).into());
                    let worths = prices.after(before, (&step, &group), cells ^ rest, value);
                    *self.sparse.worths.get_mut(grown.end)? = worths;
                    if node.is_word() {
                        report(valuer, cells, boards, worths)?;
                    }
                }
                let group = step.grow(group, cells ^ rest, far.unless_zero(cells), &self.shifts);
                *self.sparse.groups.get_mut(grown.end)? = sparse(group, boards);
                (grown.end, cells) = (grown.end + 1, rest);
                if rest.nonzero() == 0 {
                    break;
                }
            }
        }
        Some((count, grown))
    }
}

#[inline(always)]
fn sparse<V>([a, b, c, d, e, f, g, h]: Group<V>, boards: V) -> Sparse<V> {
    [a, b, c, d, e, f, g, h, boards]
}
