//! A block of the heap that does the work of a mapping, where the system has none.

use std::io;
use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable};

/// Aligned for the widest vector.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
struct Line([u8; 64]);

/// Its methods are named as those of `memmap2`, so that either type will do.
#[derive(Debug)]
pub(super) struct Heap {
    lines: Vec<Line>,
    len: usize,
}

impl Heap {
    pub fn map_anon(len: usize) -> io::Result<Self> {
        let lines = bytemuck::try_zeroed_vec(len.div_ceil(size_of::<Line>()));
        Ok(Self { lines: lines.map_err(|()| io::ErrorKind::OutOfMemory)?, len })
    }

    #[cfg(target_family = "wasm")]
    pub fn make_read_only(self) -> io::Result<Self> {
        Ok(self)
    }
}

impl Deref for Heap {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.lines)[..self.len]
    }
}

impl DerefMut for Heap {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.lines)[..self.len]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_zeroed_aligned_and_as_long_as_was_asked() {
        for len in [0, 1, 64, 1000] {
            let block = Heap::map_anon(len).unwrap();
            assert_eq!((&block[..], block.as_ptr().addr() % 64), (&vec![0; len][..], 0));
        }
        assert_eq!(Heap::map_anon(usize::MAX).unwrap_err().kind(), io::ErrorKind::OutOfMemory);
    }
}
