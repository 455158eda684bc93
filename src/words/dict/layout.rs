//! Finding the words of a text list.

use super::entry::{Add, Entry};
use crate::Result;
use crate::base::text::{Lines, Table, is_letter};
use crate::words::list::{self, Purpose, WORDS, is_headword, word_count};

/// Hands each entry of a list to `add`.
pub(super) fn read(lines: Lines, add: Add) -> Result<()> {
    let mut table = Table::new(lines, &WORDS);
    // Of all the entries, those like `ICE CREAM`, and the first like `CAT A PET`.
    let (mut count, mut capitals, mut defined) = (0, 0, None);
    list::read(
        &mut table,
        Purpose::default(),
        &mut |list::Entry { text, line, has_more, .. }| {
            count += 1;
            add(match text.split_once(char::is_whitespace) {
                Some((_, rest)) if rest.trim_start().starts_with(is_letter) => {
                    capitals += usize::from(is_headword(text));
                    defined =
                        defined.or((is_headword(text) && word_count(text) > 2).then_some(line));
                    Entry::Phrase
                }
                Some((word, _)) => Entry::Annotated(word),
                // A Hunspell list starts with its length.
                None if count == 1 && text.parse::<u32>().is_ok() => Entry::Heading,
                None if has_more => Entry::Annotated(text),
                None => Entry::Word(text),
            })
        },
    )?;
    if let Some(line) = defined.filter(|_| 2 * capitals > count && !table.is_json()) {
        let decides = "put a colon before each definition, or take out the phrases";
        return Err(table.lines.doubt(line, "a phrase, or a word and its definition", decides));
    }
    (0..table.headings).try_for_each(|_| add(Entry::Heading))
}
