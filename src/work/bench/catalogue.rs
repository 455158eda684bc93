//! The named workloads, defined here once for the command and for criterion.

use super::Workload;
use crate::base::error::invalid;
use crate::{Board, Dice, Dictionary, Generator, Letters, Result, Rules, Size};

const DENSE_BOARDS: &str = include_str!("../../../corpora/dense-4x4.txt");
const FAMILIAR_WORDS: &str = include_str!("../../../corpora/words.txt");

type Make = fn(&str, &Dictionary) -> Result<Workload>;

const CATALOGUE: &[(&str, &str, Make)] = &[
    ("uniform", "4x4, uniform letters", |name, words| uniform(name, words, 4)),
    ("dice", "4x4, the new dice", |name, words| Ok(dice(name, words, "new")?.first(32_000))),
    ("dense", "4x4, near the record", dense),
    ("uniform-3x3", "3x3, uniform letters", |name, words| uniform(name, words, 3)),
    ("uniform-5x5", "5x5, uniform letters", |name, words| uniform(name, words, 5)),
    ("uniform-6x6", "6x6, uniform letters", |name, words| uniform(name, words, 6)),
    ("super-big", "6x6, dice with tiles of two letters", |name, words| {
        Ok(dice(name, words, "super-big")?.first(4000))
    }),
    ("small-dict", "as uniform, on about 3,000 familiar words", |name, _| {
        uniform(name, &Dictionary::from_bytes(FAMILIAR_WORDS.as_bytes())?, 4)
    }),
    (
        "large-dict",
        "as uniform, on each word and on it with its first letter moved last",
        |name, words| {
            let turned = words
                .words()
                .map(|word| word.chars().skip(1).chain(word.chars().take(1)).collect());
            uniform(
                name,
                &Dictionary::from_words(words.words().map(String::from).chain(turned))?,
                4,
            )
        },
    ),
    ("single", "as dice, one board at a time", |name, words| {
        let mut workload = dice(name, words, "new")?.first(2000);
        workload.is_single = true;
        Ok(workload)
    }),
];

impl Workload {
    /// The name of each built-in workload, and what it is.
    pub fn catalogue() -> impl Iterator<Item = (&'static str, &'static str)> {
        CATALOGUE.iter().map(|&(name, about, _)| (name, about))
    }

    /// The built-in workload called `name`, on the words of `dictionary`.
    pub fn named(name: &str, dictionary: &Dictionary) -> Result<Self> {
        let (.., make) = CATALOGUE.iter().find(|entry| entry.0 == name).ok_or_else(|| {
            let names: Vec<_> = Self::catalogue().map(|(name, _)| name).collect();
            let error = invalid!("there is no workload {name:?}").with_value(name);
            error.with_remedy(format_args!("choose from {}", names.join(", ")))
        })?;
        make(name, dictionary)
    }
}

fn uniform(name: &str, dictionary: &Dictionary, side: usize) -> Result<Workload> {
    let generator = Generator::new(Size::new(side, side)?, Letters::default())?;
    Ok(Workload::of_generator(name, dictionary, &Rules::default(), &generator))
}

fn dice(name: &str, dictionary: &Dictionary, set: &str) -> Result<Workload> {
    let dice = Dice::named(set).expect("the set is a retail one");
    let (rules, size) = (dice.rules(), dice.size().unwrap_or_default());
    Ok(Workload::of_generator(
        name,
        dictionary,
        &rules,
        &Generator::new(size, Letters::Dice(dice))?,
    ))
}

fn dense(name: &str, dictionary: &Dictionary) -> Result<Workload> {
    let boards: Vec<Board> = DENSE_BOARDS.lines().map(str::parse).collect::<Result<_>>()?;
    Workload::of_boards(name, dictionary, &Rules::default(), &boards)
}
