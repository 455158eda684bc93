//! A set of dice as terminal text.

use super::Shown;
use super::layout::wrap;
use crate::base::text::{counted, grouped};
use crate::work::dice::{Design, Profile};
use crate::{Dice, Tile};

impl Shown for Design {
    fn text(&self, width: usize) -> String {
        let unrolled = || format!("{}\n{}\n", faces(self.dice(), width), self.caveats().concat());
        self.profile().map_or_else(unrolled, |rolled| profile(rolled, width))
    }

    fn caveats(&self) -> Vec<String> {
        let caveat = "The work ended before these dice were rolled; `dice show` rolls them.";
        Vec::from_iter(self.profile().is_none().then(|| caveat.into()))
    }
}

fn faces(dice: &Dice, width: usize) -> String {
    let faces: Vec<String> =
        dice.faces().iter().map(|die| die.iter().map(Tile::to_string).collect()).collect();
    format!("Dice: {}\n{}", grouped(faces.len()), wrap(faces.iter().map(String::as_str), width))
}

/// A set's faces, letter shares, mean words and share of poor boards, in about `width` columns.
pub fn profile(profile: &Profile, width: usize) -> String {
    let config = &profile.config;
    let shares = profile.shares.iter().map(|it| format!("{}={:.1}%", it.tile, 100.0 * it.share));
    let shares: Vec<_> = shares.collect();
    let interval = profile
        .mean_words_interval
        .map(|(low, high)| format!(" (95% interval {low:.1} to {high:.1})"));
    format!(
        "{}\nShare of cells\n{}\nRules: {}\nDictionary: {}\n\n\
         Over {} of seed {}\n  Mean words: {:.1}{}\n  Mean score: {:.1}\n  \
         Poor boards, of under {} words: {:.2}%\n",
        faces(&profile.dice, width),
        wrap(shares.iter().map(String::as_str), width),
        config.recorded.rules,
        config.recorded.dictionary,
        counted(config.boards, "roll"),
        config.seed,
        profile.mean_words(),
        interval.unwrap_or_default(),
        profile.mean_score,
        profile.poor_below,
        100.0 * profile.poor_share,
    )
}
