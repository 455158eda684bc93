//! A game as data, for a client that draws it itself.

use serde_json::{Value, json};

use crate::game::{Ending, Game, Word};
use crate::report::faces;
use crate::solver::best_path;

/// What the player may know of `game`, as JSON. The missed words come only after its end.
pub fn to_json(game: &Game) -> Value {
    let (board, rules) = (game.board(), game.rules());
    let word = |word: &Word| {
        let path = best_path(board, &word.text, rules).and_then(Result::ok).map(|it| it.path);
        json!({
            "word": word.text,
            "points": word.points,
            "path": path.unwrap_or_default(),
            "common": word.is_common,
            "theme": word.is_theme,
            "bonus": word.is_bonus,
        })
    };
    let lengths = game.progress().into_iter().map(|it| {
        let (min, max) = it.lengths.into_inner();
        json!({ "min": min, "max": max, "found": it.found, "possible": it.possible })
    });
    json!({
        "board": board,
        "cols": board.size().cols(),
        "faces": faces(board, rules, game.locale()),
        "score": game.score(),
        "maximum": game.maximum(),
        "bonus": game.bonus(),
        "theme": game.theme().count(),
        "hints": game.hints_used(),
        "lengths": Vec::from_iter(lengths),
        "found": Vec::from_iter(game.found().map(word)),
        "missed": game.ending().map(|_| Vec::from_iter(game.missed().into_iter().map(word))),
        "ending": game.ending().map(|ending| match ending {
            Ending::NoWords => "no-words",
            Ending::Won => "won",
            Ending::GaveUp => "gave-up",
            Ending::TimeUp => "time-up",
        }),
    })
}
