//! Reading a puzzle as `wordsearch make` saves it, whatever its title, words and clues look like.

use std::io::Read;

use serde::Deserialize;

use super::row::{Letters, grid_of};
use super::{PuzzleFile, word_of};
use crate::base::error::invalid;
use crate::base::text::{Line, Lines, SEPARATORS};
use crate::play::wordsearch::{Grid, Orientation, Word};
use crate::{Locale, Result};

/// A line less what CSV puts round it.
fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c))
}

/// Whether it is the line that every saved puzzle has: `Directions: HR, VD`.
fn names_directions(line: &str) -> bool {
    let list = bare(line).strip_prefix("Directions: ");
    list.is_some_and(|list| list.split(',').all(|name| name.trim().parse::<Orientation>().is_ok()))
}

/// Text or CSV. Blank lines part the title, the grid, the list, the directions and the key.
/// None if it was not saved so.
pub(super) fn of_text(source: &Lines, lines: &[Line]) -> Option<Result<Vec<PuzzleFile>>> {
    let blocks = lines.split(|line| bare(&line.text).is_empty()).filter(|block| !block.is_empty());
    let blocks: Vec<_> = blocks.collect();
    let is_end = |&at: &usize| blocks[at].last().is_some_and(|it| names_directions(&it.text));
    let mut puzzles = Vec::new();
    for end in (1..blocks.len()).filter(is_end) {
        let (above, below) = blocks.split_at(end);
        match puzzle(above, below, puzzles.is_empty(), source.locale()) {
            Some(puzzle) => puzzles.push(puzzle),
            None if puzzles.is_empty() => return None,
            None => {
                return Some(Err(invalid!("the puzzle that ends here has no even grid")
                    .at(source.place(below[0][0].number))));
            }
        }
    }
    (!puzzles.is_empty()).then_some(Ok(puzzles))
}

/// The puzzle whose directions lie between the blocks `above` and `below`.
fn puzzle(
    above: &[&[Line]],
    below: &[&[Line]],
    is_first: bool,
    locale: Option<Locale>,
) -> Option<PuzzleFile> {
    let stated = |line: &Line| bare(&line.text).strip_prefix("Locale: ")?.parse().ok();
    let locale = below[0].iter().find_map(stated).or(locale);
    // The key of a CSV has English headings in every language.
    let is_headed = |block: &[Line], key| {
        let mut headings =
            locale.into_iter().chain([Locale::english()]).map(|it| it.label(key, &[]));
        block.len() > 1 && headings.any(|heading| bare(&block[0].text).starts_with(&heading))
    };
    let (above, list) = match above {
        [above @ .., list] if is_headed(list, "words") => (above, &list[1..]),
        [above @ .., clues] if is_headed(clues, "clues") => (above, &[][..]),
        _ => (above, &[][..]),
    };
    let rows = above.last().filter(|_| !is_first || above.len() <= 2)?;
    let rows: Vec<_> = rows
        .iter()
        .map(|line| Some(Letters::of(&line.text, locale)?.cells))
        .collect::<Option<_>>()?;

    let in_key =
        |line: &Line| Word::new(line.text.split(['/', ',', ';', '\t']).next().unwrap_or_default());
    let listed = match below.get(1).filter(|block| is_headed(block, "answers")) {
        Some(key) => key[1..].iter().map(in_key).collect(),
        None => list.iter().map(|line| word_of(&line.text)).collect(),
    };
    Some(PuzzleFile { grid: Grid { locale, ..grid_of(&rows).ok()? }, listed: Ok(listed) })
}

#[derive(Deserialize)]
struct Json {
    #[serde(default)]
    config: Config,
    grid: Vec<String>,
    /// The first release had a cell for each character of `grid`.
    cells: Option<Vec<Vec<String>>>,
    #[serde(default)]
    words: Vec<JsonWord>,
    /// All of them, if there are several.
    puzzles: Option<Vec<Json>>,
}

#[derive(Default, Deserialize)]
struct Config {
    locale: Option<Locale>,
}

#[derive(Deserialize)]
struct JsonWord {
    word: String,
}

pub(super) fn of_json(source: impl Read) -> Result<Vec<PuzzleFile>> {
    let mut puzzles = Vec::new();
    for json in serde_json::Deserializer::from_reader(source).into_iter::<Json>() {
        let mut json =
            json.map_err(|error| invalid!("not the JSON of `wordsearch make`: {error}"))?;
        let locale = json.config.locale;
        for puzzle in json.puzzles.take().filter(|all| !all.is_empty()).unwrap_or(vec![json]) {
            puzzles.push(puzzle.read(locale)?);
        }
    }
    Ok(puzzles)
}

impl Json {
    fn read(self, locale: Option<Locale>) -> Result<PuzzleFile> {
        let by_characters = |row: &String| row.chars().map(String::from).collect();
        let cells = self.cells.unwrap_or_else(|| self.grid.iter().map(by_characters).collect());
        let row = |(cells, number): (&Vec<String>, usize)| {
            let row =
                Letters::of(&cells.join(" "), locale).filter(|row| row.cells.len() == cells.len());
            Ok(row.ok_or_else(|| invalid!("row {number} has a cell that is not one letter"))?.cells)
        };
        let grid = grid_of(&cells.iter().zip(1..).map(row).collect::<Result<Vec<_>>>()?)?;
        let listed = Ok(self.words.into_iter().map(|it| Word::new(it.word)).collect());
        Ok(PuzzleFile { grid: Grid { locale, ..grid }, listed })
    }
}
