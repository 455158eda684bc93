//! The check that no word's points can overflow a `u16`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::Problem;
use crate::base::order::Order;
use crate::model::rules::too_many_points;
use crate::{Result, Tile};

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
        let moves = rules.moves();
        let most_letters = (self.longest_path() * longest.unwrap_or(1)).min(*rules.lengths().end());
        let bonuses = || (0..size.cells()).map(|cell| rules.bonus(cell));
        let letters = sorted(bonuses().map(|bonus| bonus.letter.into()).collect());
        let factors = sorted(bonuses().map(|bonus| bonus.word.into()).collect());
        // The most that `word` can be worth, if its letters have these `values`.
        let bound = |word: &[char], values: Vec<u64>| {
            let visits = if moves.reuse { visits(word) } else { vec![1; word.len()] };
            let each = |bonuses: &[u64]| -> Vec<_> {
                let repeats = |(&bonus, &visits)| std::iter::repeat_n(bonus, visits as usize);
                bonuses.iter().zip(&visits).flat_map(repeats).collect()
            };
            let times = each(&letters).into_iter().chain(std::iter::repeat(1));
            let sum =
                sorted(values).into_iter().zip(times).map(|(value, times)| value * times).sum();
            let points = each(&factors).into_iter().fold(sum, u64::saturating_mul);
            points.saturating_add(rules.exact_points(word.len()).into())
        };

        // Words are valued letter by letter below, so a tile of several letters counts its whole
        // value for its first letter.
        let mut values = BTreeMap::new();
        for (tile, first) in options.iter().filter_map(|it| Some((it, it.as_str().chars().next()?)))
        {
            let most = values.entry(first).or_insert(0);
            *most = u64::from(rules.value(*tile)).max(*most);
        }
        // A length is safe if even a word of nothing but the most valuable letter fits. Only words
        // of the other lengths need a look, and only those that the tiles can spell and the
        // board has room for.
        let highest = values.values().copied().max().unwrap_or(0);
        let fits = |points: u64| points <= u16::MAX.into();
        let is_safe: Vec<_> =
            (0..=most_letters).map(|n| fits(bound(&vec!['a'; n], vec![highest; n]))).collect();
        if !is_safe.contains(&false) {
            return Ok(());
        }
        let is_on_a_tile = |letter| options.iter().any(|tile| tile.as_str().contains(letter));
        let has_wildcard = tiles.tiles().contains(&Tile::WILDCARD);
        let spared =
            |word: &str, tile: &str| word.matches(tile).count() * (tile.chars().count() - 1);
        let long = BTreeSet::from_iter(options.iter().map(Tile::as_str).filter(|it| it.len() > 1));
        let has_room = |word: &str, length: usize| {
            length <= self.longest_path() + long.iter().map(|it| spared(word, it)).sum::<usize>()
        };
        let words =
            self.words().filter(|it| is_safe.get(it.2) == Some(&false) && has_room(it.1, it.2));
        for (_, word, _) in words.filter(|it| has_wildcard || it.1.chars().all(is_on_a_tile)) {
            let points = bound(
                &Vec::from_iter(word.chars()),
                word.chars().map(|it| *values.get(&it).unwrap_or(&0)).collect(),
            );
            if !fits(points) {
                return Err(too_many_points(points).at(format_args!("the most for {word:?}")));
            }
        }
        Ok(())
    }
}

/// The most times that a path which may reuse cells can be on each of its cells, the most first. One
/// cell holds one tile, and cannot give two letters running.
fn visits(word: &[char]) -> Vec<u64> {
    let mut counts = BTreeMap::<char, [u64; 2]>::new();
    for run in word.chunk_by(|a, b| a == b) {
        let [on_one, on_others] = counts.entry(run[0]).or_default();
        (*on_one, *on_others) =
            (*on_one + run.len().div_ceil(2) as u64, *on_others + run.len() as u64 / 2);
    }
    sorted(counts.into_values().flatten().collect())
}

fn sorted(mut list: Vec<u64>) -> Vec<u64> {
    list.order_by_key(|&it| Reverse(it));
    list
}
