//! Laying the words out at one size, or at the first size that holds them.

use super::canvas::Canvas;
use super::place::place_all;
use super::scan::{Label, Scanner};
use super::shape::Mask;
use super::{Orientation, Shape};
use crate::Size;
use crate::base::random::Random;

/// A grid is snug when the words have this many letters for each of its cells.
const SNUG: f64 = 0.6;

/// One list of words to lay out. Each size starts from the seed afresh, so a size that is suggested
/// works when it is asked for.
pub(super) struct Job<'a> {
    pub shape: &'a Shape,
    pub directions: &'a [Orientation],
    pub scanner: &'a Scanner<'a>,
    pub words: &'a [Vec<Label>],
    /// The length of the longest word that the scanner knows.
    pub reach: usize,
    pub seed: u64,
}

impl<'a> Job<'a> {
    /// The words placed within `mask`, or the numbers of those that do not fit.
    pub fn lay_out(&self, mask: Mask) -> Result<Canvas<'a>, Vec<usize>> {
        let room = mask.longest_run(self.directions);
        let too_long: Vec<_> =
            (0..self.words.len()).filter(|&word| self.words[word].len() > room).collect();
        if !too_long.is_empty() {
            return Err(too_long);
        }
        let mut canvas = Canvas::new(mask, self.scanner, self.words, self.reach);
        place_all(&mut canvas, self.directions, &mut Random::new(self.seed, 0))?;
        Ok(canvas)
    }

    /// The first layout that works as the grid grows from snug. It keeps the proportions of a size
    /// that was `too_small`, if it can.
    pub fn snug(&self, too_small: Option<Size>) -> Option<Canvas<'a>> {
        let letters: usize = self.words.iter().map(Vec::len).sum();
        let longest = self.words.iter().map(Vec::len).fold(self.shape.least_side(), usize::max);
        let proportional = too_small.into_iter().flat_map(|size| {
            let side = size.rows().max(size.cols());
            growing(size.rows(), size.cols(), longest.max(side + 1))
        });
        let is_roomy = |cells: usize| cells as f64 * SNUG >= letters as f64;
        proportional
            .chain(growing(1, 1, longest))
            .filter(|size| is_roomy(size.cells()))
            .map(|size| self.shape.mask(size))
            .filter(|mask| is_roomy(mask.open_cells()))
            .find_map(|mask| self.lay_out(mask).ok())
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
