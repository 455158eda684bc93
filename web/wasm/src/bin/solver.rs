//! The module that solves and plays one board.

use gridlex_wasm::{Call, answer, boards, game};
use wasm_bindgen::prelude::*;

const CALLS: &[(&str, Call)] = &[
    ("dictionary", boards::dictionary),
    ("faces", boards::faces),
    ("solve", boards::solve),
    ("play", game::play),
];

/// Makes one of those calls.
#[wasm_bindgen]
pub fn call(name: &str, options: &js_sys::Object) -> Result<Vec<u8>, JsValue> {
    answer(CALLS, name, options)
}

fn main() {}
