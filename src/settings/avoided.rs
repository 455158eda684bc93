//! The words that a board or a word search must not spell.

use unicode_script::UnicodeScript;

use super::{Options, Settings};
use crate::base::error::invalid;
use crate::base::text::{fold, is_letter};
use crate::words::vocabulary;
use crate::{Dictionary, Input, Locale, Result, Tile};

impl Options {
    /// Fails unless the language has offensive words, in the script that most of `letters` are in.
    pub(crate) fn require_offensive_words(&self, letters: &str) -> Result<()> {
        let language = self.locale.unwrap_or_else(Locale::english);
        let script =
            language.0.offensive.first().and_then(|word| word.chars().next()).map(|it| it.script());
        let (own, others): (Vec<_>, Vec<_>) =
            letters.chars().filter(|&it| is_letter(it)).partition(|it| Some(it.script()) == script);
        let lacking = match script {
            None => language.to_string(),
            Some(_) if own.len() < others.len() => format!("this script in {language}"),
            Some(_) => return Ok(()),
        };
        Err(invalid!("⟨no_offensive⟩: there is no list of offensive words for {lacking}")
            .with_remedy("give your own with ⟨avoid FILE⟩, or another ⟨locale⟩"))
    }
}

impl Settings {
    /// Fails unless the language has offensive words in the script of the boards.
    pub(crate) fn require_offensive_words(&self) -> Result<()> {
        let letters: String = self.generator()?.tiles().tiles().iter().map(Tile::as_str).collect();
        self.options.require_offensive_words(&letters)
    }

    /// The words that no board may spell, if there are any.
    pub(crate) fn avoided(
        &self,
        no_offensive: bool,
        avoid: &[Input],
    ) -> Result<Option<Dictionary>> {
        let Options { locale, fold_accents, notes, .. } = &self.options;
        let mut words = self.options.words().other_words(avoid)?;
        if no_offensive && avoid.is_empty() {
            self.require_offensive_words()?;
            if locale.is_none() && vocabulary::is_foreign(self.dictionary()?) {
                notes.add("only English words count as offensive; ⟨locale⟩ names another language");
            }
        }
        if no_offensive {
            let offensive = &locale.unwrap_or_else(Locale::english).0.offensive;
            words.extend(offensive.iter().map(|word| fold(word, *locale, *fold_accents).into()));
        }
        (!words.is_empty()).then(|| Dictionary::from_words(words)).transpose()
    }
}
