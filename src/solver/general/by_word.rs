//! A search word by word, for a board with too many paths to try.
//!
//! A board of few distinct letters has billions of paths to the same few words. So each word that
//! the board has the letters for is looked for by itself, and one path is enough.

use super::grid::Grid;
use super::labels::Labels;
use crate::solver::best::Pathfinder;
use crate::solver::finds::Finds;
use crate::solver::trace::{Adjacency, Tracer};
use crate::words::dict::Trie;
use crate::{Board, Rules};

/// Adds to `finds` the words of `board` that it lacks, and returns the steps taken.
pub(super) fn search(grid: &Grid, board: &Board, finds: &mut Finds) -> u64 {
    let supply = &mut Supply::new(&grid.cells, &grid.adjacency);
    if board.has_choices() {
        let rules = Rules::default();
        let mut finder = Pathfinder::new(board, &rules);
        trace_below(grid, Trie::ROOT, 0, supply, &mut |word| finder.trace(word).is_some(), finds);
        return finder.steps();
    }
    let mut tracer = Tracer::new(board);
    trace_below(grid, Trie::ROOT, 0, supply, &mut |word| tracer.trace(word).is_some(), finds);
    tracer.steps()
}

/// Traces each word below `node` that `supply` could spell.
fn trace_below(
    grid: &Grid,
    node: usize,
    length: usize,
    supply: &mut Supply,
    has_path: &mut dyn FnMut(&str) -> bool,
    finds: &mut Finds,
) {
    let trie = grid.dictionary.trie();
    if let Some(word) = trie.word(node)
        && grid.lengths.contains(&length)
        && !finds.has(word)
        && has_path(grid.dictionary.word(word))
    {
        finds.add(word, length as u8);
    }
    for child in trie.children(node) {
        let [last, next] = [node, child].map(|node| usize::from(trie.label(node)));
        if supply.left[next] > 0 && (node == Trie::ROOT || supply.follows[last][next]) {
            supply.left[next] -= 1;
            trace_below(grid, child, length + 1, supply, has_path, finds);
            supply.left[next] += 1;
        }
    }
}

/// How many of each letter a board has, and which letter can follow which.
struct Supply {
    left: [u32; 256],
    follows: Vec<[bool; 256]>,
}

impl Supply {
    fn new(cells: &[Labels], adjacency: &Adjacency) -> Self {
        // Where tiles leave a choice, any letter is taken to be able to follow any.
        let has_choices = cells.iter().any(Labels::is_choice);
        let wildcards = cells.iter().filter(|cell| cell.is_wildcard).count() as u32;
        let mut supply = Self { left: [wildcards; 256], follows: vec![[has_choices; 256]; 256] };
        for (cell, labels) in cells.iter().enumerate() {
            let labels = labels.as_slice();
            labels.iter().for_each(|&label| supply.left[usize::from(label)] += 1);
            let within = labels.iter().zip(labels.iter().skip(1));
            let across = adjacency
                .around(cell)
                .filter_map(|next| labels.last().zip(cells[next].as_slice().first()));
            for (&last, &next) in within.chain(across) {
                supply.follows[usize::from(last)][usize::from(next)] = true;
            }
        }
        supply
    }
}
