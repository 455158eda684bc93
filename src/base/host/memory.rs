//! Large blocks of memory. The system may refuse them, which is always the error of [`no_room`].
//! Small ones come from the allocator, as in any Rust program.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Deref;
use std::path::Path;

use bytemuck::Pod;
#[cfg(not(target_family = "wasm"))]
use memmap2::{Mmap, MmapMut};

#[cfg(target_family = "wasm")]
use super::heap::{Heap as Mmap, Heap as MmapMut};
use crate::base::error::invalid;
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

/// Zeroed memory that costs nothing until it is used, in huge pages where the system has them.
pub(crate) struct Pages(MmapMut);

impl Pages {
    pub fn new(bytes: usize) -> Result<Self> {
        // The system lays a mapping of whole huge pages on their boundaries.
        let map = MmapMut::map_anon(bytes.next_multiple_of(2 << 20)).map_err(no_room)?;
        // Mere advice: without huge pages, reads at random are only a little slower.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Ok(Self(map))
    }

    /// As many values of `T` as it holds.
    #[inline(always)]
    pub fn parts<T: Pod>(&mut self) -> &mut [T] {
        let bytes = self.0.len() - self.0.len() % size_of::<T>();
        bytemuck::cast_slice_mut(&mut self.0[..bytes])
    }
}

/// Bytes that never change, aligned for any type, which all threads share.
#[derive(Debug)]
pub(crate) struct Frozen(Mmap);

impl Frozen {
    /// The file at `path`, read in place, so that processes share it too.
    pub fn map(path: &Path) -> Result<Self> {
        let failure = |error| Error::io(path.display(), error);
        let file = File::open(path).map_err(failure)?;
        if !file.metadata().map_err(failure)?.is_file() {
            return Err(invalid!("{} is not a plain file", path.display()));
        }
        map_file(&file).map(Self).map_err(failure)
    }

    /// A copy of the first `len` bytes of `source`, which errors call `name`.
    pub fn copy(name: &str, mut source: impl Read, len: usize) -> Result<Self> {
        let mut map = MmapMut::map_anon(len).map_err(no_room)?;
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

#[cfg(not(target_family = "wasm"))]
#[allow(unsafe_code)]
fn map_file(file: &File) -> io::Result<Mmap> {
    // SAFETY: the bytes must not change while mapped. gridlex replaces files by rename alone,
    // which leaves a mapping as it was, and documents that other writers must do the same.
    unsafe { Mmap::map(file) }
}

#[cfg(target_family = "wasm")]
fn map_file(_: &File) -> io::Result<Mmap> {
    Err(io::ErrorKind::Unsupported.into())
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
