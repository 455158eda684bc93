//! Many boards of any sizes, held as their printed text.

use std::collections::BTreeSet;

use crate::model::board::Cells;
use crate::model::geometry::bits;
use crate::model::tileset::TileSet;
use crate::{Board, Error, Size, Tile};

/// Boards in the order that they were read. Most arrive in their printed form and leave in it, so
/// that is how they are kept, with no allocation for each.
#[derive(Default)]
pub(crate) struct Boards {
    /// Each board's printed form, and a line feed.
    text: String,
    /// Each board's size, and the end of its line.
    boards: Vec<(Size, usize)>,
    /// The tiles on the boards: a bit for each of a to z, and the rest.
    letters: u64,
    other_tiles: BTreeSet<Tile>,
    /// What was wrong with the lines that held no board.
    pub faults: Vec<Error>,
}

impl Boards {
    pub fn len(&self) -> usize {
        self.boards.len()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The printed form of a board.
    pub fn printed(&self, board: usize) -> &str {
        let start = board.checked_sub(1).map_or(0, |before| self.boards[before].1);
        &self.text[start..self.boards[board].1 - 1]
    }

    pub fn board(&self, board: usize) -> Board {
        let (size, mut cells) = (self.boards[board].0, Cells::default());
        for row in self.printed(board).split('/') {
            if !cells.extend_by_letters(row) {
                cells.extend(tiles_of(row)).expect("it was a board before");
            }
        }
        Board::of_grid((size, cells)).expect("it was a board before")
    }

    pub(super) fn sizes(&self) -> impl Iterator<Item = Size> {
        self.boards.iter().map(|&(size, _)| size)
    }

    /// Every tile that some board holds.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Tile> {
        let letters = bits(self.letters).map(|bit| Tile::of_letter((b'a' + bit as u8).into()));
        letters.chain(self.other_tiles.iter().copied())
    }

    /// The tiles of a board, row by row.
    pub(super) fn cells(&self, board: usize) -> impl Iterator<Item = Tile> {
        tiles_of(self.printed(board))
    }

    /// As [`cells`](Self::cells), if each is printed as one byte.
    pub(super) fn bytes(&self, board: usize) -> Option<impl Iterator<Item = u8>> {
        let (printed, size) = (self.printed(board), self.boards[board].0);
        let is_plain = printed.len() == size.cells() + (size.rows() - 1).max(1);
        is_plain.then(|| printed.bytes().filter(|&byte| byte != b'/'))
    }

    /// Writes the codes of a board's tiles. One from outside the set is read as a blank.
    pub(super) fn encode(&self, board: usize, tiles: &TileSet, codes: &mut [u8]) {
        if let Some(letters) = self.bytes(board) {
            codes
                .iter_mut()
                .zip(letters)
                .for_each(|(code, letter)| *code = tiles.ascii_code(letter));
        } else {
            codes
                .iter_mut()
                .zip(self.cells(board))
                .for_each(|(code, tile)| *code = tiles.code(tile).unwrap_or(0));
        }
    }

    pub(super) fn push(&mut self, board: &Board) {
        for &tile in board.cells().kinds() {
            match tile.ascii() {
                Some(letter) => self.letters |= 1 << (letter - b'a'),
                None => _ = self.other_tiles.insert(tile),
            }
        }
        board.push_to(&mut self.text);
        self.end_line(board.size());
    }

    /// Adds the printed form of a board of a to z, which has a bit in `letters` for each.
    pub(super) fn push_plain(&mut self, printed: &str, size: Size, letters: u64) {
        self.letters |= letters;
        self.text.push_str(printed);
        self.end_line(size);
    }

    fn end_line(&mut self, size: Size) {
        self.text.push('\n');
        self.boards.push((size, self.text.len()));
    }

    pub(super) fn append(&mut self, other: Self) {
        let shift = self.text.len();
        self.text += &other.text;
        self.boards.extend(other.boards.iter().map(|&(size, end)| (size, end + shift)));
        self.letters |= other.letters;
        self.other_tiles.extend(other.other_tiles);
        self.faults.extend(other.faults);
    }

    /// Takes off the first `count` boards, or all if there are fewer, and returns their text.
    pub(super) fn remove_first(&mut self, count: usize) -> String {
        let removed = self.boards.drain(..count.min(self.len())).next_back();
        let shift = removed.map_or(0, |(_, end)| end);
        self.boards.iter_mut().for_each(|(_, end)| *end -= shift);
        self.text.drain(..shift).collect()
    }
}

fn tiles_of(printed: &str) -> impl Iterator<Item = Tile> {
    let mut rest = printed.chars();
    std::iter::from_fn(move || match rest.find(|&c| c != '/')? {
        '.' => Some(Tile::BLANK),
        '[' => {
            let (letters, after) = rest.as_str().split_once(']')?;
            rest = after.chars();
            Tile::parse_token(letters).ok()
        }
        letter => Some(Tile::of_letter(letter)),
    })
}
