//! All that the library asks of the system that it runs on. Clippy refuses such calls elsewhere:
//! `clippy.toml` lists them.
//!
//! In WebAssembly there are no files, the cache and all other memory are on the heap, the time and
//! seeds come from JavaScript, and all work is done on the calling thread.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

#[cfg_attr(target_family = "wasm", path = "memory_cache.rs")]
pub(crate) mod cache;
pub(crate) mod clock;
pub(crate) mod files;
#[cfg(any(target_family = "wasm", test))]
mod heap;
mod lock;
pub(crate) mod machine;
pub(crate) mod memory;
pub(crate) mod output;
pub(crate) mod seed;
pub(crate) mod threads;
