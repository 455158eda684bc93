//! Games and puzzles. Nothing here reads the terminal or prints.

pub mod game;
pub mod grid;
pub mod puzzle;
pub mod wordsearch;
