//! Crediting each word once to each board of a walk.

use std::ops::Range;

use super::codes::Codes;
use super::counts::{Counts, Kind, MAX_BOARDS, Rows};
use super::rare::Rare;
use super::tree::{Node, Word};
use super::valuer::Valuer;
use super::vector::{Lane, Mask, Vector, WIDEST};
use crate::Result;
use crate::base::host::memory::{Pages, reserved};
use crate::solver::{Outcome, Points, Problem, Tally};
use crate::words::dict::WordId;

/// The most finds of shared words that a walk may put aside, and the most boards in all those
/// finds.
const MAX_DEFERRED: [usize; 2] = [1 << 17, 1 << 21];

/// The memory that a solver keeps for crediting.
pub(super) struct Scratch {
    rows: Pages,
    deferred: Deferred,
    valuer: Option<Valuer>,
}

/// Finds of *shared* words: those that several nodes spell, as `[th]e` and `the` do. They wait
/// until the walk ends, so that a board counts such a word once.
struct Deferred {
    /// Each with its length, and its part of `boards`.
    finds: Vec<(WordId, u8, Range<u32>)>,
    boards: Vec<u16>,
    /// Beside each of those, under rules with values.
    worths: Vec<u16>,
    /// The boards of all the finds of one word.
    merged: Vec<u16>,
}

impl Scratch {
    pub fn new(problem: &Problem, codes: &Codes) -> Result<Self> {
        let (finds, boards) = (reserved(MAX_DEFERRED[0])?, reserved(MAX_DEFERRED[1] + WIDEST)?);
        let deferred =
            Deferred { finds, boards, worths: Vec::new(), merged: reserved(2 * MAX_BOARDS)? };
        Ok(Self {
            rows: Pages::new(size_of::<Rows>() + size_of::<Rare>())?,
            deferred,
            valuer: Valuer::new(problem, codes)?,
        })
    }
}

/// The words of one walk, on their way to an outcome.
pub(super) struct Credits<'a> {
    counts: Counts<'a>,
    nodes: &'a [Node],
    rare: &'a mut Rare,
    deferred: &'a mut Deferred,
    points: &'a Points,
    /// Under rules with values.
    pub valuer: Option<&'a mut Valuer>,
    /// The words found and on how many boards, if the outcome keeps them.
    found: Option<Vec<(WordId, u32)>>,
}

impl Credits<'_> {
    /// Runs `walk`, which credits words to these `boards` of `outcome`. If it fails, none count.
    pub fn during<T>(
        Scratch { rows, deferred, valuer }: &mut Scratch,
        nodes: &[Node],
        outcome: &mut Outcome,
        boards: Range<usize>,
        walk: impl FnOnce(&mut Credits) -> Option<T>,
    ) -> Option<T> {
        deferred.finds.clear();
        deferred.boards.clear();
        deferred.worths.clear();
        let found = outcome.keeps_words().then(Vec::new);
        let (rows, rare) = rows.parts::<u8>().split_at_mut(size_of::<Rows>());
        let rare = bytemuck::from_bytes_mut(&mut rare[..size_of::<Rare>()]);
        let counts =
            Counts::new(bytemuck::from_bytes_mut(rows), &mut outcome.tallies[boards.clone()]);
        let points = &outcome.points;
        let mut credits =
            Credits { counts, nodes, rare, deferred, points, valuer: valuer.as_mut(), found };
        let result = walk(&mut credits);
        credits.settle();
        credits.add_deferred();
        let (by_length, found) = (credits.counts.finish(), credits.found.unwrap_or_default());
        match result {
            Some(_) => outcome.count_words(&by_length, &found),
            None => outcome.tallies[boards].fill(Tally::default()),
        }
        result
    }

    /// Credits any words of `node` to `boards`, which may repeat. Fails when out of room. It must
    /// be told of every node that has hits, before the node's children.
    #[inline(always)]
    pub fn add<V: Vector>(&mut self, node: Node, depth: usize, boards: &[V::Lane]) -> Option<()> {
        let words = node.words(self.nodes);
        if let Some(valuer) = &mut self.valuer {
            valuer.take(node, depth, boards);
            if node.has_shared_word() {
                self.deferred.add(words, node.length, &valuer.boards, &valuer.worths)?;
                valuer.forget();
                return Some(());
            } else if node.is_word() {
                valuer.credit(words.len() as u32, node.length, &mut self.counts);
            }
        } else if node.has_shared_word() {
            return self.deferred.add(words, node.length, boards, &[]);
        }
        for word in words {
            if self.valuer.is_none() {
                let kind = Kind::of(node.length, self.points);
                self.counts.add::<V>(kind, boards);
            }
            if let Some(found) = &mut self.found {
                found.push((word.id, self.counts.distinct(boards)));
            }
        }
        Some(())
    }

    /// Notes that the lanes in `mask` spell the words of `node`, at these `worths`. They count once
    /// they are [settled](Self::settle). Fails when out of room.
    #[inline(always)]
    pub fn add_rare<V: Vector>(
        &mut self,
        node: Node,
        mask: Mask,
        boards: V,
        worths: Option<V>,
    ) -> Option<()> {
        if !node.has_shared_word() {
            return self.rare.add(node, mask, boards, worths);
        }
        let start = self.deferred.boards.len();
        boards.append(mask, &mut self.deferred.boards);
        if let Some(worths) = worths {
            worths.append(mask, &mut self.deferred.worths);
        }
        self.deferred.close(node.words(self.nodes), node.length, start)
    }

    /// Credits the rare words that have been noted. No more paths to their nodes may come.
    /// Returns the number of finds.
    #[inline(never)]
    pub fn settle(&mut self) -> usize {
        let Self { counts, nodes, rare, points, valuer, found, .. } = self;
        if valuer.is_none() && found.is_none() {
            return rare.drain(|node, board, _, _| counts.add_one(node, points, board));
        }
        rare.drain(
            #[inline(always)]
            |node, board, worth, is_new| {
                match valuer {
                    Some(valuer) => valuer.sums.add_one(node, board, worth, is_new, counts),
                    None => counts.add_one(node, points, board),
                }
                if let Some(found) = found.as_mut().filter(|_| is_new) {
                    found.extend(node.words(nodes).iter().map(|word| (word.id, 1)));
                }
            },
        )
    }

    fn add_deferred(&mut self) {
        let Deferred { finds, boards, worths, merged } = self.deferred;
        finds.sort_unstable_by_key(|&(word, ..)| word);
        // A walk that gave up may have left some.
        self.valuer.iter_mut().for_each(|valuer| valuer.forget());
        for finds in finds.chunk_by(|a, b| a.0 == b.0) {
            merged.clear();
            for (.., part) in finds {
                let part = part.start as usize..part.end as usize;
                merged.extend(&boards[part.clone()]);
                if merged.len() > MAX_BOARDS {
                    merged.sort_unstable();
                    merged.dedup();
                }
                if let Some(valuer) = &mut self.valuer {
                    valuer.boards.extend(&boards[part.clone()]);
                    valuer.worths.extend(&worths[part]);
                }
            }
            let (word, length, _) = finds[0];
            match &mut self.valuer {
                Some(valuer) => valuer.credit(1, length, &mut self.counts),
                None => self.counts.add_few(Kind::of(length, self.points), merged),
            }
            if let Some(found) = &mut self.found {
                found.push((word, self.counts.distinct(merged)));
            }
        }
        self.valuer.iter_mut().for_each(|valuer| valuer.sums.finish(&mut self.counts));
    }
}

impl Deferred {
    #[inline(never)]
    fn add(
        &mut self,
        words: &[Word],
        length: u8,
        boards: &[impl Lane],
        worths: &[u16],
    ) -> Option<()> {
        let start = self.boards.len();
        if start + boards.len() > MAX_DEFERRED[1] {
            return None;
        }
        self.boards.extend(boards.iter().map(|board| board.index() as u16));
        self.worths.extend(worths);
        self.close(words, length, start)
    }

    /// Gives `words` the boards from `start` on.
    fn close(&mut self, words: &[Word], length: u8, start: usize) -> Option<()> {
        if self.finds.len() + words.len() > MAX_DEFERRED[0] || self.boards.len() > MAX_DEFERRED[1] {
            return None;
        }
        let part = start as u32..self.boards.len() as u32;
        self.finds.extend(words.iter().map(|word| (word.id, length, part.clone())));
        Some(())
    }
}
