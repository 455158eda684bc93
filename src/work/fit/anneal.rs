//! Fitting many words at once, by changing one or two cells at a time.
//!
//! A board is judged by the *runs* of two and three pieces of the words that it cannot spell, which a
//! few bit operations show. Once it spells them all, each word that still fails adds its shortest
//! failing run, and each word to avoid that is spelt adds itself.

use std::collections::BTreeSet;

use super::pieces::{Holding, Pieces};
use super::{Frame, Miss, Partial, Wanted};
use crate::base::host::clock::Clock;
use crate::base::random::Random;
use crate::model::geometry::one_of;
use crate::solver::Shifts;

/// A change that loses one run is taken once in `e^(1 / TEMPERATURE)` times.
const TEMPERATURE: f64 = 0.7;
/// The share of changes that are aimed at a missing run.
const AIMED_SHARE: f64 = 0.6;
/// The share of changes that swap two cells.
const SWAP_SHARE: f64 = 0.4;
/// Stands for no piece at the end of a run of two. Every cell counts as near it.
const ANY: u8 = u8::MAX;

struct Run {
    pieces: Vec<u8>,
    /// Whether the board must spell it, or must not.
    is_wanted: bool,
}

/// A run in the list of one of its pieces.
#[derive(Clone, Copy)]
struct Entry {
    /// Its pieces if three cells of different pieces settle it. If not, the middle one is `ANY`.
    short: [u8; 3],
    run: u32,
}

struct Annealer<'a> {
    frame: &'a Frame,
    pieces: &'a Pieces,
    shifts: Shifts<u64>,
    cells: Partial,
    holding: Holding<'a>,
    /// By piece: the cells that touch one which gives it.
    near: [u64; 256],
    runs: Vec<Run>,
    by_piece: Vec<Vec<Entry>>,
    /// By run.
    is_unmet: Vec<bool>,
    unmet: Vec<u32>,
    /// The runs that the change in hand has turned.
    turned: Vec<u32>,
}

/// Attempt `number`, which has so many `steps`.
pub(super) fn anneal(
    frame: &Frame,
    wanted: Wanted,
    number: u64,
    steps: u64,
    random: &mut Random,
    clock: &Clock,
) -> Result<Partial, Miss> {
    let pieces = Pieces::new(frame, wanted, number % 3 == 2).filter(|_| !frame.open.is_empty());
    let pieces = &pieces.ok_or_else(|| Miss::of_all(wanted.words))?;
    let (mut annealer, copies) = (Annealer::new(frame, pieces), frame.copies(pieces));
    let (mut best, mut fewest) = (Miss::of_all(wanted.words), usize::MAX);
    for step in 0..steps {
        if step % 4096 == 0 && clock.is_up() {
            break;
        }
        if annealer.unmet.len() < fewest || annealer.unmet.is_empty() {
            fewest = annealer.unmet.len();
            let is_left_out = |&word: &usize| !annealer.holding.spells(&pieces.words[word]);
            let left_out: Vec<_> = (0..pieces.words.len()).filter(is_left_out).collect();
            if annealer.unmet.is_empty() && !annealer.add_failures(&left_out) {
                return Ok(annealer.cells);
            }
            best = best.min(Miss::LeftOut(left_out.len(), left_out));
        }
        annealer.step(&copies, random);
    }
    Err(best)
}

impl<'a> Annealer<'a> {
    fn new(frame: &'a Frame, pieces: &'a Pieces) -> Self {
        let mut annealer = Self {
            frame,
            pieces,
            shifts: Shifts::new(frame.size, frame.moves),
            cells: vec![None; frame.size.cells()],
            holding: Holding::new(frame),
            near: std::array::from_fn(|piece| if piece == usize::from(ANY) { !0 } else { 0 }),
            runs: Vec::new(),
            by_piece: vec![Vec::new(); pieces.all.len()],
            is_unmet: Vec::new(),
            unmet: Vec::new(),
            turned: Vec::new(),
        };
        frame.fixed.iter().enumerate().for_each(|(cell, &code)| annealer.set(cell, code));
        let runs = pieces
            .words
            .iter()
            .flat_map(|word| word.windows(word.len().min(2)).chain(word.windows(3)));
        let runs = runs.map(|run| run.to_vec().min(run.iter().rev().copied().collect()));
        BTreeSet::from_iter(runs).into_iter().for_each(|run| annealer.add(run, true));
        annealer
    }

    fn add(&mut self, pieces: Vec<u8>, is_wanted: bool) {
        // A cell that can give both ends of a run would count twice.
        let share_a_cell =
            |a, c| self.pieces.given.iter().any(|it| it.contains(&a) && it.contains(&c));
        let short = match pieces[..] {
            [a, b] if is_wanted => [a, b, ANY],
            [a, b, c] if is_wanted && !share_a_cell(a, c) => [a, b, c],
            _ => [ANY; 3],
        };
        let entry = Entry { short, run: self.runs.len() as u32 };
        BTreeSet::from_iter(&pieces)
            .into_iter()
            .for_each(|&it| self.by_piece[usize::from(it)].push(entry));
        self.runs.push(Run { pieces, is_wanted });
        self.is_unmet.push(self.fails(entry));
        self.unmet.extend(self.fails(entry).then_some(entry.run));
    }

    /// Adds runs for the words that are `left_out`, or spelt though they are to be avoided. Says
    /// whether there were any.
    fn add_failures(&mut self, left_out: &[usize]) -> bool {
        for &word in left_out {
            let word = &self.pieces.words[word];
            let mut runs = (1..=word.len()).flat_map(|length| word.windows(length));
            self.add(runs.find(|run| !self.holding.spells(run)).unwrap_or(word).to_vec(), true);
        }
        for word in &self.pieces.avoided {
            if self.holding.spells(word) {
                self.add(word.clone(), false);
            }
        }
        !self.unmet.is_empty()
    }

    #[inline]
    fn fails(&self, Entry { short: [a, b, c], run }: Entry) -> bool {
        if b == ANY {
            let run = &self.runs[run as usize];
            return self.holding.spells(&run.pieces) != run.is_wanted;
        }
        self.near[usize::from(a)] & self.holding.cells[usize::from(b)] & self.near[usize::from(c)]
            == 0
    }

    fn given(&self, code: Option<u8>) -> &'a [u8] {
        code.map_or(&[], |code| &self.pieces.given[usize::from(code)])
    }

    fn set(&mut self, cell: usize, code: Option<u8>) {
        let before = std::mem::replace(&mut self.cells[cell], code);
        for &piece in self.given(before).iter().chain(self.given(code)) {
            let cells = &mut self.holding.cells[usize::from(piece)];
            *cells ^= 1 << cell;
            self.near[usize::from(piece)] = self.shifts.around(*cells);
        }
    }

    /// A cell, and a tile for it. Often that is a piece of a missing run, beside one of the others.
    fn propose(&self, random: &mut Random) -> (usize, Option<u8>) {
        let (open, codes) = (&self.frame.open, &self.pieces.codes);
        if random.unit() < AIMED_SHARE {
            let run = &self.runs[*random.pick(&self.unmet) as usize];
            let place = random.below(run.pieces.len());
            let beside =
                [place.wrapping_sub(1), place + 1].into_iter().filter_map(|it| run.pieces.get(it));
            let cells = beside.fold(!0, |cells, &piece| cells & self.near[usize::from(piece)]);
            let cells = cells & !0 >> (64 - self.cells.len());
            if run.is_wanted && cells != 0 {
                let cell = one_of(cells, random);
                if let Some(cell) = cell.filter(|&cell| self.frame.fixed[cell].is_none()) {
                    return (cell, codes[usize::from(run.pieces[place])]);
                }
            }
        }
        (*random.pick(open), codes.get(random.below(codes.len() + 1)).copied().flatten())
    }

    /// Tries one change. No piece falls below its `copies`.
    fn step(&mut self, copies: &[usize], random: &mut Random) {
        let (cell, code) = self.propose(random);
        let old = self.cells[cell];
        if old == code {
            return;
        }
        let is_scarce = |&piece: &u8| {
            self.holding.cells[usize::from(piece)].count_ones() as usize
                <= copies[usize::from(piece)]
        };
        let must_swap = self.given(old).iter().any(is_scarce) && self.given(old).len() == 1;
        let holders =
            self.given(code).first().map_or(0, |&piece| self.holding.cells[usize::from(piece)]);
        let other = match holders {
            1.. if must_swap || random.unit() < SWAP_SHARE => {
                let other = one_of(holders, random);
                other
                    .filter(|&other| self.frame.fixed[other].is_none() && self.cells[other] == code)
            }
            _ => None,
        };
        if other.is_none() && must_swap && holders != 0 {
            return;
        }
        self.set(cell, code);
        other.into_iter().for_each(|other| self.set(other, old));

        let mut loss = 0;
        self.turned.clear();
        for &piece in self.given(old).iter().chain(self.given(code)) {
            for &entry in &self.by_piece[usize::from(piece)] {
                let fails = self.fails(entry);
                if fails != self.is_unmet[entry.run as usize] {
                    self.is_unmet[entry.run as usize] = fails;
                    self.turned.push(entry.run);
                    loss += if fails { 1 } else { -1 };
                }
            }
        }
        let is_taken = loss <= 0 || random.unit() < (-f64::from(loss) / TEMPERATURE).exp();
        // A swap keeps to the dice and the copies.
        if is_taken && (other.is_some() && !self.frame.has_sets || self.frame.permits(&self.cells))
        {
            self.unmet.retain(|&run| self.is_unmet[run as usize]);
            self.unmet.extend(self.turned.iter().filter(|&&run| self.is_unmet[run as usize]));
        } else {
            self.turned.iter().for_each(|&run| self.is_unmet[run as usize] ^= true);
            other.into_iter().for_each(|other| self.set(other, code));
            self.set(cell, old);
        }
    }
}
