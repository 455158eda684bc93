//! The named workloads, defined here once for the command and for criterion.

use super::Workload;
use crate::base::error::invalid;
use crate::{Board, Dice, Dictionary, Generator, Letters, Result, Rules, Scoring, Size, Tile};

const DENSE_BOARDS: &str = include_str!("../../../corpora/dense-4x4.txt");
const FAMILIAR_WORDS: &str = include_str!("../../../corpora/words.txt");

const BONUSES: &str = "dl . . tw/. tl . ./. . dw dl/tl . . .";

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
    ("word-hunt", "as uniform, with the points of Word Hunt", |name, words| {
        Ok(ruled(name, words, Rules::default().with_scoring(Scoring::word_hunt())))
    }),
    ("values", "as uniform, with the letter values of Scrabble", |name, words| {
        Ok(ruled(name, words, Rules::default().with_values("scrabble".parse()?)))
    }),
    ("bonuses", "as values, with six bonus cells", |name, words| {
        let rules = Rules::default().with_values("scrabble".parse()?);
        Ok(ruled(name, words, rules.with_bonuses(BONUSES.parse()?)?))
    }),
    ("wildcard", "as uniform, with a wildcard on each board", wildcard),
    ("wildcard-values", "as values, with a wildcard among the letters", |name, words| {
        let tiles = [Letters::default().faces().concat(), vec![Tile::WILDCARD]].concat();
        let generator = Generator::new(Size::default(), Letters::Uniform(tiles))?;
        let rules = Rules::default().with_values("scrabble".parse()?);
        Ok(Workload::of_generator(name, words, &rules, &generator).first(32_000))
    }),
    ("large", "one board of 100x100, uniform letters", |name, words| {
        let (size, small) = (Size::new(100, 100)?, Generator::default());
        let tiles = (0..).flat_map(|index| small.board(1, index).tiles().to_vec());
        let board = Board::new(size, tiles.take(size.cells()).collect())?;
        Workload::of_boards(name, words, &Rules::default(), &[board])
    }),
    ("donut", "as uniform-5x5, in the shape of a donut", |name, words| {
        let generator = Generator::shaped(Size::new(5, 5)?, Letters::default(), &"donut".parse()?)?;
        Ok(Workload::of_generator(name, words, &Rules::default(), &generator))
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

fn ruled(name: &str, dictionary: &Dictionary, rules: Rules) -> Workload {
    Workload::of_generator(name, dictionary, &rules, &Generator::default())
}

/// One die shows a wildcard on every face, and the others every letter.
fn wildcard(name: &str, dictionary: &Dictionary) -> Result<Workload> {
    let mut dice = vec![Letters::default().faces().concat(); Size::default().cells()];
    dice[0] = vec![Tile::WILDCARD];
    let generator = Generator::new(Size::default(), Letters::Dice(Dice::new(dice)?))?;
    Ok(Workload::of_generator(name, dictionary, &Rules::default(), &generator).first(32_000))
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
