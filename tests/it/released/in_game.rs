//! `gridlex::game`, as it was released.

use super::*;

fn game_hint_fields(game::Hint { start, length, .. }: game::Hint) {
    let _: (String, usize) = (start, length);
}
implements!(game::Hint: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq);

fn game_progress_fields(game::Progress { lengths, found, possible, .. }: game::Progress) {
    let _: (RangeInclusive<usize>, usize, usize) = (lengths, found, possible);
}
implements!(game::Progress: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq);

fn game_refusal_variants(it: game::Refusal) {
    match it {
        game::Refusal::TooShort(a) => is::<(usize,)>((a,)),
        game::Refusal::TooLong(a) => is::<(usize,)>((a,)),
        game::Refusal::AlreadyFound => {}
        game::Refusal::NotInList => {}
        game::Refusal::NotOnBoard => {}
        game::Refusal::GameOver => {}
        _ => {}
    }
}
implements!(game::Refusal: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, PartialEq, Eq, std::error::Error, Display);

const _: fn(&game::Settings, &Generator, u64, u64, RangeInclusive<u32>, Duration) -> Result<u64> =
    game::Settings::find_board;
const _: fn(Dictionary, Rules) -> game::Settings = game::Settings::new;
const _: fn(game::Settings, bool) -> Result<game::Settings> = game::Settings::common_only;
const _: fn(game::Settings, Option<Duration>) -> game::Settings = game::Settings::time_limit;
const _: fn(game::Settings, bool) -> game::Settings = game::Settings::fold_accents;
implements!(game::Settings: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

fn game_ending_variants(it: game::Ending) {
    match it {
        game::Ending::NoWords => {}
        game::Ending::Won => {}
        game::Ending::GaveUp => {}
        game::Ending::TimeUp => {}
        _ => {}
    }
}
implements!(game::Ending: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, PartialEq, Eq);

const _: fn(&mut game::Game) -> Option<game::Hint> = game::Game::hint;
const _: fn(&game::Game) -> usize = game::Game::hints_used;
const _: fn(&game::Game) -> Vec<game::Progress> = game::Game::progress;
const _: fn(Board, &game::Settings) -> Result<game::Game> = game::Game::new;
const _: fn(&game::Game) -> &Board = game::Game::board;
const _: for<'a> fn(&'a mut game::Game, &str) -> Result<&'a game::Word, game::Refusal> =
    game::Game::guess;
const _: for<'a> fn(&'a game::Game, &str) -> Result<&'a game::Word, game::Refusal> =
    game::Game::look_up;
const _: fn(&mut game::Game) = game::Game::give_up;
const _: fn(&game::Game) -> Option<game::Ending> = game::Game::ending;
const _: fn(&mut game::Game, Duration) = game::Game::set_elapsed;
const _: fn(&game::Game) -> Duration = game::Game::elapsed;
const _: fn(&game::Game) -> Option<Duration> = game::Game::time_left;
const _: fn(&game::Game) -> u64 = game::Game::score;
const _: fn(&game::Game) -> u64 = game::Game::maximum;
const _: fn(&game::Game) -> u64 = game::Game::bonus;
fn game_game_found(
    it: &game::Game,
) -> impl DoubleEndedIterator<Item = &game::Word> + ExactSizeIterator {
    game::Game::found(it)
}
const _: fn(&game::Game) -> Vec<&game::Word> = game::Game::missed;
const _: fn(&game::Game) -> usize = game::Game::withheld;
implements!(game::Game: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

fn game_word_fields(game::Word { text, points, is_common, is_bonus, .. }: game::Word) {
    let _: (String, u16, bool, bool) = (text, points, is_common, is_bonus);
}
const _: fn(&game::Word) -> usize = game::Word::length;
implements!(game::Word: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq);
