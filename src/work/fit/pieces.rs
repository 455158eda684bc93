//! Words as runs of *pieces*, the letters that one cell gives, and the cells that have each piece.

use super::{Frame, Wanted};
use crate::Tile;
use crate::base::order::Order;
use crate::model::geometry::bits;

/// A search for one word gives up after this many steps.
const MAX_STEPS: u32 = 1 << 14;

pub(super) struct Pieces {
    pub all: Vec<Tile>,
    pub words: Vec<Vec<u8>>,
    /// Those of the words to avoid that these pieces spell.
    pub avoided: Vec<Vec<u8>>,
    /// By code: the pieces that its tile can give.
    pub given: Vec<Vec<u8>>,
    /// By piece: the plainest tile that gives it, if an open cell may hold any.
    pub codes: Vec<Option<u8>>,
}

impl Pieces {
    /// Where tiles spell a word in several ways, it takes the longest pieces or else the shortest.
    /// Nothing if a word cannot be spelt, or the pieces are more than any board could hold.
    pub fn new(frame: &Frame, wanted: Wanted, are_long: bool) -> Option<Self> {
        let tiles = frame.tiles.tiles();
        let mut options: Vec<_> = tiles.iter().flat_map(Tile::options).collect();
        if tiles.contains(&Tile::WILDCARD) {
            options.extend(wanted.words.iter().flat_map(|word| word.chars().map(Tile::of_letter)));
        }
        options.order_by_key(|&tile| (tile.as_bytes().len(), tile));
        options.dedup();
        if are_long {
            options.reverse();
        }
        let spelt: Vec<_> =
            wanted.words.iter().map(|word| spell(word, &options)).collect::<Option<_>>()?;
        let all = Vec::from_iter(
            options.into_iter().filter(|it| spelt.iter().any(|word| word.contains(it))),
        );
        (all.len() < 255).then_some(())?;
        let number = |tile| all.iter().position(|&it| it == tile).expect("it is used") as u8;
        let numbered = |word: Vec<Tile>| word.into_iter().map(number).collect();
        let gives = |tile: Tile, piece: Tile| {
            tile.spans(piece.as_bytes()).any(|it| it == piece.as_bytes().len())
        };
        let plainest = |&piece: &Tile| {
            let tile = |code: u8| tiles[usize::from(code)];
            let codes = frame.allowed.iter().copied().filter(|&code| gives(tile(code), piece));
            codes.min_by_key(|&code| (tile(code) == Tile::WILDCARD, tile(code).is_choice()))
        };
        let given =
            |&tile: &Tile| all.iter().copied().filter(|&it| gives(tile, it)).map(number).collect();
        Some(Self {
            words: spelt.iter().cloned().map(numbered).collect(),
            avoided: wanted
                .avoided
                .iter()
                .filter_map(|word| spell(word, &all))
                .map(numbered)
                .collect(),
            given: tiles.iter().map(given).collect(),
            codes: all.iter().map(plainest).collect(),
            all,
        })
    }
}

/// `word` in the earliest of `pieces` that lead to its end.
fn spell(word: &str, pieces: &[Tile]) -> Option<Vec<Tile>> {
    let word = word.as_bytes();
    let mut firsts = vec![None; word.len()];
    for start in (0..word.len()).rev() {
        let leads_on = |piece: &Tile| {
            let (piece, rest) = (piece.as_bytes(), &word[start..]);
            piece[0] == rest[0]
                && rest.starts_with(piece)
                && firsts.get(start + piece.len()) != Some(&None)
        };
        firsts[start] = pieces.iter().copied().find(leads_on);
    }
    let (mut spelt, mut start) = (Vec::new(), 0);
    while start < word.len() {
        spelt.push(firsts[start]?);
        start += firsts[start]?.as_bytes().len();
    }
    Some(spelt)
}

/// By piece: the cells that can give it.
pub(super) struct Holding<'a> {
    frame: &'a Frame,
    pub cells: [u64; 256],
}

impl<'a> Holding<'a> {
    pub fn new(frame: &'a Frame) -> Self {
        Self { frame, cells: [0; _] }
    }

    pub fn spells(&self, word: &[u8]) -> bool {
        self.follow(word, !0, 0, &mut { MAX_STEPS }, &|_| true)
    }

    /// Whether some path spells `word`, from one of `next` on, and ends with a set of cells that is `wanted`.
    fn follow(
        &self,
        word: &[u8],
        next: u64,
        used: u64,
        steps: &mut u32,
        wanted: &impl Fn(u64) -> bool,
    ) -> bool {
        let [piece, rest @ ..] = word else { return wanted(used) };
        let spent = if self.frame.moves.reuse { 0 } else { used };
        bits(self.cells[usize::from(*piece)] & next & !spent).any(|cell| {
            *steps = steps.saturating_sub(1);
            *steps > 0
                && self.follow(rest, self.frame.around[cell], used | 1 << cell, steps, wanted)
        })
    }

    /// Whether `word` can be traced on other cells than these, or has too many paths to tell.
    pub fn has_rival(&self, word: &[u8], cells: u64) -> bool {
        let mut steps = MAX_STEPS;
        self.follow(word, !0, 0, &mut steps, &|used| used != cells) || steps == 0
    }
}
