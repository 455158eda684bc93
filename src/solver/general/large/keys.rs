//! For each word that is still wanted, the part of it that is cheapest to look for.
//!
//! A *key* is a word read in either direction, less some of its first letters. The walk pays for each
//! beginning of a key by how often the board spells it, so words choose beginnings that are rare on
//! the board and that many of them share.

use rayon::prelude::*;

use super::Search;
use crate::solver::trace::Direction;
use crate::words::dict::{BuiltTrie, Trie, WordId};

/// A key may be shortened while fewer paths than this spell it, for each cell. Each must be traced.
const MAX_PATHS: f32 = 1e-6;
/// About how many ways a path has to go on.
const BRANCHES: f32 = 6.3;
/// The letters of a key that are weighed. Longer beginnings are too rare to matter.
const WEIGHED: usize = 5;
/// One word in so many votes twice for the beginnings that it wants. Then all choose by those votes.
const SAMPLE: usize = 5;
const VOTE_BITS: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub word: WordId,
    /// That of the whole word, in letters.
    pub length: u8,
    pub direction: Direction,
    /// Its part of [`Keys::labels`].
    start: u32,
    end: u32,
}

impl Key {
    pub fn whole(word: WordId, length: usize) -> Self {
        Self { word, length: length as u8, direction: Direction::Forwards, start: 0, end: 0 }
    }

    fn uncut(self) -> Self {
        Self { start: self.end - u32::from(self.length), ..self }
    }

    fn of(self, labels: &[u8]) -> &[u8] {
        &labels[self.start as usize..self.end as usize]
    }
}

pub(super) struct Keys {
    /// Those of each key's whole word in the key's direction, end to end.
    labels: Vec<u8>,
    /// In order.
    keys: Vec<Key>,
    built: BuiltTrie,
    /// How many there were when they were chosen.
    chosen: usize,
}

impl Keys {
    /// The keys of the words that are not settled, and whether they differ from their `old` ones. They
    /// are chosen anew once many have gone. There are none if their trie would be too large.
    pub fn of_unsettled(old: Option<Self>, search: &Search) -> (Option<Self>, bool) {
        let is_left = |key: &Key| !search.is_settled[key.word as usize];
        let left = old.iter().flat_map(|old| &old.keys).filter(|key| is_left(key)).count();
        let ((labels, keys, chosen), are_new) = match old {
            Some(old) if 30 * left >= 29 * old.keys.len() => return (Some(old), false),
            Some(mut old) if 3 * left >= 2 * old.chosen => {
                old.keys.retain(is_left);
                ((old.labels, old.keys, old.chosen), false)
            }
            _ => (choose(search), true),
        };
        let built = BuiltTrie::new(keys.iter().map(|key| key.of(&labels).iter()), |&it| it);
        let keys = built.ok().map(|built| Self { labels, keys, built, chosen });
        let are_new = are_new || keys.is_none();
        (keys, are_new)
    }

    /// Its words are the numbers of keys.
    pub fn trie(&self) -> Trie<'_> {
        self.built.trie()
    }

    pub fn longest_word(&self) -> usize {
        self.keys.iter().map(|key| key.length.into()).max().unwrap_or(0)
    }

    /// The labels of the word of `key`, which end with its own.
    pub fn whole_word(&self, key: Key) -> &[u8] {
        key.uncut().of(&self.labels)
    }

    /// The key of this `number`, and the others that have its letters.
    pub fn equal_to(&self, number: u32) -> impl Iterator<Item = Key> {
        let keys = &self.keys[number as usize..];
        keys.iter().copied().take_while(|key| key.of(&self.labels) == keys[0].of(&self.labels))
    }
}

fn choose(
    Search { dictionary, rules, field, is_settled, .. }: &Search,
) -> (Vec<u8>, Vec<Key>, usize) {
    let odds: Vec<_> = field.shares().into_iter().map(|share| BRANCHES * share).collect();
    let ascii: [_; 128] = std::array::from_fn(|letter| dictionary.label(letter as u8 as char));
    let label = |letter: char| {
        ascii.get(letter as usize).copied().unwrap_or_else(|| dictionary.label(letter))
    };
    // Each word's options, end to end.
    let (mut labels, mut options) = (Vec::new(), Vec::new());
    for word in (0..).take(is_settled.len()).filter(|&word| !is_settled[word as usize]) {
        let first = labels.len();
        labels.extend(dictionary.word(word).chars().filter_map(label));
        let length = labels.len() - first;
        if !rules.lengths().contains(&length) {
            labels.truncate(first);
            continue;
        }
        labels.extend_from_within(first..);
        labels[first + length..].reverse();
        let whole =
            Key { start: first as u32, end: (first + length) as u32, ..Key::whole(word, length) };
        options.push(whole);
        // A tile of several letters can be read only whole, and forwards.
        if whole.of(&labels).iter().all(|&it| field.beginnings[usize::from(it)].is_empty()) {
            let backwards = Key {
                direction: Direction::Backwards,
                start: whole.end,
                end: labels.len() as u32,
                ..whole
            };
            options.push(backwards);
            for key in [whole, backwards] {
                let mut paths = 1.0 / BRANCHES;
                for start in (key.start + 1..key.end).rev() {
                    paths *= odds[usize::from(labels[start as usize])];
                    options.extend((paths < MAX_PATHS).then_some(Key { start, ..key }));
                }
            }
        }
    }

    // Each beginning of a key, as its place among the votes, and how often the board spells it.
    let beginnings = |key: Key| {
        key.of(&labels).iter().take(WEIGHED).scan((0u32, 1.0), |(hash, paths), &label| {
            *hash = (hash.rotate_left(5) ^ (u32::from(label) + 1)).wrapping_mul(0x9e37_79b9);
            *paths *= odds[usize::from(label)];
            Some(((*hash >> (32 - VOTE_BITS)) as usize, *paths))
        })
    };
    let words: Vec<_> = options.chunk_by(|a, b| a.word == b.word).collect();
    let mut keys: Vec<_> = words.iter().step_by(SAMPLE).flat_map(|it| it.iter().copied()).collect();
    for step in [SAMPLE, SAMPLE, 1] {
        let mut votes = vec![0.25; 1 << VOTE_BITS];
        keys.iter().flat_map(|&key| beginnings(key)).for_each(|(place, _)| votes[place] += 1.0);
        votes.iter_mut().for_each(|votes: &mut f32| *votes = votes.recip());
        // Positive floats sort as their bits do.
        let cost = |&key: &Key| {
            beginnings(key).map(|(place, paths)| paths * votes[place]).sum::<f32>().to_bits()
        };
        let voters = words.par_iter().step_by(step);
        keys = voters.filter_map(|options| options.iter().copied().min_by_key(cost)).collect();
    }
    let front = |key: &Key| {
        (0..8).fold(0, |all, at| all << 8 | key.of(&labels).get(at).map_or(0, |&it| u64::from(it)))
    };
    let mut keys: Vec<(u64, Key)> = keys.into_iter().map(|key| (front(&key), key)).collect();
    keys.par_sort_unstable_by(|a, b| {
        a.0.cmp(&b.0).then_with(|| a.1.of(&labels).cmp(b.1.of(&labels)))
    });
    // In the order of the keys, the labels are read with few misses of the cache.
    let (count, mut in_order) = (keys.len(), Vec::with_capacity(labels.len() / 2));
    let moved = |(_, key): (u64, Key)| {
        in_order.extend_from_slice(key.uncut().of(&labels));
        let end = in_order.len() as u32;
        Key { start: end - (key.end - key.start), end, ..key }
    };
    let keys = keys.into_iter().map(moved).collect();
    (in_order, keys, count)
}
