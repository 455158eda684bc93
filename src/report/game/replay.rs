//! The command that plays a board again by the same rules.

use crate::play::game::{Dealer, Options};
use crate::report::markup::{rule_options, shell_command};
use crate::{Board, Rules};

/// The options that bear on a game once its board is known.
pub(super) struct Replay(Vec<String>);

impl Replay {
    pub fn new(dealer: &Dealer, Options { common_only, time, .. }: &Options) -> Self {
        let (mut replay, words) = (Self(Vec::new()), dealer.options());
        for (name, value) in rule_options(dealer.rules(), Rules::default()) {
            replay.option(name, value);
        }
        words.dict.iter().for_each(|path| replay.option("--dict", path.display()));
        words.add_words.iter().for_each(|path| replay.option("--add-words", path.display()));
        words.remove_words.iter().for_each(|path| replay.option("--remove-words", path.display()));
        words.locale.iter().for_each(|locale| replay.option("--locale", locale));
        words.encoding.iter().for_each(|encoding| replay.option("--encoding", encoding));
        replay.flag("--drop-names", words.drop_names);
        replay.flag("--fold-accents", words.fold_accents);
        replay.flag("--common", *common_only);
        time.iter().for_each(|time| replay.option("--time", format!("{}s", time.as_secs_f64())));
        replay
    }

    pub fn command(&self, board: &Board) -> String {
        let board = board.to_string();
        let options = self.0.iter().map(String::as_str);
        shell_command(["gridlex", "play", "--board", &board].into_iter().chain(options))
    }

    fn flag(&mut self, name: &str, is_set: bool) {
        self.0.extend(is_set.then(|| name.to_owned()));
    }

    fn option(&mut self, name: &str, value: impl ToString) {
        match value.to_string() {
            // On its own, it would be read as another option.
            value if value.starts_with('-') => self.0.push(format!("{name}={value}")),
            value => self.0.extend([name.to_owned(), value]),
        }
    }
}
