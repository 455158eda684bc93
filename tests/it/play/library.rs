//! The rules, as a program that embeds the game meets them.

use std::time::Duration;

use gridlex::game::{Dealer, Ending, Game, Options, Refusal, Settings};
use gridlex::{Dictionary, Generator, Rules};

fn dictionary() -> Dictionary {
    Dictionary::from_words(["at", "tea", "teas"]).unwrap()
}

fn settings(rules: Rules) -> Settings {
    Settings::new(dictionary(), rules)
}

fn options(dictionary: Dictionary) -> Options {
    let mut options = Options::default();
    (options.common.dictionary, options.seed) = (Some(dictionary), Some(3));
    options
}

fn game(settings: &Settings) -> Game {
    Game::new("te/sa".parse().unwrap(), settings).unwrap()
}

#[test]
fn the_clock_stops_at_the_limit_and_refuses_late_words() {
    let limit = Duration::from_secs(180);
    let mut options = options(dictionary());
    (options.board, options.time) = (Some("te/sa".into()), Some(limit));
    let mut game = Dealer::new(&options).unwrap().deal().unwrap();
    game.set_elapsed(limit - Duration::from_millis(1));
    assert!(game.guess("tea").is_ok());
    game.set_elapsed(limit * 2);
    game.give_up();
    assert_eq!((game.ending(), game.time_left()), (Some(Ending::TimeUp), Some(Duration::ZERO)));
    assert_eq!(game.guess("teas"), Err(Refusal::GameOver));
    assert_eq!(game.hint(), None);
}

#[test]
fn words_without_points_are_needed_only_when_no_word_has_any() {
    let from_two = Rules::default().with_lengths(2, Some(3)).unwrap();
    let mut some_points = game(&settings(from_two.clone()));
    some_points.guess("tea").unwrap();
    assert_eq!(some_points.ending(), Some(Ending::Won));

    let mut no_points = game(&settings(from_two.with_scoring("0".parse().unwrap())));
    no_points.guess("tea").unwrap();
    assert_eq!(no_points.ending(), None);
    no_points.guess("at").unwrap();
    assert_eq!(no_points.ending(), Some(Ending::Won));
}

#[test]
fn the_boards_dealt_are_the_first_in_range() {
    let (settings, generator) = (settings(Rules::default()), Generator::default());
    let mut options = options(dictionary());
    options.filter.words = Some(2..=2);
    let mut dealer = Dealer::new(&options).unwrap();
    let games = (0..).map(|index| Game::new(generator.board(3, index), &settings).unwrap());
    for game in games.filter(|game| game.maximum() == 2).take(2) {
        assert_eq!(dealer.deal().unwrap().board(), game.board());
    }
}

#[test]
fn another_language_has_no_common_words() {
    let words = (0..2000).map(|n| [n / 400, n / 20 % 20, n % 20].map(|at| 0x430 + at));
    let words = words.map(|word| word.into_iter().filter_map(char::from_u32).collect::<String>());
    let mut options = options(Dictionary::from_words(words).unwrap());
    (options.board, options.common_only) = (Some("аб/вг".into()), true);
    assert!(Dealer::new(&options).unwrap_err().to_string().contains("only for English"));
}
