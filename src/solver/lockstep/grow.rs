//! Choosing the nodes of the growth tree, a level at a time.
//!
//! Level k holds strings of k tiles. It must hold each word of k tiles, and some substring of each
//! longer word. That is a set cover, in which a string costs the work that random boards will
//! spend on it. Short words are in the tree anyway, so most long words grow from them for free.

use rustc_hash::FxHashMap;

use super::cover::cover;
use super::tree::{End, Node};
use crate::model::geometry::bits;
use crate::solver::spellings::{Spelling, Spellings};
use crate::words::dict::WordId;

/// The cost of testing a path for a tile, in units where a tile on every cell would cost 1.
const TEST_COST: f64 = 0.15;
/// The further cost of a path at a node that has children, in the same units.
const INNER_COST: f64 = 0.16;

/// A string of tiles, forwards and backwards.
#[derive(Clone, Copy)]
struct Text<'a>([&'a [u8]; 2]);

impl<'a> Text<'a> {
    fn part(self, start: usize, tiles: usize) -> Self {
        let [forwards, backwards] = self.0;
        let end = backwards.len() - start;
        Self([&forwards[start..start + tiles], &backwards[end - tiles..end]])
    }

    /// The same for a string and its reverse.
    fn key(self) -> &'a [u8] {
        let [forwards, backwards] = self.0;
        if forwards.iter().le(backwards) { forwards } else { backwards }
    }
}

/// A word that is longer than the levels so far.
struct Unfinished<'a> {
    spelling: Spelling<'a>,
    /// Where those of its substrings start that the next level could hold, one to a bit.
    starts: u64,
}

/// A node before the tree is laid out.
struct Draft<'a> {
    node: Node,
    words: [WordId; 2],
    parent: usize,
    /// Its tiles from tail to head.
    codes: &'a [u8],
    /// The chance that a given path spells it.
    chance: f64,
}

/// The nodes of a tree that holds `spellings`, and their words.
pub(super) fn grow(spellings: &Spellings, frequencies: &[f64]) -> (Vec<Node>, Vec<[WordId; 2]>) {
    let root = Draft { node: Node::default(), words: [0; 2], parent: 0, codes: &[], chance: 1.0 };
    let level = FxHashMap::from_iter([(root.codes, 0)]);
    let mut grower = Grower { drafts: vec![root], level, frequencies };
    let mut words: Vec<_> =
        spellings.iter().map(|spelling| Unfinished { spelling, starts: !0 }).collect();
    for tiles in 1.. {
        words.retain(|word| word.spelling.codes.len() >= tiles);
        if words.is_empty() {
            break;
        }
        grower.add_level(tiles, &mut words);
    }
    lay_out(&grower.drafts)
}

struct Grower<'a> {
    drafts: Vec<Draft<'a>>,
    /// The drafts of the last level, by key.
    level: FxHashMap<&'a [u8], usize>,
    frequencies: &'a [f64],
}

impl<'a> Grower<'a> {
    fn add_level(&mut self, tiles: usize, words: &mut [Unfinished<'a>]) {
        let (mut numbers, mut texts) = (FxHashMap::default(), Vec::new());
        let (mut options, mut ends) = (Vec::new(), vec![0]);
        for Unfinished { spelling, starts } in &mut *words {
            *starts &= !0 >> (63 - (spelling.codes.len() - tiles));
            options.extend(bits(*starts).map(|start| {
                let text = Text([spelling.codes, spelling.reversed]).part(start, tiles);
                *numbers.entry(text.key()).or_insert_with(|| {
                    texts.push(text);
                    texts.len() as u32 - 1
                })
            }));
            ends.push(options.len());
        }
        let needs = || ends.windows(2).map(|ends| &options[ends[0]..ends[1]]);

        let parents: Vec<_> = texts.iter().map(|&text| self.parents(text)).collect();
        let costs: Vec<_> = parents.iter().map(|parents| parents[0].1).collect();
        let mut chosen = vec![false; texts.len()];
        for options in needs() {
            if let &[only] = options {
                chosen[only as usize] = true;
            }
        }
        cover(needs(), &costs, &mut chosen);

        // A leaf is cheaper than an inner node, so children crowd under few parents.
        let mut demand = vec![0.0; self.drafts.len()];
        let taken = || (0..texts.len()).filter(|&number| chosen[number]);
        taken().flat_map(|number| parents[number]).for_each(|(parent, _)| demand[parent] += 1.0);
        let mut places = vec![0; texts.len()];
        self.level.clear();
        for number in taken() {
            let [first, second] = parents[number].map(|(parent, cost)| {
                (parent, cost + self.drafts[parent].chance * INNER_COST / demand[parent])
            });
            places[number] =
                self.adopt(texts[number], if second.1 < first.1 { second.0 } else { first.0 });
        }

        for (Unfinished { spelling, starts }, options) in words.iter_mut().zip(needs()) {
            if spelling.codes.len() == tiles {
                let Draft { node, words, .. } = &mut self.drafts[places[options[0] as usize]];
                node.length = spelling.length;
                node.add_word(words, spelling.word, spelling.has_rivals);
            }
            let held = bits(*starts).zip(options).filter(|&(_, &option)| chosen[option as usize]);
            let held = held.fold(0, |held, (start, _)| held | 1 << start);
            *starts = held | held >> 1;
        }
    }

    /// The drafts that `text` can grow from, each with the cost, the cheaper first. If there is
    /// only one, it comes twice.
    fn parents(&self, text: Text<'a>) -> [(usize, f64); 2] {
        let (codes, last) = (text.0[0], text.0[0].len() - 1);
        let [first, second] = [(0, codes[last]), (1, codes[0])].map(|(start, code)| {
            let parent = *self.level.get(text.part(start, last).key())?;
            Some((parent, self.drafts[parent].chance * (TEST_COST + self.frequency(code))))
        });
        let both = first.or(second).zip(second.or(first));
        let (first, second) = both.expect("only strings that can grow are considered");
        if second.1 < first.1 { [second, first] } else { [first, second] }
    }

    fn adopt(&mut self, text: Text<'a>, parent: usize) -> usize {
        let Draft { codes: stem, chance, .. } = self.drafts[parent];
        let step = |codes: &'a [u8]| match (codes.strip_prefix(stem), codes.strip_suffix(stem)) {
            (Some(&[code]), _) => Some((codes, code, End::Head)),
            (_, Some(&[code])) => Some((codes, code, End::Tail)),
            _ => None,
        };
        let (codes, code, end) = text.0.into_iter().find_map(step).expect("it holds its parent");
        let chance = (chance * self.frequency(code)).max(f64::MIN_POSITIVE.sqrt());
        self.level.insert(text.key(), self.drafts.len());
        self.drafts.push(Draft {
            node: Node::new(code, end),
            words: [0; 2],
            parent,
            codes,
            chance,
        });
        self.drafts.len() - 1
    }

    fn frequency(&self, code: u8) -> f64 {
        self.frequencies[usize::from(code)]
    }
}

/// Drops the drafts that lead to no word, and orders the rest as a walk will meet them.
fn lay_out(drafts: &[Draft]) -> (Vec<Node>, Vec<[WordId; 2]>) {
    // Lists of siblings, ended by the root's number.
    let (mut first_child, mut next_sibling) = (vec![0; drafts.len()], vec![0; drafts.len()]);
    let mut is_inner = vec![false; drafts.len()];
    for (number, draft) in drafts.iter().enumerate().skip(1).rev() {
        is_inner[draft.parent] |= draft.node.length > 0 || is_inner[number];
    }
    // Leaves go last, so that the processor can predict which kind of child comes next, and the
    // first child tells whether any is inner.
    let leaves =
        (1..drafts.len()).filter(|&number| !is_inner[number] && drafts[number].node.length > 0);
    for number in leaves.chain((1..drafts.len()).filter(|&number| is_inner[number])) {
        next_sibling[number] = std::mem::replace(&mut first_child[drafts[number].parent], number);
    }
    let (mut nodes, mut words) = (vec![drafts[0].node], vec![drafts[0].words]);
    let mut pending = vec![(0, 0)];
    while let Some((number, place)) = pending.pop() {
        nodes[place].first_child = nodes.len() as u32;
        let mut child = first_child[number];
        while child != 0 {
            nodes[place].children += 1;
            pending.push((child, nodes.len()));
            nodes.push(drafts[child].node);
            words.push(drafts[child].words);
            child = next_sibling[child];
        }
    }
    (nodes, words)
}
