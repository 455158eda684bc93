//! Reading the words of a puzzle from a file.
//!
//! Unlike a dictionary's list, it keeps its order, its capitals and its phrases.

mod entry;
mod heading;

use entry::Layout;
use heading::{is_heading, may_be_title};

use super::Word;
use crate::Result;
use crate::base::error::{invalid, limit};
use crate::base::text::{Line, Lines, counted, excerpt};

const MAX_MEBIBYTES: u64 = 256;
const MAX_ENTRIES: usize = 5_000_000;
/// How many lines are read to learn the layout of the file.
const SAMPLE: usize = 100;
/// A title, a subtitle and the names of columns.
const MAX_HEADINGS: usize = 3;

/// The entries of a file as they were typed, and remarks on whatever else it held.
#[derive(Debug, Default)]
pub(crate) struct List {
    pub entries: Vec<String>,
    pub notes: Vec<String>,
}

impl List {
    /// Reads a list, which must have some word.
    pub fn read(lines: Lines) -> Result<Self> {
        let (mut list, name) = (Self::default(), lines.name().to_owned());
        let mut lines = lines.at_most(MAX_MEBIBYTES);
        let mut sample: Vec<_> = lines.sample(SAMPLE);
        let sampled = sample.len();
        let heading = list.take_headings(&name, &mut sample);
        let layout = Layout::of(heading.as_ref(), &sample);

        let (mut skipped, mut shortened) = (0, 0);
        lines.pass(sampled - sample.len());
        let column = if let Layout::Column(column) = layout { Some(column) } else { None };
        while let Some(row) = lines.next_row(column)? {
            let (entries, has_more) = layout.entries(&row.text);
            shortened += usize::from(has_more);
            for entry in entries {
                match Word::new(entry).check() {
                    Ok(()) => list.entries.push(entry.to_owned()),
                    Err(_) => skipped += 1,
                }
            }
            if list.entries.len() > MAX_ENTRIES {
                return Err(limit!(
                    list.entries.len(),
                    MAX_ENTRIES,
                    "{name}: over the limit of 5,000,000 words"
                )
                .with_remedy("take a shorter list"));
            }
        }
        if list.entries.is_empty() {
            return Err(invalid!("{name}: there is no usable word"));
        }
        if skipped > 0 {
            let items = counted(skipped, "item");
            list.notes.push(format!("{name}: skipped {items} with no letters or over 255"));
        }
        if shortened > 0 {
            let lines = counted(shortened, "line");
            list.notes.push(format!("{name}: read only the first word or column of {lines}"));
        }
        Ok(list)
    }

    /// Removes the headings from the top of `sample`, with a note of each, and returns the last.
    fn take_headings(&mut self, name: &str, sample: &mut Vec<Line>) -> Option<Line> {
        let mut last = None;
        while self.notes.len() < MAX_HEADINGS && is_heading(sample) {
            let Line { number, text } = last.insert(sample.remove(0));
            self.notes
                .push(format!("{name}, line {number}: skipped {} as a heading", excerpt(text)));
        }
        if last.is_none() && may_be_title(sample) {
            let (number, text) = (sample[0].number, excerpt(&sample[0].text));
            self.notes.push(format!(
                "{name}, line {number}: read {text} as a word; start a title with #"
            ));
        }
        last
    }
}
