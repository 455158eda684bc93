//! A large board as a byte for each cell, inside a border.

use rustc_hash::FxHashMap;

use crate::model::board::Cells;
use crate::solver::general::labels::Labels;
use crate::{Board, Dictionary, Moves, Size, Tile};

/// The codes of a cell's eight neighbours, a byte each: the row above, the row below, left, right.
pub(super) type Ring = u64;

/// The code of all tiles beyond the 254th. That lets more paths through to be traced, and loses none.
pub(super) const SHARED: u8 = u8::MAX;

const DIAGONALS: Ring = 0x0000_ff00_ffff_00ff;
/// For each byte of a ring, the byte that leads back.
const OPPOSITES: [u32; 8] = [5, 4, 3, 2, 1, 0, 7, 6];

/// Some letters that a code can stand for.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Reading {
    pub code: u8,
    pub labels: Vec<u8>,
}

impl Reading {
    /// What comes before it, if it is the end of `labels`. Their last must be its own.
    #[inline]
    pub fn before<'a>(&self, labels: &'a [u8]) -> Option<&'a [u8]> {
        match self.labels.len() {
            1 => labels.split_last().map(|(_, rest)| rest),
            _ => labels.strip_suffix(&self.labels[..]),
        }
    }
}

pub(super) struct Field {
    size: Size,
    pub moves: Moves,
    /// Row by row, and then spare bytes for a scan to end in. An index into it is a *spot*. Code 0 spells nothing.
    pub codes: Vec<u8>,
    stride: u32,
    /// For each byte of a ring: how far its spot is, and the part of that spot's ring to keep.
    offsets: [i32; 8],
    kept: [Ring; 8],
    whole_ring: Ring,
    /// By their last label.
    pub readings: Vec<Vec<Reading>>,
    /// The labels that begin a tile of several letters and do not finish it, by the last of them.
    pub beginnings: Vec<Vec<Vec<u8>>>,
}

impl Field {
    pub fn new(board: &Board, dictionary: &Dictionary, moves: Moves) -> Self {
        let (size, labels) = (board.size(), dictionary.alphabet().len());
        let stride = size.cols() + 2;
        let whole_ring = if moves.no_diagonals { !DIAGONALS } else { !0 };
        let row = stride as i32;
        let offsets = [-row - 1, -row, -row + 1, row - 1, row, row + 1, -1, 1];
        let way_back = |byte: usize| if moves.reuse { 0 } else { 0xff << (8 * OPPOSITES[byte]) };
        let mut field = Self {
            size,
            moves,
            codes: vec![0; stride * (size.rows() + 2) + 64],
            stride: stride as u32,
            offsets,
            kept: std::array::from_fn(|byte| whole_ring & !way_back(byte)),
            whole_ring,
            readings: vec![Vec::new(); labels],
            beginnings: vec![Vec::new(); labels],
        };
        field.fill(board.cells(), dictionary);
        if moves.wrap {
            field.copy_edges();
        }
        field
    }

    fn fill(&mut self, cells: &Cells, dictionary: &Dictionary) {
        let mut known = FxHashMap::<Tile, u8>::default();
        let mut code_of = |&tile: &Tile| {
            let next = (known.len() + 1).min(SHARED.into()) as u8;
            *known
                .entry(tile)
                .or_insert_with(|| self.add_readings(next, Labels::of(tile, dictionary)))
        };
        let by_kind: Vec<_> = cells.kinds().iter().map(&mut code_of).collect();
        let cols = self.size.cols();
        let rows = self.codes.chunks_exact_mut(cols + 2).skip(1).map(|row| &mut row[1..=cols]);
        match cells {
            Cells::Plain(_) => {
                rows.zip(by_kind.chunks(cols)).for_each(|(to, row)| to.copy_from_slice(row))
            }
            Cells::Coded(coded) => {
                let table: [u8; 256] =
                    std::array::from_fn(|it| by_kind.get(it).copied().unwrap_or(0));
                for (to, row) in rows.zip(coded.codes.chunks(cols)) {
                    to.iter_mut().zip(row).for_each(|(to, &kind)| *to = table[usize::from(kind)]);
                }
            }
        }
    }

    fn add_readings(&mut self, code: u8, tile: Labels) -> u8 {
        let any = (0..=u8::MAX).take(self.readings.len()).filter(|_| tile.is_wildcard);
        for labels in tile.options().map(<[u8]>::to_vec).chain(any.map(|label| vec![label])) {
            for length in 1..labels.len() {
                self.beginnings[usize::from(labels[length - 1])].push(labels[..length].to_vec());
            }
            let readings = &mut self.readings[usize::from(labels[labels.len() - 1])];
            let reading = Reading { code, labels };
            readings.extend((!readings.contains(&reading)).then_some(reading));
        }
        code
    }

    /// Makes the border show the far edges. The ends of a line of two touch without that.
    fn copy_edges(&mut self) {
        let (rows, cols, stride) = (self.size.rows(), self.size.cols(), self.stride());
        for row in self.codes.chunks_exact_mut(stride).filter(|_| cols > 2) {
            (row[0], row[cols + 1]) = (row[cols], row[1]);
        }
        if rows > 2 {
            self.codes.copy_within(rows * stride..(rows + 1) * stride, 0);
            self.codes.copy_within(stride..2 * stride, (rows + 1) * stride);
        }
    }

    /// From the spot of the first cell to that of the last.
    pub fn spots(&self) -> std::ops::Range<usize> {
        self.stride() + 1..self.stride() * (self.size.rows() + 1) - 1
    }

    /// By label: the share of a sample of the cells that could give it.
    pub fn shares(&self) -> Vec<f32> {
        let sample = self.codes.iter().step_by(self.codes.len() >> 16 | 1);
        let (mut counts, total) = ([1.0; 256], sample.len() as f32);
        sample.for_each(|&code| counts[usize::from(code)] += 1.0);
        let share = |readings: &Vec<Reading>| {
            readings.iter().map(|it| counts[usize::from(it.code)] / total).sum()
        };
        self.readings.iter().map(share).collect()
    }

    /// The cell on a `spot` that is not on the border.
    pub fn cell(&self, spot: u32) -> usize {
        let (row, col) = ((spot / self.stride) as usize, (spot % self.stride) as usize);
        (row - 1) * self.size.cols() + col - 1
    }

    /// The codes of the neighbours of `spot`.
    #[inline(always)]
    pub fn whole_ring(&self, spot: u32) -> Ring {
        self.around(spot) & self.whole_ring
    }

    /// The same, less the way back, for a path that came by this `byte` of the ring before.
    #[inline(always)]
    pub fn ring(&self, spot: u32, byte: usize) -> Ring {
        self.around(spot) & self.kept[byte]
    }

    /// The spot that a `byte` of the ring of `spot` lies on. It may be on the border.
    #[inline(always)]
    pub fn step(&self, spot: u32, byte: usize) -> u32 {
        spot.wrapping_add_signed(self.offsets[byte])
    }

    /// Moves each of `spots` that is on the border to the cell that it shows.
    #[inline]
    pub fn bring_home(&self, spots: &mut [u32]) {
        if !self.moves.wrap {
            return;
        }
        let inside = |at, length| match at {
            0 => length as u32,
            at if at > length as u32 => 1,
            at => at,
        };
        for spot in spots {
            *spot = inside(*spot / self.stride, self.size.rows()) * self.stride
                + inside(*spot % self.stride, self.size.cols());
        }
    }

    #[inline(always)]
    fn around(&self, spot: u32) -> Ring {
        let stride = self.stride();
        let first = spot.wrapping_sub(self.stride + 1) as usize;
        let rows = &self.codes[first..first + 2 * stride + 4];
        let four = |start: usize| {
            Ring::from(u32::from_le_bytes(
                rows[start..start + 4].try_into().expect("they are four"),
            ))
        };
        let (above, own, below) = (four(0), four(stride), four(2 * stride));
        let sides = own & 0xff | own >> 8 & 0xff00;
        above & 0xff_ffff | (below & 0xff_ffff) << 24 | sides << 48
    }

    fn stride(&self) -> usize {
        self.stride as usize
    }
}
