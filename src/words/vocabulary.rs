//! What is known of English words beyond their spelling. `corpora/vocabulary.md` has the sources.
//!
//! ```
//! use gridlex::{Dictionary, vocabulary};
//!
//! let familiar = Dictionary::from_words(vocabulary::common_words())?;
//! assert!(familiar.contains("otter") && !familiar.contains("etna"));
//! assert!(vocabulary::is_common("Otter") && !vocabulary::is_offensive("otter"));
//! # Ok::<(), gridlex::Error>(())
//! ```

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::Dictionary;
use crate::base::text::normalize;

/// Slurs and obscenities with their inflections, in lower case and alphabetical order.
pub fn offensive_words() -> impl Iterator<Item = &'static str> {
    include_str!("../../corpora/offensive.txt").lines()
}

/// Whether `word`, in whatever case, is one of the [`offensive_words`].
pub fn is_offensive(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| offensive_words().collect());
    WORDS.contains(&*normalize(word))
}

/// The words that most speakers know, in lower case and alphabetical order. None is offensive.
pub fn common_words() -> impl Iterator<Item = &'static str> {
    include_str!("../../corpora/common.txt").lines()
}

/// Whether `word`, in whatever case, is one of the [`common_words`].
pub fn is_common(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| common_words().collect());
    WORDS.contains(&*normalize(word))
}

/// Whether `dictionary` shares so little with the [`common_words`] that it must be in another
/// language. A short list is too little to judge by, and passes for English.
pub(crate) fn is_foreign(dictionary: &Dictionary) -> bool {
    const SHORT: usize = 1000;
    let shared = common_words().filter(|word| dictionary.contains(word)).count();
    let smaller = dictionary.word_count().min(common_words().count());
    smaller > SHORT && shared < smaller / 4
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lists_are_sorted_lower_case_words() {
        for list in [offensive_words().collect::<Vec<_>>(), common_words().collect()] {
            assert!(list.is_sorted_by(|a, b| a < b));
            assert!(list.iter().all(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())));
        }
    }

    #[test]
    fn no_common_word_is_offensive() {
        assert_eq!(common_words().find(|word| is_offensive(word)), None);
    }

    #[test]
    fn words_that_only_look_like_inflections_are_not_offensive() {
        assert!(is_offensive("shits"));
        assert!(!["banana", "spices", "shatter", "assess", "titter"].into_iter().any(is_offensive));
    }

    #[test]
    fn a_long_list_of_other_words_is_foreign() {
        let backwards = common_words().map(|word| word.chars().rev().collect::<String>());
        assert!(is_foreign(&Dictionary::from_words(backwards).unwrap()));
        assert!(!is_foreign(&Dictionary::from_words(common_words().step_by(9)).unwrap()));
        assert!(!is_foreign(&Dictionary::from_words(["eta", "tae"]).unwrap()));
    }
}
