//! One short tabu search: it moves to the best of a few changes, even if that is downhill.

use std::cmp::Reverse;

use super::chooser::Chooser;
use super::space::Cells;

/// A climb ends when so many steps have not bettered its peak.
const PATIENCE: usize = 6;
/// A step's next best changes often still help after its best one is made, so this many of them are
/// applied to the new board and join the next choices.
const RUNNERS_UP: usize = 4;

pub(super) struct Climb<'a> {
    /// The boards that its next step chooses among, which must be solved first.
    pub choices: Vec<Cells>,
    /// Its best board, with the value.
    pub peak: Option<(Cells, u64)>,
    board: Option<Cells>,
    /// A word on that board, if the goal asks for a long one.
    long_word: Option<&'a str>,
    steps_since_peak: usize,
}

impl<'a> Climb<'a> {
    /// A climb from the best of `choices`.
    pub fn new(choices: Vec<Cells>) -> Self {
        Self { choices, peak: None, board: None, long_word: None, steps_since_peak: 0 }
    }

    /// Takes a step, which the judge learns from if it `learns`. Returns nothing at the climb's end.
    pub fn step(&mut self, chooser: &mut Chooser<'a>, learns: bool) -> Option<()> {
        let Chooser { space, judge, memory, .. } = chooser;
        let space = *space;
        let solved = self.choices.iter().map(|cells| (*cells, memory.get(cells).value));
        let mut solved: Vec<_> = solved.collect();
        if learns && self.board.is_some() {
            judge.learn(&solved);
        }
        solved.retain(|(cells, _)| memory.get(cells).counts);
        solved.sort_by_key(|&(_, value)| Reverse(value));
        let (&(board, value), others) = solved.split_first()?;
        memory.tread(&board);
        self.steps_since_peak += 1;
        if self.peak.is_none_or(|(_, peak)| value > peak) {
            (self.peak, self.steps_since_peak) = (Some((board, value)), 0);
        }
        if self.steps_since_peak == PATIENCE || space.open.is_empty() {
            return None;
        }

        let kept = self.long_word.filter(|word| space.holds(&board, word));
        self.long_word = kept.or_else(|| space.long_word(&board));
        self.choices = chooser.neighbours(&board, self.long_word);
        if let Some(before) = self.board.replace(board) {
            for (other, _) in others.iter().take(RUNNERS_UP) {
                let pick = |cell| if other[cell] == before[cell] { &board } else { other }[cell];
                let both = std::array::from_fn(pick);
                let is_new = !chooser.memory.get(&both).is_trodden && !self.choices.contains(&both);
                self.choices.extend((is_new && space.admits(&both)).then_some(both));
            }
        }
        Some(())
    }
}
