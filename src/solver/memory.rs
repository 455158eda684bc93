//! Tables and scratch space. The system may refuse them, which is an error and not an abort.

use std::io;

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::{Error, Result};

/// The error for any refusal of memory.
pub(super) fn no_room(_refusal: impl std::error::Error) -> Error {
    let name = "no room for the solver's tables and scratch space";
    Error::io(name, io::ErrorKind::OutOfMemory.into())
        .with_remedy("lower ⟨threads⟩, or raise the limit on memory")
}

/// An empty vector with room for `count` items.
pub(super) fn reserved<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(no_room)?;
    Ok(items)
}

/// A vector of `count` copies of `item`.
pub(super) fn filled<T: Clone>(count: usize, item: T) -> Result<Vec<T>> {
    let mut items = reserved(count)?;
    items.resize(count, item);
    Ok(items)
}

/// Makes room for `more` items. It grows by an eighth: doubling could ask for far more than is used.
pub(super) fn make_room<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    if items.capacity() - items.len() < more {
        items.try_reserve_exact(2 * more + items.len() / 8).map_err(no_room)?;
    }
    Ok(())
}

/// Zeroed memory in huge pages, where the system has them.
pub(super) struct Pages(MmapMut);

impl Pages {
    pub fn new(bytes: usize) -> Result<Self> {
        // The system lays a mapping of whole huge pages on their boundaries.
        let map = MmapMut::map_anon(bytes.next_multiple_of(2 << 20)).map_err(no_room)?;
        // Mere advice: without huge pages a search is only a little slower.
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

/// For [`Solver::fork`](super::Solver::fork), which has no way to return a refusal.
#[track_caller]
pub(super) fn or_panic<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| panic!("{error}"))
}

/// Starts to bring `items[index]` into the cache, if there is such an item.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and no address makes it fault.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
}
