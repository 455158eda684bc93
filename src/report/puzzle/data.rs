//! Puzzles for programs and spreadsheets: JSON and CSV.

use serde::Serialize;

use super::{Booklet, Puzzle};
use crate::Size;
use crate::base::store::json::{Document, seed};
use crate::play::wordsearch::{Orientation, Word};
use crate::report::markup::escape_formula;

/// A placed word in JSON.
#[derive(Serialize)]
pub(crate) struct Entry {
    word: String,
    orientation: Option<Orientation>,
    row: usize,
    col: usize,
}

impl From<&Word> for Entry {
    fn from(word: &Word) -> Self {
        let at = word.location().unwrap_or_default();
        Self { word: word.letters(), orientation: word.orientation(), row: at.row(), col: at.col() }
    }
}

#[derive(Serialize)]
struct Hidden<'a> {
    #[serde(flatten)]
    entry: Entry,
    text: &'a str,
    secret: bool,
}

#[derive(Serialize)]
struct Body<'a> {
    grid: Vec<String>,
    words: Vec<Hidden<'a>>,
}

impl<'a> From<&'a Puzzle> for Body<'a> {
    fn from(Puzzle { grid, .. }: &'a Puzzle) -> Self {
        let hidden = |word: &'a Word| Hidden {
            entry: word.into(),
            text: word.text(),
            secret: word.is_secret(),
        };
        Self { grid: grid.rows().collect(), words: grid.words().iter().map(hidden).collect() }
    }
}

/// The first puzzle is at the top level however many there are, so that one script reads any run.
#[derive(Serialize)]
struct Made<'a> {
    config: Config<'a>,
    #[serde(flatten)]
    first: Body<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<Vec<Body<'a>>>,
}

#[derive(Serialize)]
struct Config<'a> {
    #[serde(with = "seed")]
    seed: u64,
    size: Size,
    directions: &'a [Orientation],
    title: Option<&'a str>,
}

impl Document for Made<'_> {
    const FORMAT: &'static str = "gridlex-wordsearch-make";
}

pub(super) fn json(booklet: &Booklet) -> String {
    let Booklet { puzzles, directions, title, .. } = booklet;
    let first = &puzzles[0];
    let config =
        Config { seed: first.seed, size: first.grid.size(), directions, title: title.as_deref() };
    let puzzles = (puzzles.len() > 1).then(|| puzzles.iter().map(Body::from).collect());
    Made { config, first: first.into(), puzzles }.to_json_line()
}

/// The blocks of the text form, with a letter a cell and an empty row between them.
pub(super) fn csv(booklet: &Booklet) -> Vec<u8> {
    let row = |text: &str| vec![text.to_owned()];
    let cells = |letters| booklet.cased(letters).chars().map(String::from).collect();
    let place = |word: &Word| {
        let Entry { word, orientation, row, col } = word.into();
        let orientation = orientation.map(|way| way.to_string()).unwrap_or_default();
        vec![word, orientation, row.to_string(), col.to_string()]
    };
    let mut blocks: Vec<Vec<Vec<String>>> = Vec::new();
    for (heading, puzzle @ Puzzle { grid, .. }) in booklet.headed() {
        let mut push = |heading, rows: &mut dyn Iterator<Item = _>| {
            blocks.push(Option::into_iter(heading).chain(rows).collect());
        };
        push(booklet.has_headings().then(|| row(&heading)), &mut grid.rows().map(cells));
        push(Some(row("Words:")), &mut grid.listed().map(|word| row(word.text())));
        push(None, &mut puzzle.hints(|way| way.to_string()).iter().map(|hint| row(hint)));
        if booklet.key {
            let header = ["Key:", "orientation", "row", "col"].map(String::from);
            push(Some(header.into()), &mut grid.words().iter().map(place));
        }
        if booklet.solution {
            push(Some(row("Solution:")), &mut grid.keeping(grid.words()).rows().map(cells));
        }
    }
    write_csv(&blocks.join(&row(""))).expect("writing to memory cannot fail")
}

fn write_csv(rows: &[Vec<String>]) -> csv::Result<Vec<u8>> {
    // Without a byte-order mark, Excel takes UTF-8 for the local code page.
    let is_ascii = rows.iter().flatten().all(|field| field.is_ascii());
    let mut bytes = Vec::from(if is_ascii { "" } else { "\u{feff}" });
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(&mut bytes);
    for row in rows {
        writer.write_record(row.iter().map(|field| escape_formula(field)))?;
    }
    writer.flush()?;
    drop(writer);
    Ok(bytes)
}
