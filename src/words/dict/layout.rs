//! Finding the entries of a text list: below its heading, and in the right column.

use super::entry::{Entry, is_number};
use crate::Result;
use crate::base::text::{Column, Fit, Line, Lines, fields, is_capitalised};

/// How many lines are read to learn the layout of a list.
const SAMPLE: usize = 100;
/// A header may lie below a title, a subtitle and a date.
const HEADER_LINES: usize = 4;

/// Hands each entry of a list to `add`.
pub(super) fn read(lines: &mut Lines, add: &mut dyn FnMut(Entry) -> Result<()>) -> Result<()> {
    let start = lines.sample(SAMPLE);
    let (headings, column) = heading(lines, &start)?;
    lines.pass(headings);
    (0..headings).try_for_each(|_| add(Entry::Heading))?;

    let start = &start[headings..];
    let is_one_run = matches!(start, [only] if fields(&only.text).count() > 2);
    let has_definitions = 2 * start.iter().filter(|line| is_annotated(line)).count() > start.len();
    let may_have_total = start.iter().all(|it| !is_capitalised(&it.text) || is_total(&it.text));
    while let Some(Line { text, .. }) = lines.next_row(column)? {
        if may_have_total && is_total(&text) && lines.sample(1).is_empty() {
            return add(Entry::Heading);
        }
        let mut add = |text: &str| add(Entry::parse(text, has_definitions));
        match column {
            Some(column) => add(column.of(&text))?,
            None if is_one_run => fields(text.trim_matches(['[', ']'])).try_for_each(&mut add)?,
            None => add(&text)?,
        }
    }
    Ok(())
}

/// How many lines of `start` are above the entries, and the column of words if they name one.
fn heading(lines: &Lines, start: &[Line]) -> Result<(usize, Option<Column>)> {
    let width = |line: &Line| fields(&line.text).count();
    let ends_heading = |(above, line): (usize, &Line)| {
        let column = Column::named("word", &line.text)?;
        let is_header = width(line) > 1
            && !fields(&line.text).any(is_number)
            && start[..above].iter().all(|title| width(title) < width(line));
        is_header.then_some((above + 1, Some(column)))
    };
    if let Some(heading) = start.iter().take(HEADER_LINES).enumerate().find_map(ends_heading) {
        return Ok(heading);
    }
    let titles = lines.titles(start, "word", &fit)?;
    // A Hunspell list starts with its length.
    let is_counted = matches!(&start[titles..], [first, _, ..] if is_number(&first.text));
    Ok((titles + usize::from(is_counted), None))
}

/// How `line` would do as an entry above those `below`.
fn fit(line: &Line, below: &[Line]) -> Fit {
    let is_label = Column::named("word", &line.text).is_some() && is_capitalised(&line.text);
    match &below[0] {
        next if is_label && !is_capitalised(&next.text) => Fit::Never,
        next if is_annotated(line) && is_annotated(next) => Fit::Surely,
        _ => Fit::Well,
    }
}

/// Whether `row` is like the last of a spreadsheet: `Total` and its figures.
fn is_total(row: &str) -> bool {
    row.trim_start_matches('"').starts_with("Total")
        && fields(row).next() == Some("Total")
        && fields(row).nth(1).is_some_and(is_number)
}

fn is_annotated(line: &Line) -> bool {
    matches!(Entry::parse(&line.text, true), Entry::Annotated(_))
}
