//! A game, played again from its start at each call, so that a page need keep only its turns.

use std::time::Duration;

use gridlex::game::{Dealer, Options};
use gridlex::{Result, report};
use js_sys::Array;
use serde_json::json;

use crate::Keys;
use crate::keys::refusal;

/// The game after its `turns`, each a guess or `null` for a hint, and the answer to the last one.
pub fn play(mut keys: Keys) -> Result<Vec<u8>> {
    let turns = keys.take("turns").map_or_else(Array::new, |turns| Array::from(&turns));
    let seconds = keys.take("elapsed").map_or(Some(0.0), |seconds| seconds.as_f64());
    let elapsed = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let elapsed = elapsed.ok_or_else(|| refusal("elapsed: expected seconds, from 0"))?;
    let gave_up = keys.take("gaveUp").is_some_and(|flag| flag.is_truthy());

    let (mut game, mut answer) =
        (Dealer::new(&keys.with_words::<Options>()?)?.deal()?, json!(null));
    for turn in turns {
        answer = match turn.as_string().map(|guess| game.guess(&guess)) {
            Some(Ok(word)) => json!({ "word": word.text }),
            Some(Err(refusal)) => json!({ "refusal": refusal.to_string() }),
            None => {
                json!(game.hint().map(|hint| json!({ "hint": hint.start, "length": hint.length })))
            }
        };
    }
    game.set_elapsed(elapsed);
    if gave_up {
        game.give_up();
    }
    let mut state = report::game::to_json(&game);
    state["answer"] = answer;
    Ok(state.to_string().into())
}
