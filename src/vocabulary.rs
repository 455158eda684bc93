//! What is known of English words beyond their spelling. `corpora/vocabulary.md` has the sources.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

/// Slurs and obscenities with their inflections, in lower case and alphabetical order.
pub(crate) fn offensive_words() -> impl Iterator<Item = &'static str> {
    include_str!("../corpora/offensive.txt").lines()
}

/// Whether `word`, which is normalised, is one of the [`offensive_words`].
pub(crate) fn is_offensive(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| offensive_words().collect());
    WORDS.contains(word)
}
