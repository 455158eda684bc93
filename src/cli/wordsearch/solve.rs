//! `gridlex wordsearch solve`

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::words::WordSources;
use crate::base::error::{invalid, limit};
use crate::base::store::json::Document;
use crate::cli::terminal::{self, note, print};
use crate::play::wordsearch::{Grid, Word};
use crate::report::puzzle::{Entry, text};
use crate::{Dictionary, Fingerprint, Result, Size};

/// A grid of one repeated letter can hold billions.
const MAX_OCCURRENCES: usize = 3_000_000;

/// Find the given words in a grid, or else all the dictionary's words
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex wordsearch solve grid.txt zebra snake 'sea lion'
  gridlex wordsearch solve grid.txt --from words.txt --json
  gridlex wordsearch solve grid.txt --min-length 6")]
pub(super) struct Args {
    /// A row a line, with or without spaces or commas between the letters; - is standard input
    grid_file: PathBuf,
    /// The size that the grid must have; an unbroken string of letters is cut to it
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// Show the grid with only the letters of the words found
    #[arg(long, conflicts_with = "json")]
    solution: bool,
    /// Print JSON in place of text
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    sources: WordSources,
}

#[derive(Serialize)]
struct Solved {
    config: Config,
    words: Vec<Entry>,
    missing: Vec<String>,
}

#[derive(Serialize)]
struct Config {
    size: Size,
    dictionary: Fingerprint,
}

impl Document for Solved {
    const FORMAT: &'static str = "gridlex-wordsearch-solve";
}

/// What a search of the grid gave.
struct Findings {
    dictionary: Dictionary,
    found: Vec<Word>,
    missing: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let stdin = Path::new("-");
        if self.grid_file == stdin && self.sources.from.as_deref() == Some(stdin) {
            return Err(invalid!("the grid and the words cannot both come from standard input"));
        }
        let grid = Grid::read(&self.grid_file, self.size)?;
        let grid = if self.sources.options.fold_accents { grid.without_accents() } else { grid };
        let mut entries = self.sources.typed()?;
        let Findings { dictionary, found, missing } = match &self.sources.from {
            None if entries.is_empty() => self.find_all(&grid)?,
            from => {
                entries.extend(from.as_ref().map_or(Ok(vec![]), |path| self.sources.read(path))?);
                self.find_given(&grid, entries)?
            }
        };
        if self.json {
            let config = Config { size: grid.size(), dictionary: dictionary.fingerprint() };
            let words = found.iter().map(Entry::from).collect();
            return print(Solved { config, words, missing }.to_json_line());
        }
        let mut output = self.picture(&grid, &found).map_or(String::new(), |grid| grid + "\n");
        output.extend(found.iter().map(|word| format!("{word}\n")));
        match missing.is_empty() {
            true if found.is_empty() => note("no word was found"),
            true => {}
            false => output += &format!("Missing: {}\n", missing.join(", ")),
        }
        print(output)
    }

    /// The dictionary's words, longest first.
    fn find_all(&self, grid: &Grid) -> Result<Findings> {
        let (lengths, dictionary) = (self.sources.lengths()?, self.sources.options.dictionary()?);
        let length = Word::length;
        let found = grid.find_numbered(&dictionary, *lengths.start());
        let mut found = within_limit(found.filter(|(_, word)| length(word) <= *lengths.end()))?;
        found.sort_by_cached_key(|(id, word)| (Reverse(length(word)), *id));
        let found = found.into_iter().map(|(_, word)| word).collect();
        Ok(Findings { dictionary, found, missing: Vec::new() })
    }

    /// The user's words, in the user's order.
    fn find_given(&self, grid: &Grid, mut entries: Vec<String>) -> Result<Findings> {
        if self.sources.names_dictionary() {
            return Err(invalid!("give words to find, or --dict and --add-words, but not both"));
        }
        entries.iter_mut().for_each(|entry| *entry = self.sources.word(entry).spelling());
        let dictionary = Dictionary::from_words(&entries)?;
        // In reverse, so that a repeated word keeps its first place.
        let places: HashMap<_, _> =
            entries.iter().enumerate().rev().map(|(place, entry)| (&entry[..], place)).collect();
        let mut found = within_limit(grid.find(&dictionary, 1))?;
        found.sort_by_cached_key(|word| places.get(word.text()));

        let mut unseen = places;
        found.iter().for_each(|word| _ = unseen.remove(word.text()));
        let missing = entries.iter().filter(|entry| unseen.remove(&entry[..]).is_some());
        let missing = missing.map(|entry| Word::new(entry).letters()).collect();
        Ok(Findings { dictionary, found, missing })
    }

    /// The grid, if it was asked for or a person is watching and it fits the screen.
    fn picture(&self, grid: &Grid, found: &[Word]) -> Option<String> {
        let is_watched =
            io::stdout().is_terminal() && 2 * grid.size().cols() <= terminal::width() + 1;
        if is_watched && terminal::has_colour() && !self.solution {
            return Some(text::lit(grid, found));
        }
        (is_watched || self.solution).then(|| grid.keeping(found).puzzle())
    }
}

fn within_limit<T>(found: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let found: Vec<_> = found.take(MAX_OCCURRENCES + 1).collect();
    if found.len() > MAX_OCCURRENCES {
        return Err(limit!(
            found.len(),
            MAX_OCCURRENCES,
            "over the limit of 3,000,000 occurrences; look for fewer or longer words"
        ));
    }
    Ok(found)
}
