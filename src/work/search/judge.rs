//! The guide, corrected by the boards that one restart has solved.
//!
//! The dictionary knows which runs of tiles are common, but not which go well together on the kind
//! of board that a restart has settled on. Solved boards do. So the worths are the weights of a
//! linear model, which least mean squares keeps fitting to the differences between a step's choices.

use super::guide::Guide;
use super::space::Cells;
use crate::model::geometry::MAX_PACKED_CELLS;

/// A word counts once, so a run that a board repeats keeps only this much of its worth.
const REPEAT: f32 = 0.2;
/// A board that scores 1% more than another is trained to have this many percent more promise.
const SLOPE: f32 = 0.4;
/// The share of an error that goes to each run of the board, and to each of its tiles.
const RATES: [f32; 2] = [0.004, 0.02];

pub(super) struct Judge<'a> {
    guide: &'a Guide,
    runs: Vec<Run>,
    /// By class: the worth of its first copy on a board, its second, and so on.
    copies: Vec<[f32; MAX_PACKED_CELLS]>,
    turn: u32,
}

#[derive(Clone, Copy, Default)]
struct Run {
    worth: f32,
    /// The last turn in which a board held it.
    seen: u32,
}

impl<'a> Judge<'a> {
    /// A judge that has learnt nothing.
    pub fn new(guide: &'a Guide) -> Self {
        let runs = guide.worths().iter().map(|&worth| Run { worth, seen: 0 }).collect();
        Self { guide, runs, copies: vec![[0.0; _]; guide.classes()], turn: 0 }
    }

    /// How good the board looks.
    pub fn promise(&mut self, cells: &Cells) -> f32 {
        let mut promise = 0.0;
        self.each_run(cells, |_, worth, share| promise += *worth * share);
        self.each_copy(cells, |worth| promise += *worth);
        promise
    }

    /// Learns from small changes to one board, each with its true value.
    pub fn learn(&mut self, solved: &[(Cells, u64)]) {
        let count = solved.len() as f32;
        let mean_value = solved.iter().map(|&(_, value)| value as f32).sum::<f32>() / count;
        if solved.len() < 2 || mean_value == 0.0 {
            return;
        }
        let (unlearnt, mut scale) = (self.guide.worths(), 0.0);
        self.each_run(&solved[0].0, |index, _, share| scale += unlearnt[index] * share);
        let promises: Vec<_> = solved.iter().map(|(cells, _)| self.promise(cells)).collect();
        let mean_promise = promises.iter().sum::<f32>() / count;
        for ((cells, value), promise) in solved.iter().zip(promises) {
            let due = (*value as f32 / mean_value - 1.0) * scale * SLOPE;
            let error = (due - (promise - mean_promise)).clamp(-scale, scale);
            self.each_run(cells, |_, worth, share| *worth += RATES[0] * error * share);
            self.each_copy(cells, |worth| *worth += RATES[1] * error);
        }
    }

    /// Visits the index and worth of each run of the board, with the share of it that counts.
    #[inline(always)]
    fn each_run(&mut self, cells: &Cells, mut visit: impl FnMut(usize, &mut f32, f32)) {
        self.turn = self.turn.wrapping_add(1);
        let (runs, turn) = (&mut self.runs[..], self.turn);
        self.guide.each_run(cells, |index| {
            let run = &mut runs[index];
            let is_repeat = std::mem::replace(&mut run.seen, turn) == turn;
            visit(index, &mut run.worth, [1.0, REPEAT][usize::from(is_repeat)]);
        });
    }

    #[inline(always)]
    fn each_copy(&mut self, cells: &Cells, mut visit: impl FnMut(&mut f32)) {
        let mut counts = [0u8; Guide::MAX_CLASSES];
        for class in self.guide.classes_of(cells) {
            visit(&mut self.copies[class][usize::from(counts[class])]);
            counts[class] += 1;
        }
    }
}
