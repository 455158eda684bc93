//! The solver that most people write first: a hash table of every prefix.

use rustc_hash::FxHashMap;

use super::finds::Finds;
use super::single::Tables;
use super::spellings::Spellings;
use super::{Problem, Solver, Strategy};
use crate::Result;
use crate::model::geometry::bits;
use crate::words::dict::WordId;

pub(super) const STRATEGY: Strategy = Strategy::new(
    "hashed",
    "looks each path up in a hash table of prefixes; up to 64 cells",
    prepare,
);

struct Hashed {
    /// With the word that the prefix spells, if it does, and that word's length.
    prefixes: FxHashMap<Box<[u8]>, Option<(WordId, u8)>>,
    around: Vec<u64>,
}

fn prepare(problem: &Problem) -> Result<Box<dyn Solver>> {
    problem.check_fits(255)?;
    let mut prefixes = FxHashMap::default();
    for spelling in Spellings::of(problem)?.iter() {
        for end in 1..spelling.codes.len() {
            prefixes.entry(spelling.codes[..end].into()).or_default();
        }
        prefixes.insert(spelling.codes.into(), Some((spelling.word, spelling.length)));
    }
    Hashed { prefixes, around: problem.neighbour_sets() }.into_solver(problem)
}

impl Hashed {
    fn extend(
        &self,
        codes: &[u8],
        path: &mut Vec<u8>,
        next: u64,
        used: u64,
        finds: &mut Finds,
    ) -> Option<()> {
        for cell in bits(next & !used) {
            path.push(codes[cell]);
            if let Some(&word) = self.prefixes.get(&path[..]) {
                finds.take_steps(1)?;
                word.into_iter().for_each(|(word, length)| finds.add(word, length));
                self.extend(codes, path, self.around[cell], used | 1 << cell, finds)?;
            }
            path.pop();
        }
        Some(())
    }
}

impl Tables for Hashed {
    fn search(&self, codes: &[u8], finds: &mut Finds) -> Option<()> {
        self.extend(codes, &mut Vec::new(), !0 >> (64 - codes.len()), 0, finds)
    }

    fn bytes(&self) -> usize {
        self.prefixes
            .iter()
            .map(|(key, word)| size_of_val(key) + key.len() + size_of_val(word))
            .sum()
    }
}
