//! Benchmarks a solver of your own against the built-in ones.
//!
//! Run it with `cargo run --release --example own_strategy`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound::{Included, Unbounded};
use std::sync::Arc;

use gridlex::bench::{Verdict, Workload};
use gridlex::solver::{Outcome, Problem, Solver, Strategy};
use gridlex::{Dictionary, WordId};

/// A depth-first search that asks an ordered map whether any word begins with its path.
#[derive(Clone)]
struct Ordered {
    problem: Problem,
    words: Arc<BTreeMap<String, (WordId, usize)>>,
}

impl Ordered {
    fn prepare(problem: &Problem) -> gridlex::Result<Box<dyn Solver>> {
        let words = problem.words().map(|(id, word, length)| (word.to_owned(), (id, length)));
        Ok(Box::new(Self { problem: problem.clone(), words: Arc::new(words.collect()) }))
    }

    /// Extends the path that spells `stem` into `cell`. A used cell is blanked, as code 0.
    fn visit(
        &self,
        board: &mut [u8],
        cell: usize,
        stem: &str,
        found: &mut BTreeSet<(WordId, usize)>,
    ) {
        let code = std::mem::take(&mut board[cell]);
        let text = [stem, self.problem.tiles()[usize::from(code)].as_str()].concat();
        if code != 0
            && let Some((word, &entry)) =
                self.words.range::<str, _>((Included(&*text), Unbounded)).next()
            && word.starts_with(&text)
        {
            found.extend((*word == text).then_some(entry));
            self.problem
                .size()
                .neighbours(cell)
                .for_each(|next| self.visit(board, next, &text, found));
        }
        board[cell] = code;
    }
}

impl Solver for Ordered {
    fn solve(&mut self, block: &[u8], outcome: &mut Outcome) {
        for (number, board) in block.chunks(self.problem.size().cells()).enumerate() {
            let (mut board, mut found) = (board.to_vec(), BTreeSet::new());
            (0..board.len()).for_each(|cell| self.visit(&mut board, cell, "", &mut found));
            found.into_iter().for_each(|(word, length)| outcome.add_word(number, word, length));
        }
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }

    fn table_bytes(&self) -> usize {
        self.words.keys().map(String::len).sum()
    }
}

fn main() -> gridlex::Result<()> {
    let mine = Strategy::new("mine", "depth-first search of an ordered map", Ordered::prepare);
    let strategies = [mine, Strategy::named("bitset")?, Strategy::named("lockstep")?];
    for row in Workload::named("dice", &Dictionary::builtin()?)?.measure(&strategies, 5).rows {
        match row.verdict {
            Verdict::Timed(timing) => {
                println!("{:10} {:9.0} boards a second", row.strategy, timing.boards_per_second)
            }
            other => println!("{:10} {other:?}", row.strategy),
        }
    }
    Ok(())
}
