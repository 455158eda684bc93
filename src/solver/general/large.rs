//! Depth-first search, for a board of any size.

use super::grid::Grid;
use crate::solver::finds::Finds;
use crate::words::dict::Trie;

/// Finds the words of `grid`, unless the steps run out.
pub(super) fn search(grid: &Grid, finds: &mut Finds) -> Option<()> {
    let is_free = grid.cells.iter().map(|cell| !cell.as_slice().is_empty()).collect();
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
        let Grid { lengths, adjacency, cells, .. } = self.grid;
        let labels = cells[cell].as_slice();
        let length = length + labels.len();
        if !self.is_free[cell] || length > *lengths.end() {
            return Some(());
        }
        let Some(node) = labels.iter().try_fold(node, |node, &label| self.trie.child(node, label))
        else {
            return Some(());
        };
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
