//! Large blocks of memory. The system may refuse them, which is always the error of [`no_room`].
//! Small ones come from the allocator, as in any Rust program.

use std::cell::Cell;
use std::io::{self, Read};
use std::ops::Deref;

use bytemuck::Pod;
#[cfg(not(target_family = "wasm"))]
use memmap2::{Mmap, MmapMut};

#[cfg(target_family = "wasm")]
use super::heap::{Heap as Mmap, Heap as MmapMut};
use crate::{Error, Result};

/// The error for any refusal of memory.
pub(crate) fn no_room(_refusal: impl std::error::Error) -> Error {
    Error::io("no room for the work", io::ErrorKind::OutOfMemory.into())
        .with_remedy("lower ⟨threads⟩, or raise the limit on memory")
}

/// Fails unless the system could give `bytes` more.
pub(super) fn check_spare(bytes: usize) -> io::Result<()> {
    MmapMut::map_anon(bytes).map(drop)
}

/// An empty vector with room for `count` items.
pub(crate) fn reserved<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(no_room)?;
    Ok(items)
}

/// A vector of `count` copies of `item`.
pub(crate) fn filled<T: Clone>(count: usize, item: T) -> Result<Vec<T>> {
    let mut items = reserved(count)?;
    items.resize(count, item);
    Ok(items)
}

/// Makes room for `more` items. It grows by an eighth: doubling could ask for far more than is used.
pub(crate) fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if items.capacity() - items.len() < more {
        items.try_reserve_exact(2 * more + items.len() / 8).map_err(no_room)?;
    }
    Ok(())
}

fn mapping(bytes: usize) -> Result<MmapMut> {
    let map = MmapMut::map_anon(bytes).map_err(no_room)?;
    // Mere advice: without huge pages, filling it and reads at random are only a little slower.
    #[cfg(target_os = "linux")]
    map.advise(memmap2::Advice::HugePage).ok();
    Ok(map)
}

/// Zeroed memory that costs nothing until it is used, in huge pages where the system has them.
pub(crate) struct Pages(MmapMut);

impl Pages {
    pub fn new(bytes: usize) -> Result<Self> {
        // The system lays a mapping of whole huge pages on their boundaries.
        mapping(bytes.next_multiple_of(2 << 20)).map(Self)
    }

    /// As many values of `T` as it holds.
    #[inline(always)]
    pub fn parts<T: Pod>(&mut self) -> &mut [T] {
        let bytes = self.0.len() - self.0.len() % size_of::<T>();
        bytemuck::cast_slice_mut(&mut self.0[..bytes])
    }
}

/// Bytes that never change, aligned for any type, which all threads share.
///
/// They are mapped from no file. A file's mapping would change as the file was written over, and
/// kill the process with SIGBUS once it was cut short, or replaced from another machine over NFS.
#[derive(Debug)]
pub(crate) struct Frozen(Mmap);

impl Frozen {
    /// A copy of the first `len` bytes of `source`, which errors call `name`.
    pub fn copy(name: &str, mut source: impl Read, len: usize) -> Result<Self> {
        let mut map = mapping(len)?;
        source.read_exact(&mut map).map_err(|error| Error::io(name, error))?;
        map.make_read_only().map(Self).map_err(no_room)
    }
}

impl Deref for Frozen {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

/// Starts to bring `items[index]` into the cache, if there is such an item.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and no address makes it fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
}

/// Of `words` taken as numbers of 16 bits, each word's lowest first, the one at `index`.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn quarter(words: &[Cell<u64>], index: usize) -> &Cell<u16> {
    // SAFETY: they are the same bytes, no less aligned. Any value is valid, and cells may be shared.
    let quarters = unsafe { std::slice::from_raw_parts(words.as_ptr().cast(), 4 * words.len()) };
    &quarters[if cfg!(target_endian = "big") { index ^ 3 } else { index }]
}
