//! Depth-first search of a mapped trie, pruned by bitsets so that no dead step is tried.
//!
//! A node holds the set of tiles that lead to its children, and a cell the set of tiles around it.
//! Their intersection is all that is worth trying, and a population count gives each child's place.

use bytemuck::{Pod, Zeroable};

use super::finds::Finds;
use super::single::Tables;
use super::spellings::Spellings;
use super::{Problem, Solver, Strategy};
use crate::Result;
use crate::base::store::{Format, Mapped};
use crate::model::geometry::bits;
use crate::words::dict::WordId;

pub(super) const STRATEGY: Strategy = Strategy::new(
    "bitset",
    "depth-first search of a mapped trie, pruned by bitsets; up to 64 cells and 63 tiles",
    prepare,
);

/// A plain trie is cheap to build, so it takes longer lists than the other tables.
const MAX_MILLION_TILES: usize = 40;

/// Its one section is the nodes, breadth first.
const FORMAT: Format =
    Format { name: "bitset trie", magic: *b"\x89GLB\r\n\x1a\n", version: 1, sections: 1 };

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct Node {
    tiles: u64,
    first_child: u32,
    /// The word's number, and in the low byte its length, which is 0 if there is none.
    word: u32,
}

impl Node {
    fn child(self, code: usize) -> usize {
        self.first_child as usize + (self.tiles % (1 << code)).count_ones() as usize
    }

    fn word(self) -> Option<(WordId, u8)> {
        (self.word as u8 > 0).then_some((self.word >> 8, self.word as u8))
    }
}

struct Bitset {
    trie: Mapped,
    around: Vec<u64>,
}

fn prepare(problem: &Problem) -> Result<Box<dyn Solver>> {
    problem.check_fits(63)?;
    let build = || Ok(build(&Spellings::for_trie(problem, MAX_MILLION_TILES)?));
    let trie = problem.table(&FORMAT, "", build, |trie| {
        let (nodes, words) = (trie.section::<Node>(0), problem.dictionary.word_count());
        let is_sound = |node: &Node| {
            node.first_child as usize + node.tiles.count_ones() as usize <= nodes.len()
                && node.word().is_none_or(|(word, _)| (word as usize) < words)
        };
        let is_sound = !nodes.is_empty() && nodes.iter().all(is_sound);
        is_sound.then_some(trie).ok_or_else(|| FORMAT.damaged("an index is out of range"))
    })?;
    Bitset { trie, around: problem.neighbour_sets() }.into_solver(problem)
}

fn build(spellings: &Spellings) -> Vec<u8> {
    let mut spellings: Vec<_> =
        spellings.iter().map(|s| (s.codes, s.word << 8 | u32::from(s.length))).collect();
    spellings.sort_unstable();
    // Each entry is a node to come: its depth, and the spellings that pass through it.
    let mut queue = std::collections::VecDeque::from([(0, &spellings[..])]);
    let mut nodes = Vec::new();
    while let Some((depth, mut below)) = queue.pop_front() {
        let mut node =
            Node { first_child: (nodes.len() + 1 + queue.len()) as u32, ..Node::default() };
        if let [(codes, word), longer @ ..] = below
            && codes.len() == depth
        {
            (node.word, below) = (*word, longer);
        }
        for branch in below.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
            node.tiles |= 1 << branch[0].0[depth];
            queue.push_back((depth + 1, branch));
        }
        nodes.push(node);
    }
    FORMAT.pack(&[bytemuck::cast_slice(&nodes)])
}

/// One board, as sets.
struct Sets<'a> {
    nodes: &'a [Node],
    /// By cell: the cells around it.
    around: &'a [u64],
    /// By cell: the tiles around it.
    tiles_around: [u64; 64],
    /// By tile: the cells that hold it.
    holding: [u64; 64],
}

impl Sets<'_> {
    /// Extends the path at `node` by each of `tiles` that one of the cells `next` holds.
    fn extend(
        &self,
        node: Node,
        tiles: u64,
        next: u64,
        used: u64,
        finds: &mut Finds,
    ) -> Option<()> {
        for code in bits(tiles) {
            for cell in bits(self.holding[code] & next) {
                let child = self.nodes[node.child(code)];
                finds.take_steps(1)?;
                child.word().into_iter().for_each(|(word, length)| finds.add(word, length));
                let (tiles, used) = (child.tiles & self.tiles_around[cell], used | 1 << cell);
                if tiles != 0 {
                    self.extend(child, tiles, self.around[cell] & !used, used, finds)?;
                }
            }
        }
        Some(())
    }
}

impl Tables for Bitset {
    fn search(&self, codes: &[u8], finds: &mut Finds) -> Option<()> {
        let nodes = self.trie.section(0);
        let mut sets =
            Sets { nodes, around: &self.around, tiles_around: [0; 64], holding: [0; 64] };
        for (cell, &code) in codes.iter().enumerate() {
            sets.holding[usize::from(code)] |= 1 << cell;
            bits(self.around[cell]).for_each(|other| sets.tiles_around[other] |= 1 << code);
        }
        sets.extend(nodes[0], nodes[0].tiles, !0, 0, finds)
    }

    fn bytes(&self) -> usize {
        self.trie.bytes().len()
    }
}
