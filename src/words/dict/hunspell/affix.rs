//! One prefix or suffix, and the words that it fits.

use super::flags::{Flag, Flags};

/// An end of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum End {
    Front,
    Back,
}

pub(super) struct Affix {
    pub flag: Flag,
    pub end: End,
    /// Whether it goes with an affix at the other end.
    pub crosses: bool,
    pub strip: String,
    pub add: String,
    /// What the letters at its end of the word must be, from the outermost.
    pub condition: Vec<Letters>,
    /// The affixes that may follow, and the marks below.
    pub flags: Flags,
    pub needs_affix: bool,
    pub only_in_compound: bool,
    /// A suffix with this mark goes only with a prefix that has it too.
    pub is_circumfix: bool,
    /// Hunspell tries shorter affixes first, and of equals the later. The first has the least.
    pub turn: u64,
    /// The letters that it adds, less those that it strips.
    pub growth: isize,
    /// Its growth with the second suffix that shortens a word most, if one does.
    pub least_growth: isize,
}

impl Affix {
    /// Writes `word` with this affix into `out`, if it fits. Unless `may_strip_all`, some of the
    /// word must be left.
    pub fn attach(&self, word: &str, may_strip_all: bool, out: &mut String) -> bool {
        let rest = match self.end {
            End::Front if self.admits(word.chars()) => word.strip_prefix(&self.strip),
            End::Back if self.admits(word.chars().rev()) => word.strip_suffix(&self.strip),
            _ => None,
        };
        let Some(rest) = rest.filter(|rest| may_strip_all || !rest.is_empty()) else {
            return false;
        };
        out.clear();
        out.extend(if self.end == End::Front { [&self.add, rest] } else { [rest, &self.add] });
        true
    }

    fn admits(&self, mut letters: impl Iterator<Item = char>) -> bool {
        self.condition.iter().all(|wanted| letters.next().is_some_and(|it| wanted.admit(it)))
    }
}

/// One place of a condition: `a`, `[aeiou]`, `[^aeiou]` or `.`.
pub(super) struct Letters {
    listed: Vec<char>,
    are_refused: bool,
}

impl Letters {
    /// The places of `condition`, from the outermost at `end`.
    pub fn parse(condition: &str, end: End) -> Vec<Self> {
        // A lone dot asks for nothing, not even a letter.
        let mut rest = if condition == "." { "".chars() } else { condition.chars() };
        let mut places = Vec::new();
        while let Some(c) = rest.next() {
            places.push(match c {
                '.' => Self { listed: Vec::new(), are_refused: true },
                '[' => {
                    let are_refused = rest.as_str().starts_with('^');
                    let inside = rest.by_ref().take_while(|&c| c != ']');
                    Self { listed: inside.skip(are_refused.into()).collect(), are_refused }
                }
                _ => Self { listed: vec![c], are_refused: false },
            });
        }
        if end == End::Back {
            places.reverse();
        }
        places
    }

    fn admit(&self, letter: char) -> bool {
        self.listed.contains(&letter) != self.are_refused
    }
}
