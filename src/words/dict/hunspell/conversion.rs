//! The tables `ICONV` and `OCONV`, which respell a word on its way into Hunspell and out of it.

use std::borrow::Cow;
use std::collections::BTreeMap;

pub(super) struct Conversion {
    /// By their first character, and then from the longest.
    rules: BTreeMap<char, Vec<Rule>>,
    /// For each byte, whether some rule starts with it. Most words need no closer look.
    starts: [bool; 256],
}

struct Rule {
    from: String,
    to: String,
    only_first: bool,
    only_last: bool,
}

impl Default for Conversion {
    fn default() -> Self {
        Self { rules: BTreeMap::new(), starts: [false; 256] }
    }
}

impl Conversion {
    /// An underscore ties `from` to that end of the word, and is a space elsewhere.
    pub fn add(&mut self, from: &str, to: &str) {
        let (only_first, only_last) = (from.starts_with('_'), from.ends_with('_'));
        let (from, to) = (from.trim_matches('_').replace('_', " "), to.replace('_', " "));
        let Some(first) = from.chars().next() else { return };
        self.starts[usize::from(from.as_bytes()[0])] = true;
        let rules = self.rules.entry(first).or_default();
        let closeness = |rule: &Rule| (rule.from.len(), rule.only_last, rule.only_first);
        let rule = Rule { from, to, only_first, only_last };
        rules.insert(rules.partition_point(|other| closeness(other) > closeness(&rule)), rule);
    }

    /// The characters that the rules replace.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.rules.values().flatten().flat_map(|rule| rule.from.chars())
    }

    pub fn changes(&self, word: &str) -> bool {
        self.next(word, 0).is_some() && self.apply(word) != word
    }

    pub fn apply<'a>(&self, word: &'a str) -> Cow<'a, str> {
        let (mut converted, mut done) = (String::new(), 0);
        while let Some((at, rule)) = self.next(word, done) {
            converted.extend([&word[done..at], &rule.to]);
            done = at + rule.from.len();
        }
        if done == 0 { word.into() } else { (converted + &word[done..]).into() }
    }

    /// The first place from `start` on where a rule holds.
    fn next(&self, word: &str, start: usize) -> Option<(usize, &Rule)> {
        let mut places =
            (start..word.len()).filter(|&at| self.starts[usize::from(word.as_bytes()[at])]);
        places.find_map(|at| {
            let rest = &word[at..];
            let holds = |rule: &&Rule| {
                rest.starts_with(&rule.from)
                    && (at == 0 || !rule.only_first)
                    && (rest == rule.from || !rule.only_last)
            };
            Some((at, self.rules.get(&rest.chars().next()?)?.iter().find(holds)?))
        })
    }
}
