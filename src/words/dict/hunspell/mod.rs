//! Hunspell's dictionaries: a `.dic` of stems, and an `.aff` of the affixes that make words of them.
//!
//! Both are read as bytes, since a flag may be any byte whatever the encoding of the words.

mod aff;
mod affix;
mod conversion;
mod dic;
mod flags;
mod forms;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use aff::Aff;
use forms::{Expander, Rank};
use rustc_hash::FxHashMap;

use super::entry::{Add, Entry};
use super::reading::Reading;
use crate::base::error::invalid;
use crate::base::host::files;
use crate::{Encoding, Error, ErrorKind, Result};

/// One file of the pair.
#[derive(Clone, Copy)]
pub(super) struct File<'a> {
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// The `.aff` of `list`, if that is a `.dic` which has one.
pub(super) fn aff_beside(list: &Path) -> Option<PathBuf> {
    list.extension().filter(|extension| extension.eq_ignore_ascii_case("dic"))?;
    ["aff", "AFF"].map(|it| list.with_extension(it)).into_iter().find(|path| files::is_file(path))
}

/// Hands `add` each entry of `dic` and, unless only stems are read, each word made from it.
pub(super) fn read(dic: File, aff: File, reading: &Reading, add: Add) -> Result<()> {
    let aff = Aff::parse(aff, reading)?;
    if reading.stems {
        if dic::has_count(dic) {
            add(Entry::Heading)?;
        }
        return dic::stems(dic, &aff).try_for_each(|stem| add(stem?.as_it_stands(&aff)));
    }
    expand(dic, &aff, reading, add).map_err(|error| match error.kind() {
        ErrorKind::Limit => error.instead(
            "read only the entries, with ⟨stems⟩, or compile the shorter words, with `dict build` \
             and ⟨max_length⟩",
        ),
        _ => error,
    })
}

fn expand(dic: File, aff: &Aff, reading: &Reading, add: Add) -> Result<()> {
    let mut expander = Expander::new(aff, reading);
    // A word is forbidden if the first way in which Hunspell finds it leads to a forbidden stem.
    let mut forbidden = FxHashMap::<String, Rank>::default();
    for stem in dic::stems(dic, aff).take_while(|_| !aff.forbidding.is_empty()) {
        let stem = stem?;
        if stem.is_forbidden(aff) {
            expander.forms(&stem, &mut |word, rank| {
                let first = forbidden.entry(word.into()).or_insert(rank);
                *first = rank.min(*first);
                forms::check_forbidden(forbidden.len())
            })?;
        }
    }
    for stem in dic::stems(dic, aff) {
        let stem = stem?;
        if stem.is_forbidden(aff) || stem.flags.has(aff.only_in_compound) {
            add(Entry::NoWord)?;
            continue;
        }
        expander.forms(&stem, &mut |word, rank| {
            // What `ICONV` would change can never be looked up.
            if forbidden.get(word).is_some_and(|first| *first < rank) || aff.input.changes(word) {
                return Ok(());
            }
            match &*aff.output.apply(word) {
                word if !rank.is_stem() => add(Entry::Form(word)),
                word if word.contains(' ') => add(Entry::Phrase),
                word => add(Entry::Word(word)),
            }
        })?;
    }
    Ok(())
}

impl<'a> File<'a> {
    /// Each line that is not empty, after its number.
    fn lines(self) -> impl Iterator<Item = (usize, &'a [u8])> {
        let bytes = self.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(self.bytes);
        let end = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
        let lines = bytes.split(move |&byte| byte == end).map(<[u8]>::trim_ascii_end);
        (1..).zip(lines).filter(|(_, line)| !line.is_empty())
    }

    fn at(self, number: usize) -> impl Fn(Error) -> Error {
        move |error| error.at(format_args!("{}, line {number}", self.name))
    }
}

fn decode(bytes: &[u8], encoding: Encoding) -> Result<String> {
    encoding.decode(bytes).ok_or_else(|| {
        invalid!("this is not {encoding}").with_remedy("name its encoding with SET in the .aff")
    })
}

/// The number that `bytes` start with, which is all that Hunspell reads of them.
fn number(bytes: &[u8]) -> Option<u32> {
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    str::from_utf8(&bytes[..digits]).ok()?.parse().ok()
}
