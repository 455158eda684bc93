//! Crediting each word once to each board of a walk.

use std::ops::Range;

use super::codes::Codes;
use super::counts::{Counts, Kind, MAX_BOARDS, Rows};
use super::tree::{Node, Word};
use super::valuer::Valuer;
use super::vector::{Lane, Vector};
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
    /// The boards of all the finds of one word.
    merged: Vec<u16>,
}

impl Scratch {
    pub fn new(problem: &Problem, codes: &Codes) -> Result<Self> {
        let (finds, boards) = (reserved(MAX_DEFERRED[0])?, reserved(MAX_DEFERRED[1])?);
        let deferred = Deferred { finds, boards, merged: reserved(2 * MAX_BOARDS)? };
        Ok(Self {
            rows: Pages::new(size_of::<Rows>())?,
            deferred,
            valuer: Valuer::new(problem, codes)?,
        })
    }
}

/// The words of one walk, on their way to an outcome.
pub(super) struct Credits<'a> {
    counts: Counts<'a>,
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
        outcome: &mut Outcome,
        boards: Range<usize>,
        walk: impl FnOnce(&mut Credits) -> Option<T>,
    ) -> Option<T> {
        deferred.finds.clear();
        deferred.boards.clear();
        let found = outcome.keeps_words().then(Vec::new);
        let counts = Counts::new(&mut rows.parts()[0], &mut outcome.tallies[boards.clone()]);
        let points = &outcome.points;
        let mut credits = Credits { counts, deferred, points, valuer: valuer.as_mut(), found };
        let result = walk(&mut credits);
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
    pub fn add<V: Vector>(
        &mut self,
        (node, depth): (Node, usize),
        nodes: &[Node],
        boards: &[V::Lane],
    ) -> Option<()> {
        if let Some(valuer) = &mut self.valuer {
            valuer.add((node, depth), node.words(nodes), boards, &mut self.counts)?;
            if self.found.is_none() {
                return Some(());
            }
        }
        if node.has_shared_word() {
            return self.deferred.add(node.words(nodes), node.length, boards);
        }
        for word in node.words(nodes) {
            if self.valuer.is_none() {
                let kind = Kind { length: node.length, points: self.points.of(node.length.into()) };
                self.counts.add::<V>(kind, boards);
            }
            if let Some(found) = &mut self.found {
                found.push((word.id, self.counts.distinct(boards)));
            }
        }
        Some(())
    }

    fn add_deferred(&mut self) {
        let Deferred { finds, boards, merged } = self.deferred;
        finds.sort_unstable_by_key(|&(word, ..)| word);
        for finds in finds.chunk_by(|a, b| a.0 == b.0) {
            merged.clear();
            for (.., part) in finds {
                merged.extend(&boards[part.start as usize..part.end as usize]);
                if merged.len() > MAX_BOARDS {
                    merged.sort_unstable();
                    merged.dedup();
                }
            }
            let (word, length, _) = finds[0];
            if self.valuer.is_none() {
                self.counts.add_few(Kind { length, points: self.points.of(length.into()) }, merged);
            }
            if let Some(found) = &mut self.found {
                found.push((word, self.counts.distinct(merged)));
            }
        }
        self.valuer.iter_mut().for_each(|valuer| valuer.finish(&mut self.counts));
    }
}

impl Deferred {
    #[inline(never)]
    fn add(&mut self, words: &[Word], length: u8, boards: &[impl Lane]) -> Option<()> {
        let part = self.boards.len() as u32..(self.boards.len() + boards.len()) as u32;
        if self.finds.len() + words.len() > MAX_DEFERRED[0] || part.end as usize > MAX_DEFERRED[1] {
            return None;
        }
        self.boards.extend(boards.iter().map(|board| board.index() as u16));
        self.finds.extend(words.iter().map(|word| (word.id, length, part.clone())));
        Some(())
    }
}
