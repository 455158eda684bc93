//! The summary of the user's own boards.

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
    scorer: Scorer,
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
        let scorer =
            Scorer::new(dictionary, rules, batch.common.strategy).keeping_words(config.word_stats);
        let draft = Draft::open(dictionary, config, Run::here(scorer.used, None), earlier);
        Ok(Self { scorer, draft, tallier: Tallier::default(), fed: 0, hasher, is_finished: false })
    }

    pub fn solved(&self) -> u64 {
        self.draft.summary.boards()
    }

    pub fn add(&mut self, mut listed: Boards) -> Result<()> {
        if self.fed < self.solved() {
            self.pass_over(&mut listed)?;
        }
        let Some(first_size) = listed.sizes().next() else { return Ok(()) };
        let tallies = self.scorer.solve(&listed, |outcome| self.draft.add_words(outcome))?;
        let (first, threshold) = (self.fed, self.draft.threshold(self.fed));
        let mut totals =
            self.tallier.sum_up(first, &tallies, &threshold, |board| listed.board(board));
        let config = &self.draft.summary.config;
        let size = if first == 0 { Some(first_size) } else { config.source.size() };
        let size = size.filter(|&size| listed.sizes().all(|other| other == size));
        if config.tile_stats {
            let size = size.ok_or_else(|| invalid!("⟨tile_stats⟩ needs boards of one size"))?;
            totals.tile_stats = tile_stats(&listed, size, &tallies);
        }
        self.fed += listed.len() as u64;
        self.draft.add_boards(first..self.fed, totals);

        self.hasher.update(listed.text().as_bytes());
        let summary = &mut self.draft.summary;
        summary.config.source = Source::Listed { size, fingerprint: hex(&self.hasher) };
        summary.run.strategy = self.scorer.used.into();
        Ok(())
    }

    /// The summary so far, which is partial until [`finish`](Self::finish).
    pub fn summary(&self) -> Summary {
        self.draft.clone().close(!self.is_finished)
    }

    /// Notes that the last boards have been added.
    pub fn finish(&mut self) -> Result<()> {
        if self.fed < self.solved() {
            return Err(self.other_boards());
        }
        self.is_finished = true;
        Ok(())
    }

    /// Removes from `listed` the boards that an earlier run solved.
    fn pass_over(&mut self, listed: &mut Boards) -> Result<()> {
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
