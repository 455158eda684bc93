//! A search word by word: each word of the dictionary is tested against the board.

use super::finds::Finds;
use super::single::Tables;
use super::spellings::Spellings;
use super::{Problem, Solver, Strategy};
use crate::model::geometry::bits;
use crate::{Moves, Result};

pub(super) const STRATEGY: Strategy = Strategy::for_all_rules(
    "wordwise",
    "tests each word whose tiles the board has; up to 64 cells and 63 tiles",
    prepare,
);

struct Wordwise {
    spellings: Spellings,
    /// The set of tiles in each spelling.
    needs: Vec<u64>,
    around: Vec<u64>,
    moves: Moves,
}

fn prepare(problem: &Problem) -> Result<Box<dyn Solver>> {
    problem.check_plain()?;
    problem.check_fits(63)?;
    let spellings = Spellings::of(problem)?;
    let needs = spellings.iter().map(|spelling| set_of(spelling.codes)).collect();
    let (around, moves) = (problem.neighbour_sets(), problem.rules.moves());
    Wordwise { spellings, needs, around, moves }.into_solver(problem)
}

fn set_of(codes: &[u8]) -> u64 {
    codes.iter().fold(0, |set, code| set | 1 << code)
}

impl Wordwise {
    /// Whether a path spells `rest`, starting in `next` and keeping out of `used`.
    fn trace(
        &self,
        rest: &[u8],
        holding: &[u64; 64],
        next: u64,
        used: u64,
        finds: &mut Finds,
    ) -> Option<bool> {
        let [code, rest @ ..] = rest else { return Some(true) };
        for cell in bits(holding[usize::from(*code)] & next & !used) {
            finds.take_steps(1)?;
            if self.trace(rest, holding, self.around[cell], used | self.moves.spent(cell), finds)? {
                return Some(true);
            }
        }
        Some(false)
    }
}

impl Tables for Wordwise {
    fn search(&self, codes: &[u8], finds: &mut Finds) -> Option<()> {
        let (absent, mut holding) = (!set_of(codes), [0; 64]);
        codes.iter().enumerate().for_each(|(cell, &code)| holding[usize::from(code)] |= 1 << cell);
        for (number, _) in self.needs.iter().enumerate().filter(|&(_, needs)| needs & absent == 0) {
            let spelling = self.spellings.get(number);
            if self.trace(spelling.codes, &holding, !0, 0, finds)? {
                finds.add(spelling.word, spelling.length);
            }
        }
        Some(())
    }

    fn bytes(&self) -> usize {
        self.spellings.iter().map(|spelling| size_of::<u64>() + spelling.codes.len()).sum()
    }
}
