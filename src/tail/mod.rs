//! The chance of scores too rare to sample.
