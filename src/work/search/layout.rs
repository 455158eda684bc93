//! Random boards that meet the constraints, or the reason that there are none.

use super::guide::Guide;
use super::space::{Cells, Space};
use crate::Result;
use crate::base::error::invalid;
use crate::base::random::Random;
use crate::base::text::excerpt;
use crate::model::geometry::bits;

/// A try that takes more steps is abandoned, since one unlucky start can take very long to undo.
const STEPS_A_TRY: u32 = 20_000;
const TRIES: usize = 100;

/// The first board of a search. The error names the constraint that cannot be met.
pub(super) fn first_board(space: &Space, guide: &Guide) -> Result<Cells> {
    let random = &mut Random::new(0, 0);
    if !space.can_roll(&space.fixed.iter().flatten().copied().collect::<Vec<_>>()) {
        return Err(invalid!("the dice cannot roll the tiles of the pattern"));
    }
    let mut board = attempt(space, guide, &[], random)
        .ok_or_else(|| invalid!("too few dice have a face that is not excluded"))?;
    for (count, word) in (1..).zip(&space.words) {
        let shown = excerpt(word);
        match fewest_tiles(space, word.as_bytes()) {
            None | Some(0) => {
                return Err(invalid!("the word {shown} cannot be spelt with the tiles allowed"));
            }
            Some(tiles) if tiles > space.size.cells() => {
                return Err(invalid!(
                    "the word {shown} needs {tiles} cells, and {} has {}",
                    space.size,
                    space.size.cells()
                ));
            }
            Some(_) => {}
        }
        let beside = [
            (count > 1, "the other words"),
            (space.open.len() < space.size.cells(), "the pattern"),
            (space.rolls.is_some(), "the dice"),
        ];
        let beside: Vec<_> =
            beside.iter().filter(|(applies, _)| *applies).map(|(_, name)| *name).collect();
        board = (0..TRIES)
            .find_map(|_| attempt(space, guide, &space.words[..count], random))
            .ok_or_else(|| {
                invalid!(
                    "found no way to fit the word {shown} with {}",
                    if beside.is_empty() { "this size".into() } else { beside.join(" and ") }
                )
            })?;
    }
    Ok(board)
}

/// Another board, unless luck is against it.
pub(super) fn random_board(space: &Space, guide: &Guide, random: &mut Random) -> Option<Cells> {
    attempt(space, guide, &space.words, random)
}

fn attempt(space: &Space, guide: &Guide, words: &[String], random: &mut Random) -> Option<Cells> {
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

fn fewest_tiles(space: &Space, word: &[u8]) -> Option<usize> {
    let mut fewest = vec![Some(0)];
    for end in 1..=word.len() {
        let tiles = space.tiles.tiles()[1..].iter().map(|tile| tile.as_bytes());
        let stems = tiles.filter_map(|tile| fewest[word[..end].strip_suffix(tile)?.len()]);
        fewest.push(stems.min().map(|tiles: usize| tiles + 1));
    }
    fewest[word.len()]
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
        self.space.rolls.is_none()
            || self.space.can_roll(&self.cells.iter().flatten().copied().collect::<Vec<_>>())
    }

    fn lay_all(&mut self, words: &[String]) -> bool {
        let [word, later @ ..] = words else { return true };
        self.lay(word.as_bytes(), !0 >> (64 - self.cells.len()), 0, later)
    }

    /// Lays `rest` from one of the cells `next` on, and then the `later` words.
    fn lay(&mut self, rest: &[u8], next: u64, used: u64, later: &[String]) -> bool {
        if rest.is_empty() {
            return self.lay_all(later);
        }
        let space = self.space;
        let mut cells: Vec<_> = bits(next & !used).collect();
        self.random.shuffle(&mut cells);
        // Filled cells are shared where they can be. A long word must also leave no cell stranded.
        let is_long = 3 * rest.len() > 2 * (self.cells.len() - used.count_ones() as usize);
        let exits =
            |cell: usize| if is_long { (space.around[cell] & !used).count_ones() } else { 0 };
        cells.sort_by_key(|&cell| (self.cells[cell].is_none(), exits(cell)));
        for cell in cells {
            let before = self.cells[cell];
            let mut codes = before.map_or_else(|| space.allowed.clone(), |code| vec![code]);
            codes.retain(|&code| code != 0 && rest.starts_with(space.letters(code)));
            self.random.shuffle(&mut codes);
            for code in codes {
                self.steps = self.steps.saturating_sub(1);
                let rest = &rest[space.letters(code).len()..];
                if self.steps > 0
                    && self.set(cell, code)
                    && self.lay(rest, space.around[cell], used | 1 << cell, later)
                {
                    return true;
                }
            }
            self.cells[cell] = before;
        }
        false
    }
}
