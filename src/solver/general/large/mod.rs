//! The search of a board of over 64 cells.
//!
//! As in `lockstep`, the trie is [walked](walk) once for many paths: those that start in one band of
//! the board. A path is only the cell where it ends, so it may cross itself, and a word that one
//! spells is then traced in earnest. The bands are taken in rounds. After the first, the trie holds only
//! a [key](keys) for each word that is left. No walk sees another of its round, so threads cannot
//! change a result.

mod field;
mod glance;
mod keys;
mod scan;
mod walk;

use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;

use super::labels::Labels;
use super::supply::Supply;
use crate::model::rules::MAX_WORD_LENGTH;
use crate::solver::trace::{Direction, Tracer};
use crate::words::dict::{Trie, WordId};
use crate::{Board, Dictionary, Notes, Rules, Tile};
use field::Field;
use keys::Keys;
use walk::Walk;

/// The cells in a band: enough to share the cost of a node, and few enough to stay in cache.
const BAND: usize = 1 << 18;
/// The cells in the first round and in the longest. Each round has four times those of the last.
const ROUNDS: [usize; 2] = [1 << 16, 1 << 20];

/// A word, and its best path.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Find {
    pub word: WordId,
    pub length: u8,
    /// What the tiles of the path are worth.
    pub value: u64,
    /// Where the path can be traced from.
    pub cell: u32,
    pub direction: Direction,
    /// Whether no other path could be worth more.
    is_settled: bool,
}

/// What the walks of a round share.
struct Search<'a> {
    dictionary: &'a Dictionary,
    rules: &'a Rules,
    field: Field,
    tracer: Tracer<'a>,
    supply: Supply,
    /// By word.
    is_settled: Vec<bool>,
    /// Without them, the dictionary's own trie is walked.
    keys: Option<Keys>,
}

/// The words of `board` in the order of the list, and the steps taken. A large board is solved on
/// rayon's current pool, and its progress goes to `notes`.
pub(in crate::solver) fn search(
    board: &Board,
    dictionary: &Dictionary,
    rules: &Rules,
    notes: &Notes,
) -> (Vec<Find>, u64) {
    let is_large = board.size().is_large();
    let labels = board.cells().iter().map(|tile| Labels::of(tile, dictionary));
    let mut search = Search {
        dictionary,
        rules,
        field: Field::new(board, dictionary, rules.moves()),
        tracer: Tracer::new(board, rules),
        supply: if is_large { Supply::ENDLESS } else { Supply::new(labels, rules.moves()) },
        is_settled: vec![false; dictionary.word_count()],
        keys: None,
    };
    let spots = search.field.spots();
    let (mut finds, mut steps, done) = (Vec::<Find>::new(), 0, Mutex::new(0.0));
    // Many wildcards make so many paths that even a few cells settle most words.
    let has_wildcards = board.cells().count(|&tile| tile == Tile::WILDCARD) > 64;
    let (mut start, mut length) = (spots.start, if has_wildcards { 16 } else { ROUNDS[0] });
    let mut overlap = 0;
    while start < spots.end {
        let end = spots.end.min(start + length);
        let letters = search.trie().children(Trie::ROOT);
        // A path belongs to the round where its key starts. With a new key, one that lies across the
        // border of what is done would belong to none, so the cells near that border are taken again.
        let first = start.saturating_sub(overlap).max(spots.start);
        let top =
            spots.start..first.min(spots.start + if rules.moves().wrap { overlap } else { 0 });
        let bands = [top, first..end].into_iter().flat_map(|part| {
            let band = part.len().div_ceil((part.len() / BAND).max(1)).max(1);
            part.clone().step_by(band).map(move |first| first..part.end.min(first + band))
        });
        let tasks: Vec<_> =
            bands.flat_map(|it| letters.clone().map(move |node| (it.clone(), node))).collect();
        let run = |walk: &mut Walk, (band, node): &(Range<usize>, usize)| {
            let found = walk.run(band.clone(), *node);
            let mut done = done.lock().expect("no walk panics");
            *done += band.len() as f64 / (spots.len() as f64 * letters.len() as f64);
            if is_large {
                notes.progress(done.min(0.999));
            }
            found
        };
        let found: Vec<_> = if is_large {
            tasks.par_iter().with_max_len(1).map_init(|| Walk::new(&search), run).collect()
        } else {
            tasks.iter().scan(Walk::new(&search), |walk, task| Some(run(walk, task))).collect()
        };
        for (its_finds, its_steps) in found {
            its_finds.iter().for_each(|it| search.is_settled[it.word as usize] |= it.is_settled);
            finds.extend(its_finds);
            steps += its_steps;
        }
        finds.sort_by_key(|find| (find.word, std::cmp::Reverse(find.value)));
        finds.dedup_by_key(|find| find.word);
        (start, length) = (end, (4 * length).min(ROUNDS[1]));
        if start < spots.end {
            let (keys, are_new) = Keys::of_unsettled(search.keys.take(), &search);
            let longest = keys.as_ref().map_or(MAX_WORD_LENGTH, Keys::longest_word);
            (search.keys, overlap) =
                (keys, usize::from(are_new) * longest * (board.size().cols() + 3));
        }
    }
    if is_large {
        notes.progress(1.0);
    }
    (finds, steps)
}

impl Search<'_> {
    fn trie(&self) -> Trie<'_> {
        self.keys.as_ref().map_or(self.dictionary.trie(), Keys::trie)
    }
}
