//! Running out of memory is an error like any other, and not an abort.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

/// The system's allocator, but for what a refusal does. Saves are atomic, so the last one is whole.
pub struct ExitWhenRefused;

fn checked(memory: *mut u8) -> *mut u8 {
    if memory.is_null() {
        // Neither call allocates.
        let message = b"error: out of memory; lower --threads, or raise the limit on memory\n";
        std::io::stderr().write_all(message).ok();
        signal_hook::low_level::exit(1);
    }
    memory
}

// SAFETY: each call goes to `System` unchanged, and returns what that did or not at all.
unsafe impl GlobalAlloc for ExitWhenRefused {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` asks for.
        checked(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        checked(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as in `alloc`.
        checked(unsafe { System.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as in `alloc`.
        unsafe { System.dealloc(memory, layout) }
    }
}
