//! The words that a grid must not spell by accident.

use std::sync::LazyLock;

use super::letter::{Letter, joined};
use crate::base::order::Order;
use crate::words::vocabulary::{offensive_words, sexual_words};
use crate::{Dictionary, Result};

/// On neither of the vocabulary's lists, yet no teacher wants a class to find them. Model-labelled.
const UNFIT_FOR_CLASS: [&str; 3] = ["damn", "kkk", "nazi"];

/// Only the first this many letters of an unfit word are watched for: a grid without them cannot
/// hold the word.
const STEM: usize = 5;

/// The unfit words in families, each after the stem that all of its words start with. There are far
/// fewer stems than words, and each puzzle compiles its own dictionary.
static FAMILIES: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| {
    let mut words: Vec<_> =
        offensive_words().chain(sexual_words()).chain(UNFIT_FOR_CLASS).collect();
    words.order_by(Ord::cmp);
    let mut families: Vec<Vec<&str>> = Vec::new();
    for word in words.into_iter().filter(|word| word.len() >= 3) {
        match families.last_mut().filter(|family| word.starts_with(family[0])) {
            Some(family) => family.push(word),
            None => families.push(vec![&word[..word.len().min(STEM)], word]),
        }
    }
    families
});

/// The puzzle's own `words`, the `unwanted` ones and the unfit ones. A family is watched for by its
/// stem alone, unless the stem lies within a word or the `message`, as `sex` does in `Essex`. Then
/// the stem must be allowed, and the family's whole words are watched for.
pub(super) fn watched(
    words: &[Vec<Letter>],
    message: &[Letter],
    unwanted: impl Iterator<Item = String>,
) -> Result<Dictionary> {
    let words: Vec<_> = words.iter().map(joined).collect();
    let mut shelter = words.join(" ") + " " + &joined(message);
    shelter += &shelter.chars().rev().collect::<String>();
    let needed = |family: &'static Vec<&str>| match shelter.contains(family[0]) {
        true => &family[1..],
        false => &family[..1],
    };
    let unfit = FAMILIES.iter().flat_map(needed).copied();
    let others: Vec<_> = words.into_iter().chain(unwanted).collect();
    Dictionary::from_words(others.iter().map(String::as_str).chain(unfit))
}
