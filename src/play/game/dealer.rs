//! Games as a user asks for them, and where each one's board comes from.

use std::time::Duration;

use super::{Game, Settings};
use crate::work::batch::Filter;
use crate::{Board, Result, Rules};

/// How long to look for a board before calling the filter out of reach.
const PATIENCE: Duration = Duration::from_secs(3);

/// The options of `gridlex play`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The size, letters, rules and words.
    pub common: crate::Options,
    /// The first game's board, as a user types it.
    pub board: Option<String>,
    /// The seed that boards are drawn from. Without it or a board, a new one is noted.
    pub seed: Option<u64>,
    /// What a board that is drawn must have.
    pub filter: Filter,
    /// How long a game may last.
    pub time: Option<Duration>,
    /// Whether only common English words count toward the maximum, and the rest as a bonus.
    pub common_only: bool,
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
    seed: u64,
    next: u64,
    filter: Filter,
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
        Ok(Self { settings, common, given, seed, next: 0, filter: options.filter.clone() })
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
        Game::new(board, &self.settings)
    }

    fn draw(&mut self) -> Result<Board> {
        let generator = self.common.generator()?;
        if !self.filter.is_open() {
            let find = || {
                self.settings.find_passing(&generator, self.seed, self.next, &self.filter, PATIENCE)
            };
            self.next = self.common.options().threads.run(find)?;
        }
        self.next += 1;
        Ok(generator.board(self.seed, self.next - 1))
    }
}
