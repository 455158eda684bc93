//! Turning sorted words into the bytes of a `.glx` file.

use bytemuck::{bytes_of, cast_slice};
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_128;

use super::Skipped;
use super::file::{FORMAT, NO_WORD, Node};
use crate::Result;
use crate::base::error::limit;
use crate::model::rules::MAX_WORD_LENGTH;

const MAX_LETTERS: usize = 255;
const MAX_NODES: u32 = 32_000_000;

/// Compiles `words`, which are normalised, sorted and distinct.
pub(super) fn compile(words: &[&str], skipped: Skipped) -> Result<Vec<u8>> {
    let mut next_at_depth = level_starts(words)?;
    let (alphabet, letter_counts) = count_letters(words)?;

    // Sorted words meet the nodes of each level from left to right.
    let count = next_at_depth[MAX_WORD_LENGTH + 1];
    let mut nodes = vec![Node { first_child: count, word: NO_WORD }; count as usize + 1];
    let mut labels = vec![0; count as usize];
    nodes[0].first_child = 1;
    for (id, (word, shared)) in with_shared_letters(words).enumerate() {
        let mut node = 0;
        for (depth, letter) in (1..).zip(word.chars()).skip(shared) {
            node = next_at_depth[depth] as usize;
            next_at_depth[depth] += 1;
            nodes[node].first_child = next_at_depth[depth + 1];
            labels[node] = alphabet.partition_point(|&other| other < letter.into()) as u8;
        }
        nodes[node].word = id as u32;
    }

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

/// Each word, with how many of its first letters it shares with the word before.
fn with_shared_letters<'a>(words: &[&'a str]) -> impl Iterator<Item = (&'a str, usize)> {
    let previous = std::iter::once(&"").chain(words);
    words.iter().zip(previous).map(|(word, previous)| {
        (*word, word.chars().zip(previous.chars()).take_while(|(a, b)| a == b).count())
    })
}

/// The number of the first node at each depth, found before any node is allocated.
fn level_starts(words: &[&str]) -> Result<[u32; MAX_WORD_LENGTH + 2]> {
    let mut starts = [0; MAX_WORD_LENGTH + 2];
    starts[1] = 1;
    let mut nodes = 1;
    for (word, shared) in with_shared_letters(words) {
        let length = word.chars().count();
        starts[shared + 2..length + 2].iter_mut().for_each(|above| *above += 1);
        nodes += (length - shared) as u32;
        if nodes > MAX_NODES {
            return Err(limit!(
                nodes,
                MAX_NODES,
                "the word list is over the limit of 32 million trie nodes"
            )
            .with_remedy("take a shorter list"));
        }
    }
    (1..starts.len()).for_each(|depth| starts[depth] += starts[depth - 1]);
    Ok(starts)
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
