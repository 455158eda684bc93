//! Hunspell's lists. The `.aff` beside a `.dic` gives its encoding, and the flags that mark an
//! entry as no word. Affixes are not expanded.

use std::path::{Path, PathBuf};

use super::entry::{Entry, is_number};
use crate::base::host::files;
use crate::base::text::{Line, Lines};
use crate::{Encoding, Result};

/// The options whose flag marks a misspelling, or a mere part of words.
const NO_WORD: [&str; 4] = ["FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"];

/// What an `.aff` says of its list.
#[derive(Debug, Default)]
pub(super) struct Affixes {
    /// None for UTF-8, which needs no telling.
    pub encoding: Option<Encoding>,
    /// The characters in a flag. None for numbers with commas between.
    flag_length: Option<usize>,
    no_word: Vec<String>,
    /// Runs of flags, which entries then give by their number. The first is their count.
    aliases: Vec<String>,
}

impl Affixes {
    /// The `.aff` of `list`, if that is a `.dic` which has one.
    pub fn beside(list: &Path) -> Option<PathBuf> {
        list.extension().filter(|extension| extension.eq_ignore_ascii_case("dic"))?;
        ["aff", "AFF"]
            .map(|it| list.with_extension(it))
            .into_iter()
            .find(|path| files::is_file(path))
    }

    pub fn parse(bytes: &[u8]) -> Self {
        let text = Encoding::UTF_8.decode_lossily(bytes);
        let encoding = options(&text).find(|&(name, _)| name == "SET").and_then(|(_, label)| {
            let label = label.to_lowercase().replace("tis620-2533", "tis-620");
            label.trim_start_matches("microsoft-").parse().ok().filter(|&it| it != Encoding::UTF_8)
        });
        let text = encoding.map_or(text, |encoding: Encoding| encoding.decode_lossily(bytes));
        let mut affixes = Self { encoding, flag_length: Some(1), ..Self::default() };
        for option in options(&text) {
            match option {
                ("FLAG", "long") => affixes.flag_length = Some(2),
                ("FLAG", "num") => affixes.flag_length = None,
                ("AF", flags) => affixes.aliases.push(flags.into()),
                (name, flag) if NO_WORD.contains(&name) => affixes.no_word.push(flag.into()),
                _ => {}
            }
        }
        affixes
    }

    /// Hands each entry of the list to `add`.
    pub fn read(&self, lines: &mut Lines, add: &mut dyn FnMut(Entry) -> Result<()>) -> Result<()> {
        while let Some(Line { number, text }) = lines.next_line()? {
            match self.entry(&text) {
                Some(_) if number == 1 && text.split_whitespace().take(1).all(is_number) => {
                    add(Entry::Heading)?;
                }
                entry => entry.into_iter().try_for_each(&mut *add)?,
            }
        }
        Ok(())
    }

    /// What a `line` of the list holds, unless it is a comment.
    fn entry<'a>(&self, line: &'a str) -> Option<Entry<'a>> {
        line.chars().next().filter(|&first| first != '#' && !first.is_whitespace())?;
        // A description follows a tab, or is made of fields such as `po:verb`.
        let starts_field = |&(at, _): &(usize, &str)| line.as_bytes().get(at + 3) == Some(&b':');
        let field = line.match_indices(' ').find(starts_field).map(|(at, _)| at);
        let end = [line.find('\t'), field].into_iter().flatten().min().unwrap_or(line.len());
        let (word, flags) = line[..end].split_once('/').unwrap_or((&line[..end], ""));
        let (word, flags) = (word.trim_end(), flags.split(' ').next().unwrap_or_default());
        Some(match word {
            _ if self.marks_no_word(flags) => Entry::NoWord,
            _ if word.contains(' ') => Entry::Phrase,
            _ if word == line.trim_end() => Entry::Word(word),
            _ => Entry::Annotated(word),
        })
    }

    fn marks_no_word(&self, flags: &str) -> bool {
        let alias = flags.parse().ok().and_then(|number: usize| self.aliases.get(number));
        let flags = alias.map_or(flags, String::as_str);
        self.no_word.iter().any(|mark| match self.flag_length {
            Some(length) => {
                flags.char_indices().step_by(length).any(|(at, _)| flags[at..].starts_with(mark))
            }
            None => flags.split(',').any(|flag| flag == mark),
        })
    }
}

/// The first two words of each line.
fn options(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = text.split(['\n', '\r']).map(str::split_ascii_whitespace);
    words.filter_map(|mut words| words.next().zip(words.next()))
}
