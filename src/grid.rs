//! Seeded letter grids.
