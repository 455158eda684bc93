//! Reading an `.aff`. What serves only compounds and suggestions is passed over.

use rustc_hash::{FxHashMap, FxHashSet};

use super::affix::{Affix, End, Letters};
use super::conversion::Conversion;
use super::flags::{Flag, Flags, Notation};
use super::{File, decode, number};
use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::text::{excerpt, is_letter, may_fuse};
use crate::words::dict::reading::Reading;
use crate::{Encoding, Result};

/// The affixes of each flag, from the one that lengthens a word least.
pub(super) type Classes = FxHashMap<Flag, Vec<Affix>>;

pub(super) struct Aff {
    pub encoding: Encoding,
    notation: Notation,
    /// Runs of flags, which are then given by their number, from 1.
    aliases: Vec<Flags>,
    ignored: String,
    /// The flags that mark a misspelling.
    pub forbidding: Vec<Flag>,
    pub needs_affix: Option<Flag>,
    pub only_in_compound: Option<Flag>,
    circumfix: Option<Flag>,
    pub may_strip_all: bool,
    pub input: Conversion,
    pub output: Conversion,
    /// Characters that may be gone from a word by the time that it is measured.
    unstable: FxHashSet<char>,
    /// The affixes of which a word may have two: suffixes, unless `COMPLEXPREFIXES` is set.
    pub suffixes: Classes,
    /// The affixes of the other end.
    pub prefixes: Classes,
}

/// A line's number, and its fields.
type Row<'a> = (usize, Vec<&'a [u8]>);

impl Aff {
    pub fn parse(file: File, reading: &Reading) -> Result<Self> {
        let rows = file.lines().map(|(number, line)| {
            (number, line.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).collect())
        });
        let rows: Vec<Row> = rows.collect();
        let named = |name: &'static str| rows.iter().filter(move |row| row.1[0] == name.as_bytes());
        let is_set = |name| named(name).next().is_some();
        let value = |name| named(name).find_map(|row| row.1.get(1).copied());
        let notation = Notation::named(value("FLAG"));
        let flag = |name| notation.first(value(name)?);
        let encoding = encoding_of(value("SET")).map_err(|error| error.at(file.name))?;
        // The first row of a table is its length.
        let aliases = named("AF").skip(1).map(|row| row.1.get(1).copied().unwrap_or_default());
        let conversion = |name| -> Result<Conversion> {
            let mut table = Conversion::default();
            for (number, fields) in named(name).filter(|row| row.1.len() > 2) {
                let [from, to] = [1, 2].map(|at| decode(fields[at], encoding));
                table.add(&from.map_err(file.at(*number))?, &to.map_err(file.at(*number))?);
            }
            Ok(table)
        };
        let output = conversion("OCONV")?;
        let warning = flag("WARN").filter(|_| is_set("FORBIDWARN"));
        let mut aff = Self {
            encoding,
            notation,
            aliases: aliases.map(|flags| notation.split(flags).into_iter().collect()).collect(),
            ignored: decode(value("IGNORE").unwrap_or_default(), encoding)
                .map_err(|error| error.at(file.name))?,
            forbidding: flag("FORBIDDENWORD").into_iter().chain(warning).collect(),
            needs_affix: flag("NEEDAFFIX").or(flag("PSEUDOROOT")),
            only_in_compound: flag("ONLYINCOMPOUND"),
            circumfix: flag("CIRCUMFIX"),
            may_strip_all: is_set("FULLSTRIP"),
            input: conversion("ICONV")?,
            unstable: output.letters().chain(reading.dropped_letters()).collect(),
            output,
            suffixes: Classes::default(),
            prefixes: Classes::default(),
        };
        if !reading.stems {
            aff.prefixes = aff.classes(file, &mut named("PFX"), End::Front)?;
            aff.suffixes = aff.classes(file, &mut named("SFX"), End::Back)?;
            if is_set("COMPLEXPREFIXES") {
                std::mem::swap(&mut aff.prefixes, &mut aff.suffixes);
            }
            aff.drop_useless(reading);
            aff.allow_for_second_suffixes();
        }
        Ok(aff)
    }

    /// The flags after the slash of a stem or an affix.
    pub fn flags(&self, written: &[u8]) -> Flags {
        if self.aliases.is_empty() {
            return self.notation.split(written).into_iter().collect();
        }
        let alias = number(written).and_then(|it| self.aliases.get(it.checked_sub(1)? as usize));
        alias.cloned().unwrap_or_default()
    }

    pub fn without_ignored(&self, text: &str) -> String {
        text.chars().filter(|&c| !self.ignored.contains(c)).collect()
    }

    /// The fewest letters that `text` can bring to a word.
    pub fn length(&self, text: &str) -> isize {
        let stays = |&c: &char| {
            is_letter(c) && !self.unstable.contains(&c) && !may_fuse(c.encode_utf8(&mut [0; 4]))
        };
        text.chars().filter(stays).count() as isize
    }

    /// Each class is a heading such as `SFX S Y 2`, and that many affixes.
    fn classes(
        &self,
        file: File,
        rows: &mut dyn Iterator<Item = &Row>,
        end: End,
    ) -> Result<Classes> {
        let mut classes = Classes::default();
        while let Some((line, heading)) = rows.next() {
            let class = match heading[..] {
                [_, flag, crosses, count, ..] => {
                    self.notation.first(flag).zip(number(count)).zip(Some(crosses == b"Y"))
                }
                _ => None,
            };
            let ((flag, count), crosses) = class
                .ok_or_else(|| malformed("a heading such as SFX S Y 2"))
                .map_err(file.at(*line))?;
            for row in (&mut *rows).take(count as usize) {
                let affix = self.affix(row, flag, crosses, end).map_err(file.at(row.0))?;
                classes.entry(flag).or_default().push(affix);
            }
        }
        classes.values_mut().for_each(|class| class.order_by_key(|affix| affix.growth));
        Ok(classes)
    }

    fn affix(&self, (line, fields): &Row, flag: Flag, crosses: bool, end: End) -> Result<Affix> {
        let (strip, add, condition) = match fields[..] {
            [_, own, strip, add, ref rest @ ..] if self.notation.first(own) == Some(flag) => {
                (strip, add, rest.first().copied().unwrap_or(b"."))
            }
            _ => {
                return Err(malformed("another affix of the heading above, such as SFX S y ies y"));
            }
        };
        let text = |bytes: &[u8]| decode(if bytes == b"0" { b"" } else { bytes }, self.encoding);
        let mut parts = add.splitn(2, |&byte| byte == b'/');
        let add = self.without_ignored(&text(parts.next().unwrap_or_default())?);
        let (strip, flags) = (text(strip)?, self.flags(parts.next().unwrap_or_default()));
        let growth = self.length(&add) - self.length(&strip);
        Ok(Affix {
            flag,
            end,
            crosses,
            condition: Letters::parse(&decode(condition, self.encoding)?, end),
            needs_affix: flags.has(self.needs_affix),
            only_in_compound: flags.has(self.only_in_compound),
            is_circumfix: flags.has(self.circumfix),
            turn: ((add.len() as u64 + 1) << 32) - *line as u64,
            growth,
            least_growth: growth,
            strip,
            add,
            flags,
        })
    }

    fn allow_for_second_suffixes(&mut self) {
        let least = |(&flag, class): (_, &Vec<Affix>)| Some((flag, class.first()?.growth));
        let least: FxHashMap<Flag, isize> = self.suffixes.iter().filter_map(least).collect();
        for suffix in self.suffixes.values_mut().flatten() {
            let growths = suffix.flags.iter().filter_map(|flag| least.get(&flag).copied());
            suffix.least_growth += growths.fold(0, isize::min);
        }
    }

    /// Drops the affixes that leave a hyphen or an apostrophe in every word, as French `l'` does.
    /// They make most of the forms of some languages.
    fn drop_useless(&mut self, reading: &Reading) {
        let is_letters =
            |affix: &Affix| reading.spelling(&self.output.apply(&affix.add)).chars().all(is_letter);
        let suffix_flags: Flags = self.suffixes.keys().copied().collect();
        let may_be_stripped = |affix: &Affix| affix.flags.iter().any(|it| suffix_flags.has(it));
        self.prefixes.values_mut().for_each(|class| class.retain(is_letters));
        for class in self.suffixes.values_mut() {
            class.retain(|affix| is_letters(affix) || may_be_stripped(affix));
        }
    }
}

fn encoding_of(set: Option<&[u8]>) -> Result<Encoding> {
    let set = String::from_utf8_lossy(set.unwrap_or(b"ISO8859-1"));
    let label = set.to_lowercase().replace("tis620-2533", "tis-620");
    label.trim_start_matches("microsoft-").parse().map_err(|_| {
        invalid!("SET {} is no known encoding", excerpt(&set))
            .with_value(&set)
            .with_remedy("convert both files to UTF-8")
    })
}

fn malformed(expected: &str) -> crate::Error {
    invalid!("expected {expected}").with_remedy("mend it, or read only the entries, with ⟨stems⟩")
}
