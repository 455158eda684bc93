//! Reading a language's TOML file.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::base::error::invalid;
use crate::base::text::{self, Language, excerpt, is_letter, read_toml};
use crate::words::vocabulary;
use crate::{Locale, Result, TextFile, Tile};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Keys {
    dotless_i: bool,
    alphabet: String,
    fold: BTreeMap<String, String>,
    weights: BTreeMap<String, u16>,
    values: BTreeMap<String, u16>,
    offensive: Option<Offensive>,
    labels: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a list of words, or the name of a built-in list")]
enum Offensive {
    Named(String),
    Words(Vec<String>),
}

pub(super) fn read(file: &TextFile) -> Result<Language> {
    let (keys, name): (Keys, _) = (read_toml(file)?, file.name());
    let at = |key: &str| {
        let place = format!("{name}: {key}");
        move |error: crate::Error| error.at(place)
    };
    let case =
        keys.dotless_i.then(|| Locale::keep(Language { has_dotless_i: true, ..<_>::default() }));
    let spelling = Language {
        has_dotless_i: keys.dotless_i,
        fold: fold(&keys.fold, case).map_err(at("fold"))?,
        ..Language::default()
    };
    let spelt = |letters: &str| spelling.folded(&text::normalize_in(letters, case)).into_owned();
    let alphabet = Tile::parse_alphabet(&keys.alphabet, case).map_err(at("alphabet"))?;
    let alphabet = alphabet.iter().map(|it| letters_of(&spelt(it.as_str())));
    let table = |entries: &BTreeMap<String, u16>| {
        let mut table = BTreeMap::new();
        for (tile, &number) in entries {
            if table.insert(letters_of(&spelt(tile))?, number).is_some() {
                return Err(invalid!("{} is there already, once folded", excerpt(tile)));
            }
        }
        Ok(table)
    };
    Ok(Language {
        file: Some(file.input.clone()),
        alphabet: alphabet.collect::<Result<_>>().map_err(at("alphabet"))?,
        weights: table(&keys.weights).map_err(at("weights"))?,
        values: table(&keys.values).map_err(at("values"))?,
        offensive: offensive(keys.offensive, spelt).map_err(at("offensive"))?,
        labels: keys.labels,
        name: name.clone(),
        ..spelling
    })
}

/// Checks a table of folding. What it writes is never folded again, so that folding twice is harmless.
pub(super) fn fold(
    table: &BTreeMap<String, String>,
    case: Option<Locale>,
) -> Result<BTreeMap<char, String>> {
    let entry = |(from, to): (&String, &String)| {
        let [letter, letters] = [from, to].map(|it| text::normalize_in(it, case).into_owned());
        match letter.parse() {
            Ok(letter) if letters.chars().all(is_letter) => Ok((letter, letters)),
            Ok(_) => Err(invalid!("{} is not letters", excerpt(to)).with_value(to)),
            Err(_) => Err(invalid!("{} is not one character", excerpt(from)).with_value(from)),
        }
    };
    let fold: BTreeMap<char, String> = table.iter().map(entry).collect::<Result<_>>()?;
    match fold.values().flat_map(|to| to.chars()).find(|letter| fold.contains_key(letter)) {
        Some(letter) => Err(invalid!("{letter} is both folded, and what a letter is folded to")),
        None => Ok(fold),
    }
}

/// The letters of the tile that `token` spells.
fn letters_of(token: &str) -> Result<String> {
    let letters = Tile::parse_token(token)?.as_str().to_owned();
    match !letters.is_empty() && letters.chars().all(is_letter) {
        true => Ok(letters),
        false => Err(invalid!("{} is not letters", excerpt(token)).with_value(token)),
    }
}

fn offensive(given: Option<Offensive>, spelt: impl Fn(&str) -> String) -> Result<BTreeSet<String>> {
    let words: BTreeSet<_> = match given {
        None => BTreeSet::new(),
        Some(Offensive::Words(words)) => words.iter().map(|word| spelt(word)).collect(),
        Some(Offensive::Named(name)) => vocabulary::offensive_list(&name)?.map(spelt).collect(),
    };
    match words.iter().find(|word| word.is_empty() || !word.chars().all(is_letter)) {
        Some(word) => {
            Err(invalid!("{} is not one word of letters", excerpt(word)).with_value(word))
        }
        None => Ok(words),
    }
}

pub(super) fn check_labels(labels: &BTreeMap<String, String>) -> Result<()> {
    let known = &Locale::english().0.labels;
    labels.keys().find(|&key| !known.contains_key(key)).map_or(Ok(()), |key| {
        let known: Vec<_> = known.keys().map(String::as_str).collect();
        Err(invalid!("there is no label {}", excerpt(key))
            .with_value(key)
            .with_remedy(format_args!("choose from {}", known.join(", "))))
    })
}
