//! Which words a puzzle gets: those that are named, and those that are chosen at random.

use std::io::{self, IsTerminal};
use std::num::NonZero;
use std::path::Path;

use super::words::{WordSources, entries};
use crate::Result;
use crate::base::error::invalid;
use crate::base::text::excerpt;
use crate::cli::terminal::note;
use crate::play::wordsearch::pool::{Pool, THEMES};
use crate::play::wordsearch::{Word, check_word_count};

/// How many words a theme or a dictionary gives, unless told.
const DEFAULT_COUNT: usize = 15;
const NO_WORDS: &str = "give some words, --from FILE or --theme NAME";

#[derive(clap::Args)]
pub(super) struct Choice {
    #[command(flatten)]
    pub sources: WordSources,
    /// Choose words from a built-in list
    #[arg(long, value_name = "NAME", value_parser = THEMES.map(|(name, _)| name))]
    #[arg(conflicts_with_all = ["from", "dict", "add_words"], help_heading = "Words")]
    theme: Option<String>,
    /// Choose this many words at random [default: all of a file, 15 of a theme or dictionary]
    #[arg(long, value_name = "N", help_heading = "Words")]
    count: Option<NonZero<usize>>,
    /// Hide this word too, but list it only in the key; may be repeated
    #[arg(long, value_name = "WORD", help_heading = "Words")]
    secret: Vec<String>,
}

/// The words that every puzzle has, and how many more each draws from where.
pub(super) struct Supply {
    named: Vec<Word>,
    drawn: Option<(usize, Pool)>,
}

impl Choice {
    /// Reads the lists. Words with more letters than `longest` will not be chosen.
    pub fn supply(&self, longest: Option<usize>) -> Result<Supply> {
        let count = self.count.map_or(DEFAULT_COUNT, NonZero::get);
        check_word_count(count)?;
        let (sources, lengths) = (&self.sources, self.sources.lengths()?);
        let (named, pool) = self.entries()?;
        check_word_count(named.len())?;

        let secrets = entries(&self.secret)?;
        let listed = named.iter().map(|entry| sources.word(entry));
        let secrets: Vec<_> =
            secrets.iter().map(|entry| sources.word(entry).secret(true)).collect();
        let is_secret = |word: &Word| secrets.iter().any(|it| it.spelling() == word.spelling());
        let mut named: Vec<_> = listed.filter(|word| !is_secret(word)).collect();
        named.extend(secrets);
        for word in named.iter().filter(|word| word.text().contains(char::is_numeric)) {
            note(format_args!("{} is hidden as {}", excerpt(word.text()), word.letters()));
        }

        let lengths = *lengths.start()..=longest.unwrap_or(usize::MAX).min(*lengths.end());
        let fold_accents = sources.options.fold_accents;
        Ok(Supply {
            named,
            drawn: pool.map(|entries| (count, Pool { entries, lengths, fold_accents })),
        })
    }

    /// The entries that are named, and those to choose among.
    fn entries(&self) -> Result<(Vec<String>, Option<Vec<String>>)> {
        let (sources, typed) = (&self.sources, self.sources.typed()?);
        let theme = THEMES.iter().find(|(name, _)| self.theme.as_deref() == Some(name));
        if let Some((_, words)) = theme {
            return Ok((typed, Some(words.lines().map(String::from).collect())));
        }
        let listed = match &sources.from {
            Some(_) if sources.names_dictionary() => {
                return Err(invalid!("give --from, or --dict and --add-words, but not both"));
            }
            None if sources.names_dictionary() => {
                let dictionary = sources.options.dictionary()?;
                return Ok((typed, Some(dictionary.words().map(String::from).collect())));
            }
            Some(path) => sources.read(path)?,
            None if !typed.is_empty() && self.count.is_some() => return Ok((vec![], Some(typed))),
            None if !typed.is_empty() || !self.secret.is_empty() => Vec::new(),
            None if !io::stdin().is_terminal() => {
                sources.read(Path::new("-")).map_err(|error| error.at(NO_WORDS))?
            }
            None => return Err(invalid!("{NO_WORDS}")),
        };
        Ok(match self.count {
            Some(_) => (typed, Some(listed)),
            None => ([typed, listed].concat(), None),
        })
    }
}

impl Supply {
    /// The words of the puzzle of `seed`.
    pub fn words(&self, seed: u64) -> Result<Vec<Word>> {
        let drawn = self.drawn.as_ref().map(|(count, pool)| pool.draw(*count, &self.named, seed));
        Ok(self.named.iter().cloned().chain(drawn.transpose()?.into_iter().flatten()).collect())
    }
}
