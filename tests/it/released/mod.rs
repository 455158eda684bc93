//! Every item of the released library, with its signature, fields, variants and traits. The check is
//! that this compiles, so a line here is never changed: each release only adds its own.

#![allow(dead_code, clippy::type_complexity)]

/// Compiles only if the type has all the traits.
macro_rules! implements {
    ($type:ty: $($bound:path),+) => {
        const _: fn() = || {
            fn check<T: $($bound +)+>() {}
            check::<$type>();
        };
    };
}

mod in_batch;
mod in_bench;
mod in_game;
mod in_grid;
mod in_search;
mod in_solver;
mod in_stats;
mod in_tail;
mod in_wordsearch;
mod root;

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, Range, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use gridlex::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if the value has the type.
fn is<T>(_: T) {}
