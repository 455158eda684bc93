//! Reading weights in the forms that people type and save. `docs/boards.md` lists them.

use std::collections::BTreeMap;

use super::{Weights, check_weight};
use crate::base::error::invalid;
use crate::base::text::{Fit, Line, Lines, SEPARATORS, excerpt, normalize};
use crate::{Result, Tile};

const MAX_MEBIBYTES: u64 = 1;

/// A line's tile, and its weight as it was written.
struct Row<'a> {
    line: usize,
    tile: Tile,
    weight: &'a str,
}

impl Weights {
    pub(crate) fn from_lines(source: Lines) -> Result<Self> {
        let mut source = source.at_most(MAX_MEBIBYTES);
        let lines: Vec<_> = source.by_ref().collect::<Result<_>>()?;
        let rows = lines[source.titles(&lines, "weight", &fit)?..].iter();
        let rows =
            rows.map(|line| Row::of(line).map_err(|error| error.at(source.place(line.number))));
        let rows: Vec<_> = rows.collect::<Result<_>>()?;

        let has_decimal_commas = has_decimal_commas(&rows).map_err(|line| {
            source.doubt(line, "a fraction or thousands", "write the number without its comma")
        })?;
        let mut weights = BTreeMap::new();
        for Row { line, tile, weight } in &rows {
            let here = |error: crate::Error| error.at(source.place(*line));
            let number = number(weight, has_decimal_commas)
                .ok_or_else(|| invalid!("{} is not a weight", excerpt(weight)).with_value(weight));
            if weights.insert(*tile, number.and_then(check_weight).map_err(here)?).is_some() {
                return Err(here(invalid!("{tile} has a weight already").with_value(tile)));
            }
        }
        let place = rows.last().map_or(source.name().into(), |row| source.place(row.line));
        Self::new(weights).map_err(|error| error.at(place))
    }
}

/// A header is to the rows as a title is. A letter and one thing more are a row, however bad.
fn fit(line: &Line, _: &[Line]) -> Fit {
    let parts: Vec<_> = line.text.split(is_gap).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [tile, _] if tile.chars().count() <= 2 => Fit::Surely,
        _ if Row::of(line).is_ok() => Fit::Surely,
        _ => Fit::Never,
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c) || ":=|\"".contains(c)
}

impl<'a> Row<'a> {
    fn of(line: &'a Line) -> Result<Self> {
        let text = line.text.trim_matches(is_gap);
        // `uniq -c` puts the count first.
        let parts = match text.starts_with(|c: char| c.is_ascii_digit()) {
            true => text.rsplit_once(is_gap).map(|(weight, tile)| (tile, weight)),
            false => text.split_once(is_gap),
        };
        let refusal =
            || invalid!("{} is not a tile and its weight", excerpt(text)).with_value(text);
        let (tile, weight) = parts.ok_or_else(refusal)?;
        let weight = weight.trim_matches(is_gap);
        // Where commas part the columns, a bare one in the weight starts a third.
        let has_third = weight.contains(',') && text.contains(&format!("{tile},{weight}"));
        if has_third || !weight.contains(|c: char| c.is_ascii_digit()) {
            return Err(refusal());
        }
        Ok(Self { line: line.number, tile: Tile::parse_token(&normalize(tile))?, weight })
    }
}

/// Whether commas in the weights mark fractions, and not thousands; or the line that leaves it open.
fn has_decimal_commas(rows: &[Row]) -> Result<bool, usize> {
    let Some(first) = rows.iter().find(|row| row.weight.contains(',')) else { return Ok(false) };
    let is_decimal = |row: &Row| {
        row.weight.rsplit_once(',').is_some_and(|(whole, rest)| {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            digits != 3 || whole.starts_with('0') || (whole.len() > 3 && !whole.contains(','))
        })
    };
    let commas = |row: &Row| row.weight.matches(',').count();
    if rows.iter().any(is_decimal) {
        Ok(true)
    } else if rows.iter().any(|row| commas(row) > 1 || row.weight.contains('.')) {
        Ok(false)
    } else if rows.iter().all(|row| commas(row) == 1) {
        // Both readings give the same chances.
        Ok(true)
    } else {
        Err(first.line)
    }
}

/// Reads `12`, `12.7`, `1e-3`, `12.7%` or `1/8`.
fn number(text: &str, has_decimal_commas: bool) -> Option<f64> {
    let plain = text.replace(',', if has_decimal_commas { "." } else { "" }).replace('−', "-");
    let (plain, exponent) =
        plain.strip_suffix('%').map_or((&*plain, ""), |it| (it.trim_end(), "e-2"));
    let (above, below) = plain.split_once('/').unwrap_or((plain, "1"));
    Some(
        format!("{}{exponent}", above.trim()).parse::<f64>().ok()?
            / below.trim().parse::<f64>().ok()?,
    )
}
