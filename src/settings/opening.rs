//! Reading the words, dice, weights and values that options name.

use super::Options;
use crate::base::error::invalid;
use crate::base::text::localize;
use crate::{
    Dice, Dictionary, DictionaryBuilder, Input, LetterValues, Locale, Notes, Pattern, Result,
    Rules, TextFile, Weights,
};

impl Options {
    /// Reads the word lists, with a note if entries were skipped.
    pub fn open_dictionary(&self) -> Result<Dictionary> {
        let Some(open) = &self.dictionary else { return self.words().build() };
        if self.drop_names
            || self.stems
            || !self.add_words.is_empty()
            || !self.remove_words.is_empty()
        {
            return Err(invalid!("a dictionary that is already open cannot gain or lose words")
                .with_remedy("give those options where it is opened"));
        }
        self.locale.map_or_else(|| Ok(open.clone()), |locale| open.in_locale(locale))
    }

    /// Whether they have other words than the built-in ones.
    pub(crate) fn names_dictionary(&self) -> bool {
        self.dict.is_some() || !self.add_words.is_empty() || self.dictionary.is_some()
    }

    /// Explains why `words` are not those of the saved result, if that read only Hunspell's stems.
    pub(super) fn refuse_if_saved_with_stems(&self, words: &Dictionary) -> Result<()> {
        let saved = self.usual.as_ref().map(|saved| &saved.dictionary);
        let Some(saved) = saved.filter(|&saved| *saved != words.fingerprint()) else {
            return Ok(());
        };
        let stems = self.words().stems(true).notes(Notes::default());
        let can_be_read_again = stems.inputs().iter().all(Input::is_at_hand);
        if can_be_read_again && stems.build().is_ok_and(|stems| stems.fingerprint() == *saved) {
            return Err(invalid!(Mismatch, "the result was made without Hunspell's affixes")
                .with_value(saved)
                .with_remedy("⟨stems⟩ gives its word list"));
        }
        Ok(())
    }

    /// The word lists, and how they are to be read.
    pub fn words(&self) -> DictionaryBuilder {
        let words =
            Dictionary::builder().drop_names(self.drop_names).fold_accents(self.fold_accents);
        let words = words.stems(self.stems);
        let words = words.encoding(self.encoding).locale(self.locale).notes(self.notes.clone());
        let words = if self.dict.is_none() { words.builtin() } else { words };
        let words = self.dict.iter().chain(&self.add_words).fold(words, DictionaryBuilder::file);
        self.remove_words.iter().fold(words, DictionaryBuilder::remove)
    }

    /// The `usual` rules, with all that these options change.
    pub(super) fn rules_over(&self, usual: Rules) -> Result<Rules> {
        let lengths = usual.lengths();
        let values = self.open_values()?.filter(|values| usual.values() != Some(values));
        let mut moves = usual.moves();
        moves.no_diagonals |= self.no_diagonals;
        moves.wrap |= self.wrap;
        moves.reuse |= self.reuse;
        let rules = values.into_iter().fold(usual.with_moves(moves), Rules::with_values);
        let rules = self.scoring.iter().cloned().fold(rules, Rules::with_scoring);
        self.bonuses.iter().cloned().try_fold(rules, Rules::with_bonuses)?.with_lengths(
            self.min_length.unwrap_or(*lengths.start()),
            self.max_length.or(Some(*lengths.end())),
        )
    }

    fn open_values(&self) -> Result<Option<LetterValues>> {
        let Some(source) = &self.values else { return Ok(None) };
        let text = source.typed();
        if let Some(locale) = self.locale.filter(|_| text.eq_ignore_ascii_case("scrabble")) {
            return locale.values().map(Some);
        }
        if LetterValues::is_spelt_out(text) && !(text.contains('=') && source.is_at_hand()) {
            let values: Result<_> = localize(text, self.locale).parse();
            return values.map(Some).map_err(|error| error.at("⟨values⟩"));
        }
        let others = "scrabble, ruzzle nor a list such as a=1,b=3";
        LetterValues::read(self.existing("values", source, &format!(", {others}"))?).map(Some)
    }

    pub(super) fn open_dice(&self) -> Result<Option<Dice>> {
        let Some(set) = &self.dice else { return Ok(None) };
        let others = " nor one of classic, new, big, master, super-big";
        let read = || Dice::read(self.existing("dice", set, others)?);
        Dice::named(set.typed()).map_or_else(read, Ok).map(Some)
    }

    /// `dictionary` is asked for only if the weights come from it.
    pub(super) fn open_weights<'a>(
        &self,
        dictionary: impl FnOnce() -> Result<&'a Dictionary>,
    ) -> Result<Option<Weights>> {
        let Some(source) = &self.weights else { return Ok(None) };
        let weights = match source.typed() {
            "scrabble" => self.locale.map_or_else(|| Ok(Weights::scrabble()), Locale::weights),
            "dictionary" => Weights::new(dictionary()?.letter_counts()),
            _ => Weights::read(self.existing("weights", source, ", scrabble nor dictionary")?),
        };
        weights.map(Some)
    }

    /// The file that `option` names. If there is none, the error lists the `others` that it takes.
    pub(super) fn existing(&self, option: &str, input: &Input, others: &str) -> Result<TextFile> {
        match input.exists() {
            true => Ok(self.file(input)),
            false => Err(invalid!("⟨{option}⟩ {input}: neither a file{others}").with_value(input)),
        }
    }

    /// Reads the text of a pattern, whose size these options then have, with their rules spelt out.
    pub(crate) fn read_pattern(&mut self, text: Option<&str>) -> Result<Option<Pattern>> {
        *self = self.resolved()?;
        let pattern = text.map(|text| Pattern::parse(text, self.size, self.locale)).transpose();
        let pattern = pattern.map_err(|error| error.at("⟨pattern⟩"))?;
        self.size = pattern.as_ref().map(Pattern::size).or(self.size);
        Ok(pattern)
    }
}
