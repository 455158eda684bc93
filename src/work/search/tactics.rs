//! The parts of the search that `benches/search.rs` turns off, to show what each is worth.

/// No release promises to keep these.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Tactics {
    /// Whether later climbs begin from the population, or all from random boards.
    pub breeds: bool,
    /// Whether a child has a region of a second parent, or one that is drawn afresh.
    pub crosses: bool,
    /// Whether the judge learns from the boards that are solved.
    pub learns: bool,
    /// Whether the boards of several climbs make one block.
    pub climbs_together: bool,
}

impl Default for Tactics {
    fn default() -> Self {
        Self { breeds: true, crosses: true, learns: true, climbs_together: true }
    }
}
