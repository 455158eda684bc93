//! Random boards that meet the constraints, or the reason that there are none.

use std::time::Duration;

use super::guide::Guide;
use super::space::Space;
use crate::base::error::invalid;
use crate::base::random::Random;
use crate::base::text::{counted, excerpt};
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
    // With dice alone, one try tells.
    let tries = if space.has_sets || space.max_copies.is_some() { TRIES } else { 1 };
    (0..tries).find_map(|_| fill(space.fixed.clone(), random)).ok_or_else(|| unfilled(space))?;
    let words: Vec<_> = space.words.iter().map(String::as_str).collect();
    space.check_counts(&words)?;
    let wanted = Wanted { words: &words, avoided: &Vec::from_iter(space.avoided_words()) };
    let attempt = |number| {
        let random = &mut Random::new(0, number);
        let cells = fill(space.attempt(wanted, number, random, clock)?, random);
        let cells = cells.ok_or(Miss::of_all(&words))?;
        space.cleared(cells, None, guide, random).ok_or(Miss::of_all(&[]))
    };
    let is_over = |miss: &Miss| *miss == Miss::Impossible || clock.is_up();
    let board = first_success(0..u64::MAX, true, is_over, attempt).map_err(|miss| {
        let left_out = miss.left_out(&words);
        if left_out.is_empty() {
            let beside = if words.is_empty() { "" } else { "holds the words and " };
            return invalid!("found no board that {beside}spells none of the words to avoid");
        }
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
    let board = tries.find_map(|word| {
        let cells = fill(space.lay(&[&[word], &words[..]].concat(), random).ok()?, random)?;
        space.cleared(cells, Some(word), guide, random)
    });
    board.ok_or_else(|| misfit(space, &wanted, !words.is_empty()))
}

/// The error for cells that cannot all be filled.
fn unfilled(space: &Space) -> Error {
    match space.max_copies {
        Some(most) if most.saturating_mul(space.allowed.len()) < space.open.len() => {
            let tiles = counted(space.allowed.len(), "tile");
            invalid!("⟨max_copies⟩ is {most}, so {tiles} cannot fill {} cells", space.open.len())
        }
        None if !space.has_sets => invalid!("too few dice have a face that is not excluded"),
        _ => invalid!("found no board that keeps to {}", space.constraints().join(" and ")),
    }
}

fn misfit(space: &Space, wanted: &str, has_others: bool) -> Error {
    let others = has_others.then_some("the other words").into_iter().chain(space.constraints());
    let beside: Vec<_> =
        others.chain(space.avoided.as_ref().map(|_| "the words to avoid")).collect();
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
    let cells = space.fill(cells.ok()?, random, |random| guide.draw(random))?;
    Some((space.cleared(cells, long_word, guide, random)?, long_word))
}
