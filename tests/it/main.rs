//! gridlex as its users meet it. All modules share one binary, so that it links once.

mod support;

mod batch;
mod bench;
mod board_text;
mod constraints;
mod dict;
mod files;
mod games;
mod grid;
mod jobs;
mod languages;
mod large;
mod layers;
mod limits;
mod long_words;
mod manual;
mod moves;
mod options;
mod ordering;
mod play;
mod prove;
mod puzzle;
mod python_types;
mod records;
mod report;
mod score;
mod search;
mod solve;
mod strategies;
mod tail;
mod wordsearch;
