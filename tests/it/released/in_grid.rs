//! `gridlex::grid`, as it was released.

use super::*;

const _: fn(&str) -> grid::PythonRandom = grid::PythonRandom::seed;
const _: fn(&mut grid::PythonRandom) -> char = grid::PythonRandom::letter;
implements!(grid::PythonRandom: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

const _: fn(usize, &mut grid::PythonRandom) -> Result<grid::Grid> = grid::Grid::draw;
fn grid_grid_rows(it: &grid::Grid) -> impl ExactSizeIterator<Item = &str> {
    grid::Grid::rows(it)
}
implements!(grid::Grid: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Display);
