//! Finding a place for every word.
//!
//! Words go in longest first, each in the direction used least so far. When one has no room, the
//! search backtracks: not to the latest word, which is seldom at fault, but by lifting the few words
//! that block the cheapest segment, and queueing them again. A word costs more to lift each time that it
//! has been stuck, so the awkward words settle and the easy ones move around them.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::Orientation;
use super::canvas::Canvas;
use super::segment::Segment;
use crate::base::random::Random;

/// How many starting cells are compared at once, so that a word costs no more on a huge grid.
const WINDOW: usize = 2048;

/// The search ends after this much work, counted in segments examined. A time limit would make a
/// seed's puzzle depend on the machine.
const BASE_WORK: usize = 2_000_000;
const WORK_PER_WORD: usize = 4 * WINDOW;
/// What it costs, for each letter, to write a word and look for strays.
const WORK_PER_LETTER: usize = 16;

/// Places all the words of `canvas`, or returns the fewest that were ever left over.
pub(super) fn place_all(
    canvas: &mut Canvas,
    directions: &[Orientation],
    random: &mut Random,
) -> Result<(), Vec<usize>> {
    let count = canvas.words.len();
    let mut order: Vec<_> = (0..count).collect();
    random.shuffle(&mut order);
    order.sort_by_key(|&word| Reverse(canvas.words[word].len()));
    let placer = Placer {
        costs: canvas.words.iter().map(Vec::len).collect(),
        waiting: order.into(),
        uses: [0; 8],
        crowded: false,
        work_left: BASE_WORK + WORK_PER_WORD * count,
        directions: directions.to_vec(),
        canvas,
        random,
    };
    placer.finish()
}

struct Placer<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    random: &'a mut Random,
    directions: Vec<Orientation>,
    waiting: VecDeque<usize>,
    /// What it costs to lift each word.
    costs: Vec<usize>,
    /// How many words have been given each orientation.
    uses: [usize; 8],
    /// Whether any word has been stuck.
    crowded: bool,
    work_left: usize,
}

impl Placer<'_, '_> {
    fn finish(mut self) -> Result<(), Vec<usize>> {
        let mut fewest: Vec<_> = self.waiting.clone().into();
        while let Some(word) = self.waiting.pop_front() {
            if self.place_freely(word) {
                continue;
            }
            if self.waiting.len() + 1 < fewest.len() {
                fewest = self.waiting.iter().copied().chain([word]).collect();
            }
            if self.work_left == 0 {
                return Err(fewest);
            }
            self.crowded = true;
            self.costs[word] += 1;
            if !self.place_by_lifting(word) {
                self.waiting.push_back(word);
            }
        }
        Ok(())
    }

    /// Places `word` where it disturbs no other.
    fn place_freely(&mut self, word: usize) -> bool {
        // If every word sought all the crossings it could, the words would clump in one part of a
        // roomy grid.
        let wanted = if self.crowded { usize::MAX } else { *self.random.pick(&[0, 1, 1, 1, 2]) };
        self.random.shuffle(&mut self.directions);
        self.directions.sort_by_key(|&orientation| self.uses[orientation as usize]);
        let cells = self.canvas.cells.len();
        for orientation in self.directions.clone() {
            let first = self.random.below(cells);
            for offset in (0..cells).step_by(WINDOW) {
                // The best nearly always fits, so the rest are never put in order.
                let mut choices = Vec::with_capacity(WINDOW.min(cells));
                for segment in self.window(word, orientation, first + offset) {
                    if let Some(crossings) = self.canvas.crossings(word, segment) {
                        choices.push((crossings.min(wanted), self.random.bits(), segment));
                    }
                }
                while self.work_left > 0
                    && let Some(best) =
                        (0..choices.len()).max_by_key(|&at| (choices[at].0, choices[at].1))
                {
                    let (.., segment) = choices.swap_remove(best);
                    if self.try_place(word, segment) {
                        return true;
                    }
                }
                if self.work_left == 0 {
                    return false;
                }
            }
        }
        false
    }

    /// Clears the segment whose blockers cost least, and places `word` there if that makes no stray.
    fn place_by_lifting(&mut self, word: usize) -> bool {
        let (mut blockers, mut cheapest) = (Vec::new(), None);
        for orientation in self.directions.clone() {
            let first = self.random.below(self.canvas.cells.len());
            for segment in self.window(word, orientation, first) {
                self.canvas.blockers(word, segment, &mut blockers);
                if !blockers.is_empty() && segment.cells().all(|cell| self.canvas.mask.open[cell]) {
                    let cost: usize = blockers.iter().map(|&other| self.costs[other]).sum();
                    let choice = (cost, self.random.bits(), segment);
                    cheapest = Some(cheapest.map_or(choice, |best| choice.min(best)));
                }
            }
        }
        let Some((.., segment)) = cheapest else { return false };
        self.canvas.blockers(word, segment, &mut blockers);
        for blocker in blockers {
            self.canvas.lift(blocker, &mut |lifted| self.waiting.push_back(lifted));
        }
        self.try_place(word, segment)
    }

    /// The segments as long as `word` that start in the window from `first`, which wraps around.
    fn window(
        &mut self,
        word: usize,
        orientation: Orientation,
        first: usize,
    ) -> impl Iterator<Item = Segment> + use<> {
        let (size, length) = (self.canvas.mask.size, self.canvas.words[word].len());
        let starts = first..first + WINDOW.min(size.cells());
        self.spend(starts.len() + WORK_PER_LETTER);
        starts.filter_map(move |start| {
            Segment::to_edge(size, start % size.cells(), orientation).first(length)
        })
    }

    fn try_place(&mut self, word: usize, segment: Segment) -> bool {
        self.spend(WORK_PER_LETTER * segment.length);
        let placed = self.canvas.try_place(word, segment);
        self.uses[segment.orientation as usize] += usize::from(placed);
        placed
    }

    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work);
    }
}
