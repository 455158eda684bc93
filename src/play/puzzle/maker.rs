//! Making one puzzle: choosing its size, fitting its theme, and passing its filters.

use std::ops::Range;

use super::judge::{Judge, Required, Verdict};
use super::options::DEFAULT_TIME;
use super::polish::{Polisher, Urn};
use super::shortfall::Failure;
use super::themes::Theme;
use super::{Config, Options, Puzzle};
use crate::base::error::{invalid, limit};
use crate::base::host::clock::Clock;
use crate::base::random::Random;
use crate::base::text::excerpt;
use crate::model::geometry::MAX_PACKED_CELLS;
use crate::solver::{Problem, on_path};
use crate::work::fit::{Frame, Miss, Wanted, cover, covered_cells, first_success, lies_inside};
use crate::{Dictionary, Error, Generator, Pattern, Recorded, Result, Settings, Size};

/// The attempts that a size gets when a larger one may follow.
pub(super) const FIXED_ATTEMPTS: u64 = 8;
/// The sides of the squares that are tried.
pub(super) const SIDES: Range<usize> = 4..9;

/// What all the puzzles of a run share.
pub(super) struct Maker<'a> {
    pub options: &'a Options,
    pub settings: Settings,
    pattern: Option<Pattern>,
    /// Whether the user has said or implied it.
    has_size: bool,
    required: Required,
    offensive: Vec<String>,
    avoided: Vec<String>,
    /// Whether each puzzle has all the threads to itself.
    is_alone: bool,
}

/// The boards of one size.
pub(super) struct Ground {
    pub frame: Frame,
    generator: Generator,
    pub recorded: Recorded,
}

impl<'a> Maker<'a> {
    pub fn new(
        options: &'a Options,
        common: &crate::Options,
        pattern: Option<Pattern>,
        themes: &[&Theme],
    ) -> Result<Self> {
        let settings = Settings::new(common)?;
        let (dictionary, filter) = (settings.for_drawing()?.1, &options.filter);
        let is_builtin = match &common.dictionary {
            Some(given) => given.fingerprint() == Dictionary::builtin()?.fingerprint(),
            None => common.dict.is_none(),
        };
        let required = match &options.common_words {
            Some(file) => Required::Listed(
                common.words().other_words(std::slice::from_ref(file))?.into_iter().collect(),
            ),
            None if is_builtin => Required::Common,
            None => Required::All,
        };
        let words = |list: Option<Dictionary>| {
            list.iter().flat_map(Dictionary::words).map(String::from).collect()
        };
        let shuns = match settings.require_offensive_words() {
            Err(error) if filter.no_offensive && filter.avoid.is_empty() => return Err(error),
            list => list.is_ok() && !options.allow_offensive,
        };
        let themed = Vec::from_iter(themes.iter().flat_map(|it| &it.words).map(String::as_str));
        let maker = Self {
            options,
            pattern: pattern.map(|pattern| settings.pattern(pattern, &themed)).transpose()?,
            has_size: settings.stated_size().is_some()
                || common.dice.is_some()
                || common.bonuses.is_some(),
            required,
            offensive: words(settings.avoided(shuns, &[])?),
            avoided: words(settings.avoided(false, &filter.avoid)?),
            is_alone: themes.len() == 1,
            settings: settings.clone(),
        };
        // A theme word that the list lacks might pass a filter which no word of the list can.
        filter.check()?;
        if !filter.is_open() && themed.iter().all(|word| dictionary.contains(word)) {
            let generator =
                maker.ground((!maker.has_size).then(|| square(SIDES.end - 1)))?.generator;
            let problem = Problem::of_generator(dictionary, settings.rules(), &generator);
            filter.check_against(&problem, generator.letters(), generator.cells().len())?;
        }
        themes
            .iter()
            .try_for_each(|theme| maker.check(theme).map_err(|error| theme.locate(error)))?;
        Ok(maker)
    }

    /// Refuses a theme that the rules or the filters shut out at any size.
    fn check(&self, Theme { words, .. }: &Theme) -> Result<()> {
        let (Options { filter, required, cover, .. }, lengths) =
            (self.options, self.settings.rules().lengths());
        for word in words {
            let (shown, length) = (excerpt(word), word.chars().count());
            if !lengths.contains(&length) {
                let remedy = if length < *lengths.start() { "min_length" } else { "max_length" };
                let error =
                    invalid!("the word {shown} would not count, by its length").with_value(word);
                return Err(error.with_remedy(format_args!("give ⟨{remedy} {length}⟩")));
            }
            if let Some(inner) = self.avoided.iter().find(|it| lies_inside(it, word)) {
                return Err(invalid!(
                    "the word {shown} spells {}, which is to be avoided",
                    excerpt(inner)
                ));
            }
            if let Some(inner) =
                words.iter().find(|&it| *cover && it != word && lies_inside(it, word))
            {
                let error = invalid!("{} could be traced inside {shown} too", excerpt(inner));
                return Err(error.with_remedy("leave one of them out"));
            }
        }
        for (name, range) in [("required", required), ("words", &filter.words)] {
            match range {
                Some(range) if range.is_empty() => {
                    return Err(invalid!("⟨{name}⟩ is an empty range"));
                }
                Some(range) if words.len() > *range.end() as usize => {
                    return Err(invalid!(
                        "the theme has {} words, which ⟨{name}⟩ does not allow",
                        words.len()
                    ));
                }
                _ => {}
            }
        }
        if required
            .as_ref()
            .zip(filter.words.as_ref())
            .is_some_and(|(some, all)| some.start() > all.end())
        {
            return Err(invalid!("⟨required⟩ asks for more words than ⟨words⟩ allows"));
        }
        if *cover && words.is_empty() {
            Err(invalid!("⟨cover⟩ needs theme words"))
        } else {
            Ok(())
        }
    }

    /// The boards of `size`, or of the size that the settings have.
    fn ground(&self, size: Option<Size>) -> Result<Ground> {
        let settings = size.into_iter().fold(self.settings.clone(), Settings::with_size);
        let generator = settings.generator()?;
        let recorded = Recorded::new(settings.dictionary()?, settings.rules(), &generator);
        let frame = Frame::new(&recorded, self.pattern.as_ref(), |_| false, None)?;
        settings.rules().check(recorded.size, frame.tiles.tiles())?;
        Ok(Ground { frame, generator, recorded })
    }

    pub fn make(&self, theme: &Theme, seed: u64) -> Result<Puzzle> {
        let words: Vec<_> = theme.words.iter().map(String::as_str).collect();
        let is_own = |word: &&String| words.iter().any(|it| lies_inside(word, it));
        let offensive = self.offensive.iter().filter(|word| !is_own(word));
        let avoided: Vec<_> = offensive.chain(&self.avoided).map(String::as_str).collect();
        let (wanted, usual) = (Wanted { words: &words, avoided: &avoided }, self.ground(None)?);
        let clock = &Clock::start(Some(self.options.time.unwrap_or(DEFAULT_TIME)));
        usual.frame.check_spellings(&words)?;

        let ground = match (self.options.cover, self.has_size) {
            (true, _) => self.covered_ground(usual, &words)?,
            (false, true) => usual,
            (false, false) => self.smallest_ground(wanted, seed, clock)?,
        };
        ground.frame.check_counts(&words)?;
        let shunned =
            (!avoided.is_empty()).then(|| Dictionary::from_words(&avoided)).transpose()?;
        let judge = &Judge {
            dictionary: self.settings.dictionary()?,
            rules: self.settings.rules(),
            filter: &self.options.filter,
            required: &self.required,
            wanted: self
                .options
                .required
                .clone()
                .map_or(0..=u64::MAX, |it| (*it.start()).into()..=(*it.end()).into()),
            theme: &words,
            avoided: shunned.as_ref(),
        };
        let urn = &Urn::new(&ground.frame, &ground.generator, judge.dictionary);
        let polisher = Polisher { frame: &ground.frame, judge, urn, clock };
        let attempt = |number| self.attempt(&polisher, wanted, (seed, number));
        let is_over = |failure: &Failure| failure.is_final() || clock.is_up();
        let (verdict, paths) = first_success(0..u64::MAX, self.is_alone, is_over, attempt)
            .map_err(|failure| self.shortfall(failure, &ground, wanted, seed))?;
        self.puzzle(
            verdict,
            &words,
            paths,
            Config {
                recorded: ground.recorded.clone(),
                seed,
                cover: self.options.cover,
                span: self.options.span.as_ref().map(|_| words[0].into()),
            },
        )
    }

    /// A board that passes, with the paths of its theme if they cover it.
    fn attempt(
        &self,
        polisher: &Polisher,
        wanted: Wanted,
        (seed, number): (u64, u64),
    ) -> Result<(Verdict, Vec<Vec<usize>>), Failure> {
        let (Polisher { frame, judge, clock, .. }, random) =
            (polisher, &mut Random::new(seed, number));
        let (verdict, paths) = if self.options.cover {
            let (cells, paths) = cover(frame, wanted, self.options.span.is_some(), random)
                .ok_or(Failure::Uncovered)?;
            let codes: Vec<_> = cells.into_iter().flatten().collect();
            (judge.judge(frame.tiles.decode(frame.size, &codes)).map(Some), paths)
        } else {
            let fitted = frame.attempt(wanted, number, random, clock).map_err(Failure::Unfitted)?;
            (polisher.polish(fitted, random), Vec::new())
        };
        match verdict.map_err(|error| Failure::Refused(error.unspelled().to_string()))? {
            Some(verdict) if verdict.faults.0 == 0 => Ok((verdict, paths)),
            Some(verdict) => {
                Err(Failure::Filtered(verdict.faults.0, self.nearest(&verdict, judge)))
            }
            None => Err(Failure::Unfitted(Miss::of_all(wanted.words))),
        }
    }

    fn puzzle(
        &self,
        verdict: Verdict,
        words: &[&str],
        paths: Vec<Vec<usize>>,
        config: Config,
    ) -> Result<Puzzle> {
        let Verdict { board, tally, required, bonus, .. } = verdict;
        let mut paths = paths.into_iter();
        let found = |word: &&str| match paths.next() {
            Some(path) => on_path(&board, word, &path, self.settings.rules()),
            None => required
                .iter()
                .find(|it| it.word == *word)
                .cloned()
                .ok_or_else(|| invalid!("{word} has no path")),
        };
        let theme = words.iter().map(found).collect::<Result<_>>()?;
        Ok(Puzzle { config, board, score: tally.score, theme, required, bonus })
    }

    /// The smallest square on which a fixed amount of work fits the words, or else the largest.
    fn smallest_ground(&self, wanted: Wanted, seed: u64, clock: &Clock) -> Result<Ground> {
        for side in SIDES.start..SIDES.end - 1 {
            let ground = self.ground(Some(square(side)))?;
            if self.fits(&ground.frame, wanted, seed, clock) {
                return Ok(ground);
            }
        }
        self.ground(Some(square(SIDES.end - 1)))
    }

    /// Whether the first few attempts at a puzzle of `seed` fit the words.
    pub fn fits(&self, frame: &Frame, wanted: Wanted, seed: u64, clock: &Clock) -> bool {
        let attempt = |number| frame.attempt(wanted, number, &mut Random::new(seed, number), clock);
        frame.check_counts(wanted.words).is_ok()
            && first_success(
                0..FIXED_ATTEMPTS,
                self.is_alone,
                |it| *it == Miss::Impossible,
                attempt,
            )
            .is_ok()
    }

    /// The boards that the words fill: by default the rectangle nearest a square, and no wider than tall.
    fn covered_ground(&self, usual: Ground, words: &[&str]) -> Result<Ground> {
        let counts = covered_cells(&usual.frame, words);
        let cells =
            |ground: &Ground| ground.frame.fixed.iter().filter(|&&it| it != Some(0)).count();
        let ground = match counts[0] {
            _ if self.has_size => usual,
            letters if letters > MAX_PACKED_CELLS => {
                let error = limit!(
                    letters,
                    MAX_PACKED_CELLS,
                    "the theme has {letters} letters, over the limit of 64 cells"
                );
                return Err(error.with_remedy("leave some words out"));
            }
            letters => {
                let cols =
                    (1..=letters.isqrt()).rfind(|&cols| letters.is_multiple_of(cols)).unwrap_or(1);
                self.ground(Some(Size::new(letters / cols, cols)?))?
            }
        };
        let (size, room) = (ground.frame.size, cells(&ground));
        if !counts.contains(&room) {
            let error = invalid!(
                "the theme has {} letters, and {size} has {room} cells to cover",
                counts[0]
            );
            return Err(error.with_remedy("change the words, or ⟨size⟩"));
        }
        let (letters, least) = (words[0].chars().count(), size.rows().min(size.cols()));
        if self.options.span.is_some()
            && letters < least
            && room == size.cells()
            && !ground.frame.moves.wrap
        {
            return Err(too_short(words[0], size, least));
        }
        Ok(ground)
    }
}

fn too_short(span: &str, size: Size, least: usize) -> Error {
    invalid!("{} is too short to span {size}", excerpt(span))
        .with_remedy(format_args!("give ⟨span⟩ a word of {least} letters or more"))
}

pub(super) fn square(side: usize) -> Size {
    Size::new(side, side).expect("the sides are small")
}
