//! Filling the cells between the words.

use super::canvas::Canvas;
use super::run::Run;
use crate::Result;
use crate::base::error::invalid;
use crate::base::random::Random;

/// For each of these scripts, the letters that the languages written in it have in common.
const SCRIPTS: [&str; 4] = [
    "abcdefghijklmnopqrstuvwxyz",
    "абвгдежзклмнопрстуфхцчш",
    "αβγδεζηθικλμνξοπρστυφχψω",
    "אבגדהוזחטיכלמנסעפצקרשת",
];

/// How many strays may resist mending before the alphabet is blamed.
const MAX_SETBACKS: usize = 2000;

/// Filler among which the words do not stand out: their own letters, each as often as they use it,
/// and the rest of their script.
pub(super) fn alphabet_like(spellings: &[String]) -> Vec<char> {
    let mut letters: Vec<_> = spellings.iter().flat_map(|word| word.chars()).collect();
    for script in SCRIPTS {
        if letters.iter().any(|&letter| script.contains(letter)) {
            letters.extend(script.chars());
        }
    }
    letters
}

/// The letters of the finished grid. Free cells are drawn from `alphabet`, and then mended wherever
/// they take part in a stray.
pub(super) fn fill(
    canvas: &mut Canvas,
    alphabet: &[char],
    random: &mut Random,
) -> Result<Vec<Option<char>>> {
    let mut distinct = alphabet.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let letters = canvas.cells.iter().map(|&label| canvas.scanner.letter(label)).collect();
    let mut filler = Filler { canvas, letters, distinct, random };
    for cell in 0..filler.letters.len() {
        if filler.canvas.is_free(cell) {
            let letter = *filler.random.pick(alphabet);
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
                        "the filler cannot avoid second copies and offensive words with so few letters"
                    ).with_remedy("give a larger alphabet"));
                }
            }
        }
        if setbacks == before {
            return Ok(filler.letters);
        }
    }
}

struct Filler<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    letters: Vec<Option<char>>,
    distinct: Vec<char>,
    random: &'a mut Random,
}

impl Filler<'_, '_> {
    fn write(&mut self, cell: usize, letter: char) {
        self.letters[cell] = Some(letter);
        self.canvas.cells[cell] = self.canvas.scanner.label(letter);
    }

    fn stray_from(&self, start: usize) -> Option<Run> {
        let (canvas, mut stray) = (&*self.canvas, None);
        canvas.scanner.words_from(canvas.mask.size, &canvas.cells, start, |_, run| {
            stray = stray.or(Some(run).filter(|&run| canvas.is_stray(run)));
        });
        stray
    }

    /// Changes a free cell of `stray` so that no stray passes through it. Failing that, it changes
    /// one at random, which may make strays elsewhere.
    fn mend(&mut self, stray: Run) -> bool {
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
