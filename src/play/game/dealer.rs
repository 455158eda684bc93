//! Games as a user asks for them, and where each one's board comes from.

use std::time::Duration;

use super::{Game, Settings};
use crate::options::{flag, group, option, options};
use crate::work::batch::Filter;
use crate::{Board, Result, Rules};

/// How long to look for a board before calling the filter out of reach.
const PATIENCE: Duration = Duration::from_secs(3);

options! {
    /// The options of `gridlex play`.
    pub struct Options {
        /// The size, letters, rules and words. The threads serve to find a board that passes.
        pub common: crate::Options = group().only(|it| it.name != "strategy"),
        /// Play this board: rows joined by `/`, with `[qu]` for a tile of several letters.
        pub board: Option<String> = option("BOARD"),
        /// A word of that board which counts, though it be rare or not in the list; may be repeated.
        pub theme: Vec<String> = option("WORD").needs("board"),
        /// Draw the boards from this seed.
        pub seed: Option<u64> = option("S").default("a new one"),
        /// Count only common words toward the maximum; rarer ones earn a bonus.
        pub common_only: bool = flag().named("common"),
        /// End the game after this long: `90s`, `3m`.
        pub time: Option<Duration> = option("D"),
        /// What a board that is drawn must have.
        pub filter: Filter = group().each(|it| it.not_with(&["board"])),
    }
}

/// Deals the board that was given, if any, and then the boards of a seed in turn.
///
/// ```
/// use gridlex::game::{Dealer, Options};
///
/// let mut options = Options::default();
/// (options.seed, options.filter.words) = (Some(7), Some(20..=30));
/// let mut dealer = Dealer::new(&options)?;
/// let (first, second) = (dealer.deal()?, dealer.deal()?);
/// assert_ne!(first.board(), second.board());
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Debug)]
pub struct Dealer {
    settings: Settings,
    common: crate::Settings,
    given: Option<Board>,
    theme: Vec<String>,
    seed: u64,
    next: u64,
    filter: Filter,
    avoided: Option<crate::Dictionary>,
}

impl Dealer {
    /// Reads the board, the dice and the words that `options` name.
    pub fn new(options: &Options) -> Result<Self> {
        // Boards are checked first, because a word list may take a while to read.
        let mut common = crate::Settings::new(&options.common)?;
        let asked = common.options().clone();
        let given = options.board.as_deref().map(|text| common.parse_board(text)).transpose()?;
        let seed = if let Some(board) = &given {
            board.size().check_packed()?;
            if asked.dice.is_none() {
                common = common.with_size(board.size());
            }
            options.seed.unwrap_or_else(crate::random_seed)
        } else {
            common.check_letters()?;
            asked.seed_or_new(options.seed)
        };
        let settings = Settings::new(common.dictionary()?.clone(), common.rules().clone())
            .common_only(options.common_only)?
            .time_limit(options.time)
            .fold_accents(asked.fold_accents);
        let (filter, avoided) = (options.filter.clone(), options.filter.avoided(&common)?);
        Ok(Self {
            settings,
            common,
            given,
            theme: options.theme.clone(),
            seed,
            next: 0,
            filter,
            avoided,
        })
    }

    /// The rules of its games.
    pub(crate) fn rules(&self) -> &Rules {
        self.common.rules()
    }

    /// The options that they are dealt by, with any rules spelt out.
    pub(crate) fn options(&self) -> &crate::Options {
        self.common.options()
    }

    /// The next game. The first board may have no words, but later ones always have some.
    ///
    /// # Errors
    ///
    /// If 3 seconds of looking find no board that passes the filter.
    pub fn deal(&mut self) -> Result<Game> {
        let board = self.given.take().map_or_else(|| self.draw(), Ok)?;
        let (min, max) = self.filter.words.take().unwrap_or(1..=u32::MAX).into_inner();
        self.filter.words = Some(min.max(1).min(max)..=max);
        Game::with_theme(board, &self.settings, &std::mem::take(&mut self.theme))
    }

    fn draw(&mut self) -> Result<Board> {
        let generator = self.common.generator()?;
        if !self.filter.is_open() {
            let find = || {
                let filter = (&self.filter, &self.avoided);
                self.settings.find_passing(&generator, self.seed, self.next, filter, PATIENCE)
            };
            self.next = self.common.options().threads.run(find)?;
        }
        self.next += 1;
        Ok(generator.board(self.seed, self.next - 1))
    }
}
