//! What a solver is prepared for.

use std::collections::BTreeSet;

use xxhash_rust::xxh3::xxh3_128;

use super::Points;
use crate::base::error::{invalid, limit};
use crate::base::order::Order;
use crate::base::store::{Format, Mapped};
use crate::model::tileset::TileSet;
use crate::words::dict::WordId;
use crate::{Board, Dictionary, Generator, Result, Rules, Size, Tile};

/// The most tiles that `lockstep` takes at its fastest, and at all.
pub(super) const TUNED_TILES: [usize; 2] = [31, 63];
/// Tables for fewer words are quicker to build than to save.
const MIN_CACHED_WORDS: usize = 1000;

/// All that a run's boards have in common: the words, the rules, the size and the possible tiles.
#[derive(Clone, Debug)]
pub struct Problem {
    pub(crate) dictionary: Dictionary,
    pub(crate) rules: Rules,
    pub(crate) size: Size,
    pub(crate) tiles: TileSet,
}

impl Problem {
    /// The problem of solving the boards that `generator` makes.
    pub(crate) fn of_generator(
        dictionary: &Dictionary,
        rules: &Rules,
        generator: &Generator,
    ) -> Self {
        let (size, tiles) = (generator.size(), generator.tiles().clone());
        Self { dictionary: dictionary.clone(), rules: rules.clone(), size, tiles }
    }

    /// The problem of solving `boards`, which are of one size, and the block that holds them.
    pub fn of_boards(
        dictionary: &Dictionary,
        rules: &Rules,
        boards: &[Board],
    ) -> Result<(Self, Vec<u8>)> {
        let size = boards.first().ok_or_else(|| invalid!("there are no boards"))?.size();
        if let Some(other) = boards.iter().find(|board| board.size() != size) {
            return Err(invalid!("the boards are of two sizes, {size} and {}", other.size()));
        }
        let tiles = Self::steady_tiles(
            &boards.iter().flat_map(Board::tiles).copied().collect(),
            dictionary,
            rules,
        )?;
        let block = boards.iter().flat_map(|board| tiles.encode(board)).collect();
        Ok((Self { dictionary: dictionary.clone(), rules: rules.clone(), size, tiles }, block))
    }

    /// The tiles `seen`, padded with the dictionary's commonest letters up to what `lockstep` has
    /// room for.
    ///
    /// A solver's tables are cached under its tile set, so the set should change as little as
    /// possible from one file of boards to the next. Hence the padding, and hence weights that come
    /// from the dictionary and not from the boards: how often it uses a tile's rarest letter.
    pub(crate) fn steady_tiles(
        seen: &BTreeSet<Tile>,
        dictionary: &Dictionary,
        rules: &Rules,
    ) -> Result<TileSet> {
        let mut letters = dictionary.letter_counts();
        let uses =
            |letter| dictionary.label(letter).map_or(0.0, |label| letters[usize::from(label)].1);
        let weigh = |tile: &Tile| Some((*tile, tile.as_str().chars().map(uses).reduce(f64::min)?));
        let mut tiles: Vec<_> = seen.iter().filter_map(weigh).collect();
        letters.retain(|&(letter, _)| !seen.contains(&letter) && rules.covers(letter));
        letters.order_by(|a, b| b.1.total_cmp(&a.1));
        let room = TUNED_TILES.into_iter().find_map(|most| most.checked_sub(tiles.len()));
        letters.truncate(room.unwrap_or(0));
        tiles.extend(letters);
        TileSet::new(tiles)
    }

    /// Whether words score by their length alone, and no tile leaves a choice.
    pub(super) fn is_plain(&self) -> bool {
        self.rules.values().is_none() && !self.tiles.has_choices()
    }

    pub(super) fn check_plain(&self) -> Result<()> {
        let refusal =
            || invalid!(Unsupported, "it takes no letter values, wildcards or either-or tiles");
        self.is_plain().then_some(()).ok_or_else(refusal)
    }

    /// For each of up to 64 cells, its neighbours one to a bit.
    pub(super) fn neighbour_sets(&self) -> Vec<u64> {
        self.rules.moves().neighbour_sets(self.size)
    }

    /// The most tiles in a word's path.
    pub(super) fn longest_path(&self) -> usize {
        self.rules.moves().longest_path(self.size.cells())
    }

    /// Refuses boards whose cells do not fit a machine word, or that have over `max_tiles` tiles.
    pub(super) fn check_fits(&self, max_tiles: usize) -> Result<()> {
        check_tiles(self.tiles(), max_tiles)?;
        self.size.check_packed()
    }

    /// Opens this problem's cached table of `format`, which is built first if need be. Tables that
    /// differ for the same words, longest path and tiles have another `variant`.
    pub(super) fn table<T>(
        &self,
        format: &Format,
        variant: &str,
        build: impl FnOnce() -> Result<Vec<u8>>,
        check: impl Fn(Mapped) -> Result<T>,
    ) -> Result<T> {
        let Self { dictionary, rules, tiles, .. } = self;
        if dictionary.word_count() < MIN_CACHED_WORDS {
            return check(Mapped::from_bytes(&build()?, format)?);
        }
        let settings = (dictionary.fingerprint(), rules.lengths(), self.longest_path(), tiles);
        Mapped::cached(format, xxh3_128(format!("{settings:?}{variant}").as_bytes()), build, check)
    }

    /// What the lengths of its words are worth.
    pub(crate) fn points(&self) -> Points {
        Points::new(&self.rules)
    }

    /// The words to find.
    pub(crate) fn dictionary(&self) -> &Dictionary {
        &self.dictionary
    }

    /// Which of them count, and for how much.
    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The size of every board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles that the cells of a block refer to. The first is the blank.
    pub fn tiles(&self) -> &[Tile] {
        self.tiles.tiles()
    }

    /// The board whose part of a block is `cells`.
    ///
    /// # Panics
    ///
    /// If `cells` is not one board of this problem.
    pub(crate) fn board(&self, cells: &[u8]) -> Board {
        self.tiles.decode(self.size, cells)
    }

    /// The words whose length the rules allow, each with its number and length.
    pub fn words(&self) -> impl Iterator<Item = (WordId, &str, usize)> {
        let words = (0..).zip(self.dictionary.words());
        let words = words.map(|(id, word)| (id, word, word.chars().count()));
        words.filter(|(_, _, length)| self.rules.lengths().contains(length))
    }
}

/// Refuses more than `most` of `tiles`, not counting the blank that they start with.
pub(super) fn check_tiles(tiles: &[Tile], most: usize) -> Result<()> {
    let count = tiles.len() - 1;
    if count > most {
        return Err(limit!(count, most, "{count} different tiles are over its limit of {most}"));
    }
    Ok(())
}
