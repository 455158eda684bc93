//! Turning sorted words into the bytes of a `.glx` file.

use bytemuck::{bytes_of, cast_slice};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_128;

use super::Skipped;
use super::file::FORMAT;
use super::trie::BuiltTrie;
use crate::Result;
use crate::base::error::limit;

const MAX_LETTERS: usize = 255;

/// Compiles `words`, which are normalised, sorted and distinct.
pub(super) fn compile(words: &[&str], skipped: Skipped) -> Result<Vec<u8>> {
    let (alphabet, letter_counts) = count_letters(words)?;
    let label = |letter: char| alphabet.partition_point(|&other| other < letter.into()) as u8;
    let BuiltTrie { nodes, labels } = BuiltTrie::new(words.iter().map(|word| word.chars()), label)?;

    let mut text = Vec::with_capacity(words.iter().map(|word| word.len() + 1).sum());
    let mut starts = vec![0];
    for word in words {
        text.extend_from_slice(word.as_bytes());
        text.push(b'\n');
        starts.push(text.len() as u32);
    }
    Ok(FORMAT.pack(&[
        &xxh3_128(&text).to_le_bytes(),
        bytes_of(&skipped),
        cast_slice(&alphabet),
        cast_slice(&letter_counts),
        &text,
        cast_slice(&starts),
        cast_slice(&nodes),
        &labels,
    ]))
}

/// The code points in use, in order, and how often each is used.
fn count_letters(words: &[&str]) -> Result<(Vec<u32>, Vec<u32>)> {
    let mut counts = FxHashMap::<u32, u32>::default();
    for letter in words.iter().flat_map(|word| word.chars()) {
        *counts.entry(letter.into()).or_default() += 1;
    }
    if counts.len() > MAX_LETTERS {
        let letters = counts.len();
        return Err(limit!(
            letters,
            MAX_LETTERS,
            "the word list has {letters} different letters, over the limit of {MAX_LETTERS}"
        )
        .with_remedy("leave out the words of other scripts"));
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable();
    Ok(counts.into_iter().unzip())
}
