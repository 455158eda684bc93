//! Seeded boards. `docs/formats.md` states the procedure, which no release may change.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::error::{invalid, limit};
use crate::base::random::Random;
use crate::model::geometry::MAX_PACKED_CELLS;
use crate::model::tileset::TileSet;
use crate::model::weights::Lottery;
use crate::{Board, Dice, Result, Shape, Size, Tile, Weights};

/// Several draws are taken from one 64-bit random number, as its digits in a mixed radix, for as
/// long as the product of their ranges is at most this.
const MAX_PRODUCT: u64 = 1 << 56;

/// Where the tiles of random boards come from. By default, uniformly from a to z.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Letters {
    /// Each cell takes one of these tiles, all as likely. A repeated tile is that much likelier.
    Uniform(#[serde(with = "tile_run")] Vec<Tile>),
    /// The dice are shuffled over the cells, and rolled. Spare dice stay in the box.
    Dice(Dice),
    /// Each cell takes one of these tiles, by its weight.
    Weighted(Weights),
}

impl Letters {
    /// These letters with every q read as Qu.
    pub fn with_qu(&self) -> Self {
        self.map(Tile::with_qu)
    }

    pub(crate) fn map(&self, change: impl Fn(Tile) -> Tile) -> Self {
        match self {
            Self::Uniform(tiles) => Self::Uniform(tiles.iter().copied().map(change).collect()),
            Self::Dice(dice) => Self::Dice(dice.map(change)),
            Self::Weighted(weights) => Self::Weighted(weights.map(change)),
        }
    }

    /// Whether any is a wildcard or an either-or tile.
    pub(crate) fn has_choices(&self) -> bool {
        self.faces().iter().flatten().any(|tile| tile.is_choice())
    }

    /// The faces of each die. Other letters are one die, rolled for every cell.
    pub(crate) fn faces(&self) -> Cow<'_, [Vec<Tile>]> {
        match self {
            Self::Uniform(tiles) => std::slice::from_ref(tiles).into(),
            Self::Dice(dice) => dice.faces().into(),
            Self::Weighted(weights) => {
                vec![weights.shares().map(|(tile, _)| tile).collect()].into()
            }
        }
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self::Uniform(('a'..='z').map(Tile::of_letter).collect())
    }
}

impl fmt::Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            _ if *self == Self::default() => f.write_str("uniform a-z"),
            _ if *self == Self::default().with_qu() => f.write_str("uniform a-z with Qu"),
            Self::Uniform(tiles) => write!(f, "uniform {}", tile_run::print(tiles)),
            Self::Dice(dice) => match dice.name() {
                Some(name) => write!(f, "{name} dice"),
                None => write!(f, "{} custom dice", dice.faces().len()),
            },
            Self::Weighted(weights) if *weights == Weights::scrabble() => {
                f.write_str("Scrabble weights")
            }
            Self::Weighted(weights) => write!(f, "{} tiles by weight", weights.tickets().len()),
        }
    }
}

/// Makes board number `index` of a seed, the same on every machine and in every release.
///
/// ```
/// use gridlex::{Dice, Generator, Letters, Size};
///
/// let uniform = Generator::default();
/// assert_eq!(uniform.board(7, 0), uniform.board(7, 0));
///
/// let dice = Letters::Dice(Dice::named("big").unwrap());
/// let board = Generator::new(Size::new(5, 5)?, dice)?.board(gridlex::random_seed(), 0);
/// assert_eq!(board.tiles().len(), 25);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    size: Size,
    /// Drawn at that size, with at least one gap.
    shape: Option<Shape>,
    /// The cells that exist, in order.
    cells: Vec<usize>,
    letters: Letters,
    tiles: TileSet,
    /// The codes of each die's faces.
    faces: Vec<Vec<u8>>,
    /// How many cells or dice draw from each 64 bits in turn, and the product of their bounds.
    groups: Vec<(usize, u64)>,
    /// What draws weighted letters.
    lottery: Option<Lottery>,
}

impl Generator {
    /// A generator of boards of up to 64 cells.
    pub fn new(size: Size, letters: Letters) -> Result<Self> {
        Self::shaped(size, letters, &Shape::default())
    }

    /// As [`new`](Self::new), for boards that have only the cells of `shape`. The rest are blank.
    pub fn shaped(size: Size, letters: Letters, shape: &Shape) -> Result<Self> {
        size.check_packed()?;
        let open = shape.mask(size).open;
        let cells: Vec<_> = (0..size.cells()).filter(|&cell| open[cell]).collect();
        if cells.is_empty() {
            return Err(invalid!("the shape has no cell at {size}").with_remedy("raise ⟨size⟩"));
        }
        let dice = letters.faces();
        let bounds: Vec<usize> = match &letters {
            Letters::Uniform(tiles) if tiles.is_empty() => {
                return Err(invalid!("there are no letters to draw from"));
            }
            Letters::Uniform(tiles) if tiles.len() > 65_535 => {
                return Err(limit!(
                    tiles.len(),
                    65_535,
                    "over the limit of 65,535 letters to draw from"
                )
                .with_remedy("repeat the letters less often"));
            }
            Letters::Uniform(tiles) => vec![tiles.len(); cells.len()],
            Letters::Dice(_) if dice.len() < cells.len() => {
                return Err(invalid!(
                    "{} dice cannot fill the {} cells of {size}",
                    dice.len(),
                    cells.len()
                ));
            }
            Letters::Dice(_) => {
                dice.iter().zip(1..).map(|(die, places)| die.len() * places).collect()
            }
            Letters::Weighted(_) => Vec::new(),
        };
        let chances =
            dice.iter().flat_map(|die| die.iter().map(|&tile| (tile, 1.0 / die.len() as f64)));
        let weights = if let Letters::Weighted(weights) = &letters { Some(weights) } else { None };
        let tiles =
            weights.map_or_else(|| TileSet::new(chances), |it| TileSet::new(it.shares()))?;
        let codes = |die: &Vec<_>| die.iter().filter_map(|&tile| tiles.code(tile)).collect();
        let faces: Vec<Vec<_>> = dice.iter().map(codes).collect();
        let lottery = weights.map(|weights| Lottery::new(weights, &faces[0]));
        let (shape, groups) = (shape.at(size), group(&bounds));
        Ok(Self { size, shape, cells, faces, groups, lottery, tiles, letters })
    }

    /// The size of the boards.
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Their shape, if they lack some cells.
    pub(crate) fn shape(&self) -> Option<&Shape> {
        self.shape.as_ref()
    }

    /// Where their tiles come from.
    pub(crate) fn letters(&self) -> &Letters {
        &self.letters
    }

    /// Board number `index` of `seed`.
    pub fn board(&self, seed: u64, index: u64) -> Board {
        let mut codes = vec![0; self.size.cells()];
        self.fill(seed, index, &mut codes);
        self.tiles.decode(self.size, &codes)
    }

    /// The cells that exist, which are drawn in this order.
    pub(crate) fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Moves the codes at the front of each of `boards` to the cells that exist, and blanks the rest.
    pub(crate) fn spread(&self, boards: &mut [u8]) {
        if self.shape.is_none() {
            return;
        }
        let mut drawn = [0; MAX_PACKED_CELLS];
        for board in boards.chunks_exact_mut(self.size.cells()) {
            drawn[..board.len()].copy_from_slice(board);
            board.fill(0);
            self.cells.iter().zip(drawn).for_each(|(&cell, code)| board[cell] = code);
        }
    }

    pub(crate) fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    /// The codes of each die's faces. Other letters are one die.
    pub(crate) fn faces(&self) -> &[Vec<u8>] {
        &self.faces
    }

    /// Fills `codes` with as many boards as fit, from number `first` on.
    pub(crate) fn fill(&self, seed: u64, first: u64, codes: &mut [u8]) {
        let boards = codes.chunks_exact_mut(self.size.cells());
        let boards = boards.map(|board| &mut board[..self.cells.len()]).enumerate();
        let boards =
            boards.map(|(offset, board)| (Random::new(seed, first + offset as u64), board));
        match (&self.letters, &self.lottery) {
            (_, Some(lottery)) => {
                boards.for_each(|(random, board)| draw_lots(lottery, random, board))
            }
            (Letters::Dice(_), _) => {
                let mut tray = [0; 256];
                boards.for_each(|(random, board)| {
                    self.roll(random, &mut tray);
                    board.copy_from_slice(&tray[..board.len()]);
                });
            }
            _ => boards.for_each(|(random, board)| self.draw(random, board)),
        }
        self.spread(codes);
    }

    /// The code of a face of die number `die`, by its chance.
    pub(crate) fn roll_one(&self, die: usize, random: &mut Random) -> u8 {
        match &self.lottery {
            Some(lottery) => lottery.winner(random.bits() as u32),
            None => *random.pick(&self.faces[die]),
        }
    }

    #[inline]
    fn draw(&self, mut random: Random, mut board: &mut [u8]) {
        let faces = &self.faces[0][..];
        for &(count, product) in &self.groups {
            let mut digits = random.digits(product);
            for cell in board.split_off_mut(..count).unwrap_or_default() {
                *cell = faces[digits.next(faces.len())];
            }
        }
    }

    /// Shuffles and rolls in one pass (the inside-out Fisher-Yates shuffle): each die takes a
    /// random place, and the die that was there moves to the end.
    #[inline]
    fn roll(&self, mut random: Random, tray: &mut [u8; 256]) {
        let mut dice = self.faces.iter().enumerate();
        for &(count, product) in &self.groups {
            let mut digits = random.digits(product);
            for (end, faces) in dice.by_ref().take(count) {
                let place = digits.next(end + 1);
                tray[end] = tray[place];
                tray[place] = faces[digits.next(faces.len())];
            }
        }
    }
}

/// 4x4, uniformly from a to z.
impl Default for Generator {
    fn default() -> Self {
        Self::new(Size::default(), Letters::default()).expect("the defaults are valid")
    }
}

/// Each 64 bits are the tickets of two cells, the low half first.
#[inline]
fn draw_lots(lottery: &Lottery, mut random: Random, board: &mut [u8]) {
    let (pairs, odd) = board.as_chunks_mut();
    for pair in pairs {
        let bits = random.bits();
        *pair = [lottery.winner(bits as u32), lottery.winner((bits >> 32) as u32)];
    }
    odd.iter_mut().for_each(|cell| *cell = lottery.winner(random.bits() as u32));
}

fn group(bounds: &[usize]) -> Vec<(usize, u64)> {
    let mut groups: Vec<(usize, u64)> = Vec::new();
    for bound in bounds.iter().map(|&bound| bound as u64) {
        match groups.last_mut() {
            Some((count, product)) if product.saturating_mul(bound) <= MAX_PRODUCT => {
                *count += 1;
                *product *= bound;
            }
            _ => groups.push((1, bound)),
        }
    }
    groups
}

/// For `#[serde(with)]`: tiles as one string.
pub(crate) mod tile_run {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Tile;
    use crate::model::dice::parse_die;

    pub fn print(tiles: &[Tile]) -> String {
        tiles.iter().map(Tile::to_string).collect()
    }

    pub fn serialize<S: Serializer>(tiles: &[Tile], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&print(tiles))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
        let text = String::deserialize(deserializer)?;
        let parse = if Tile::is_stored_verbatim(&text) { Tile::parse_run } else { parse_die };
        parse(&text).map_err(serde::de::Error::custom)
    }
}
