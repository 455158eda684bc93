//! What the walk needs of a vector type. Each back end supplies one for each width of lane.

use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::Pod;

use super::tree::CODE_BITS;
use crate::solver::shifts::Set;

/// The bytes in the widest vector.
pub(super) const WIDEST: usize = 64;

/// 128 bits. Every vector is a whole number of pieces, and shuffles are cheap within each.
pub(super) type Piece = [u8; 16];

/// A set of a vector's lanes, in whatever form suits its type. The empty set is 0, and `|` joins two.
pub(super) type Mask = u32;

/// An integer with a bit for each cell of a board.
pub(super) trait Lane: Pod + Into<u64> {
    /// The low bits of `bits`.
    fn truncate(bits: u64) -> Self;

    /// The low 16 bits, which cannot be out of bounds in an array of 65,536.
    #[inline(always)]
    fn index(self) -> usize {
        usize::from(self.into() as u16)
    }
}

macro_rules! lanes {
    ($($type:ty),*) => {$(
        impl Lane for $type {
            #[inline(always)]
            fn truncate(bits: u64) -> Self {
                bits as Self
            }
        }
    )*};
}

lanes!(u16, u32, u64);

/// Lanes that are worked on together.
///
/// Every method is safe for all arguments, and no unsafe code relies on what one returns. So a
/// faulty implementation can give wrong answers or panic, but cannot make the walk leave its memory.
pub(super) trait Vector:
    Pod + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    type Lane: Lane;
    const LANES: usize = size_of::<Self>() / size_of::<Self::Lane>();
    const PIECES: usize = size_of::<Self>() / size_of::<Piece>();
    const LANES_A_PIECE: usize = Self::LANES / Self::PIECES;

    /// Runs `work`, which must be inlined, with the instructions that this type uses turned on.
    fn enable<T>(work: impl FnOnce() -> T) -> T;

    /// The low bits of `bits` in every lane.
    fn splat(bits: u64) -> Self;
    /// The vector of the bytes that `piece` gives for each place.
    fn from_pieces<'a>(piece: impl Fn(usize) -> &'a [u8]) -> Self;

    fn and_not(self, other: Self) -> Self;
    /// `self`, but 0 in the lanes where `other` is.
    fn unless_zero(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    fn shift_left(self, bits: u32) -> Self;
    fn shift_right(self, bits: u32) -> Self;

    /// Within each piece, lanes from `self` and `other` by turns: the low halves, then the high.
    fn interleave(self, other: Self) -> [Self; 2];

    /// The lanes that are not 0.
    fn nonzero(self) -> Mask;

    /// The bits that a full mask has set.
    const MASK_BITS: usize = if Self::LANES < 8 { 8 } else { Self::LANES };

    /// The groups whose masks are kept side by side in one.
    const RUN: usize = Mask::BITS as usize / Self::MASK_BITS;

    /// The masks of a run of groups, from the lowest bits up.
    #[inline(always)]
    fn nonzero_run(group: impl Fn(usize) -> Self) -> Mask {
        let mut masks = 0;
        for place in 0..Self::RUN {
            masks |= group(place).nonzero() << (place * Self::MASK_BITS);
        }
        masks
    }

    /// How many lanes are in `mask`.
    #[inline(always)]
    fn count(mask: Mask) -> usize {
        mask.count_ones() as usize * Self::LANES / Self::MASK_BITS
    }

    /// Writes the lanes in `mask` to the front of `out`, which has room for a whole vector, and
    /// returns their number. The rest of that room may get anything.
    fn pack(self, mask: Mask, out: &mut [Self::Lane]) -> usize;

    /// As [`pack`](Self::pack), for the low 16 bits of each lane.
    #[inline(always)]
    fn pack_short(self, mask: Mask, out: &mut [u16]) -> usize {
        if size_of::<Self::Lane>() == 2 {
            return self.pack(mask, bytemuck::cast_slice_mut(out));
        }
        let mut packed = Self::zeroed();
        let count = self.pack(mask, packed.lanes_mut());
        for (out, lane) in out[..Self::LANES].iter_mut().zip(packed.lanes_mut()) {
            *out = lane.index() as u16;
        }
        count
    }

    /// The same, to the end of `out`.
    #[inline(always)]
    fn append(self, mask: Mask, out: &mut Vec<u16>) {
        let length = out.len();
        out.extend_from_slice(&[0; WIDEST / 2][..Self::LANES]);
        let count = self.pack_short(mask, &mut out[length..]);
        out.truncate(length + count);
    }

    /// Sixteen cells as planes: bit c of plane k is bit k of the code on cell c.
    #[inline(always)]
    fn planes(codes: Piece) -> [u16; CODE_BITS] {
        let codes = u128::from_le_bytes(codes);
        // The product lines up the lowest bit of each byte in its top byte.
        let eight =
            |bytes: u64| (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let halves = [codes as u64, (codes >> 64) as u64];
        std::array::from_fn(|bit| (eight(halves[0] >> bit) | eight(halves[1] >> bit) << 8) as u16)
    }

    /// The low 16 bits of each lane's product.
    #[inline(always)]
    fn short_product(mut self, mut other: Self) -> Self {
        for (lane, by) in self.lanes_mut().iter_mut().zip(other.lanes_mut()) {
            *lane = Lane::truncate((lane.index() as u16).wrapping_mul(by.index() as u16).into());
        }
        self
    }

    /// All ones in every lane, or all zeros.
    #[inline(always)]
    fn all(is_set: bool) -> Self {
        Self::splat(u64::from(is_set).wrapping_neg())
    }

    /// All ones in the first `count` lanes, and 0 in the rest.
    #[inline(always)]
    fn first_lanes(count: usize) -> Self {
        const EDGE: &[u8] = [[!0; WIDEST], [0; WIDEST]].as_flattened();
        let ones = count.min(Self::LANES) * size_of::<Self::Lane>();
        bytemuck::pod_read_unaligned(&EDGE[WIDEST - ones..][..size_of::<Self>()])
    }

    /// Each lane less its lowest bit.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.wrapping_add(Self::splat(!0))
    }

    /// The vector at the front of `lanes`.
    #[inline(always)]
    fn load(lanes: &[Self::Lane]) -> Self {
        bytemuck::pod_read_unaligned(bytemuck::cast_slice(&lanes[..Self::LANES]))
    }

    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [Self::Lane] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }
}

/// A vector whose lanes are sets of cells.
#[derive(Clone, Copy)]
pub(super) struct Sets<V>(pub V);

impl<V: Vector> BitAnd for Sets<V> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<V: Vector> BitOr for Sets<V> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<V: Vector> Set for Sets<V> {
    #[inline(always)]
    fn of(cells: u64) -> Self {
        Self(V::splat(cells))
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        Self(self.0.shift_left(bits))
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        Self(self.0.shift_right(bits))
    }
}

/// Writes `value` to the front of `out`.
#[inline(always)]
pub(super) fn store<L: Lane>(value: impl Pod, out: &mut [L]) {
    let bytes = bytemuck::bytes_of(&value);
    bytemuck::cast_slice_mut(out)[..bytes.len()].copy_from_slice(bytes);
}

/// Runs the body on each of `items`, loading four at a time while they last.
///
/// It is for loops that store to an address which depends on a load. The processor often lets no
/// load pass such a store, and then each turn waits for the last. Loading for several turns first
/// shares the wait, and more than four gain nothing. This is a macro because a closure would not be
/// compiled with the instructions of [`Vector::enable`].
macro_rules! in_runs {
    ($items:expr, |$item:ident| $body:block) => {
        let (runs, rest) = $items.as_chunks::<4>();
        for &run in runs {
            for $item in run $body
        }
        for &$item in rest $body
    };
}

pub(super) use in_runs;
