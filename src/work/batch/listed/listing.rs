//! The summary of the user's own boards.

use std::sync::{Mutex, MutexGuard};

use xxhash_rust::xxh3::Xxh3;

use super::boards::Boards;
use super::scorer::Scorer;
use crate::base::error::invalid;
use crate::base::text::counted;
use crate::solver::Tally;
use crate::work::batch::draft::Draft;
use crate::work::batch::tallier::Tallier;
use crate::work::batch::tile_stats::{TileCounter, TileStat, TileStats};
use crate::work::batch::{Batch, Config, Source, Summary};
use crate::work::job::Run;
use crate::{Error, Result, Settings, Size, Tile};

/// Sums up runs of boards. After an earlier run it is fed the same boards again, and passes
/// over those that it has, once their fingerprint shows that they are the same.
pub(super) struct Listing {
    /// Locked apart from the rest, so that a summary can be had while boards are being solved.
    scorer: Mutex<Scorer>,
    state: Mutex<State>,
}

struct State {
    draft: Draft,
    tallier: Tallier,
    /// The boards fed so far, and the hash of their text.
    fed: u64,
    hasher: Xxh3,
    is_finished: bool,
}

impl Listing {
    pub fn new(batch: &Batch, settings: &Settings, earlier: Option<Summary>) -> Result<Self> {
        let (dictionary, rules) = (settings.dictionary()?, settings.rules());
        let hasher = Xxh3::new();
        let source = Source::Listed { size: None, fingerprint: hex(&hasher) };
        let config = Config::new(source, settings, batch)?;
        earlier.iter().try_for_each(|earlier| earlier.config.require(&config))?;
        let scorer = Scorer::new(dictionary, rules, &batch.common).keeping_words(config.word_stats);
        let draft = Draft::open(dictionary, config, Run::here(scorer.used, None), earlier);
        let state =
            State { draft, tallier: Tallier::default(), fed: 0, hasher, is_finished: false };
        Ok(Self { scorer: Mutex::new(scorer), state: Mutex::new(state) })
    }

    pub fn solved(&self) -> u64 {
        self.state().solved()
    }

    pub fn add(&self, mut listed: Boards) -> Result<()> {
        self.state().pass_over(&mut listed)?;
        if listed.len() == 0 {
            return Ok(());
        }
        let (mut scorer, mut outcomes) =
            (self.scorer.lock().expect("no worker panics"), Vec::new());
        let tallies = scorer.solve(&listed, |outcome| outcomes.push(outcome.clone()))?;
        let mut state = self.state();
        state.add(&listed, &tallies)?;
        outcomes.iter().for_each(|outcome| state.draft.add_words(outcome));
        state.draft.summary.run.strategy = scorer.used.into();
        state.draft.summary.check_size()
    }

    /// The summary so far, which is partial until [`finish`](Self::finish).
    pub fn summary(&self) -> Summary {
        let state = self.state();
        state.draft.clone().close(!state.is_finished)
    }

    /// Notes that the last boards have been added.
    pub fn finish(&self) -> Result<()> {
        let mut state = self.state();
        state.is_finished = state.fed >= state.solved();
        if state.is_finished { Ok(()) } else { Err(state.other_boards()) }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }
}

impl State {
    fn solved(&self) -> u64 {
        self.draft.summary.boards()
    }

    fn add(&mut self, listed: &Boards, tallies: &[Tally]) -> Result<()> {
        let Some(first_size) = listed.sizes().next() else { return Ok(()) };
        let (first, threshold) = (self.fed, self.draft.threshold(self.fed));
        let mut totals =
            self.tallier.sum_up(first, tallies, &threshold, |board| listed.board(board));
        let config = &self.draft.summary.config;
        let size = if first == 0 { Some(first_size) } else { config.source.size() };
        let size = size.filter(|&size| listed.sizes().all(|other| other == size));
        if config.tile_stats {
            let size = size.ok_or_else(|| invalid!("⟨tile_stats⟩ needs boards of one size"))?;
            totals.tile_stats = tile_stats(listed, size, tallies);
        }
        self.fed += listed.len() as u64;
        self.draft.add_boards(first..self.fed, totals);

        self.hasher.update(listed.text().as_bytes());
        self.draft.summary.config.source = Source::Listed { size, fingerprint: hex(&self.hasher) };
        Ok(())
    }

    /// Removes from `listed` the boards that an earlier run solved.
    fn pass_over(&mut self, listed: &mut Boards) -> Result<()> {
        if self.fed >= self.solved() {
            return Ok(());
        }
        let known = (self.solved() - self.fed).min(listed.len() as u64);
        self.hasher.update(listed.remove_first(known as usize).as_bytes());
        self.fed += known;
        let source = &self.draft.summary.config.source;
        let is_same =
            *source == Source::Listed { size: source.size(), fingerprint: hex(&self.hasher) };
        if self.fed < self.solved() || is_same { Ok(()) } else { Err(self.other_boards()) }
    }

    fn other_boards(&self) -> Error {
        let solved = counted(self.solved(), "board");
        invalid!(
            Mismatch,
            "cannot resume: the input does not start with the {solved} of the saved result"
        )
    }
}

fn tile_stats(listed: &Boards, size: Size, tallies: &[Tally]) -> TileStats {
    let (mut stats, mut counter) = (TileStats::default(), TileCounter::default());
    counter.reset(size.cells());
    for (board, &Tally { score, .. }) in tallies.iter().enumerate() {
        if let Some(bytes) = listed.bytes(board) {
            counter.add(bytes, score);
        } else {
            let stat = |(cell, tile)| TileStat { tile, cell, boards: 1, sum: score.into() };
            stats.extend(listed.cells(board).enumerate().map(stat));
        }
    }
    stats.extend(
        counter.stats(|byte| if byte == b'.' { Tile::BLANK } else { Tile::of_letter(byte.into()) }),
    );
    stats
}

fn hex(hasher: &Xxh3) -> String {
    format!("{:032x}", hasher.digest128())
}
