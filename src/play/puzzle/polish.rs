//! Changing the cells that the theme leaves free, until the board is a good puzzle.

use super::judge::{Judge, Verdict};
use crate::base::host::clock::Clock;
use crate::base::random::Random;
use crate::work::fit::{Cells, Frame, Partial};
use crate::{Dictionary, Generator, Letters, Result};

/// The boards that may be judged for each cell: to improve one that passes, and to make one pass.
const JUDGED: [usize; 2] = [4, 40];
/// The changes that are drawn in looking for one that keeps the theme.
const DRAWS: usize = 300;

/// Draws tiles as the dice or the weights do, or else as often as words use them.
pub(super) struct Urn(Vec<(f64, u8)>);

impl Urn {
    pub fn new(frame: &Frame, generator: &Generator, dictionary: &Dictionary) -> Self {
        let (drawn, counts) = (generator.tiles(), dictionary.letter_counts());
        let mean = counts.iter().map(|it| it.1).sum::<f64>() / counts.len() as f64;
        let uses = |letter| match dictionary.label(letter) {
            _ if !matches!(generator.letters(), Letters::Uniform(_)) => 1.0,
            Some(label) => counts[usize::from(label)].1,
            None => {
                if letter == '*' {
                    mean
                } else {
                    1.0
                }
            }
        };
        let add = |sum: &mut f64, (tile, share): (&crate::Tile, &f64)| {
            let letters = tile.as_str().chars().filter(|&it| it != '|');
            *sum += share * letters.map(uses).reduce(f64::min).unwrap_or(1.0);
            Some((*sum, frame.tiles.code(*tile).unwrap_or(0)))
        };
        let all = drawn.tiles().iter().zip(drawn.frequencies()).filter(|(_, share)| **share > 0.0);
        Self(all.scan(0.0, add).collect())
    }

    pub fn draw(&self, random: &mut Random) -> u8 {
        let point = random.unit() * self.0[self.0.len() - 1].0;
        self.0[self.0.partition_point(|it| it.0 <= point).min(self.0.len() - 1)].1
    }
}

pub(super) struct Polisher<'a> {
    pub frame: &'a Frame,
    pub judge: &'a Judge<'a>,
    pub urn: &'a Urn,
    pub clock: &'a Clock,
}

impl Polisher<'_> {
    /// The best board that it makes of `fitted`, which may yet fail the filters. Nothing if the dice
    /// cannot fill it.
    pub fn polish(&self, fitted: Partial, random: &mut Random) -> Result<Option<Verdict>> {
        let Self { frame, judge, .. } = self;
        let Some(mut cells) = frame.fill(fitted, random, |it| self.urn.draw(it)) else {
            return Ok(None);
        };
        let board = |cells: &Cells| frame.tiles.decode(frame.size, frame.codes(cells));
        let mut best = judge.judge(board(&cells))?;
        for judged in 0.. {
            let most = JUDGED[usize::from(best.faults.0 > 0)] * frame.open.len();
            // A board that passes is never cut short, so that a seed repeats on any machine.
            if best.faults == (0, 0) || judged >= most || best.faults.0 > 0 && self.clock.is_up() {
                break;
            }
            let Some(changed) = (0..DRAWS).find_map(|_| self.change(cells, random)) else { break };
            let verdict = judge.judge(board(&changed))?;
            if verdict.faults <= best.faults {
                (cells, best) = (changed, verdict);
            }
        }
        Ok(Some(best))
    }

    /// `cells` with one tile drawn anew or two swapped, if that keeps the theme.
    fn change(&self, cells: Cells, random: &mut Random) -> Option<Cells> {
        let (frame, mut changed) = (self.frame, cells);
        match (*random.pick(&frame.open), random.below(4)) {
            (cell, 0) => changed.swap(cell, *random.pick(&frame.open)),
            (cell, _) => changed[cell] = self.urn.draw(random),
        }
        let is_whole = || self.judge.theme.iter().all(|word| frame.holds(&changed, word));
        (changed != cells && is_whole() && frame.permits(frame.codes(&changed))).then_some(changed)
    }
}
