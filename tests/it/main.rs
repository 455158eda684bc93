//! gridlex as its users meet it. All modules share one binary, so that it links once.

mod support;

mod batch;
mod board_text;
mod grid;
mod play;
mod report;
mod score;
mod strategies;
mod tail;
mod wordsearch;
