//! Random boards, and small changes that leave them exactly as random.
//!
//! A *state* is the tile codes of a board's cells. With dice, they are followed by the number of
//! the die in each place: first the cells, then the box of spare dice.
//!
//! Every move is reversible under the distribution of the boards. So a chain that also refuses the
//! moves that fall below a level keeps the distribution of the boards that reach that level.

use crate::base::random::Random;
use crate::{Generator, Letters};

/// A change to a state.
#[derive(Clone, Copy, Debug)]
pub(super) enum Move {
    /// The cell's tile is drawn again.
    Roll { cell: usize, tile: u8 },
    /// Two cells exchange their tiles, and their dice with them.
    Swap { cell: usize, other: usize },
    /// The cell takes the die from another place, and rolls it. Every other tile stays.
    Trade { cell: usize, place: usize, tile: u8 },
}

impl Move {
    /// Whether the board must be solved again after this move.
    pub fn changes(self, tiles: &[u8]) -> bool {
        match self {
            Self::Roll { cell, tile } | Self::Trade { cell, tile, .. } => tiles[cell] != tile,
            Self::Swap { cell, other } => tiles[cell] != tiles[other],
        }
    }

    pub fn move_tiles(self, tiles: &mut [u8]) {
        match self {
            Self::Roll { cell, tile } | Self::Trade { cell, tile, .. } => tiles[cell] = tile,
            Self::Swap { cell, other } => tiles.swap(cell, other),
        }
    }
}

/// The states and moves of one source of boards.
pub(super) struct Moves<'a> {
    cells: usize,
    /// How many dice a state tracks: none for other letters.
    dice: usize,
    generator: &'a Generator,
    /// Every pair of cells that touch.
    touching: Vec<(usize, usize)>,
}

impl<'a> Moves<'a> {
    pub fn new(generator: &'a Generator) -> Self {
        let dice =
            if let Letters::Dice(dice) = generator.letters() { dice.faces().len() } else { 0 };
        let (size, cells) = (generator.size(), generator.cells());
        let pairs = |(number, &cell)| {
            size.neighbours(cell)
                .filter_map(move |it| Some((number, cells.binary_search(&it).ok()?)))
        };
        let touching = cells.iter().enumerate().flat_map(pairs).collect();
        Self { cells: cells.len(), dice, generator, touching }
    }

    /// Appends the whole boards whose cells have these `tiles`.
    pub fn spread(&self, tiles: &[u8], boards: &mut Vec<u8>) {
        for tiles in tiles.chunks_exact(self.cells) {
            let start = boards.len();
            boards.extend_from_slice(tiles);
            boards.resize(start + self.generator.size().cells(), 0);
            self.generator.spread(&mut boards[start..]);
        }
    }

    pub fn cells(&self) -> usize {
        self.cells
    }

    /// The bytes in a state.
    pub fn width(&self) -> usize {
        self.cells + self.dice
    }

    /// The steps that a chain takes at each level: about one board to solve for every cell.
    pub fn sweep(&self) -> u32 {
        (self.cells.max(16) * self.kinds() / 4) as u32
    }

    /// Half of the moves with dice are trades, most of which end without a board to solve.
    fn kinds(&self) -> usize {
        if self.dice == 0 { 4 } else { 8 }
    }

    /// Fills `state` with a new random board.
    pub fn deal(&self, state: &mut [u8], random: &mut Random) {
        let dice = &mut state[self.cells..];
        dice.iter_mut().enumerate().for_each(|(number, die)| *die = number as u8);
        random.shuffle(dice);
        for cell in 0..self.cells {
            state[cell] = self.roll(state, cell, random);
        }
    }

    /// Draws a move from `state`, or none if the state should stay as it is for this step.
    pub fn propose(&self, state: &[u8], random: &mut Random) -> Option<Move> {
        let cell = random.below(self.cells);
        match random.below(self.kinds()) {
            0 | 1 => Some(Move::Roll { cell, tile: self.roll(state, cell, random) }),
            2 => Some(Move::Swap { cell, other: random.below(self.cells) }),
            3 if self.touching.is_empty() => None,
            // A swap of neighbours breaks fewer words, and so is kept more often.
            3 => {
                let &(cell, other) = random.pick(&self.touching);
                Some(Move::Swap { cell, other })
            }
            _ => {
                let place = random.below(self.dice);
                let (leaving, coming) = (self.die(state, cell), self.die(state, place));
                // Metropolis: the other cell keeps its tile, so its new die must be able to show it.
                let fits = place >= self.cells
                    || random.unit() * share(coming, state[place]) < share(leaving, state[place]);
                fits.then(|| Move::Trade { cell, place, tile: *random.pick(coming) })
            }
        }
    }

    pub fn apply(&self, change: Move, state: &mut [u8]) {
        let (tiles, dice) = state.split_at_mut(self.cells);
        change.move_tiles(tiles);
        match change {
            Move::Swap { cell, other: place } | Move::Trade { cell, place, .. }
                if self.dice > 0 =>
            {
                dice.swap(cell, place);
            }
            _ => {}
        }
    }

    /// The faces of the die in `place`.
    fn die(&self, state: &[u8], place: usize) -> &'a [u8] {
        &self.generator.faces()[self.die_number(state, place)]
    }

    fn roll(&self, state: &[u8], place: usize, random: &mut Random) -> u8 {
        self.generator.roll_one(self.die_number(state, place), random)
    }

    fn die_number(&self, state: &[u8], place: usize) -> usize {
        if self.dice == 0 { 0 } else { state[self.cells + place].into() }
    }
}

/// The chance that `die` shows `tile`.
fn share(die: &[u8], tile: u8) -> f64 {
    die.iter().filter(|&&face| face == tile).count() as f64 / die.len() as f64
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{Dice, Size, Tile};

    /// A long walk must meet each board as often as the generator makes it.
    fn assert_moves_keep_the_distribution(letters: Letters) {
        const STEPS: u64 = 400_000;
        let generator = Generator::new(Size::new(1, 2).unwrap(), letters).unwrap();
        let (moves, random) = (Moves::new(&generator), &mut Random::new(1, 0));
        let (mut state, mut drawn) = (vec![0; moves.width()], [0; 2]);
        let mut counts = BTreeMap::<_, [f64; 2]>::new();
        moves.deal(&mut state, random);
        for index in 0..STEPS {
            if let Some(change) = moves.propose(&state, random) {
                moves.apply(change, &mut state);
            }
            generator.fill(2, index, &mut drawn);
            counts.entry([state[0], state[1]]).or_default()[0] += 1.0;
            counts.entry(drawn).or_default()[1] += 1.0;
        }
        for (board, [walked, drawn]) in counts {
            assert!((walked - drawn).abs() <= 14.0 * drawn.sqrt(), "{board:?}: {walked}, {drawn}");
        }
    }

    #[test]
    fn moves_keep_repeated_tiles_as_likely() {
        assert_moves_keep_the_distribution(Letters::Uniform(Tile::parse_run("aaabc").unwrap()));
    }

    #[test]
    fn moves_keep_weighted_tiles_as_likely() {
        let weights = Tile::parse_run("abc").unwrap().into_iter().zip([0.5, 7.0, 2.0]);
        assert_moves_keep_the_distribution(Letters::Weighted(
            crate::Weights::new(weights).unwrap(),
        ));
    }

    #[test]
    fn moves_keep_uneven_and_spare_dice_as_likely() {
        for set in ["aaaab abbbbbc", "aaab abbbc cd a"] {
            let faces = set.split(' ').map(|die| Tile::parse_run(die).unwrap()).collect();
            assert_moves_keep_the_distribution(Letters::Dice(Dice::new(faces).unwrap()));
        }
    }
}
