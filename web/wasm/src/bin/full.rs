//! The module for everything else: the jobs, puzzles and their sheets.

use gridlex_wasm::{Call, answer, boards, declarations, jobs, puzzles};
use wasm_bindgen::prelude::*;

const CALLS: &[(&str, Call)] = &[
    ("generate", boards::generate),
    ("batch", jobs::run::<gridlex::batch::Batch>),
    ("search", jobs::run::<gridlex::search::Search>),
    ("merge", jobs::merge),
    ("load", jobs::load),
    ("puzzle", puzzles::boards),
    ("wordsearch", puzzles::word_searches),
    ("declarations", declarations::typescript),
];

/// Makes one of those calls.
#[wasm_bindgen]
pub fn call(name: &str, options: &js_sys::Object) -> Result<Vec<u8>, JsValue> {
    answer(CALLS, name, options)
}

fn main() {}
