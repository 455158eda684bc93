//! Which tiles a board's words use, by any of their paths.
//!
//! A word can have more paths than could be listed. So each cell that might lie on one is asked
//! for a single path through it, grown outwards from that cell.

use serde::Serialize;

use crate::Board;

/// The steps after which a board of a few repeated letters is given up.
const MAX_STEPS: u64 = 5_000_000;

/// How many words use one tile. A word counts once, however many of its paths do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TileUse {
    /// The words that can start on it.
    pub starts: u32,
    /// The words that can be traced over it, those that start on it included.
    pub words: u32,
}

/// For each cell of `board`, row by row, how many of these `words`, in lower case, use it. There is
/// no answer for a board whose letters and words repeat so that finding it would take too long.
///
/// ```
/// let uses = gridlex::tile_uses(&"ta/xt".parse()?, ["tax"]).unwrap();
/// assert_eq!(uses.iter().map(|tile| tile.starts).collect::<Vec<_>>(), [1, 0, 0, 1]);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub fn tile_uses(
    board: &Board,
    words: impl IntoIterator<Item: AsRef<str>>,
) -> Option<Vec<TileUse>> {
    let mut paths = Paths::new(board, MAX_STEPS);
    words.into_iter().try_for_each(|word| paths.count(word.as_ref()))?;
    Some(paths.uses)
}

/// How many tiles of `board` lie on no path of any of these `words`. Blanks are no tiles.
pub(crate) fn unused_tiles<'a>(board: &Board, words: impl IntoIterator<Item = &'a str>) -> usize {
    let mut paths = Paths::new(board, u64::MAX);
    for word in words {
        if paths.unused() == 0 {
            break;
        }
        paths.count(word);
    }
    paths.unused()
}

struct Paths<'a> {
    board: &'a Board,
    tiles: Vec<&'a [u8]>,
    /// The cells that are not blank, in order of their tiles.
    by_tile: Vec<usize>,
    uses: Vec<TileUse>,
    /// The number of the word in hand, and for each cell those of the last to start and lie on it.
    word: u32,
    last_words: Vec<TileUse>,
    /// By byte of the word: the cells, in order, whose tile could begin there if cells might repeat.
    layers: Vec<Vec<usize>>,
    is_taken: Vec<bool>,
    steps_left: u64,
}

impl<'a> Paths<'a> {
    fn new(board: &'a Board, steps_left: u64) -> Self {
        let tiles: Vec<_> = board.tiles().iter().map(|tile| tile.as_bytes()).collect();
        let mut by_tile: Vec<_> =
            (0..tiles.len()).filter(|&cell| !tiles[cell].is_empty()).collect();
        by_tile.sort_by_key(|&cell| tiles[cell]);
        let (none, is_taken) = (vec![TileUse::default(); tiles.len()], vec![false; tiles.len()]);
        let (uses, last_words, layers) = (none.clone(), none, Vec::new());
        Self { board, tiles, by_tile, uses, word: 0, last_words, layers, is_taken, steps_left }
    }

    fn unused(&self) -> usize {
        self.by_tile.iter().filter(|&&cell| self.uses[cell].words == 0).count()
    }

    /// Adds `word` to the uses, unless the steps run out.
    fn count(&mut self, word: &str) -> Option<()> {
        if word.is_empty() {
            return Some(());
        }
        self.word += 1;
        self.lay_out(word.as_bytes());
        for at in 0..self.layers.len() {
            for place in 0..self.layers[at].len() {
                let cell = self.layers[at][place];
                let last = self.last_words[cell];
                if (if at == 0 { last.starts } else { last.words }) != self.word {
                    self.take(cell, at, |paths| paths.reaches_start((at, cell), (at, cell)));
                }
            }
        }
        (self.steps_left > 0).then_some(())
    }

    fn lay_out(&mut self, word: &[u8]) {
        let Self { board, tiles, by_tile, layers, .. } = self;
        layers.iter_mut().for_each(Vec::clear);
        layers.resize(word.len(), Vec::new());
        let fits =
            |at: usize, cell: usize| !tiles[cell].is_empty() && word[at..].starts_with(tiles[cell]);
        let first =
            by_tile[by_tile.partition_point(|&cell| tiles[cell][0] < word[0])..].iter().copied();
        layers[0].extend(
            first.take_while(|&cell| tiles[cell][0] == word[0]).filter(|&cell| fits(0, cell)),
        );
        for at in 0..word.len() {
            let (layer, later) =
                layers[at..].split_first_mut().expect("there is one for each byte");
            layer.sort_unstable();
            layer.dedup();
            for &cell in layer.iter() {
                if let Some(next) = later.get_mut(tiles[cell].len() - 1) {
                    let end = at + tiles[cell].len();
                    next.extend(board.size().neighbours(cell).filter(|&other| fits(end, other)));
                }
            }
        }
        for at in (0..word.len()).rev() {
            let (layer, later) =
                layers[at..].split_first_mut().expect("there is one for each byte");
            layer.retain(|&cell| {
                later.get(tiles[cell].len() - 1).is_none_or(|next| {
                    board.size().neighbours(cell).any(|other| next.binary_search(&other).is_ok())
                })
            });
        }
    }

    /// Whether the path that runs from `head` to `tail`, each a byte of the word and its cell, can
    /// be grown back to the word's start, and then on to its end.
    fn reaches_start(&mut self, (at, cell): (usize, usize), tail: (usize, usize)) -> bool {
        if at == 0 {
            return self.reaches_end(tail);
        }
        self.board.size().neighbours(cell).any(|other| {
            at.checked_sub(self.tiles[other].len()).is_some_and(|before| {
                self.take(other, before, |paths| paths.reaches_start((before, other), tail))
            })
        })
    }

    fn reaches_end(&mut self, (at, cell): (usize, usize)) -> bool {
        let next = at + self.tiles[cell].len();
        next == self.layers.len()
            || (self.board.size().neighbours(cell))
                .any(|other| self.take(other, next, |paths| paths.reaches_end((next, other))))
    }

    /// Whether `cell` can stand at this byte of the word with the `rest` of a path. If so, it counts.
    fn take(&mut self, cell: usize, at: usize, rest: impl FnOnce(&mut Self) -> bool) -> bool {
        if self.steps_left == 0
            || self.is_taken[cell]
            || self.layers[at].binary_search(&cell).is_err()
        {
            return false;
        }
        self.steps_left -= 1;
        self.is_taken[cell] = true;
        let is_path = rest(self);
        self.is_taken[cell] = false;
        if is_path {
            let (uses, last) = (&mut self.uses[cell], &mut self.last_words[cell]);
            uses.words += u32::from(std::mem::replace(&mut last.words, self.word) != self.word);
            uses.starts +=
                u32::from(at == 0 && std::mem::replace(&mut last.starts, self.word) != self.word);
        }
        is_path
    }
}
