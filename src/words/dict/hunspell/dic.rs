//! Reading a `.dic`: a count, and then a line such as `walk/GDS po:verb` for each stem.

use super::aff::Aff;
use super::flags::Flags;
use super::{File, decode};
use crate::Result;
use crate::words::dict::entry::Entry;

pub(super) struct Stem {
    pub line: usize,
    pub word: String,
    pub flags: Flags,
    /// Whether the line has nothing else.
    is_bare: bool,
}

pub(super) fn has_count(dic: File) -> bool {
    dic.lines().next().is_some_and(is_count)
}

fn is_count((number, line): (usize, &[u8])) -> bool {
    number == 1 && line.iter().take_while(|it| !it.is_ascii_whitespace()).all(u8::is_ascii_digit)
}

pub(super) fn stems(dic: File, aff: &Aff) -> impl Iterator<Item = Result<Stem>> {
    let is_comment = |line: &[u8]| line[0] == b'#' || line[0].is_ascii_whitespace();
    let lines = dic.lines().filter(move |&line| !is_count(line) && !is_comment(line.1));
    lines.map(move |(number, line)| Stem::parse(number, line, aff).map_err(dic.at(number)))
}

impl Stem {
    fn parse(number: usize, line: &[u8], aff: &Aff) -> Result<Self> {
        // A description follows a tab, or is made of fields such as `po:verb`.
        let starts_description =
            |&at: &usize| matches!(line[at..], [b'\t', ..] | [b' ', _, _, b':', ..]);
        let entry = &line[..(0..line.len()).find(starts_description).unwrap_or(line.len())];
        let starts_flags = |&at: &usize| entry[at] == b'/' && entry[at - 1] != b'\\';
        let (word, flags) = match (1..entry.len()).find(starts_flags) {
            Some(slash) => (&entry[..slash], &entry[slash + 1..]),
            None => (entry, &[][..]),
        };
        let flags = flags.split(|&byte| byte == b' ').next().unwrap_or_default();
        Ok(Self {
            line: number,
            word: decode(word.trim_ascii_end(), aff.encoding)?,
            flags: aff.flags(flags),
            is_bare: word.len() == line.len(),
        })
    }

    pub fn is_forbidden(&self, aff: &Aff) -> bool {
        aff.forbidding.iter().any(|&flag| self.flags.has(flag))
    }

    /// The entry that it is when no affix is applied.
    pub fn as_it_stands(&self, aff: &Aff) -> Entry<'_> {
        let is_part = self.flags.has(aff.needs_affix) || self.flags.has(aff.only_in_compound);
        match &*self.word {
            _ if is_part || self.is_forbidden(aff) => Entry::NoWord,
            word if word.contains(' ') => Entry::Phrase,
            word if self.is_bare => Entry::Word(word),
            word => Entry::Annotated(word),
        }
    }
}
