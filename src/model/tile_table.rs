//! Tables with a number for each tile, in the forms that people type and save.

use crate::base::error::invalid;
use crate::base::text::{
    Fit, Lines, Names, Row, SEPARATORS, Table, excerpt, is_capitalised, is_letter, normalize,
};
use crate::{Result, Tile};

const MAX_MEBIBYTES: u64 = 1;
const TILES: &[&str] = &["letter", "tile", "character", "char"];

pub(super) const WEIGHTS: Names = Names {
    noun: "weight",
    columns: &[TILES, &["weight", "frequency", "freq", "probability", "percent", "count"]],
    could_be_data: false,
};
pub(super) const VALUES: Names =
    Names { noun: "value", columns: &[TILES, &["value", "point", "score"]], could_be_data: false };

/// A line's tile, and its number as it was written.
pub(super) struct Entry {
    pub line: usize,
    pub tile: Tile,
    pub number: String,
}

/// The entries between any titles or header and any total, and the table that they were in.
pub(super) fn read<'a>(lines: Lines<'a>, names: &'static Names) -> Result<(Vec<Entry>, Table<'a>)> {
    let mut table = Table::new(lines.at_most(MAX_MEBIBYTES), names);
    let sample = table.sample(100);
    table.pass_head(&sample, &fit)?;
    let rows: Vec<_> = table.by_ref().collect::<Result<_>>()?;
    let entry =
        |row: &Row| Entry::of(row, names.noun).map_err(|it| it.at(table.lines.place(row.number)));
    let mut entries: Vec<_> = rows.iter().map(entry).collect::<Result<_>>()?;
    if let (Some(row), [above @ .., last]) = (rows.last(), &entries[..])
        && is_total(&table.lines, row, last, above)?
    {
        table.lines.note(row.number, "this is taken as a row of totals");
        entries.pop();
    }
    Ok((entries, table))
}

/// Whether the `last` entry, on `row`, is a word in any language beside the sum of those `above`.
fn is_total(lines: &Lines, row: &Row, last: &Entry, above: &[Entry]) -> Result<bool> {
    let length = |entry: &Entry| entry.tile.as_str().chars().count();
    if above.is_empty()
        || row.text.contains('[')
        || above.iter().any(|it| length(it) >= length(last).max(3))
    {
        return Ok(false);
    }
    let rough = |it: &Entry| {
        it.number.trim_end_matches(['%', ' ']).replace(',', ".").parse().unwrap_or(f64::NAN)
    };
    // Percentages are rounded.
    let is_sum = (above.iter().map(rough).sum::<f64>() / rough(last) - 1.0).abs() < 0.01;
    match (length(last), is_capitalised(&row.text), is_sum) {
        (5.., _, true) | (3.., true, true) => Ok(true),
        (5.., _, _) | (4, true, _) | (3.., _, true) => Err(lines.doubt(
            row.number,
            "a tile or a total",
            "put a tile in brackets, or take the row out",
        )),
        _ => Ok(false),
    }
}

/// Whether `row` is an entry, or a title or header. A letter and one more field are always an
/// entry, so that a bad number is reported and not skipped.
fn fit(row: &Row, _: &[Row]) -> Fit {
    let parts: Vec<_> = row.text.split(is_gap).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [tile, _] if tile.chars().count() <= 2 => Fit::Surely,
        _ if Entry::of(row, "").is_err() => Fit::Never,
        // Such as `Table 1`.
        [word, _] if word.chars().count() > 3 && row.filled().count() == 1 => Fit::Possibly,
        _ => Fit::Surely,
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c) || ":=|\"".contains(c)
}

impl Entry {
    pub fn of(row: &Row, noun: &str) -> Result<Self> {
        let joined = row.is_named.then(|| row.fields().collect::<Vec<_>>().join(" "));
        let text = joined.as_ref().unwrap_or(&row.text).trim_matches(is_gap);
        let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
        // The bar of an either-or tile is no gap.
        let bracket = text.find(']').filter(|_| text.starts_with('['));
        let parts = match (&row.filled().collect::<Vec<_>>()[..], bracket) {
            (&[tile, number, ref remarks @ ..], _) if !has_digit(tile) => Some((tile, number))
                .filter(|_| {
                    remarks
                        .iter()
                        .all(|it| it.contains(is_letter) && !it.starts_with(char::is_numeric))
                }),
            (_, Some(bracket)) => Some(text.split_at(bracket + 1)),
            // `uniq -c` puts the count first.
            _ if text.starts_with(char::is_numeric) => {
                text.rsplit_once(is_gap).map(|(number, tile)| (tile, number))
            }
            _ => text.split_once(is_gap),
        };
        let refusal =
            || invalid!("{} is not a tile and its {noun}", excerpt(text)).with_value(text);
        let (tile, number) = parts.filter(|(_, number)| has_digit(number)).ok_or_else(refusal)?;
        let tile = Tile::parse_token(&normalize(tile.trim_matches(is_gap)))?;
        Ok(Self { line: row.number, tile, number: number.trim_matches(is_gap).into() })
    }
}
