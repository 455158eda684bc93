//! A language, and how it spells: its letter case, and the letters that it writes as others.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;

use super::{fold_accents, normalize};
use crate::Input;

/// A language: its letter case and alphabet, the letters that its word games write as others, its
/// Scrabble set, its offensive words and the labels of its sheets.
///
/// It parses from a name such as `fr` or `fr_CA`, and [`open`](Self::open) reads a user's own. Two
/// of those are equal if they spell words alike.
///
/// ```
/// use gridlex::{Options, Settings};
///
/// let mut options = Options::default();
/// options.locale = Some("tr".parse()?);
/// assert_eq!(Settings::new(&options)?.parse_board("KI/Zİ")?.to_string(), "kı/zi");
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Locale(pub(crate) &'static Language);

/// What a language's file says, checked. All letters are normalised.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Language {
    /// Such as `fr`, or what the user's file is called.
    pub name: String,
    pub is_built_in: bool,
    pub file: Option<Input>,
    /// Whether I is the capital of ı, and İ of i.
    pub has_dotless_i: bool,
    pub fold: BTreeMap<char, String>,
    /// The letters of each tile.
    pub alphabet: Vec<String>,
    pub weights: BTreeMap<String, u16>,
    pub values: BTreeMap<String, u16>,
    /// Folded.
    pub offensive: BTreeSet<String>,
    pub labels: BTreeMap<String, String>,
}

impl Locale {
    /// Every word and grid carries its locale, so each distinct language is kept once and for all.
    pub(crate) fn keep(language: Language) -> Self {
        static KEPT: Mutex<Vec<&Language>> = Mutex::new(Vec::new());
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept.iter().copied().find(|&known| *known == language);
        Self(known.unwrap_or_else(|| {
            kept.push(Box::leak(Box::new(language)));
            kept[kept.len() - 1]
        }))
    }

    fn identity(&self) -> impl Eq + Hash {
        let Language { name, is_built_in, has_dotless_i, fold, .. } = self.0;
        (is_built_in.then_some(name), has_dotless_i, fold)
    }
}

impl Language {
    /// Normalised `text` as the language's word games write it.
    pub fn folded<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let folds_ascii = self.fold.keys().next().is_some_and(char::is_ascii);
        let folding = |c: char| (folds_ascii || !c.is_ascii()).then(|| self.fold.get(&c)).flatten();
        if text.chars().all(|c| folding(c).is_none()) {
            return text.into();
        }
        let mut folded = String::with_capacity(text.len());
        for c in text.chars() {
            match folding(c) {
                Some(letters) => folded.push_str(letters),
                None => folded.push(c),
            }
        }
        folded.into()
    }
}

pub(crate) fn has_dotless_i(locale: Option<Locale>) -> bool {
    locale.is_some_and(|locale| locale.0.has_dotless_i)
}

/// A word as a dictionary holds it: [normalised](normalize_in) and [folded](fold).
pub(crate) fn spelling(word: &str, locale: Option<Locale>, accents: bool) -> Cow<'_, str> {
    then(normalize_in(word, locale), |word| fold(word, locale, accents))
}

/// Normalised `text` with the letters that `locale` folds written as others. With `accents`, every
/// other accent goes too, but for those of the language's own alphabet.
pub(crate) fn fold(text: &str, locale: Option<Locale>, accents: bool) -> Cow<'_, str> {
    let text = locale.map_or(text.into(), |locale| locale.0.folded(text));
    if !accents || text.is_ascii() {
        return text;
    }
    let Some(Locale(language)) = locale else { return then(text, fold_accents) };
    let bare = |letter| match language.alphabet.iter().any(|own| own == letter) {
        true => Cow::from(letter),
        false => then(fold_accents(letter), |bare| language.folded(bare)),
    };
    text.split_inclusive(|_| true).map(bare).collect::<String>().into()
}

/// As [`normalize`], with the letter case of `locale`.
pub(crate) fn normalize_in(text: &str, locale: Option<Locale>) -> Cow<'_, str> {
    then(localize(text, locale), normalize)
}

/// `text`, changed so that the usual rules lower-case it as `locale` does.
pub(crate) fn localize(text: &str, locale: Option<Locale>) -> Cow<'_, str> {
    if !has_dotless_i(locale) || !text.contains('I') {
        return text.into();
    }
    text.nfc().map(|c| if c == 'I' { 'ı' } else { c }).collect()
}

/// `letter`, changed so that the usual rules upper-case it as `locale` does.
pub(crate) fn dotted(letter: char, locale: Option<Locale>) -> char {
    if has_dotless_i(locale) && letter == 'i' { 'İ' } else { letter }
}

/// `text` after one more `change`, which copies it only if it alters it.
fn then<'a>(text: Cow<'a, str>, change: impl FnOnce(&str) -> Cow<'_, str>) -> Cow<'a, str> {
    match change(&text) {
        Cow::Borrowed(_) => text,
        Cow::Owned(changed) => changed.into(),
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0) || self.identity() == other.identity()
    }
}

impl Eq for Locale {}

impl Hash for Locale {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0.name.replace(char::is_control, " "))
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Locale({self})")
    }
}
