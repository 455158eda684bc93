//! Reading the words, dice, weights and values that options name.

use super::Options;
use crate::base::error::invalid;
use crate::base::text::localize;
use crate::{
    Dice, Dictionary, DictionaryBuilder, Input, LetterValues, Pattern, Result, Rules, TextFile,
    Weights,
};

impl Options {
    /// Reads the word lists, with a note if entries were skipped.
    pub fn open_dictionary(&self) -> Result<Dictionary> {
        let changes =
            self.drop_names || !self.add_words.is_empty() || !self.remove_words.is_empty();
        if self.dictionary.is_some() && changes {
            return Err(invalid!("a dictionary that is already open cannot gain or lose words")
                .with_remedy("give those options where it is opened"));
        }
        self.dictionary.clone().map_or_else(|| self.words().build(), Ok)
    }

    /// The word lists, and how they are to be read.
    pub fn words(&self) -> DictionaryBuilder {
        let words =
            Dictionary::builder().drop_names(self.drop_names).fold_accents(self.fold_accents);
        let words = words.encoding(self.encoding).locale(self.locale).notes(self.notes.clone());
        let words = if self.dict.is_none() { words.builtin() } else { words };
        let words = self.dict.iter().chain(&self.add_words).fold(words, DictionaryBuilder::file);
        self.remove_words.iter().fold(words, DictionaryBuilder::remove)
    }

    /// The `usual` rules, with all that these options change.
    pub(super) fn rules_over(&self, usual: Rules) -> Result<Rules> {
        let lengths = usual.lengths();
        let values = self.open_values()?.filter(|values| usual.values() != Some(values));
        let rules = values.into_iter().fold(usual, Rules::with_values);
        let rules = self.scoring.iter().cloned().fold(rules, Rules::with_scoring);
        self.bonuses.iter().cloned().try_fold(rules, Rules::with_bonuses)?.with_lengths(
            self.min_length.unwrap_or(*lengths.start()),
            self.max_length.or(Some(*lengths.end())),
        )
    }

    fn open_values(&self) -> Result<Option<LetterValues>> {
        let Some(source) = &self.values else { return Ok(None) };
        let text = source.typed();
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
            "scrabble" => Ok(Weights::scrabble()),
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
        let pattern =
            text.map(|text| Pattern::parse(&localize(text, self.locale), self.size)).transpose();
        let pattern = pattern.map_err(|error| error.at("⟨pattern⟩"))?;
        self.size = pattern.as_ref().map(Pattern::size).or(self.size);
        Ok(pattern)
    }
}
