//! Depth-first search, for a board of any size.

use super::grid::Grid;
use crate::solver::finds::Finds;
use crate::words::dict::Trie;

/// Finds the words of `grid`, unless the steps run out.
pub(super) fn search(grid: &Grid, finds: &mut Finds) -> Option<()> {
    let is_free = vec![true; grid.cells.len()];
    let mut descent = Descent { grid, trie: grid.dictionary.trie(), is_free, finds };
    (0..grid.cells.len()).try_for_each(|cell| descent.enter(cell, Trie::ROOT, 0))
}

struct Descent<'a> {
    grid: &'a Grid,
    trie: Trie<'a>,
    is_free: Vec<bool>,
    finds: &'a mut Finds,
}

impl Descent<'_> {
    /// Extends the path at `node` into `cell`.
    fn enter(&mut self, cell: usize, node: usize, length: usize) -> Option<()> {
        let labels = &self.grid.cells[cell];
        if !self.is_free[cell] {
            return Some(());
        }
        if labels.is_wildcard {
            self.trie.children(node).try_for_each(|child| self.reach(cell, child, length + 1))?;
        }
        labels.options().try_for_each(|option| {
            let last = option.iter().try_fold(node, |node, &label| self.trie.child(node, label));
            last.map_or(Some(()), |last| self.reach(cell, last, length + option.len()))
        })
    }

    /// Goes on from the path that has reached `node` on `cell`.
    fn reach(&mut self, cell: usize, node: usize, length: usize) -> Option<()> {
        let Grid { lengths, adjacency, .. } = self.grid;
        if length > *lengths.end() {
            return Some(());
        }
        self.finds.take_steps(1)?;
        if let Some(word) = self.trie.word(node).filter(|_| lengths.contains(&length)) {
            self.finds.add(word, length as u8);
        }
        self.is_free[cell] = false;
        adjacency.around(cell).try_for_each(|next| self.enter(next, node, length))?;
        self.is_free[cell] = true;
        Some(())
    }
}
