//! The textbook fast solver: a trie whose nodes hold a pointer for every tile.

use super::finds::Finds;
use super::single::Tables;
use super::spellings::Spellings;
use super::{Problem, Solver, Strategy};
use crate::Result;
use crate::base::error::limit;
use crate::model::geometry::bits;
use crate::words::dict::WordId;

pub(super) const STRATEGY: Strategy = Strategy::new(
    "pointer",
    "depth-first search of a trie of pointers; up to 64 cells and 31 tiles",
    prepare,
);

/// About half a gigabyte.
const MAX_NODES: usize = 2_000_000;

#[derive(Default)]
struct Node {
    word: Option<(WordId, u8)>,
    children: [Option<Box<Node>>; 32],
}

struct Pointer {
    root: Node,
    nodes: usize,
    around: Vec<u64>,
}

fn prepare(problem: &Problem) -> Result<Box<dyn Solver>> {
    problem.check_fits(31)?;
    let (mut root, mut nodes) = (Node::default(), 1);
    for spelling in Spellings::of(problem)?.iter() {
        let end = spelling.codes.iter().fold(&mut root, |node, &code| {
            let child = &mut node.children[usize::from(code)];
            nodes += usize::from(child.is_none());
            child.get_or_insert_default()
        });
        end.word = Some((spelling.word, spelling.length));
        if nodes > MAX_NODES {
            return Err(limit!(nodes, MAX_NODES, "the trie is over the limit of 2 million nodes"));
        }
    }
    Pointer { root, nodes, around: problem.neighbour_sets() }.into_solver(problem)
}

impl Pointer {
    fn extend(
        &self,
        codes: &[u8],
        node: &Node,
        next: u64,
        used: u64,
        finds: &mut Finds,
    ) -> Option<()> {
        for cell in bits(next & !used) {
            if let Some(child) = &node.children[usize::from(codes[cell])] {
                finds.take_steps(1)?;
                child.word.into_iter().for_each(|(word, length)| finds.add(word, length));
                self.extend(codes, child, self.around[cell], used | 1 << cell, finds)?;
            }
        }
        Some(())
    }
}

impl Tables for Pointer {
    fn search(&self, codes: &[u8], finds: &mut Finds) -> Option<()> {
        self.extend(codes, &self.root, !0 >> (64 - codes.len()), 0, finds)
    }

    fn bytes(&self) -> usize {
        self.nodes * size_of::<Node>()
    }
}
