//! What is known of words beyond their spelling. `corpora/vocabulary.md` has the sources.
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

use super::packed;
use crate::base::error::invalid;
use crate::base::text::{excerpt, normalize, spelling};
use crate::{Dictionary, Locale, Result};

/// English slurs and obscenities with their inflections, in lower case and alphabetical order.
pub(crate) fn offensive_words() -> impl Iterator<Item = &'static str> {
    include_str!("../../corpora/offensive.txt").lines()
}

/// Whether `word`, in whatever case, is an English slur or obscenity.
pub fn is_offensive(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| offensive_words().collect());
    WORDS.contains(&*normalize(word))
}

/// Words for sex, its acts, organs and trade, in lower case and alphabetical order. None is among
/// the [`offensive_words`].
pub(crate) fn sexual_words() -> impl Iterator<Item = &'static str> {
    include_str!("../../corpora/sexual.txt").lines()
}

/// Whether `word`, in whatever case, is one of the [`sexual_words`].
fn is_sexual(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| sexual_words().collect());
    WORDS.contains(&*normalize(word))
}

/// The offensive words that are built in for a language. Those of English take in the sexual ones.
pub(super) fn offensive_list(name: &str) -> Result<Box<dyn Iterator<Item = &'static str>>> {
    macro_rules! lists {
        ($($name:literal)+) => {
            [$(($name, include_str!(concat!("../../corpora/offensive/", $name, ".txt")))),+]
        };
    }
    const LISTS: [(&str, &str); 10] = lists!("de" "es" "fr" "it" "nl" "pl" "pt" "ru" "sv" "tr");
    match LISTS.into_iter().find(|&(known, _)| known == name) {
        Some((_, words)) => Ok(Box::new(words.lines())),
        None if name == "en" => Ok(Box::new(offensive_words().chain(sexual_words()))),
        None => {
            let names = LISTS.map(|(name, _)| name).join(", ");
            Err(invalid!("there is no list {}", excerpt(name))
                .with_value(name)
                .with_remedy(format_args!("choose from en, {names}, or list the words")))
        }
    }
}

/// Whether gridlex may bring `word` up unasked: as a hint, a missed word or a puzzle's. The English
/// lists serve for a language that has none.
pub(crate) fn may_be_offered(word: &str, locale: Option<Locale>) -> bool {
    match locale.map(|locale| &locale.0.offensive).filter(|words| !words.is_empty()) {
        Some(words) => !words.contains(&*spelling(word, locale, false)),
        None => !is_offensive(word) && !is_sexual(word),
    }
}

/// The words that most speakers know, in lower case and alphabetical order. None is offensive or
/// sexual.
pub fn common_words() -> impl Iterator<Item = &'static str> {
    familiar_words().filter(|word| !is_sexual(word))
}

/// Whether `word`, in whatever case, is one of the [`common_words`].
pub fn is_common(word: &str) -> bool {
    is_familiar(word) && !is_sexual(word)
}

/// The [`common_words`] and the sexual ones that are as well known. A game of common words counts
/// them all, though it names only the first sort.
pub(crate) fn familiar_words() -> impl Iterator<Item = &'static str> {
    static TEXT: LazyLock<String> = LazyLock::new(|| packed::unpacked(packed::FAMILIAR));
    TEXT.lines()
}

pub(crate) fn is_familiar(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| familiar_words().collect());
    WORDS.contains(&*normalize(word))
}

/// Whether `dictionary` shares so little with the [`common_words`] that it must be in another
/// language. A short list is too little to judge by, and passes for English.
pub(crate) fn is_foreign(dictionary: &Dictionary) -> bool {
    const SHORT: usize = 1000;
    let shared = familiar_words().filter(|word| dictionary.contains(word)).count();
    let smaller = dictionary.word_count().min(familiar_words().count());
    smaller > SHORT && shared < smaller / 4
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lists_are_sorted_lower_case_words() {
        for list in [
            offensive_words().collect::<Vec<_>>(),
            sexual_words().collect(),
            common_words().collect(),
        ] {
            assert!(list.is_sorted_by(|a, b| a < b));
            assert!(list.iter().all(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())));
        }
    }

    #[test]
    fn no_common_word_is_offensive_or_sexual() {
        assert_eq!(common_words().find(|word| !may_be_offered(word, None)), None);
        assert!(
            ["Sex", "orgasm", "penis", "rape"]
                .into_iter()
                .all(|it| is_sexual(it) && !is_common(it))
        );
        assert!(
            ["sextant", "grape", "analysis", "therapist"]
                .into_iter()
                .all(|it| may_be_offered(it, None))
        );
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
