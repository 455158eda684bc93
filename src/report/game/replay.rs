//! The command that plays a board again by the same rules.

use crate::Rules;
use crate::play::game::{Dealer, Game, Options};
use crate::report::markup::{flags, rule_options, shell_command};

/// The options that bear on a game once its board is known.
pub(super) struct Replay(Vec<String>);

impl Replay {
    pub fn new(dealer: &Dealer, options: &Options) -> Self {
        let rules = flags(rule_options(dealer.rules(), Rules::default()), |_| true);
        let words = flags(dealer.options().clone(), crate::Options::is_for_words);
        let own = flags(options.clone(), |option| ["common", "time"].contains(&option.name));
        Self([rules, words, own].concat())
    }

    pub fn command(&self, game: &Game) -> String {
        let (board, theme) =
            (game.board().to_string(), game.theme().flat_map(|it| ["--theme", it]));
        let options = theme.chain(self.0.iter().map(String::as_str));
        shell_command(["gridlex", "play", "--board", &board].into_iter().chain(options))
    }
}
