//! Where one word could lie on a board, if a path might use a cell twice.
//!
//! That takes time in proportion to the word and the board, and leaves few real paths to try.

use super::trace::{Adjacency, Stand};
use crate::model::geometry::bits;
use crate::{Board, Moves, Tile};

pub(super) struct Lattice<'a> {
    pub tiles: &'a [Tile],
    adjacency: Adjacency,
    /// By byte: the cells whose tiles can begin with it.
    by_byte: Vec<Vec<u16>>,
    /// By byte of the word: the cells that stand there, and some that led nowhere.
    layers: Vec<Vec<usize>>,
    /// By [`place`](Self::place): a bit for each number of bytes, from 1, that the tile can spell.
    spans: Vec<u16>,
}

impl<'a> Lattice<'a> {
    pub fn new(board: &'a Board, moves: Moves) -> Self {
        let (tiles, mut by_byte) = (board.tiles(), vec![Vec::new(); 256]);
        for (cell, &tile) in (0..).zip(tiles) {
            if tile == Tile::WILDCARD {
                by_byte.iter_mut().for_each(|cells| cells.push(cell));
            }
            tile.options().for_each(|it| by_byte[usize::from(it.as_bytes()[0])].push(cell));
        }
        let adjacency = Adjacency::new(board.size(), moves);
        Self { tiles, adjacency, by_byte, layers: Vec::new(), spans: Vec::new() }
    }

    /// Finds the stands of `word`, which is normalised and not empty.
    pub fn lay_out(&mut self, word: &[u8]) {
        let Self { tiles, adjacency, by_byte, layers, spans } = self;
        for (layer, spans) in layers.iter_mut().zip(spans.chunks_mut(tiles.len())) {
            layer.drain(..).for_each(|cell| spans[cell] = 0);
        }
        layers.resize(word.len(), Vec::new());
        spans.resize(spans.len().max(word.len() * tiles.len()), 0);

        let reach = |layers: &mut [Vec<_>], spans: &mut [u16], start: usize, cell: usize| {
            let own = &mut spans[start * tiles.len() + cell];
            if *own == 0 {
                *own = tiles[cell].spans(&word[start..]).fold(0, |set, span| set | 1 << (span - 1));
                layers[start].extend((*own != 0).then_some(cell));
            }
        };
        by_byte[usize::from(word[0])].iter().for_each(|&it| reach(layers, spans, 0, it.into()));
        for start in 0..word.len() {
            for number in 0..layers[start].len() {
                let cell = layers[start][number];
                let ends = ends(start, spans[start * tiles.len() + cell]);
                for end in ends.filter(|&end| end < word.len()) {
                    adjacency.around(cell).for_each(|next| reach(layers, spans, end, next));
                }
            }
        }
        for (start, layer) in layers.iter().enumerate().rev() {
            for &cell in layer {
                let place = start * tiles.len() + cell;
                for end in ends(start, spans[place]).filter(|&end| end < word.len()) {
                    if adjacency.around(cell).all(|next| spans[end * tiles.len() + next] == 0) {
                        spans[place] ^= 1 << (end - start - 1);
                    }
                }
            }
        }
    }

    /// The bytes of the word.
    pub fn len(&self) -> usize {
        self.layers.len()
    }

    /// A number for a cell at a byte of the word.
    fn place(&self, start: usize, cell: usize) -> usize {
        start * self.tiles.len() + cell
    }

    /// The stands that begin at byte `start`.
    pub fn layer(&self, start: usize) -> impl Iterator<Item = Stand> {
        self.layers[start].iter().flat_map(move |&cell| self.stands(start, cell))
    }

    /// Those that can follow `stand`.
    pub fn after(&self, stand: Stand) -> impl Iterator<Item = Stand> {
        let around = self.adjacency.around(stand.cell).filter(move |_| stand.end < self.len());
        around.flat_map(move |cell| self.stands(stand.end, cell))
    }

    /// Those that `stand` can follow.
    pub fn before(&self, stand: Stand) -> impl Iterator<Item = Stand> {
        self.adjacency.around(stand.cell).flat_map(move |cell| {
            let starts = stand.start.saturating_sub(self.tiles[cell].as_bytes().len().max(4));
            let stands = (starts..stand.start).flat_map(move |start| self.stands(start, cell));
            stands.filter(move |before| before.end == stand.start)
        })
    }

    fn stands(&self, start: usize, cell: usize) -> impl Iterator<Item = Stand> + use<> {
        ends(start, self.spans[self.place(start, cell)]).map(move |end| Stand { cell, start, end })
    }
}

fn ends(start: usize, spans: u16) -> impl Iterator<Item = usize> {
    bits(spans.into()).map(move |span| start + span + 1)
}
