//! The options that say what a board must have, which `generate` and `play` share.

use std::ops::RangeInclusive;

use gridlex::batch::Filter;
use gridlex::values;

#[derive(clap::Args)]
#[command(next_help_heading = "Filters")]
pub struct FilterOptions {
    /// Only boards that score at least this
    #[arg(long, value_name = "SCORE", value_parser = values::count64)]
    min_score: Option<u64>,
    /// Only boards that score at most this
    #[arg(long, value_name = "SCORE", value_parser = values::count64)]
    max_score: Option<u64>,
    /// Only boards with this many words: 80-100, 50- or -20
    #[arg(long, value_name = "RANGE", allow_hyphen_values = true, value_parser = values::word_range)]
    words: Option<RangeInclusive<u32>>,
    /// Only boards with a word of N letters or more
    #[arg(long, value_name = "N")]
    longest: Option<usize>,
    /// Only boards on which every tile is part of a word
    #[arg(long)]
    all_tiles: bool,
    /// Only boards that spell no offensive word
    #[arg(long)]
    no_offensive: bool,
}

impl FilterOptions {
    pub fn get(self) -> Filter {
        let mut filter = Filter::default();
        (filter.min_score, filter.max_score) = (self.min_score, self.max_score);
        (filter.words, filter.longest) = (self.words, self.longest);
        (filter.all_tiles, filter.no_offensive) = (self.all_tiles, self.no_offensive);
        filter
    }
}
