//! Solving a puzzle's file for the words that a user asked for.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::file::{PuzzleFile, only};
use super::find::Finder;
use super::letter::Letter;
use super::list::Entry;
use super::script::{medial, with_dot};
use super::words::{adopt, for_puzzles, is_common, lengths, typed};
use super::{Grid, Word, Words};
use crate::base::error::{invalid, limit};
use crate::base::text::{capital, counted, has_dotless_i};
use crate::options::{flag, group, option, options};
use crate::{Dictionary, Fingerprint, Input, Options, Result};

/// A grid of one repeated letter can hold billions.
const MAX_OCCURRENCES: usize = 3_000_000;

options! {
    /// The options of `gridlex wordsearch solve`.
    pub struct SolveOptions {
        /// The size, the lengths of words and the word list.
        pub common: Options = group().only(is_common).each(|it| {
            for_puzzles(it, "The size that the grid must have; an unbroken string of letters is cut to it")
        }),
        /// A row a line, with or without spaces or commas between the letters; `-` is standard input.
        pub grid: Option<Input> = option("GRID_FILE").positional().required(),
        /// The words to find.
        pub words: Words = group().only(|it| ["words", "from", "columns", "listed"].contains(&it.name)),
        /// Show the grid with only the letters of the words found.
        pub solution: bool = flag(),
    }
}

impl SolveOptions {
    /// As [`solve`].
    pub fn solve(&self) -> Result<Solution> {
        solve(self.file()?, &self.words, &self.common)
    }

    /// As [`solve_all`].
    pub fn solve_all(&self) -> Result<Vec<Solution>> {
        solve_all(self.file()?, &self.words, &self.common)
    }

    fn file(&self) -> Result<&Input> {
        self.grid.as_ref().ok_or_else(|| invalid!("there is no grid to solve"))
    }
}

/// What was found in a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The grid, as it was read.
    pub grid: Grid,
    /// Every occurrence: of given words in their order, and of a dictionary's the longest first.
    pub found: Vec<Word>,
    /// The given words that do not occur, in upper case.
    pub missing: Vec<String>,
    /// Of the words that were looked for.
    pub dictionary: Fingerprint,
}

/// Finds `words` in the file of a `puzzle` or, if they name none, the words of the dictionary that
/// `options` name. The file is read as by [`Grid::read`].
///
/// ```
/// use gridlex::wordsearch::{Words, solve};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let path = folder.path().join("pets.txt");
/// std::fs::write(&path, "C A T\nX O X\nX X W\n\ncat, cow, dog").unwrap();
/// let mut words = Words::default();
/// words.listed = true;
/// let solution = solve(&path, &words, &gridlex::Options::default())?;
/// assert_eq!(solution.found[1].to_string(), "COW/DRD@(0,0)");
/// assert_eq!(solution.missing, ["DOG"]);
/// # Ok::<(), gridlex::Error>(())
/// ```
pub fn solve(puzzle: impl Into<Input>, words: &Words, options: &Options) -> Result<Solution> {
    let puzzle = puzzle.into();
    only(solve_all(&puzzle, words, options)?, &puzzle.to_string())
}

/// As [`solve`], for each puzzle of a file that may hold several, in order.
pub fn solve_all(
    puzzles: impl Into<Input>,
    words: &Words,
    options: &Options,
) -> Result<Vec<Solution>> {
    let file = options.file(puzzles);
    if file.input.is_stdin() && words.from.as_ref() == Some(&file.input) {
        return Err(invalid!("the grid and the words cannot both come from standard input"));
    }
    let puzzles = PuzzleFile::read(&file, options.size)?;
    let options = &Options { locale: puzzles[0].grid.locale.or(options.locale), ..options.clone() };
    let entries = [typed(&words.words, false)?, words.read(options)?.entries].concat();
    let is_given = !entries.is_empty() || words.from.is_some() || words.listed;
    if is_given && options.names_dictionary() {
        return Err(invalid!("give words to find, or ⟨dict⟩ and ⟨add_words⟩, but not both"));
    }
    if !words.listed {
        match &puzzles[0].listed {
            Ok(listed) if listed.is_empty() => {}
            listed => {
                let count = listed.as_ref().map_or("words".into(), |it| counted(it.len(), "word"));
                options
                    .notes
                    .add(format_args!("{} lists {count}, which ⟨listed⟩ looks for", file.name()));
            }
        }
    }
    let dictionary = (!is_given).then(|| options.open_dictionary()).transpose()?;
    let solve = |PuzzleFile { grid, listed }| {
        let grid = grid.folded(options.fold_accents);
        if let Some(dictionary) = &dictionary {
            return find_all(grid, dictionary, options);
        }
        let mut given: Vec<_> =
            entries.iter().map(Entry::word).map(|it| adopt(it, options)).collect();
        if words.listed {
            let listed: Vec<_> = listed?;
            if listed.is_empty() {
                return Err(invalid!("{}: no words are listed with the grid", file.name())
                    .with_remedy("name the words, or leave out ⟨listed⟩"));
            }
            // A puzzle often lists with accents the words that its grid has without.
            let is_bare = options.fold_accents || grid == grid.clone().folded(true);
            let has_one_i =
                !has_dotless_i(grid.locale) && !grid.letters.contains(&Some(Letter::Plain('ı')));
            let as_in_grid = |word: Word| {
                let word = word.fold_accents(is_bare).locale(options.locale);
                if has_one_i { word.respelt(with_dot) } else { word }
            };
            given.extend(listed.into_iter().map(as_in_grid));
        }
        find_given(grid, &given)
    };
    puzzles.into_iter().map(solve).collect()
}

fn find_all(grid: Grid, dictionary: &Dictionary, options: &Options) -> Result<Solution> {
    let lengths = lengths(options)?;
    let finder = Finder::new(&grid, dictionary);
    let found = (0..grid.size.rows()).flat_map(|row| finder.in_row(row, *lengths.start()));
    let mut found = within_limit(found.filter(|(_, segment)| segment.length <= *lengths.end()))?;
    // Sorted while they are small, and so that the words are then made and read in memory's order.
    found.sort_by_cached_key(|&(id, segment)| (Reverse(segment.length as u32), id));
    let found = found.into_iter().map(|occurrence| finder.word(occurrence)).collect();
    Ok(Solution { grid, found, missing: Vec::new(), dictionary: dictionary.fingerprint() })
}

fn find_given(grid: Grid, given: &[Word]) -> Result<Solution> {
    let spelling = |word: &Word| word.spelling().chars().map(medial).collect::<String>();
    // No grid holds digits, so a word that has some is missing, whatever its letters.
    let has_digits = |word: &Word| word.text().contains(char::is_numeric);
    let sought = || given.iter().zip(0..).filter(|(word, _)| !has_digits(word));
    let dictionary = Dictionary::from_words(given.iter().map(Word::spelling))?;
    let mut places = HashMap::new();
    sought().for_each(|(word, place)| _ = places.entry(spelling(word)).or_insert(place));

    let mut found = within_limit(grid.find(&dictionary, 1))?;
    found.retain(|word| places.contains_key(&spelling(word)));
    found.sort_by_cached_key(|word| places[&spelling(word)]);
    found.iter().for_each(|word| _ = places.remove(&spelling(word)));
    let missing = |word: &Word| match has_digits(word) {
        true => Some(word.text().chars().filter(|c| c.is_alphanumeric()).map(capital).collect()),
        false => places.remove(&spelling(word)).map(|_: usize| word.letters()),
    };
    let missing = given.iter().filter_map(missing).collect();
    let dictionary = Fingerprint { locale: grid.locale, ..dictionary.fingerprint() };
    Ok(Solution { grid, found, missing, dictionary })
}

fn within_limit<T>(found: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let found: Vec<_> = found.take(MAX_OCCURRENCES + 1).collect();
    if found.len() > MAX_OCCURRENCES {
        return Err(limit!(
            found.len(),
            MAX_OCCURRENCES,
            "over the limit of 3,000,000 occurrences"
        )
        .with_remedy("look for fewer or longer words"));
    }
    Ok(found)
}
