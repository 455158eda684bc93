//! Filling the cells between the words.

use super::canvas::Canvas;
use super::letter::Letter;
use super::scan::Label;
use super::segment::Segment;
use crate::Result;
use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::random::Random;

/// How many strays may resist mending before the alphabet is blamed.
const MAX_SETBACKS: usize = 2000;

/// A letter, and what the scanner calls it.
pub(super) type Labelled = (Letter, Label);

/// A letter for each free cell. They are drawn from `alphabet`, and then mended wherever they take
/// part in a stray.
pub(super) fn fill(
    canvas: &mut Canvas,
    alphabet: &[Labelled],
    random: &mut Random,
) -> Result<Vec<Option<Letter>>> {
    let mut distinct: Vec<_> = alphabet.iter().collect();
    distinct.order_by(Ord::cmp);
    distinct.dedup();
    let letters = vec![None; canvas.cells.len()];
    let mut filler = Filler { canvas, letters, distinct, random };
    for cell in 0..filler.letters.len() {
        if filler.canvas.is_free(cell) {
            let letter = &alphabet[filler.random.below(alphabet.len())];
            filler.write(cell, letter);
        }
    }
    let mut setbacks = 0;
    loop {
        let before = setbacks;
        for start in 0..filler.letters.len() {
            while let Some(stray) = filler.stray_from(start) {
                setbacks += usize::from(!filler.mend(stray));
                if setbacks > MAX_SETBACKS {
                    return Err(invalid!(
                        "the filler cannot avoid second copies and unwanted words with so few letters"
                    ).with_remedy("give a larger alphabet"));
                }
            }
        }
        if setbacks == before {
            return Ok(filler.letters.into_iter().map(Option::<&_>::cloned).collect());
        }
    }
}

struct Filler<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    letters: Vec<Option<&'a Letter>>,
    distinct: Vec<&'a Labelled>,
    random: &'a mut Random,
}

impl<'a> Filler<'a, '_> {
    fn write(&mut self, cell: usize, (letter, label): &'a Labelled) {
        self.letters[cell] = Some(letter);
        self.canvas.cells[cell] = *label;
    }

    fn stray_from(&self, start: usize) -> Option<Segment> {
        let (canvas, mut stray) = (&*self.canvas, None);
        canvas.scanner.words_from(canvas.mask.size, &canvas.cells, start, |_, segment| {
            stray = stray.or(Some(segment).filter(|&segment| canvas.is_stray(segment)));
        });
        stray
    }

    /// Changes a free cell of `stray` so that no stray passes through it. Failing that, it changes
    /// one at random, which may make strays elsewhere.
    fn mend(&mut self, stray: Segment) -> bool {
        let mut cells: Vec<_> = stray.cells().filter(|&cell| self.canvas.is_free(cell)).collect();
        self.random.shuffle(&mut cells);
        self.random.shuffle(&mut self.distinct);
        if cells.iter().any(|&cell| self.redraw(cell)) {
            return true;
        }
        cells.into_iter().take(1).for_each(|cell| self.write(cell, self.distinct[0]));
        false
    }

    /// Gives `cell` a letter that takes part in no stray, if there is one.
    fn redraw(&mut self, cell: usize) -> bool {
        let before = (self.letters[cell], self.canvas.cells[cell]);
        for index in 0..self.distinct.len() {
            self.write(cell, self.distinct[index]);
            if !self.canvas.has_stray_through(cell) {
                return true;
            }
        }
        (self.letters[cell], self.canvas.cells[cell]) = before;
        false
    }
}
