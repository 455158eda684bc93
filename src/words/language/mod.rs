//! The built-in languages, and what a [`Locale`] gives beside its spelling.

mod file;
mod stored;

use std::str::FromStr;
use std::sync::OnceLock;

use crate::base::error::invalid;
use crate::base::text::excerpt;
use crate::{Error, Input, LetterValues, Letters, Locale, Result, TextFile, Tile, Weights};

macro_rules! files {
    ($($name:literal)+) => {
        [$(($name, include_str!(concat!("../../../corpora/languages/", $name, ".toml")))),+]
    };
}

const BUILT_IN: [(&str, &str); 13] =
    files!("en" "ca" "de" "es" "fr" "it" "nl" "pl" "pt" "ru" "sv" "tr" "az");

impl Locale {
    /// The language that `source` names, or else that of its TOML file.
    ///
    /// ```
    /// use gridlex::{Dictionary, Input, Locale};
    ///
    /// let locale = Locale::open(Input::bytes("my language", r#"fold = { "ä" = "ae" }"#))?;
    /// let words = Dictionary::builder().file(Input::bytes("my list", "Bär")).locale(Some(locale));
    /// assert_eq!(words.build()?.word(0), "baer");
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn open(source: impl Into<TextFile>) -> Result<Self> {
        let source = source.into();
        match Self::named(source.input.typed()) {
            Some(locale) => Ok(locale),
            None if source.input.exists() => {
                let language = file::read(&source)?;
                file::check_labels(&language.labels).map_err(|error| error.at(source.name()))?;
                Ok(Self::keep(language))
            }
            None => Err(unknown(&source.name(), "neither a file nor a language")),
        }
    }

    /// `fr` for `fr`, `fr-CA` or `fr_FR.UTF-8`, but not for `fr-mine.toml`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        static READ: [OnceLock<Locale>; BUILT_IN.len()] = [const { OnceLock::new() }; _];
        let name = name.to_ascii_lowercase();
        let is_path = name.contains(['/', '\\']) || name.ends_with(".toml");
        let code = name.split(['-', '_']).next().filter(|_| !is_path)?;
        let at = BUILT_IN.iter().position(|&(known, _)| known == code)?;
        Some(*READ[at].get_or_init(|| {
            let source = Input::bytes(code, BUILT_IN[at].1);
            let mut language = file::read(&source.into()).expect("a built-in language is sound");
            (language.is_built_in, language.file) = (true, None);
            Self::keep(language)
        }))
    }

    pub(crate) fn english() -> Self {
        Self::named("en").expect("English is built in")
    }

    /// What its boards are drawn from, if it says.
    pub(crate) fn letters(self) -> Option<Letters> {
        let tiles: Vec<_> = self.0.alphabet.iter().map(|it| tile(it)).collect();
        (!tiles.is_empty()).then_some(Letters::Uniform(tiles))
    }

    /// The tiles of its Scrabble set, less the blanks.
    pub(crate) fn weights(self) -> Result<Weights> {
        let counts = self.0.weights.iter().map(|(letters, &count)| (tile(letters), count.into()));
        if self.0.weights.is_empty() { Err(self.no_set()) } else { Weights::new(counts) }
    }

    /// The values of that set. A letter that it lacks has the highest.
    pub(crate) fn values(self) -> Result<LetterValues> {
        let (values, alphabet) = (&self.0.values, &self.0.alphabet);
        let highest = *values.values().max().ok_or_else(|| self.no_set())?;
        // A board that is typed may hold a letter that only loan words have.
        let is_latin = values.keys().any(|letters| letters.is_ascii());
        let loans = ('a'..='z').filter(|_| is_latin).map(Tile::of_letter);
        let letters = alphabet.iter().map(|it| tile(it)).chain(loans);
        let lacking = letters.filter(|it| it.as_str().chars().count() == 1).map(|it| (it, highest));
        Ok(LetterValues::new(lacking.chain(values.iter().map(|(it, &value)| (tile(it), value)))))
    }

    fn no_set(self) -> Error {
        invalid!("no Scrabble set is known for {self}")
            .with_value("scrabble")
            .with_remedy("draw letters with ⟨weights dictionary⟩, and give values in a file")
    }

    /// The label called `key`, with each `{}` filled from `parts`. It is English if the language
    /// lacks it.
    pub(crate) fn label(self, key: &str, parts: &[&str]) -> String {
        let own = |key| self.0.labels.get(key);
        let label = own(key).or_else(|| own(key.strip_suffix("-one")?));
        let mut pieces = label.unwrap_or_else(|| &Self::english().0.labels[key]).split("{}");
        let first = pieces.next().unwrap_or_default();
        let parts = parts.iter().copied().chain(std::iter::repeat(""));
        [first].into_iter().chain(parts.zip(pieces).flat_map(<[_; 2]>::from)).collect()
    }
}

fn tile(letters: &str) -> Tile {
    Tile::parse_token(letters).expect("it was a tile when its file was read")
}

fn unknown(name: &str, what: &str) -> Error {
    let names = BUILT_IN.map(|(name, _)| name).join(", ");
    invalid!("{} is {what}", excerpt(name))
        .with_value(name)
        .with_remedy(format_args!("choose from {names}, or write a TOML file"))
}

impl FromStr for Locale {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::named(name).ok_or_else(|| unknown(name, "no built-in language"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all() -> impl Iterator<Item = Locale> {
        BUILT_IN.into_iter().map(|(name, _)| name.parse().unwrap())
    }

    #[test]
    fn an_alphabet_is_single_letters_in_code_point_order() {
        for locale in all() {
            let alphabet = &locale.0.alphabet;
            assert!(alphabet.is_sorted_by(|a, b| a < b), "{locale}");
            assert!(alphabet.iter().all(|tile| tile.chars().count() == 1), "{locale}");
            let mut in_set = locale.0.weights.keys().flat_map(|tile| tile.chars());
            assert!(in_set.all(|letter| alphabet.contains(&letter.into())), "{locale}");
        }
    }

    #[test]
    fn each_set_has_its_published_number_of_tiles_and_points() {
        let totals = |locale: Locale| {
            let (weights, values) = (&locale.0.weights, &locale.0.values);
            assert!(weights.keys().eq(values.keys()), "{locale}");
            let points: u16 = weights.iter().map(|(tile, count)| count * values[tile]).sum();
            format!("{locale} {} {points}", weights.values().sum::<u16>())
        };
        assert_eq!(
            all().map(totals).collect::<Vec<_>>().join(", "),
            "en 98 187, ca 98 189, de 100 202, es 98 192, fr 100 197, it 118 293, nl 100 230, \
             pl 98 190, pt 117 204, ru 102 224, sv 98 194, tr 98 201, az 0 0"
        );
    }

    #[test]
    fn english_is_what_no_locale_gives() {
        assert_eq!(Locale::english().letters(), Some(Letters::default()));
        assert_eq!(Locale::english().weights().unwrap(), Weights::scrabble());
        assert_eq!(Locale::english().values().unwrap(), "scrabble".parse().unwrap());
    }

    #[test]
    fn every_language_has_every_label_with_its_places() {
        let places = |locale: Locale| {
            let labels = locale.0.labels.iter();
            labels.map(|(key, label)| (key, label.matches("{}").count())).collect::<Vec<_>>()
        };
        all().for_each(|locale| assert_eq!(places(locale), places(Locale::english()), "{locale}"));
    }
}
