//! Which words count, and for how much.

mod bonuses;
mod moves;
mod scoring;
mod values;

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(crate) use bonuses::Bonus;
pub use bonuses::Bonuses;
pub use moves::Moves;
pub use scoring::Scoring;
pub use values::LetterValues;

use crate::base::error::{invalid, limit};
use crate::{Error, Result, Size, Tile};

/// The most letters in a word.
pub(crate) const MAX_WORD_LENGTH: usize = 255;

/// The error for a word that would be worth `points`, which no `u16` holds.
pub(crate) fn too_many_points(points: impl fmt::Display) -> Error {
    limit!(points, u16::MAX, "{points} is over the limit of 65,535 points a word")
        .with_remedy("scale the points down")
}

/// The lengths of the words that count, and their points. By default: from 3 letters, standard.
///
/// ```
/// let rules = gridlex::Rules::default();
/// assert_eq!(rules.score(["at", "tea", "quiet", "friendship"]), 0 + 1 + 2 + 11);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Rules {
    min_length: usize,
    max_length: usize,
    scoring: Scoring,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<LetterValues>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonuses: Option<Bonuses>,
    #[serde(flatten)]
    moves: Moves,
}

impl Rules {
    /// The rules of a game: `word-hunt` or `ruzzle`.
    pub fn named(name: &str) -> Option<Self> {
        let usual = Self::default();
        match &*name.to_ascii_lowercase() {
            "word-hunt" => Some(usual.with_scoring(Scoring::word_hunt())),
            "ruzzle" => Some(Self {
                min_length: 2,
                scoring: Scoring::from_table(vec![0, 0, 0, 0, 5, 10, 15, 20, 25]),
                values: LetterValues::named("ruzzle"),
                ..usual
            }),
            _ => None,
        }
    }

    /// These rules for words of `min` to `max` letters, or of `min` and more.
    pub fn with_lengths(self, min: usize, max: Option<usize>) -> Result<Self> {
        let max = max.unwrap_or(MAX_WORD_LENGTH).min(MAX_WORD_LENGTH);
        if !(1..=MAX_WORD_LENGTH).contains(&min) {
            return Err(invalid!(
                "the minimum length must be from 1 to {MAX_WORD_LENGTH}, not {min}"
            ));
        }
        if max < min {
            return Err(invalid!("the maximum length, {max}, is below the minimum, {min}"));
        }
        Ok(Self { min_length: min, max_length: max, ..self })
    }

    /// These rules with other points for length.
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// These rules with words worth the sum of their tiles' `values`, by their best paths. There
    /// are no points for length unless [`with_scoring`](Self::with_scoring) then adds some.
    ///
    /// ```
    /// use gridlex::{Dictionary, Rules, solve};
    ///
    /// let rules = Rules::default().with_values("scrabble".parse()?);
    /// let rules = rules.with_bonuses(". ./. tw".parse()?)?;
    /// assert_eq!(solve(&"ta/xt".parse()?, &Dictionary::from_words(["tax"])?, &rules).score, 30);
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn with_values(self, values: LetterValues) -> Self {
        Self { values: Some(values), scoring: Scoring::none(), ..self }
    }

    /// These rules, which must have values, for boards with these `bonuses`.
    pub fn with_bonuses(self, bonuses: Bonuses) -> Result<Self> {
        if self.values.is_none() {
            return Err(invalid!("bonuses multiply letter values, and there are none")
                .with_remedy("give ⟨values⟩"));
        }
        Ok(Self { bonuses: Some(bonuses), ..self })
    }

    /// These rules with other `moves`. Solving refuses `reuse` on a board with a wildcard or an
    /// either-or tile.
    pub fn with_moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// How a path may go from cell to cell.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The lengths, in letters, of the words that count.
    pub fn lengths(&self) -> RangeInclusive<usize> {
        self.min_length..=self.max_length
    }

    /// What each letter is worth, if letters are worth anything.
    pub(crate) fn values(&self) -> Option<&LetterValues> {
        self.values.as_ref()
    }

    /// The cells that multiply those values, if any do.
    pub(crate) fn bonuses(&self) -> Option<&Bonuses> {
        self.bonuses.as_ref()
    }

    /// The points for a word's `length` in letters: none if it does not count. They stop at 65,535,
    /// beyond which solving refuses the word.
    pub(crate) fn points(&self, length: usize) -> u16 {
        self.exact_points(length).try_into().unwrap_or(u16::MAX)
    }

    pub(crate) fn exact_points(&self, length: usize) -> u32 {
        if self.lengths().contains(&length) { self.scoring.of(length) } else { 0 }
    }

    /// The points for a list of words, in which a repeated word counts once. Each letter is taken
    /// to be a tile, on a cell with no bonus.
    pub fn score<W: AsRef<str>>(&self, words: impl IntoIterator<Item = W>) -> u64 {
        let normalized = |word: W| crate::base::text::normalize(word.as_ref()).into_owned();
        let words: std::collections::HashSet<_> = words.into_iter().map(normalized).collect();
        let counted = words.iter().filter(|word| self.lengths().contains(&word.chars().count()));
        let points = counted.flat_map(|word| {
            let values = word.chars().map(|letter| self.value(Tile::of_letter(letter)));
            values.chain([self.exact_points(word.chars().count())])
        });
        points.map(u64::from).sum()
    }

    /// The value of `tile`: 0 if it has none.
    pub(crate) fn value(&self, tile: Tile) -> u32 {
        self.values.as_ref().and_then(|values| values.of(tile)).unwrap_or(0)
    }

    pub(crate) fn bonus(&self, cell: usize) -> Bonus {
        self.bonuses.as_ref().map_or(Bonus::NONE, |bonuses| bonuses.cells()[cell])
    }

    /// Whether `tile` has a value, or needs none.
    pub(crate) fn covers(&self, tile: Tile) -> bool {
        self.values.as_ref().is_none_or(|values| values.of(tile).is_some())
    }

    /// Refuses boards of `size` with these `tiles`, if the rules do not fit them.
    pub(crate) fn check(&self, size: Size, tiles: &[Tile]) -> Result<()> {
        if let Some(other) = self.bonuses.as_ref().map(Bonuses::size).filter(|&it| it != size) {
            let error = invalid!("the map of bonuses is {other}, but the board is {size}");
            return Err(error.with_value(other));
        }
        if let Some(tile) = tiles.iter().find(|tile| self.moves.reuse && tile.is_choice()) {
            let error = invalid!("⟨reuse⟩ takes no wildcards or either-or tiles, such as {tile}");
            return Err(error.with_value(tile).with_remedy("put a letter in its place"));
        }
        let Some(tile) = tiles.iter().find(|&&tile| !self.covers(tile)) else { return Ok(()) };
        let option = tile.options().find(|&option| !self.covers(option)).unwrap_or(*tile);
        let mut letters = option.as_str().chars().map(Tile::of_letter);
        let letter = letters.find(|&letter| !self.covers(letter)).unwrap_or(option);
        let error = invalid!("the letter {letter} has no value").with_value(letter);
        Err(error.with_remedy("add it to ⟨values⟩"))
    }

    /// These rules for the image of a board.
    pub(crate) fn transformed(&self, symmetry: super::geometry::Symmetry) -> Self {
        Self { bonuses: self.bonuses.as_ref().map(|it| it.transformed(symmetry)), ..self.clone() }
    }

    /// Rules by which the same words count, and any path of one will do.
    pub(crate) fn without_values(&self) -> Self {
        Self { min_length: self.min_length, max_length: self.max_length, ..self.for_any_word() }
    }

    /// The rules by which every word that these moves can trace counts.
    pub(crate) fn for_any_word(&self) -> Self {
        Self { min_length: 1, moves: self.moves, ..Self::default() }
    }

    /// Whether a word's points come from its length alone, and always fit a `u16`. Only those of Word
    /// Hunt can outgrow one, and they rise with the length.
    pub(crate) fn are_plain(&self) -> bool {
        self.values.is_none() && self.scoring.of(MAX_WORD_LENGTH) <= u16::MAX.into()
    }
}

impl Default for Rules {
    fn default() -> Self {
        let (max_length, scoring, moves) = (MAX_WORD_LENGTH, Scoring::standard(), Moves::default());
        Self { min_length: 3, max_length, scoring, values: None, bonuses: None, moves }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.min_length, self.max_length) {
            (min, MAX_WORD_LENGTH) => write!(f, "{min}+")?,
            (min, max) if min == max => write!(f, "{min}")?,
            (min, max) => write!(f, "{min} to {max}")?,
        }
        f.write_str(" letters")?;
        self.values.iter().try_for_each(|values| write!(f, ", {values} values"))?;
        if self.values.is_none() || self.scoring != Scoring::none() {
            write!(f, ", {} scoring", self.scoring)?;
        }
        self.bonuses.iter().try_for_each(|bonuses| write!(f, ", bonuses {bonuses}"))?;
        self.moves.names().try_for_each(|name| write!(f, ", {name}"))
    }
}

#[derive(Deserialize)]
struct Unchecked {
    min_length: usize,
    max_length: usize,
    scoring: Scoring,
    values: Option<LetterValues>,
    bonuses: Option<Bonuses>,
    #[serde(flatten)]
    moves: Moves,
}

impl TryFrom<Unchecked> for Rules {
    type Error = Error;

    fn try_from(read: Unchecked) -> Result<Self> {
        let rules = Self { scoring: read.scoring, values: read.values, ..Self::default() };
        let rules = read.bonuses.into_iter().try_fold(rules, Self::with_bonuses)?;
        rules.with_moves(read.moves).with_lengths(read.min_length, Some(read.max_length))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(scoring: &str) -> Vec<u16> {
        let rules = Rules::default().with_scoring(scoring.parse().unwrap());
        (2..=10).map(|length| rules.points(length)).collect()
    }

    #[test]
    fn tables_give_their_points() {
        assert_eq!(points("standard"), [0, 1, 1, 2, 3, 5, 11, 11, 11]);
        assert_eq!(points("super-big"), [0, 1, 1, 2, 3, 5, 11, 18, 20]);
        assert_eq!(points("9, 9,0,65535,4"), [0, 0, 65535, 4, 4, 4, 4, 4, 4]);
    }

    #[test]
    fn equal_tables_are_one_setting() {
        assert_eq!("0,0,1,1,2,3,5,11,11".parse::<Scoring>().unwrap().to_string(), "standard");
    }

    #[test]
    fn bad_rules_are_refused() {
        assert_eq!("1,65536".parse::<Scoring>().unwrap_err().kind(), crate::ErrorKind::Limit);
        assert!("1,,2".parse::<Scoring>().is_err());
        assert!(Rules::default().with_lengths(4, Some(3)).is_err());
        assert!(Rules::default().with_lengths(0, None).is_err());
    }
}
