//! Board puzzles and word searches, in the `format` that a file with that ending would have.

use std::path::Path;

use gridlex::Result;
use gridlex::report::puzzle::{Format, MakeOptions, PuzzleOptions};

use crate::Keys;

/// What `gridlex puzzle` saves.
pub fn boards(mut keys: Keys) -> Result<Vec<u8>> {
    let format = format(&mut keys)?;
    keys.options::<PuzzleOptions>()?.make()?.render(format)
}

/// What `gridlex wordsearch make` saves.
pub fn word_searches(mut keys: Keys) -> Result<Vec<u8>> {
    let format = format(&mut keys)?;
    keys.options::<MakeOptions>()?.make()?.render(format)
}

fn format(keys: &mut Keys) -> Result<Format> {
    let ending = keys.take("format").and_then(|ending| ending.as_string());
    Format::of(&Path::new("sheet").with_extension(ending.as_deref().unwrap_or("json")))
}
