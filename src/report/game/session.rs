//! The conversation with the player, however it is shown.

use super::command::{Command, help};
use super::replay::Replay;
use super::wording;
use crate::base::host::clock::Clock;
use crate::base::text::excerpt;
use crate::model::geometry::Symmetry;
use crate::play::game::{Dealer, Ending, Game, Options, Refusal};
use crate::report::layout::spelling;
use crate::solver::best_path;
use crate::{Board, FoundWord, Result, Rules};

/// What the session says to a line.
pub(super) enum Reply {
    /// A guess scored.
    Scored(String),
    /// A guess did not.
    Refused(String),
    /// One line.
    Note(String),
    /// Several lines.
    Page(String),
    /// Where this word lies, which is [`Session::lit_path`].
    Path(String),
    /// The board is wanted, or has turned.
    Board,
    /// The game has been given up.
    GaveUp,
    /// Another game has begun.
    Dealt,
    Leave,
}

/// A player's games: the one in hand, its clock, and the way its board is turned. A
/// [`Transcript`](super::Transcript) or a [`Screen`](super::Screen) shows it.
pub struct Session {
    dealer: Dealer,
    replay: Replay,
    game: Game,
    began: Clock,
    /// The board and its bonuses, as the player has turned them.
    view: (Board, Rules),
    lit_word: Option<String>,
    has_told_how_to_add: bool,
    /// Kept for the summaries that a screen prints when it closes.
    earlier: Vec<Game>,
}

impl Session {
    /// Deals the first game, and starts its clock.
    pub fn new(options: &Options) -> Result<Self> {
        let mut dealer = Dealer::new(options)?;
        let (replay, game) = (Replay::new(&dealer, options), dealer.deal()?);
        let (view, began) = ((game.board().clone(), game.rules().clone()), Clock::start(None));
        Ok(Self {
            dealer,
            replay,
            game,
            began,
            view,
            lit_word: None,
            has_told_how_to_add: false,
            earlier: Vec::new(),
        })
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// Every game so far, in order.
    pub(super) fn games(&self) -> impl Iterator<Item = &Game> {
        self.earlier.iter().chain([&self.game])
    }

    /// The board as the player has turned it, for showing.
    pub(super) fn view(&self) -> (Board, &Rules) {
        (self.view.0.shown_in(self.game.locale()), &self.view.1)
    }

    /// The cells of the view that spell the last word played or shown.
    pub(super) fn lit_path(&self) -> Vec<(usize, usize)> {
        self.lit().map_or_else(Vec::new, |found| found.path)
    }

    fn lit(&self) -> Option<FoundWord> {
        best_path(&self.view.0, self.lit_word.as_ref()?, &self.view.1)?.ok()
    }

    /// That word, showing what any wildcards stand for.
    fn lit_spelling(&self) -> String {
        self.lit().map_or_else(String::new, |found| spelling(&self.view.0, &found))
    }

    pub(super) fn replay_command(&self, game: &Game) -> String {
        self.replay.command(game)
    }

    /// Brings the game's clock up to date. Says whether that ended the game.
    pub(super) fn tick(&mut self) -> bool {
        let before = self.game.ending();
        self.game.set_elapsed(self.began.elapsed());
        self.game.ending() != before
    }

    pub(super) fn give_up(&mut self) {
        self.tick();
        self.game.give_up();
    }

    /// Answers a line, with any list of words wrapped at `width`.
    pub(super) fn answer(&mut self, line: &str, width: usize) -> Result<Reply> {
        use Command::*;
        Ok(match (Command::parse(line), self.game.ending()) {
            (Guess(answer), Some(Ending::NoWords)) if is_yes(answer) => self.deal()?,
            (Guess(_), Some(Ending::NoWords)) | (Quit, Some(_)) => Reply::Leave,
            (Guess(_) | Hint, Some(_)) => Reply::Note(wording::AFTER_THE_GAME.into()),
            (Guess(typed), None) => self.guess(typed),
            (Hint, None) => Reply::Note(wording::hint(self.game.hint())),
            (Quit, None) => {
                self.give_up();
                Reply::GaveUp
            }
            (New, Some(_)) => self.deal()?,
            (New, None) => Reply::Note("First end this game with :quit.".into()),
            (Show(typed), _) => self.show(typed),
            (Rotate, _) => {
                self.view = (self.view.0.rotated(), self.view.1.transformed(Symmetry::CLOCKWISE));
                Reply::Board
            }
            (Board, _) => Reply::Board,
            (Tiles, _) => Reply::Page(wording::tiles(&self.view.0, &self.game)),
            (Words, _) => Reply::Page(wording::found(&self.game, width)),
            (Help, _) => Reply::Page(help(self.game.rules().moves())),
            (Unknown(line), _) => {
                Reply::Note(format!("{} is not a command; :help lists them.", excerpt(line)))
            }
        })
    }

    fn guess(&mut self, typed: &str) -> Reply {
        let played = self.game.guess(typed).cloned();
        self.lit_word = self.game.look_up(typed).ok().map(|word| word.text.clone());
        match played {
            Ok(word) => Reply::Scored(wording::scored(&word, &self.lit_spelling(), &self.game)),
            Err(refusal) => {
                let mut text = wording::refused(typed, refusal, &self.game);
                if refusal == Refusal::NotInList
                    && !self.has_told_how_to_add
                    && self.game.can_trace(typed)
                {
                    self.has_told_how_to_add = true;
                    text.extend([". ", wording::HOW_TO_ADD]);
                }
                Reply::Refused(text)
            }
        }
    }

    fn show(&mut self, typed: &str) -> Reply {
        let is_over = self.game.ending().is_some();
        match self.game.look_up(typed) {
            _ if typed.is_empty() => Reply::Note("Say which word, as in :show tea.".into()),
            Ok(word) if is_over || self.game.found().any(|found| found == word) => {
                self.lit_word = Some(word.text.clone());
                Reply::Path(self.lit_spelling())
            }
            Err(refusal) if is_over => Reply::Note(wording::refused(typed, refusal, &self.game)),
            _ => Reply::Note("Until the game ends, :show traces only words you have found.".into()),
        }
    }

    fn deal(&mut self) -> Result<Reply> {
        let game = self.dealer.deal()?;
        self.view = (game.board().clone(), game.rules().clone());
        (self.lit_word, self.began) = (None, Clock::start(None));
        self.earlier.push(std::mem::replace(&mut self.game, game));
        Ok(Reply::Dealt)
    }
}

fn is_yes(answer: &str) -> bool {
    ["y", "yes"].iter().any(|yes| answer.eq_ignore_ascii_case(yes))
}
