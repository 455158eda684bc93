//! Boards, where they come from, and the rules that score them.

mod alphabet;
pub(crate) mod board;
pub(crate) mod dice;
pub(crate) mod generator;
pub(crate) mod geometry;
pub(crate) mod pattern;
mod rows;
pub(crate) mod rules;
pub(crate) mod shape;
pub(crate) mod tile;
mod tile_table;
pub(crate) mod tileset;
pub(crate) mod weights;
