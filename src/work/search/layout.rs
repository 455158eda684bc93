//! Random boards that meet the constraints, or the reason that there are none.

use std::time::Duration;

use super::guide::Guide;
use super::space::Space;
use crate::base::error::invalid;
use crate::base::random::Random;
use crate::base::text::excerpt;
use crate::work::fit::{Cells, Miss, Wanted, first_success};
use crate::work::job::Clock;
use crate::{Error, Result};

const TRIES: usize = 100;
/// The steps that all the long words share, in looking for one that fits.
const STEPS_FOR_LONG_WORDS: usize = 20_000_000;

/// The first board of a search, which is looked for with some `patience`. The error names the
/// constraint that cannot be met.
pub(super) fn first_board(space: &Space, guide: &Guide, patience: Duration) -> Result<Cells> {
    let (random, clock) = (&mut Random::new(0, 0), &Clock::start(Some(patience)));
    let fill = |cells, random: &mut Random| space.fill(cells, random, |random| guide.draw(random));
    fill(space.fixed.clone(), random)
        .ok_or_else(|| invalid!("too few dice have a face that is not excluded"))?;
    let words: Vec<_> = space.words.iter().map(String::as_str).collect();
    space.check_counts(&words)?;
    let attempt = |number| {
        let random = &mut Random::new(0, number);
        let cells = space.attempt(Wanted { words: &words, avoided: &[] }, number, random, clock)?;
        fill(cells, random).ok_or(Miss::of_all(&words))
    };
    let is_over = |miss: &Miss| *miss == Miss::Impossible || clock.is_up();
    let board = first_success(0..u64::MAX, true, is_over, attempt).map_err(|miss| {
        let left_out = miss.left_out(&words);
        let named: Vec<_> = left_out.iter().map(|word| excerpt(word)).collect();
        let noun = if named.len() == 1 { "word" } else { "words" };
        misfit(space, &format!("the {noun} {}", named.join(", ")), left_out.len() < words.len())
    })?;

    let Some(long) =
        space.long.as_ref().filter(|_| words.is_empty() || space.long_word(&board).is_none())
    else {
        return Ok(board);
    };
    // Most words that do not fit are refused within a few steps for each cell.
    let most = STEPS_FOR_LONG_WORDS / space.size.cells().pow(2);
    let tries = (0..long.len().clamp(TRIES, most)).map(|number| long.get(number % long.len()));
    let mut tries = tries.take_while(|_| !clock.is_up());
    let wanted = format!("a word of {} letters or more", long.letters());
    let board = tries
        .find_map(|word| fill(space.lay(&[&[word], &words[..]].concat(), random).ok()?, random));
    board.ok_or_else(|| misfit(space, &wanted, !words.is_empty()))
}

fn misfit(space: &Space, wanted: &str, has_others: bool) -> Error {
    let beside =
        [Vec::from_iter(has_others.then_some("the other words")), space.constraints()].concat();
    let beside = if beside.is_empty() { "this size".into() } else { beside.join(" and ") };
    invalid!("found no way to fit {wanted} with {beside}")
}

/// A random board, with its long word if it needs one. `None` if this try found no way to lay the
/// words.
pub(super) fn random_board<'a>(
    space: &'a Space,
    guide: &Guide,
    random: &mut Random,
) -> Option<(Cells, Option<&'a str>)> {
    let long_word = space.long.as_ref().map(|long| long.get(random.below(long.len())));
    let words: Vec<_> =
        long_word.into_iter().chain(space.words.iter().map(|word| &**word)).collect();
    let cells = match words.len() {
        ..=1 => space.lay(&words, random),
        _ => space.attempt(Wanted { words: &words, avoided: &[] }, 0, random, &Clock::start(None)),
    };
    Some((space.fill(cells.ok()?, random, |random| guide.draw(random))?, long_word))
}
