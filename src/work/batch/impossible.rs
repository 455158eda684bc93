//! Filters that counting shows no board can pass.

use std::collections::BTreeSet;

use super::Filter;
use crate::base::error::invalid;
use crate::base::text::counted;
use crate::solver::Problem;
use crate::{Letters, Result, Tile};

impl Filter {
    /// Refuses a filter that none of the boards of `problem` can pass, which are drawn from `letters`.
    pub(crate) fn check_against(
        &self,
        problem: &Problem,
        letters: &Letters,
        cells: usize,
    ) -> Result<()> {
        self.check()?;
        let cause = self.obstacle(problem, letters, cells);
        cause.map_or(Ok(()), |cause| Err(invalid!("no board has {self}: {cause}")))
    }

    fn obstacle(&self, problem: &Problem, letters: &Letters, cells: usize) -> Option<String> {
        let [points, words, longest] = self.ranges();
        let may_be_blank = letters.faces().iter().filter(|die| die.contains(&Tile::BLANK)).count();
        let has_tiles = may_be_blank < cells.min(letters.faces().len());
        let needs_word = *points.start() > 0 || *longest.start() > 0 || self.all_tiles && has_tiles;
        let least_words = u64::from(needs_word).max(*words.start());
        if least_words == 0 {
            return None;
        }
        if *words.end() == 0 {
            return Some("the rest of that takes a word".into());
        }

        let (lengths, table) = (playable_lengths(problem, cells), problem.points());
        let most_letters = lengths.iter().copied().max().unwrap_or(0) as u64;
        let mut worths: Vec<u64> = lengths.iter().map(|&length| table.of(length).into()).collect();
        worths.sort_unstable();
        let least: u64 = worths.iter().take(least_words as usize).sum();
        // Letter values add to these points.
        let best = worths.iter().rev().take(usize::try_from(*words.end()).unwrap_or(usize::MAX));
        let most = if problem.rules().values().is_some() { u64::MAX } else { best.sum() };
        if least_words > lengths.len() as u64 {
            Some(format!(
                "such boards can hold only {} of the list",
                counted(lengths.len(), "word")
            ))
        } else if *longest.start() > most_letters {
            Some(format!(
                "the longest word that counts and could fit has {}",
                counted(most_letters, "letter")
            ))
        } else if least > *points.end() {
            Some(format!(
                "{} must score at least {}",
                counted(least_words, "word"),
                counted(least, "point")
            ))
        } else {
            (most < *points.start())
                .then(|| format!("its words cannot score more than {}", counted(most, "point")))
        }
    }
}

/// The length of each word that counts, that has only letters of the tiles, and that could fit.
fn playable_lengths(problem: &Problem, cells: usize) -> Vec<usize> {
    let options: Vec<_> = problem.tiles().iter().flat_map(|tile| tile.options()).collect();
    let letters: BTreeSet<_> = options.iter().flat_map(|tile| tile.as_str().chars()).collect();
    let room = problem.rules().moves().longest_path(cells)
        * options.iter().map(|tile| tile.as_str().chars().count()).fold(1, usize::max);
    let has_wildcard = problem.tiles().contains(&Tile::WILDCARD);
    let is_spelt =
        |word: &str| has_wildcard || word.chars().all(|letter| letters.contains(&letter));
    let playable = problem.words().filter(|&(_, word, length)| length <= room && is_spelt(word));
    playable.map(|(_, _, length)| length).collect()
}
