//! A set of dice as terminal text.

use super::layout::wrap;
use crate::Tile;
use crate::base::text::{counted, grouped};
use crate::work::dice::Profile;

/// A set's faces, letter shares, mean words and share of poor boards, in about `width` columns.
pub fn profile(profile: &Profile, width: usize) -> String {
    let (rolls, dice) = (profile.rolls(), profile.dice().faces());
    let config = rolls.config();
    let faces: Vec<String> =
        dice.iter().map(|die| die.iter().map(Tile::to_string).collect()).collect();
    let share = |(tile, share): (Tile, f64)| format!("{tile}={:.1}%", 100.0 * share);
    let shares: Vec<_> = profile.shares().into_iter().map(share).collect();
    let interval = rolls
        .words()
        .mean_interval()
        .map(|(low, high)| format!(" (95% interval {low:.1} to {high:.1})"));
    format!(
        "Dice: {}\n{}\nShare of cells\n{}\nRules: {}\nDictionary: {}\n\n\
         Over {} of seed {}\n  Mean words: {:.1}{}\n  Mean score: {:.1}\n  \
         Poor boards, of under {} words: {:.2}%\n",
        grouped(dice.len()),
        wrap(faces.iter().map(String::as_str), width),
        wrap(shares.iter().map(String::as_str), width),
        config.rules,
        config.dictionary,
        counted(rolls.boards(), "roll"),
        config.source.seed().unwrap_or_default(),
        profile.mean_words(),
        interval.unwrap_or_default(),
        rolls.score().mean().unwrap_or_default(),
        profile.poor_below(),
        100.0 * profile.poor_share(),
    )
}
