//! The words of one stem: itself, with a prefix, and with one or two suffixes and perhaps a prefix.
//!
//! Hunspell works the other way, from a word to its stem. The tests here are the ones that it makes,
//! even where its manual is stricter: it ignores the marks of a second suffix, for one.

use rustc_hash::FxHashSet;

use super::aff::{Aff, Classes};
use super::affix::Affix;
use super::dic::Stem;
use super::flags::Flags;
use crate::Result;
use crate::base::error::limit;
use crate::words::dict::reading::Reading;

/// Bounds the time of affixes that give no word.
const MAX_TRIES: u64 = 1_000_000_000;
const MAX_FORBIDDEN: usize = 500_000;

/// How early Hunspell tries one way of making a word: by its kind, then by the turns of its prefix
/// and its suffixes from the outermost, then by the line of its stem.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(Kind, [u64; 3], usize);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Stem,
    Prefix,
    Suffix,
    TwoSuffixes,
    PrefixAndTwoSuffixes,
}

impl Rank {
    pub fn is_stem(self) -> bool {
        self.0 == Kind::Stem
    }
}

type Found<'a> = &'a mut dyn FnMut(&str, Rank) -> Result<()>;

pub(super) struct Expander<'a> {
    aff: &'a Aff,
    longest: isize,
    /// The most letters that a prefix takes from a word.
    prefix_cut: isize,
    /// Suffixes that name a prefix which names them. Such a pair goes with every stem.
    free: Flags,
    tries: u64,
    prefixed: String,
}

/// A stem with up to two suffixes.
#[derive(Clone, Copy)]
struct Form<'a> {
    word: &'a str,
    length: isize,
    rank: Rank,
}

impl<'a> Expander<'a> {
    pub fn new(aff: &'a Aff, reading: &Reading) -> Self {
        let cuts = aff.prefixes.values().flatten().map(|prefix| -prefix.growth);
        let (longest, prefix_cut) = (reading.longest() as isize, cuts.fold(0, isize::max));
        let links = |classes: &'a Classes| {
            let affixes = classes.values().flatten();
            affixes.flat_map(|affix| affix.flags.iter().map(|other| (affix.flag, other)))
        };
        let named: FxHashSet<_> = links(&aff.prefixes).collect();
        let free =
            links(&aff.suffixes).filter(|&(suffix, prefix)| named.contains(&(prefix, suffix)));
        let free = free.map(|(suffix, _)| suffix).collect();
        Self { aff, longest, prefix_cut, free, tries: 0, prefixed: String::new() }
    }

    pub fn forms(&mut self, stem: &Stem, found: Found) -> Result<()> {
        let (aff, word) = (self.aff, &self.aff.without_ignored(&stem.word));
        let bare =
            Form { word, length: aff.length(word), rank: Rank(Kind::Stem, [0; 3], stem.line) };
        if stem.is_forbidden(aff) || !stem.flags.has(aff.needs_affix) {
            found(word, bare.rank)?;
        }
        if stem.flags.has(aff.only_in_compound) {
            return Ok(());
        }
        let alone = |prefix: &Affix| !prefix.needs_affix && !prefix.only_in_compound;
        self.prefix(bare, &stem.flags, &alone, found)?;

        // A prefix may bring suffixes that the stem lacks.
        let brought = classes(&aff.prefixes, &stem.flags).flatten().flat_map(|it| it.flags.iter());
        let flags: Vec<_> = stem.flags.iter().chain(brought).chain(self.free.iter()).collect();
        self.count_tries(flags.len())?;
        let (flags, mut once) = (flags.into_iter().collect(), String::new());
        let room = self.longest + self.prefix_cut - bare.length;
        for suffix in classes(&aff.suffixes, &flags).flatten() {
            self.count_tries(1)?;
            let may_fit = !suffix.only_in_compound && suffix.least_growth <= room;
            if may_fit && suffix.attach(word, aff.may_strip_all, &mut once) {
                self.suffixed(stem, bare.with(suffix, &once), suffix, found)?;
            }
        }
        Ok(())
    }

    /// The words made from `form`, which is `stem` with the suffix `first`.
    fn suffixed(&mut self, stem: &Stem, form: Form, first: &Affix, found: Found) -> Result<()> {
        let is_own = stem.flags.has(first.flag);
        let needs_no_prefix = is_own && !first.is_circumfix;
        let goes_with_first = |prefix: &Affix| {
            prefix.crosses
                && first.crosses
                && prefix.is_circumfix == first.is_circumfix
                && (is_own || prefix.flags.has(first.flag))
        };
        if needs_no_prefix && !first.needs_affix && form.length <= self.longest {
            found(form.word, form.rank)?;
        }
        let completes = |prefix: &Affix| {
            goes_with_first(prefix)
                && !prefix.only_in_compound
                && !(prefix.needs_affix && first.needs_affix)
        };
        self.prefix(form, &stem.flags, &completes, found)?;
        self.prefix(form, &first.flags, &|it| completes(it) && !stem.flags.has(it.flag), found)?;

        let (mut twice, room) = (String::new(), self.longest + self.prefix_cut - form.length);
        for class in classes(&self.aff.suffixes, &first.flags) {
            for second in class.iter().take_while(|second| second.growth <= room) {
                self.count_tries(1)?;
                if !second.attach(form.word, self.aff.may_strip_all, &mut twice) {
                    continue;
                }
                let form = form.with(second, &twice);
                if needs_no_prefix && form.length <= self.longest {
                    found(form.word, form.rank)?;
                }
                if second.crosses {
                    let fits = |it: &Affix| goes_with_first(it) && !second.flags.has(it.flag);
                    self.prefix(form, &stem.flags, &fits, found)?;
                    self.prefix(
                        form,
                        &first.flags,
                        &|it| fits(it) && !stem.flags.has(it.flag),
                        found,
                    )?;
                    self.prefix(form, &second.flags, &|it| needs_no_prefix && it.crosses, found)?;
                }
            }
        }
        Ok(())
    }

    /// The words made by those prefixes of `flags` that `fit`.
    fn prefix(
        &mut self,
        form: Form,
        flags: &Flags,
        fit: &dyn Fn(&Affix) -> bool,
        found: Found,
    ) -> Result<()> {
        let Rank(kind, [_, outer, inner], line) = form.rank;
        let kind =
            if kind == Kind::TwoSuffixes { Kind::PrefixAndTwoSuffixes } else { Kind::Prefix };
        let room = self.longest - form.length;
        for class in classes(&self.aff.prefixes, flags) {
            for prefix in class.iter().take_while(|prefix| prefix.growth <= room) {
                self.tries += 1;
                if fit(prefix)
                    && prefix.attach(form.word, self.aff.may_strip_all, &mut self.prefixed)
                {
                    found(&self.prefixed, Rank(kind, [prefix.turn, outer, inner], line))?;
                }
            }
        }
        self.count_tries(flags.iter().count())
    }

    fn count_tries(&mut self, more: usize) -> Result<()> {
        self.tries += more as u64;
        match self.tries {
            ..=MAX_TRIES => Ok(()),
            tries => Err(limit!(
                tries,
                MAX_TRIES,
                "the Hunspell dictionary is over the limit of a billion affixes tried"
            )),
        }
    }
}

impl Form<'_> {
    /// This form as `word`, which `suffix` has made of it.
    fn with<'a>(self, suffix: &Affix, word: &'a str) -> Form<'a> {
        let Rank(kind, [_, inner, _], line) = self.rank;
        let kind = if kind == Kind::Stem { Kind::Suffix } else { Kind::TwoSuffixes };
        let rank = Rank(kind, [0, suffix.turn, inner], line);
        Form { word, length: self.length + suffix.growth, rank }
    }
}

fn classes<'a>(all: &'a Classes, flags: &Flags) -> impl Iterator<Item = &'a Vec<Affix>> {
    flags.iter().filter_map(|flag| all.get(&flag))
}

pub(super) fn check_forbidden(count: usize) -> Result<()> {
    match count {
        ..=MAX_FORBIDDEN => Ok(()),
        _ => Err(limit!(
            count,
            MAX_FORBIDDEN,
            "the Hunspell dictionary is over the limit of 500,000 forbidden words"
        )),
    }
}
