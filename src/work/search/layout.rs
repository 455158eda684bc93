//! Random boards that meet the constraints, or the reason that there are none.

use super::guide::Guide;
use super::space::{Cells, Space};
use crate::base::error::invalid;
use crate::base::random::Random;
use crate::base::text::excerpt;
use crate::model::geometry::bits;
use crate::{Error, Result};

/// A try that takes more steps is abandoned, since one unlucky start can take very long to undo.
const STEPS_A_TRY: u32 = 20_000;
const TRIES: usize = 100;
/// The steps that all the long words share, in looking for one that fits.
const STEPS_FOR_LONG_WORDS: usize = 20_000_000;

/// The first board of a search. The error names the constraint that cannot be met.
pub(super) fn first_board(space: &Space, guide: &Guide) -> Result<Cells> {
    let random = &mut Random::new(0, 0);
    if !space.can_roll(&space.fixed) {
        return Err(invalid!("the dice cannot roll the tiles of the pattern"));
    }
    let mut board = attempt(space, guide, &[], random)
        .ok_or_else(|| invalid!("too few dice have a face that is not excluded"))?;
    let words: Vec<_> = space.words.iter().map(String::as_str).collect();
    for (count, word) in (1..).zip(&words) {
        let shown = excerpt(word);
        match space.fewest_tiles(word) {
            None | Some(0) => {
                return Err(invalid!("the word {shown} cannot be spelt with the tiles allowed"));
            }
            Some(tiles) if tiles > space.moves.longest_path(space.size.cells()) => {
                return Err(invalid!(
                    "the word {shown} needs {tiles} cells, and {} has {}",
                    space.size,
                    space.size.cells()
                ));
            }
            Some(_) => {}
        }
        let mut tries = (0..TRIES).map(|_| attempt(space, guide, &words[..count], random));
        let misfit = || misfit(space, &format!("the word {shown}"), count > 1);
        board = tries.find_map(|board| board).ok_or_else(misfit)?;
    }
    let Some(long) = &space.long else { return Ok(board) };
    // Most words that do not fit are refused within a few steps for each cell.
    let most = STEPS_FOR_LONG_WORDS / space.size.cells().pow(2);
    let tries = (0..long.len().clamp(TRIES, most)).map(|number| long.get(number % long.len()));
    let mut tries =
        tries.map(|word| attempt(space, guide, &[&[word], &words[..]].concat(), random));
    let wanted = format!("a word of {} letters or more", long.letters());
    tries.find_map(|board| board).ok_or_else(|| misfit(space, &wanted, !words.is_empty()))
}

fn misfit(space: &Space, wanted: &str, has_others: bool) -> Error {
    let beside = [
        (has_others, "the other words"),
        (space.has_pattern(), "the pattern"),
        (space.has_gaps(), "the shape"),
        (space.rolls.is_some(), "the dice"),
    ];
    let beside: Vec<_> =
        beside.iter().filter(|(applies, _)| *applies).map(|(_, name)| *name).collect();
    let beside = if beside.is_empty() { "this size".into() } else { beside.join(" and ") };
    invalid!("found no way to fit {wanted} with {beside}")
}

/// A random board, with its long word if it needs one. `None` if this try found no way to lay the
/// words.
pub(super) fn random_board<'a>(
    space: &'a Space,
    guide: &Guide,
    random: &mut Random,
) -> Option<(Cells, Option<&'a str>)> {
    let long_word = space.long.as_ref().map(|long| long.get(random.below(long.len())));
    let words: Vec<_> =
        long_word.into_iter().chain(space.words.iter().map(|word| &**word)).collect();
    Some((attempt(space, guide, &words, random)?, long_word))
}

fn attempt(space: &Space, guide: &Guide, words: &[&str], random: &mut Random) -> Option<Cells> {
    let mut layout = Layout { space, cells: space.fixed.clone(), steps: STEPS_A_TRY, random };
    layout.lay_all(words).then_some(())?;
    let mut open = space.open.clone();
    layout.random.shuffle(&mut open);
    for cell in open {
        if layout.cells[cell].is_none() {
            let wish = guide.draw(layout.random);
            std::iter::once(&wish).chain(&space.allowed).find(|&&code| layout.set(cell, code))?;
        }
    }
    Some(std::array::from_fn(|cell| layout.cells.get(cell).copied().flatten().unwrap_or(0)))
}

/// A board being filled.
struct Layout<'a> {
    space: &'a Space,
    cells: Vec<Option<u8>>,
    steps: u32,
    random: &'a mut Random,
}

impl Layout<'_> {
    /// Fills an empty cell, and tells whether the dice can still roll the board.
    fn set(&mut self, cell: usize, code: u8) -> bool {
        self.cells[cell] = Some(code);
        self.space.can_roll(&self.cells)
    }

    fn lay_all(&mut self, words: &[&str]) -> bool {
        let [word, later @ ..] = words else { return true };
        self.lay(word.as_bytes(), !0 >> (64 - self.cells.len()), 0, later)
    }

    /// Lays `rest` from one of the cells `next` on, and then the `later` words.
    fn lay(&mut self, rest: &[u8], next: u64, used: u64, later: &[&str]) -> bool {
        if rest.is_empty() {
            return self.lay_all(later);
        }
        let space = self.space;
        let mut cells: Vec<_> = bits(next & !used).collect();
        self.random.shuffle(&mut cells);
        // Cells that are already filled come first, so that words overlap. A word that needs most
        // of the free cells also prefers those with few exits, which would otherwise be cut off.
        let is_long = 3 * rest.len() > 2 * (self.cells.len() - used.count_ones() as usize);
        let exits =
            |cell: usize| if is_long { (space.around[cell] & !used).count_ones() } else { 0 };
        cells.sort_by_key(|&cell| (self.cells[cell].is_none(), exits(cell)));
        for cell in cells {
            let before = self.cells[cell];
            let codes = if before.is_some() { before.as_slice() } else { &space.allowed };
            let ways = |&code: &u8| space.after(code, rest).map(move |rest| (code, rest));
            let mut ways: Vec<_> = codes.iter().flat_map(ways).collect();
            self.random.shuffle(&mut ways);
            for (code, rest) in ways {
                self.steps = self.steps.saturating_sub(1);
                if self.steps > 0
                    && self.set(cell, code)
                    && self.lay(rest, space.around[cell], used | space.moves.spent(cell), later)
                {
                    return true;
                }
            }
            self.cells[cell] = before;
        }
        false
    }
}
