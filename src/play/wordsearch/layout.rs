//! Laying the words out at one size, or at the first size that holds them.

use super::canvas::Canvas;
use super::placer::place_all;
use super::scan::{Label, Scanner};
use super::segment::Segment;
use super::{Orientation, Shape};
use crate::base::random::Random;
use crate::model::shape::Mask;
use crate::{Size, WordId};

/// A grid is snug when the words have this many letters for each of its cells.
const SNUG: f64 = 0.6;

/// What may be spent on laying the words out again for a message's sake, in cells tried.
const MESSAGE_WORK: usize = 10_000_000;

/// Why a size will not do.
pub(super) enum Misfit {
    /// The words with these numbers are left over.
    Words(Vec<usize>),
    /// The words leave only so many cells for the message.
    Message(usize),
    /// The message spells this word of the scanner's.
    Stray(WordId),
}

/// One list of words to lay out. Each size starts from the seed afresh, so a size that is suggested
/// works when it is asked for.
pub(super) struct Layout<'a> {
    pub shape: &'a Shape,
    pub directions: &'a [Orientation],
    pub scanner: &'a Scanner<'a>,
    pub words: &'a [Vec<Label>],
    pub message: &'a [Label],
    /// Whether the message runs from right to left.
    pub is_mirrored: bool,
    /// The length of the longest word that the scanner knows.
    pub reach: usize,
    pub seed: u64,
    /// Whether two words may share a cell.
    pub overlaps: bool,
}

impl<'a> Layout<'a> {
    /// The words placed within `mask`, and the message in the cells that they leave.
    pub fn lay_out(&self, mask: Mask) -> Result<Canvas<'a>, Misfit> {
        let room = mask.longest_segment(self.directions);
        let too_long: Vec<_> =
            (0..self.words.len()).filter(|&word| self.words[word].len() > room).collect();
        if !too_long.is_empty() {
            return Err(Misfit::Words(too_long));
        }
        let first = self.place_words(mask.clone(), 0).map_err(Misfit::Words)?;
        let mut outcome = self.write_message(first);
        let attempts = (MESSAGE_WORK / (mask.open.len() * self.words.len())).clamp(2, 300);
        for attempt in 1..attempts as u64 {
            if !matches!(outcome, Err(Misfit::Stray(_))) {
                break;
            }
            let Ok(canvas) = self.place_words(mask.clone(), attempt) else { break };
            match self.write_message(canvas) {
                Err(Misfit::Message(_)) => {}
                other => outcome = other,
            }
        }
        outcome
    }

    fn place_words(&self, mask: Mask, attempt: u64) -> Result<Canvas<'a>, Vec<usize>> {
        let mut canvas = Canvas::new(mask, self.scanner, self.words, self.reach);
        canvas.overlaps = self.overlaps;
        // Streams 1 and 2 of the seed belong to the filler and to the choice of words, so attempts
        // take the multiples of 4.
        place_all(&mut canvas, self.directions, &mut Random::new(self.seed, 4 * attempt))?;
        Ok(canvas)
    }

    fn write_message(&self, mut canvas: Canvas<'a>) -> Result<Canvas<'a>, Misfit> {
        let cols = canvas.mask.size.cols();
        let mirrored = |cell: usize| cell / cols * cols + (cols - 1 - cell % cols);
        let order = (0..canvas.cells.len())
            .map(|cell| if self.is_mirrored { mirrored(cell) } else { cell });
        let cells: Vec<_> =
            order.filter(|&cell| canvas.is_free(cell)).take(self.message.len()).collect();
        if cells.len() < self.message.len() {
            return Err(Misfit::Message(cells.len()));
        }
        for (&cell, &label) in cells.iter().zip(self.message) {
            (canvas.cells[cell], canvas.mask.open[cell]) = (label, false);
        }
        if let Some(word) = cells.iter().find_map(|&cell| canvas.stray_through(cell)) {
            return Err(Misfit::Stray(word));
        }
        canvas.message = cells;
        Ok(canvas)
    }

    /// The first layout that works as the grid grows from snug. It keeps the proportions of a size
    /// that was `too_small`, if it can. It stops at a stray in the message, which room does not cure.
    pub fn snug(&self, too_small: Option<Size>) -> Option<Result<Canvas<'a>, WordId>> {
        let letters: usize = self.words.iter().map(Vec::len).sum();
        let longest = self.words.iter().map(Vec::len).fold(self.shape.least_side(), usize::max);
        let proportional = too_small.into_iter().flat_map(|size| {
            let side = size.rows().max(size.cols());
            growing(size.rows(), size.cols(), longest.max(side + 1))
        });
        let is_roomy = |cells: usize| {
            cells as f64 * SNUG >= letters as f64 && cells >= letters + self.message.len()
        };
        proportional
            .chain(growing(1, 1, longest))
            .filter(|size| is_roomy(size.cells()))
            .map(|size| self.shape.mask(size))
            .filter(|mask| is_roomy(mask.open_cells()))
            .find_map(|mask| match self.lay_out(mask) {
                Ok(canvas) => Some(Ok(canvas)),
                Err(Misfit::Stray(word)) => Some(Err(word)),
                Err(_) => None,
            })
    }
}

/// Sizes in the proportion of `rows` to `cols`, whose longer side grows from `least` to the limit.
fn growing(rows: usize, cols: usize, least: usize) -> impl Iterator<Item = Size> {
    let next = |&side: &usize| (side < 1000).then(|| (side + 1 + side / 25).min(1000));
    std::iter::successors(Some(least), next).map_while(move |side| {
        let scaled = |length: usize| (length * side).div_ceil(rows.max(cols));
        Size::new(scaled(rows), scaled(cols)).ok()
    })
}

impl Mask {
    /// The most letters that a word in one of `directions` can have.
    pub(super) fn longest_segment(&self, directions: &[Orientation]) -> usize {
        let longest = |&orientation: &Orientation| {
            let line = |start, orientation| Segment::to_edge(self.size, start, orientation);
            let starts_line = |&cell: &usize| line(cell, orientation.reversed()).length == 1;
            let open_segments = move |start| {
                line(start, orientation).cells().scan(0, |length, cell| {
                    *length = if self.open[cell] { *length + 1 } else { 0 };
                    Some(*length)
                })
            };
            (0..self.open.len()).filter(starts_line).flat_map(open_segments).max()
        };
        directions.iter().filter_map(longest).max().unwrap_or(0)
    }
}
