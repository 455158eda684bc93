//! The points for each length of word, and the check that no word's points overflow a `u16`.

use std::cmp::Reverse;

use super::Problem;
use crate::model::rules::{MAX_WORD_LENGTH, too_many_points};
use crate::{Result, Rules, Tile};

/// The points for each length.
#[derive(Clone, Debug)]
pub(crate) struct Points {
    by_length: [u16; MAX_WORD_LENGTH + 1],
    /// Whether letter values add to these points.
    has_values: bool,
}

impl Points {
    pub fn new(rules: &Rules) -> Self {
        let by_length = std::array::from_fn(|length| rules.points(length));
        Self { by_length, has_values: rules.values().is_some() }
    }

    #[inline(always)]
    pub fn of(&self, length: usize) -> u16 {
        self.by_length[length]
    }

    /// A lower bound on the points of any word that scores at all. With letter values it is 1.
    pub fn least(&self) -> u16 {
        let least = self.by_length.iter().copied().filter(|&points| points > 0).min();
        least.filter(|_| !self.has_values).unwrap_or(1)
    }

    /// Whether a total of `score` agrees with `counts`, the number of words of each length. This is
    /// how a damaged result is caught. With letter values, the lengths give only a lower bound.
    pub fn can_total(&self, counts: impl IntoIterator<Item = (usize, u128)>, score: u128) -> bool {
        let add = |sum: u128, (length, count): (usize, u128)| {
            sum.checked_add(count.checked_mul((*self.by_length.get(length)?).into())?)
        };
        let sum = counts.into_iter().try_fold(0, add);
        sum.is_some_and(|sum| if self.has_values { sum <= score } else { sum == score })
    }
}

impl Problem {
    /// Refuses rules that do not fit the boards, or under which some word could be worth more than
    /// 65,535 points. The solvers keep a word's points in a `u16`, and do not check for overflow.
    ///
    /// The test is cautious: it puts a word's most valuable letters on the best bonus cells,
    /// whether or not a path joins those cells.
    pub(super) fn check_points(&self) -> Result<()> {
        let Self { rules, size, tiles, .. } = self;
        rules.check(*size, tiles.tiles())?;
        if rules.are_plain() {
            return Ok(());
        }
        let options: Vec<_> = tiles.tiles().iter().flat_map(|tile| tile.options()).collect();
        let longest = options.iter().map(|tile| tile.as_str().chars().count()).max();
        let most_letters = (size.cells() * longest.unwrap_or(1)).min(*rules.lengths().end());
        let sorted = |mut list: Vec<u64>| {
            list.sort_unstable_by_key(|&it| Reverse(it));
            list
        };
        let bonuses = || (0..size.cells()).map(|cell| rules.bonus(cell));
        let letters = sorted(bonuses().map(|bonus| bonus.letter.into()).collect());
        let factors = sorted(bonuses().map(|bonus| bonus.word.into()).collect());
        // The most that a word with these letter values can be worth.
        let bound = |values: Vec<u64>| {
            let (length, values) = (values.len(), sorted(values));
            let sum = values.iter().zip(&letters).map(|(value, times)| value * times).sum();
            let factors = factors.iter().take(length).copied();
            factors.fold(sum, u64::saturating_mul).saturating_add(rules.exact_points(length).into())
        };

        // Words are valued letter by letter below, so a tile of several letters counts its whole
        // value for its first letter.
        let mut values = std::collections::BTreeMap::new();
        for (tile, first) in options.iter().filter_map(|it| Some((it, it.as_str().chars().next()?)))
        {
            let most = values.entry(first).or_insert(0);
            *most = u64::from(rules.value(*tile)).max(*most);
        }
        // A length is safe if even a word of nothing but the most valuable letter fits. Only words
        // of the other lengths need a look, and only those that the tiles can spell.
        let highest = values.values().copied().max().unwrap_or(0);
        let fits = |points: u64| points <= u16::MAX.into();
        let is_safe: Vec<_> = (0..=most_letters).map(|n| fits(bound(vec![highest; n]))).collect();
        if !is_safe.contains(&false) {
            return Ok(());
        }
        let is_on_a_tile = |letter| options.iter().any(|tile| tile.as_str().contains(letter));
        let has_wildcard = tiles.tiles().contains(&Tile::WILDCARD);
        let words = self.words().filter(|it| is_safe.get(it.2) == Some(&false));
        for (_, word, _) in words.filter(|it| has_wildcard || it.1.chars().all(is_on_a_tile)) {
            let points = bound(word.chars().map(|it| *values.get(&it).unwrap_or(&0)).collect());
            if !fits(points) {
                return Err(too_many_points(points).at(format_args!("the most for {word:?}")));
            }
        }
        Ok(())
    }
}
