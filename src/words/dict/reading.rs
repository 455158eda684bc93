//! How the entries of a list become words.

use std::borrow::Cow;

use crate::Locale;
use crate::base::text;
use crate::model::rules::MAX_WORD_LENGTH;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    pub drop_names: bool,
    pub fold_accents: bool,
    pub locale: Option<Locale>,
    /// Whether a Hunspell dictionary is read without its affixes.
    pub stems: bool,
    pub max_length: Option<usize>,
}

impl Reading {
    pub fn spelling<'a>(&self, word: &'a str) -> Cow<'a, str> {
        text::spelling(word, self.locale, self.fold_accents)
    }

    /// The most letters in a word.
    pub fn longest(&self) -> usize {
        self.max_length.unwrap_or(usize::MAX).min(MAX_WORD_LENGTH)
    }

    /// The characters that are folded to nothing.
    pub fn dropped_letters(&self) -> impl Iterator<Item = char> {
        let fold = self.locale.into_iter().flat_map(|locale| &locale.0.fold);
        fold.filter(|(_, to)| to.is_empty()).flat_map(|(&from, _)| [from, text::capital(from)])
    }

    /// Whether it leaves alone the words of a compiled dictionary that has these `letters`.
    pub fn keeps(&self, letters: &[char]) -> bool {
        let is_kept =
            |letter: String| text::fold(&letter, self.locale, self.fold_accents) == letter;
        self.max_length.is_none() && letters.iter().map(char::to_string).all(is_kept)
    }

    /// All that decides the words, for the name of an entry in the cache.
    pub fn key(&self) -> String {
        let spelling = self.locale.map(|Locale(it)| (it.has_dotless_i, &it.fold, &it.alphabet));
        format!("{:?}", (Self { locale: None, ..*self }, spelling))
    }
}
