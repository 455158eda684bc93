//! Tables with a number for each tile, in the forms that people type and save.

use crate::base::error::invalid;
use crate::base::text::{Fit, Line, Lines, SEPARATORS, excerpt, normalize};
use crate::{Result, Tile};

pub(super) const MAX_MEBIBYTES: u64 = 1;

/// A line's tile, and its number as it was written.
pub(super) struct Row<'a> {
    pub line: usize,
    pub tile: Tile,
    pub number: &'a str,
}

/// The lines below any title or header. Each should give a tile's `what`.
pub(super) fn read(source: &mut Lines, what: &str) -> Result<Vec<Line>> {
    let mut lines: Vec<_> = source.by_ref().collect::<Result<_>>()?;
    Ok(lines.split_off(source.titles(&lines, what, &fit)?))
}

/// Whether `line` is a row, or a title or header. A line of a letter and one more field is always a
/// row, so that a bad number on it is reported and not skipped.
fn fit(line: &Line, _: &[Line]) -> Fit {
    let parts: Vec<_> = line.text.split(is_gap).filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [tile, _] if tile.chars().count() <= 2 => Fit::Surely,
        _ if Row::of(line.number, &line.text, "").is_ok() => Fit::Surely,
        _ => Fit::Never,
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c) || ":=|\"".contains(c)
}

impl<'a> Row<'a> {
    pub fn of(line: usize, text: &'a str, what: &str) -> Result<Self> {
        let text = text.trim_matches(is_gap);
        // The bar of an either-or tile is no gap.
        let bracket = text.find(']').filter(|_| text.starts_with('['));
        let parts = match (bracket, text.starts_with(|c: char| c.is_ascii_digit())) {
            (Some(bracket), _) => Some(text.split_at(bracket + 1)),
            // `uniq -c` puts the count first.
            (_, true) => text.rsplit_once(is_gap).map(|(number, tile)| (tile, number)),
            (_, false) => text.split_once(is_gap),
        };
        let refusal =
            || invalid!("{} is not a tile and its {what}", excerpt(text)).with_value(text);
        let (tile, number) = parts.ok_or_else(refusal)?;
        let number = number.trim_matches(is_gap);
        // Where commas part the columns, a bare one in the number starts a third.
        let has_third = number.contains(',') && text.contains(&format!("{tile},{number}"));
        if has_third || !number.contains(|c: char| c.is_ascii_digit()) {
            return Err(refusal());
        }
        Ok(Self { line, tile: Tile::parse_token(&normalize(tile))?, number })
    }
}
