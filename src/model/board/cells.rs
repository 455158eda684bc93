//! The tiles of a grid, held in a byte each once they are many.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::base::error::limit;
use crate::{Result, Tile};

/// Up to this many tiles are held as they are.
const FEW: usize = 10_000;
/// The most that are held so because they are of more kinds than a byte tells apart.
const MAX_PLAIN: usize = 1_000_000;

/// Tiles in order.
#[derive(Clone)]
pub(crate) enum Cells {
    Plain(Vec<Tile>),
    Coded(Box<Coded>),
}

#[derive(Clone)]
pub(crate) struct Coded {
    /// By code.
    pub kinds: Vec<Tile>,
    pub codes: Vec<u8>,
    /// The codes of a to z, as far as they have been met. The rest are in `others`.
    letters: [Option<u8>; 26],
    others: FxHashMap<Tile, u8>,
    /// For a caller who asks for a slice.
    decoded: OnceLock<Vec<Tile>>,
}

impl Coded {
    fn new() -> Self {
        let (kinds, codes, others, decoded) = Default::default();
        Self { kinds, codes, letters: [None; 26], others, decoded }
    }

    /// Nothing if the codes have run out.
    fn code(&mut self, tile: Tile) -> Option<u8> {
        let letter = tile.ascii().map(|letter| usize::from(letter - b'a'));
        let known = letter.map_or_else(|| self.others.get(&tile).copied(), |it| self.letters[it]);
        known.or_else(|| {
            let code = self.kinds.len().try_into().ok()?;
            self.kinds.push(tile);
            match letter {
                Some(letter) => self.letters[letter] = Some(code),
                None => _ = self.others.insert(tile, code),
            }
            Some(code)
        })
    }

    fn push(&mut self, tile: Tile) -> Option<()> {
        self.code(tile).map(|code| self.codes.push(code))
    }
}

impl Cells {
    pub fn of(tiles: impl IntoIterator<Item = Tile>) -> Result<Self> {
        let mut cells = Self::default();
        cells.extend(tiles).map(|()| cells)
    }

    pub fn extend(&mut self, tiles: impl IntoIterator<Item = Tile>) -> Result<()> {
        tiles.into_iter().try_for_each(|tile| self.push(tile))
    }

    #[inline]
    fn push(&mut self, tile: Tile) -> Result<()> {
        match self {
            Self::Plain(tiles) if tiles.len() < MAX_PLAIN => {
                tiles.push(tile);
                if tiles.len() == FEW + 1 {
                    let mut coded = Coded::new();
                    if tiles.iter().all(|&tile| coded.push(tile).is_some()) {
                        *self = Self::Coded(coded.into());
                    }
                }
                return Ok(());
            }
            Self::Plain(_) => {}
            Self::Coded(coded) => {
                if coded.push(tile).is_some() {
                    return Ok(());
                } else if coded.codes.len() < MAX_PLAIN {
                    *self = Self::Plain(self.iter().chain([tile]).collect());
                    return Ok(());
                }
            }
        }
        Err(limit!(257, 256, "over the limit of 256 different tiles on a million cells or more")
            .with_remedy("put blanks in place of the rarest"))
    }

    /// Adds the tiles of `row` quickly, if they are all letters of a to z that have been met.
    pub fn extend_by_letters(&mut self, row: &str) -> bool {
        let Self::Coded(coded) = self else { return false };
        let mut table = [u8::MAX; 256];
        (b'a'..)
            .zip(coded.letters)
            .for_each(|(it, code)| table[usize::from(it)] = code.unwrap_or(!0));
        let before = coded.codes.len();
        coded.codes.extend(row.bytes().map(|byte| table[usize::from(byte)]));
        if coded.codes[before..].contains(&u8::MAX) {
            coded.codes.truncate(before);
        }
        coded.codes.len() > before
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Plain(tiles) => tiles.len(),
            Self::Coded(coded) => coded.codes.len(),
        }
    }

    #[inline]
    pub fn get(&self, cell: usize) -> &Tile {
        match self {
            Self::Plain(tiles) => &tiles[cell],
            Self::Coded(coded) => &coded.kinds[usize::from(coded.codes[cell])],
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Tile> + Clone {
        (0..self.len()).map(|cell| *self.get(cell))
    }

    pub fn as_slice(&self) -> &[Tile] {
        match self {
            Self::Plain(tiles) => tiles,
            Self::Coded(coded) => coded.decoded.get_or_init(|| self.iter().collect()),
        }
    }

    /// Each of the tiles at least once.
    pub fn kinds(&self) -> &[Tile] {
        match self {
            Self::Plain(tiles) => tiles,
            Self::Coded(coded) => &coded.kinds,
        }
    }

    /// How many of the tiles are `wanted`.
    pub fn count(&self, wanted: impl Fn(&Tile) -> bool) -> usize {
        let Self::Coded(coded) = self else { return self.iter().filter(wanted).count() };
        let codes = (0..=u8::MAX).zip(&coded.kinds).filter(|(_, tile)| wanted(tile));
        codes.map(|(code, _)| memchr::memchr_iter(code, &coded.codes).count()).sum()
    }

    /// Changes each tile. No more may be added after that.
    pub fn map(&mut self, change: impl Fn(Tile) -> Tile) {
        let kinds = match self {
            Self::Plain(tiles) => tiles,
            Self::Coded(coded) => {
                coded.decoded.take();
                &mut coded.kinds
            }
        };
        kinds.iter_mut().for_each(|tile| *tile = change(*tile));
    }
}

impl Default for Cells {
    fn default() -> Self {
        Self::Plain(Vec::new())
    }
}

impl Ord for Cells {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.iter().cmp(other.iter())
    }
}

impl PartialOrd for Cells {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Cells {}

impl std::hash::Hash for Cells {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.iter().for_each(|tile| tile.hash(state));
    }
}
