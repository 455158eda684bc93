//! A board's words, and how far it is from being the puzzle that was asked for.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::base::order::Order;
use crate::solver::{Tally, best_path, unused_tiles};
use crate::words::vocabulary;
use crate::work::batch::{Filter, distance};
use crate::{Board, Dictionary, FoundWord, Result, Rules, try_solve};

/// A good puzzle has about so many required words for each cell.
const WORDS_A_CELL: RangeInclusive<u64> = 2..=4;

/// The words that a player must find, beside those of the theme.
pub(super) enum Required {
    All,
    Common,
    Listed(FxHashSet<String>),
}

pub(super) struct Judge<'a> {
    pub dictionary: &'a Dictionary,
    pub rules: &'a Rules,
    pub filter: &'a Filter,
    pub required: &'a Required,
    pub wanted: RangeInclusive<u64>,
    pub theme: &'a [&'a str],
    pub avoided: Option<&'a Dictionary>,
}

pub(super) struct Verdict {
    pub board: Board,
    pub tally: Tally,
    pub required: Vec<FoundWord>,
    pub bonus: Vec<FoundWord>,
    /// How far it is from passing the filters, and then from being a good puzzle.
    pub faults: (u64, u64),
}

impl Judge<'_> {
    /// Judges a `board` that holds the theme.
    pub fn judge(&self, board: Board) -> Result<Verdict> {
        let mut words = try_solve(&board, self.dictionary, self.rules)?.words;
        for word in self.theme.iter().filter(|word| !self.dictionary.contains(word)) {
            words.extend(best_path(&board, word, self.rules).transpose()?);
        }
        words.order_by(|a, b| (a.length(), &a.word).cmp(&(b.length(), &b.word)));
        let tally = Tally {
            score: words.iter().map(|it| u64::from(it.points)).sum(),
            words: words.len() as u32,
            longest: words.last().map_or(0, |it| it.length() as u8),
        };
        let all = words.iter().map(|it| &*it.word);
        let (avoided, unused) = self.filter.faults(&board, || all, self.rules, self.avoided);
        let (required, bonus): (Vec<_>, _) =
            words.into_iter().partition(|it| self.is_required(&it.word));

        let count = required.len() as u64;
        let misses = self.filter.distance(&tally).saturating_add(distance(count, &self.wanted));
        // A tile that no required word uses, or many words that few know, make a poor puzzle.
        let idle = unused_tiles(&board, self.rules.moves(), required.iter().map(|it| &*it.word));
        let cells = board.size().cells() as u64;
        let usual = WORDS_A_CELL.start() * cells..=WORDS_A_CELL.end() * cells;
        let rare = (bonus.len() as u64).saturating_sub(2 * count) / 8;
        let flaws = 8 * idle as u64 + distance(count, &usual) + rare;
        let faults = (misses.saturating_add(8 * (avoided + unused) as u64), flaws);
        Ok(Verdict { board, tally, required, bonus, faults })
    }

    fn is_required(&self, word: &str) -> bool {
        self.theme.contains(&word)
            || match self.required {
                Required::All => true,
                Required::Common => vocabulary::is_common(word),
                Required::Listed(words) => words.contains(word),
            }
    }
}
