//! Finding a word's best path on up to 64 cells, by the cells that give it its worth.
//!
//! An *anchor* is some letters of the word on a cell that is not a plain wildcard. Chains of anchors
//! are searched by branch and bound. Only for a chain that beats the best so far are wildcards laid
//! in its [gaps](super::gaps), so the countless ways to do that are never listed.

use std::cmp::Reverse;

use super::gaps::{Gap, Wildcards};
use super::{Stand, Traced, Worth};
use crate::{Board, Rules, Tile};

#[derive(Clone, Copy)]
struct Anchor {
    cell: usize,
    /// Counted in letters.
    start: usize,
    end: usize,
    own: Worth,
    /// The most that it and all after it can be worth, if cells might repeat.
    hope: Worth,
    /// The fewest wildcards that are needed after it, and the fewest [links](Wildcards::links).
    least: usize,
    least_links: usize,
}

/// Where a chain has come to.
#[derive(Clone, Copy)]
struct Chain {
    last: Option<usize>,
    end: usize,
    /// Its anchors, and the wildcards that its gaps cannot do without.
    taken: u64,
    wildcards_left: usize,
    links_left: usize,
    worth: Worth,
}

pub(in crate::solver) struct Anchors {
    has_values: bool,
    wildcards: Wildcards,
    /// By first byte: what each cell can stand for, and its worth.
    options: Vec<Vec<(usize, Tile, Worth)>>,
    /// The wildcards that have a word bonus, and so are anchors for any letter.
    prized: Vec<(usize, Worth)>,
    /// The byte at which each letter of the word starts, and then its length.
    bytes: Vec<usize>,
    /// Those that could lead to the word's end, the latest in the word first.
    anchors: Vec<Anchor>,
    chain: Vec<Anchor>,
    /// What each link of the chain could go on to, with its bound, end to end.
    onward: Vec<(u64, Anchor)>,
    gaps: Vec<Gap>,
    best: Option<u64>,
    best_path: Vec<Stand>,
    /// The anchors entered so far.
    pub steps: u64,
}

impl Anchors {
    pub fn new(board: &Board, rules: &Rules) -> Self {
        let (mut options, mut prized, mut plain) = (vec![Vec::new(); 256], Vec::new(), 0);
        for (cell, &tile) in board.tiles().iter().enumerate() {
            match (tile, rules.bonus(cell)) {
                (Tile::WILDCARD, bonus) if bonus.word > 1 => {
                    prized.push((cell, Worth::of(0, bonus)))
                }
                (Tile::WILDCARD, _) => plain |= 1 << cell,
                (_, bonus) => tile.options().for_each(|option| {
                    // Without values any path will do, but real letters are tried first.
                    let worth = Worth::of(rules.values().map_or(1, |_| rules.value(option)), bonus);
                    options[usize::from(option.as_bytes()[0])].push((cell, option, worth));
                }),
            }
        }
        let (bytes, anchors, chain, onward, gaps, best, best_path, steps) = Default::default();
        let (has_values, wildcards) =
            (rules.values().is_some(), Wildcards::new(board.size(), rules.moves(), plain));
        Self {
            has_values,
            wildcards,
            options,
            prized,
            bytes,
            anchors,
            chain,
            onward,
            gaps,
            best,
            best_path,
            steps,
        }
    }

    pub fn trace(&mut self, word: &str) -> Option<Traced<'_>> {
        self.list_anchors(word);
        self.best = None;
        let (wildcards_left, links_left) = (self.wildcards.count(), self.wildcards.links);
        self.extend(Chain {
            last: None,
            end: 0,
            taken: 0,
            wildcards_left,
            links_left,
            worth: Worth::NONE,
        });
        Some((&self.best_path, self.best? * u64::from(self.has_values)))
    }

    fn letters(&self) -> usize {
        self.bytes.len() - 1
    }

    fn list_anchors(&mut self, word: &str) {
        self.bytes.clear();
        self.bytes.extend(word.char_indices().map(|(at, _)| at).chain([word.len()]));
        self.anchors.clear();
        let (letters, Self { wildcards, options, prized, bytes, anchors, .. }) =
            (self.letters(), self);
        for start in (0..letters).rev() {
            let rest = &word.as_bytes()[bytes[start]..];
            let spelt = options[usize::from(rest[0])].iter().filter_map(|&(cell, tile, own)| {
                let tile = tile.as_bytes();
                let end = (tile.len() == 1 || rest.starts_with(tile))
                    .then_some(bytes[start] + tile.len())?;
                Some((cell, (start + 1..).find(|&at| bytes[at] == end)?, own))
            });
            let later = anchors.len();
            for (cell, end, own) in spelt.chain(prized.iter().map(|it| (it.0, start + 1, it.1))) {
                let can_end = wildcards.can_trail(Some(cell), letters - end);
                let (mut hope, mut least) =
                    (Worth::NONE, if can_end { letters - end } else { usize::MAX });
                let mut least_links = least / 2;
                for next in anchors[..later].iter().filter(|it| it.start >= end) {
                    if wildcards.can_join(Some(cell), next.start - end, next.cell) {
                        (hope, least) =
                            (hope.most(next.hope), least.min(next.start - end + next.least));
                        least_links = least_links.min((next.start - end) / 2 + next.least_links);
                    }
                }
                if least <= wildcards.count() && least_links <= wildcards.links {
                    anchors.push(Anchor {
                        cell,
                        start,
                        end,
                        own,
                        hope: own.and(hope),
                        least,
                        least_links,
                    });
                }
            }
        }
    }

    fn extend(&mut self, chain: Chain) {
        let Chain { last, end, taken, wildcards_left, links_left, worth } = chain;
        let (first, unused) = (self.onward.len(), self.unused(&chain));
        for anchor in self.anchors.iter().take_while(|it| it.start >= end) {
            let gap = anchor.start - end;
            if taken >> anchor.cell & 1 == 0
                && gap + anchor.least <= wildcards_left
                && gap / 2 + anchor.least_links <= links_left
                && self.wildcards.can_join(last, gap, anchor.cell)
            {
                self.onward.push((worth.and(anchor.hope.least(unused)).points(), *anchor));
            }
        }
        // Among equal bounds, the most hemmed-in cell goes first (Warnsdorff's rule).
        self.onward[first..].sort_by_key(|(bound, it)| {
            (Reverse(*bound), it.start, self.wildcards.exits(it.cell, !taken))
        });
        for place in first..self.onward.len() {
            let (bound, anchor) = self.onward[place];
            if !self.would_gain(bound) {
                break;
            }
            let gap =
                Gap { start: end, length: anchor.start - end, from: last, to: Some(anchor.cell) };
            let Some(needs) = self.wildcards.needs(gap).filter(|needs| needs & taken == 0) else {
                continue;
            };
            self.steps += 1;
            self.chain.push(anchor);
            self.extend(Chain {
                last: Some(anchor.cell),
                end: anchor.end,
                taken: taken | needs | 1 << anchor.cell,
                wildcards_left: wildcards_left - gap.length,
                links_left: links_left - gap.length / 2,
                worth: worth.and(anchor.own),
            });
            self.chain.pop();
        }
        self.onward.truncate(first);
        let tail = self.letters() - end;
        let gap = Gap { start: end, length: tail, from: last, to: None };
        if tail <= wildcards_left
            && tail / 2 <= links_left
            && self.would_gain(worth.points())
            && self.wildcards.can_trail(last, tail)
            && self.wildcards.needs(gap).is_some_and(|needs| needs & taken == 0)
        {
            self.finish(worth.points());
        }
    }

    fn would_gain(&self, points: u64) -> bool {
        self.best.is_none_or(|best| self.has_values && points > best)
    }

    /// A second bound on the rest of `chain`: its best cells that are not taken, each once.
    fn unused(&self, chain: &Chain) -> Worth {
        if !self.has_values {
            return Worth { sum: u64::MAX, factor: 1 };
        }
        let (mut cells, mut places, mut count) = ([(0u32, 0u32); 64], [u8::MAX; 64], 0);
        for anchor in self.anchors.iter().take_while(|it| it.start >= chain.end) {
            if chain.taken >> anchor.cell & 1 == 0 {
                if places[anchor.cell] == u8::MAX {
                    (places[anchor.cell], count) = (count as u8, count + 1);
                }
                let cell = &mut cells[usize::from(places[anchor.cell])];
                *cell = (cell.0.max(anchor.own.sum as u32), anchor.own.factor as u32);
            }
        }
        let (cells, room) = (&mut cells[..count], self.letters() - chain.end);
        let mut best = |key: fn(&(u32, u32)) -> u32, first, add: fn(u64, u64) -> u64| {
            if count > room {
                cells.sort_unstable_by_key(|it| Reverse(key(it)));
            }
            cells.iter().take(room).map(|it| key(it).into()).fold(first, add)
        };
        Worth {
            sum: best(|it| it.0, 0, u64::saturating_add),
            factor: best(|it| it.1, 1, u64::saturating_mul),
        }
    }

    /// Makes the chain, which is worth `points`, the best, if wildcards can fill its gaps.
    fn finish(&mut self, points: u64) {
        let (letters, Self { wildcards, bytes, chain, gaps, best_path, .. }) =
            (self.letters(), &mut *self);
        gaps.clear();
        let (mut from, mut start) = (None, 0);
        for anchor in chain.iter() {
            gaps.push(Gap { start, length: anchor.start - start, from, to: Some(anchor.cell) });
            (from, start) = (Some(anchor.cell), anchor.end);
        }
        gaps.push(Gap { start, length: letters - start, from, to: None });
        let Some(laid) = wildcards.fill(gaps) else { return };
        let (mut anchors, mut start) = (chain.iter().peekable(), 0);
        best_path.clear();
        while start < letters {
            let anchor = anchors.next_if(|it| it.start == start);
            let (cell, end) =
                anchor.map_or_else(|| (laid[start].into(), start + 1), |it| (it.cell, it.end));
            best_path.push(Stand { cell, start: bytes[start], end: bytes[end] });
            start = end;
        }
        self.best = Some(points);
    }
}
