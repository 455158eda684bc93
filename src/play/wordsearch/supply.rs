//! Which words each puzzle gets: those that are named, and those that are chosen at random.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::list::{Entry, List};
use super::making::check_word_count;
use super::words::{GIVE_WORDS, adopt, lengths, typed, without_removed};
use super::{Word, Words};
use crate::base::error::invalid;
use crate::base::random::Random;
use crate::base::text::{self, counted, excerpt, grouped};
use crate::words::vocabulary::may_be_offered;
use crate::{Error, Options, Result};

/// How many words a theme or a dictionary gives, unless told.
const DEFAULT_COUNT: usize = 15;

/// The words that every puzzle has, and what each chooses more from.
pub(super) struct Supply<'a> {
    request: &'a Words,
    options: &'a Options,
    named: Vec<Word>,
    candidates: Option<Vec<Entry>>,
    lengths: RangeInclusive<usize>,
    /// That of the file.
    pub title: Option<String>,
}

impl<'a> Supply<'a> {
    /// Reads the lists. Words with more letters than `longest` will not be chosen.
    pub fn new(request: &'a Words, options: &'a Options, longest: Option<usize>) -> Result<Self> {
        check_word_count(request.count.unwrap_or(0))?;
        let (min, max) = lengths(options)?.into_inner();
        let List { entries: listed, title } = request.read(options)?;
        let (named, candidates) = entries(request, listed, options)?;
        check_word_count(named.len())?;
        let lengths = min..=max.min(longest.unwrap_or(max));
        let mut supply = Self { request, options, named: Vec::new(), candidates, lengths, title };
        supply.name(&named, &typed(&request.secret, false)?)?;
        let mut entries = named.iter().chain(supply.candidates.iter().flatten());
        if !text::has_dotless_i(options.locale)
            && entries.any(|entry| entry.text.contains(['ı', 'İ']))
        {
            options.notes.add("ı and i are both hidden as I; ⟨locale tr⟩ or az tells them apart");
        }
        Ok(supply)
    }

    /// A word that is both listed and secret is secret.
    fn name(&mut self, listed: &[Entry], secrets: &[Entry]) -> Result<()> {
        let secrets: Vec<_> =
            secrets.iter().map(|it| self.word(it, true)).collect::<Result<_>>()?;
        let secret_spellings: HashSet<_> = secrets.iter().map(Word::spelling).collect();
        let mut first_with = HashMap::new();
        for entry in listed {
            let word = self.word(entry, false)?;
            let first: &Entry = first_with.entry(word.spelling()).or_insert(entry);
            let lower =
                |entry: &Entry| text::normalize_in(&entry.text, self.options.locale).into_owned();
            if lower(first) != lower(entry) || first.clue != entry.clue {
                let (first, second, letters) =
                    (excerpt(&first.text), excerpt(&entry.text), word.letters());
                let error = invalid!("{first} and {second} would both be hidden as {letters}");
                return Err(self.at(entry, error.with_remedy("leave one of them out")));
            }
            if !secret_spellings.contains(&word.spelling()) {
                self.named.push(word);
            }
        }
        self.named.extend(secrets);
        Ok(())
    }

    /// The word that `entry` hides, unless the puzzle would not be the one that was meant.
    fn word(&self, entry: &Entry, is_secret: bool) -> Result<Word> {
        let (hidden, text) = (self.hidden(entry), excerpt(&entry.text));
        if hidden.text().contains(char::is_numeric) {
            let error =
                invalid!("{text} has digits, which a grid cannot hold").with_value(&entry.text);
            return Err(
                self.at(entry, error.with_remedy("spell them out, or put them in brackets"))
            );
        }
        let word =
            adopt(Word::new(&entry.text), self.options).written(hidden.split()).secret(is_secret);
        match entry.clue.as_deref().map(str::trim) {
            _ if is_secret || !self.request.clues => Ok(word),
            None | Some("") => {
                Err(self.at(entry, invalid!("{text} has no clue").with_remedy(CLUES)))
            }
            Some(clue) => Ok(word.with_clue(clue)),
        }
    }

    fn hidden(&self, entry: &Entry) -> Word {
        adopt(entry.word(), self.options).disguised()
    }

    fn at(&self, entry: &Entry, error: Error) -> Error {
        match &self.request.from {
            Some(path) if entry.line > 0 => {
                error.at(format_args!("{}, line {}", self.options.file(path).name(), entry.line))
            }
            _ => error,
        }
    }

    /// The words of the puzzle of `seed`. Those that are chosen come last, in alphabetical order.
    pub fn words(&self, seed: u64) -> Result<Vec<Word>> {
        let Some(candidates) = &self.candidates else { return Ok(self.named.clone()) };
        let count = self.request.count.unwrap_or(DEFAULT_COUNT);
        let mut order: Vec<_> = (0..candidates.len() as u32).collect();
        Random::new(seed, 2).shuffle(&mut order);
        let mut seen: HashSet<_> = self.named.iter().map(Word::spelling).collect();
        let is_taken = |entry: &&Entry| {
            let hidden = self.hidden(entry);
            self.suits(&hidden) && seen.insert(hidden.spelling())
        };
        let chosen =
            order.into_iter().map(|at| &candidates[at as usize]).filter(is_taken).take(count);
        let mut chosen: Vec<_> =
            chosen.map(|entry| self.word(entry, false)).collect::<Result<_>>()?;
        if chosen.len() < count {
            return Err(invalid!(
                "cannot choose {}: the list has {} of {} to {} letters",
                counted(count, "word"),
                grouped(chosen.len()),
                self.lengths.start(),
                self.lengths.end()
            ));
        }
        chosen.sort_by_cached_key(|word| text::fold_accents(&word.spelling()).into_owned());
        Ok([self.named.clone(), chosen].concat())
    }

    /// Offensive and sexual entries are never chosen, nor those with apostrophes, digits or symbols.
    fn suits(&self, word: &Word) -> bool {
        let text = text::spelling(word.text(), self.options.locale, false);
        let is_fit = |part: &str| may_be_offered(part, self.options.locale);
        let is_plain = |part: &str| part.chars().all(text::is_letter) && is_fit(part);
        self.lengths.contains(&word.length())
            && text.split([' ', '-']).all(is_plain)
            && is_fit(&word.spelling())
    }
}

const CLUES: &str = "write `word: clue`, or give a table a column named clue";

/// The entries that are named, and those to choose among.
fn entries(
    request: &Words,
    listed: Vec<Entry>,
    options: &Options,
) -> Result<(Vec<Entry>, Option<Vec<Entry>>)> {
    let typed = typed(&request.words, request.clues)?;
    let of_words =
        |words: &mut dyn Iterator<Item = &str>| words.map(|it| Entry::new(it, 0)).collect();
    match (request.theme, &request.from, options.names_dictionary()) {
        _ if request.is_empty(options) => {
            Err(invalid!("there are no words to hide").with_remedy(GIVE_WORDS))
        }
        (Some(theme), None, false) => {
            Ok((typed, Some(without_removed(of_words(&mut theme.words()), options)?)))
        }
        (None, None, true) => Ok((typed, Some(of_words(&mut options.open_dictionary()?.words())))),
        (None, None, false) if request.count.is_some() => Ok((Vec::new(), Some(typed))),
        (None, _, false) if request.count.is_some() => Ok((typed, Some(listed))),
        (None, _, false) => Ok(([typed, listed].concat(), None)),
        _ => Err(invalid!("give ⟨from⟩, ⟨theme⟩, or ⟨dict⟩ and ⟨add_words⟩, but only one of them")),
    }
}
