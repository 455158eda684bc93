//! Reading the words of a puzzle from a file.
//!
//! Unlike a dictionary's list, it keeps its order, its capitals and its phrases.

mod entry;
mod heading;

use entry::Layout;
use heading::{is_heading, may_be_title};

use super::Word;
use crate::Result;
use crate::error::{invalid, limit};
use crate::text::{Line, Lines, counted, excerpt};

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
        let mut lines = lines.at_most(MAX_MEBIBYTES);
        let (mut list, name) = (Self::default(), lines.name().to_owned());
        let mut sample: Vec<_> = lines.by_ref().take(SAMPLE).collect::<Result<_>>()?;
        while list.notes.len() < MAX_HEADINGS && is_heading(&sample) {
            let Line { number, text } = sample.remove(0);
            let place = lines.place(number);
            list.notes.push(format!("{place}: skipped {} as a heading", excerpt(&text)));
        }
        if may_be_title(&sample) {
            let (place, text) = (lines.place(sample[0].number), excerpt(&sample[0].text));
            list.notes.push(format!("{place}: read {text} as a word; start a title with #"));
        }

        let layout = Layout::of(&sample);
        let (mut skipped, mut shortened) = (0, 0);
        for line in sample.into_iter().map(Ok).chain(lines) {
            let line = line?;
            let (entries, has_more) = layout.entries(&line.text);
            shortened += usize::from(has_more);
            for entry in entries {
                match Word::new(entry).check() {
                    Ok(()) => list.entries.push(entry.to_owned()),
                    Err(_) => skipped += 1,
                }
            }
            if list.entries.len() > MAX_ENTRIES {
                return Err(limit!("{name}: over the limit of 5,000,000 words"));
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
}
