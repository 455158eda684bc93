//! Reading a puzzle as `wordsearch make` saves it, whatever its title, words and clues look like.

use std::io::Read;

use serde::Deserialize;

use super::row::{Row, grid_of};
use super::{PuzzleFile, word_of};
use crate::base::error::invalid;
use crate::base::text::{Line, SEPARATORS, fields};
use crate::play::wordsearch::{Grid, Orientation, Word};
use crate::{Locale, Result, Size};

/// A line less what CSV puts round it.
fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c))
}

/// Whether it is the line that every saved puzzle has: `Directions: HR, VD`.
pub(super) fn names_directions(line: &str) -> bool {
    let list = bare(line).strip_prefix("Directions: ");
    list.is_some_and(|list| fields(list).all(|name| name.parse::<Orientation>().is_ok()))
}

/// Text or CSV. Blank lines part the title, the grid, the list, the directions and the key.
pub(super) fn of_text(lines: &[Line], locale: Option<Locale>) -> Option<PuzzleFile> {
    let blocks = lines.split(|line| bare(&line.text).is_empty()).filter(|block| !block.is_empty());
    let blocks: Vec<_> = blocks.collect();
    let ends_puzzle = |block: &&[Line]| block.last().is_some_and(|it| names_directions(&it.text));
    let (above, below) = blocks.split_at(1 + blocks.iter().skip(1).position(ends_puzzle)?);
    let is_headed =
        |block: &[Line], heading| block.len() > 1 && bare(&block[0].text).starts_with(heading);
    let (above, list) = match above {
        [above @ .., list] if is_headed(list, "Words:") => (above, &list[1..]),
        [above @ .., clues] if is_headed(clues, "Clues:") => (above, &[][..]),
        _ => (above, &[][..]),
    };
    let stated = |line: &Line| bare(&line.text).strip_prefix("Locale: ")?.parse().ok();
    let locale = below[0].iter().find_map(stated).or(locale);
    let ([rows] | [_, rows]) = above else { return None };
    let rows: Vec<_> =
        rows.iter().map(|line| Some(Row::of(&line.text, locale)?.cells)).collect::<Option<_>>()?;

    let in_key =
        |line: &Line| Word::new(line.text.split(['/', ',', ';', '\t']).next().unwrap_or_default());
    let listed = match below.get(1).filter(|block| is_headed(block, "Key:")) {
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
}

#[derive(Default, Deserialize)]
struct Config {
    locale: Option<Locale>,
}

#[derive(Deserialize)]
struct JsonWord {
    word: String,
}

/// The first puzzle in JSON, from the file called `name`.
pub(super) fn of_json(
    source: &mut dyn Read,
    name: String,
    size: Option<Size>,
) -> Result<PuzzleFile> {
    let read = || {
        let Json { config: Config { locale }, grid, cells, words } =
            serde_json::from_reader(source)
                .map_err(|error| invalid!("not the JSON of `wordsearch make`: {error}"))?;
        let by_characters = |row: &String| row.chars().map(String::from).collect();
        let cells = cells.unwrap_or_else(|| grid.iter().map(by_characters).collect());
        let row = |(cells, number): (&Vec<String>, usize)| {
            let row =
                Row::of(&cells.join(" "), locale).filter(|row| row.cells.len() == cells.len());
            Ok(row.ok_or_else(|| invalid!("row {number} has a cell that is not one letter"))?.cells)
        };
        let grid = grid_of(&cells.iter().zip(1..).map(row).collect::<Result<Vec<_>>>()?)?;
        let listed = Ok(words.into_iter().map(|it| Word::new(it.word)).collect());
        PuzzleFile { grid: Grid { locale, ..grid }, listed }.of_size(size)
    };
    read().map_err(|error| error.at(name))
}
