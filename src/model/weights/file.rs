//! Reading weights in the forms that people type and save. `docs/boards.md` lists them.

use std::collections::BTreeMap;

use super::{Weights, check_weight};
use crate::Result;
use crate::base::error::invalid;
use crate::base::text::{Lines, excerpt};
use crate::model::tile_table::{self, Entry, WEIGHTS};

impl Weights {
    pub(crate) fn from_lines(source: Lines) -> Result<Self> {
        let (rows, table) = tile_table::read(source, &WEIGHTS)?;
        let source = &table.lines;
        let has_decimal_commas = has_decimal_commas(&rows).map_err(|line| {
            source.doubt(line, "a fraction or thousands", "write the number without its comma")
        })?;
        let mut weights = BTreeMap::new();
        for Entry { line, tile, number: weight } in &rows {
            let here = |error: crate::Error| error.at(source.place(*line));
            let number = number(weight, has_decimal_commas)
                .ok_or_else(|| invalid!("{} is not a weight", excerpt(weight)).with_value(weight));
            if weights.insert(*tile, number.and_then(check_weight).map_err(here)?).is_some() {
                return Err(here(invalid!("{tile} has a weight already").with_value(tile)));
            }
        }
        let place = rows.last().map_or(source.name(), |row| source.place(row.line));
        Self::new(weights).map_err(|error| error.at(place))
    }
}

/// Whether commas in the weights mark fractions, and not thousands; or the line that leaves it open.
fn has_decimal_commas(rows: &[Entry]) -> Result<bool, usize> {
    let Some(first) = rows.iter().find(|row| row.number.contains(',')) else { return Ok(false) };
    let is_decimal = |row: &Entry| {
        row.number.rsplit_once(',').is_some_and(|(whole, rest)| {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            digits != 3 || whole.starts_with('0') || (whole.len() > 3 && !whole.contains(','))
        })
    };
    let commas = |row: &Entry| row.number.matches(',').count();
    if rows.iter().any(is_decimal) {
        Ok(true)
    } else if rows.iter().any(|row| commas(row) > 1 || row.number.contains('.')) {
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
    let is_group = |digits: &str| digits.bytes().take_while(u8::is_ascii_digit).count() == 3;
    let has_points = has_decimal_commas
        && !text.starts_with(['0', '.'])
        && text.split('.').skip(1).all(is_group);
    // Where commas mark fractions, points may part thousands. No-break spaces always do.
    let text = text.replace(|c| c == '\u{a0}' || c == '\u{202f}' || c == '.' && has_points, "");
    let plain = text.replace(',', if has_decimal_commas { "." } else { "" }).replace('−', "-");
    let (plain, exponent) =
        plain.strip_suffix('%').map_or((&*plain, ""), |it| (it.trim_end(), "e-2"));
    let (above, below) = plain.split_once('/').unwrap_or((plain, "1"));
    Some(
        format!("{}{exponent}", above.trim()).parse::<f64>().ok()?
            / below.trim().parse::<f64>().ok()?,
    )
}
