//! A [`Summary`] as JSON. `docs/batch.md` describes the keys.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::config::Config;
use super::summary::Summary;
use super::tile_stats::{TileStat, TileStats};
use super::totals::{Entry, Totals};
use crate::base::error::invalid;
use crate::base::stats::{BestOf, Distribution, PERCENTILES};
use crate::base::store::json::Document;
use crate::work::job::{ListedResult, Run};
use crate::{Error, Result};

impl Document for Summary {
    const FORMAT: &'static str = <Self as ListedResult>::FORMAT;
    const VERSION: u32 = 3;

    fn version(&self) -> u32 {
        let mut boards = self.top().iter().chain(self.records());
        let has_choices = boards.any(|entry| entry.board.has_choices())
            || self.totals.tile_stats.iter().any(|stat| stat.tile.is_choice());
        self.config.recorded().version().max(1 + u32::from(has_choices))
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Summary {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.try_into().map_err(serde::de::Error::custom)
    }
}

/// The fields that are skipped in reading follow from the rest, and are there for other programs.
#[derive(Serialize, Deserialize)]
struct Stored {
    config: Config,
    partial: bool,
    boards: u64,
    score: Figures,
    words: Figures,
    longest: Figures,
    words_by_length: Vec<(usize, u128)>,
    #[serde(skip_deserializing)]
    best_of: Vec<BestOf>,
    records: Vec<Entry>,
    top: Vec<Entry>,
    #[serde(skip_serializing_if = "Option::is_none")]
    word_stats: Option<Vec<(String, u64)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile_stats: Option<Vec<TileStat>>,
    #[serde(default)]
    run: Run,
}

#[derive(Serialize, Deserialize)]
struct Figures {
    sum: u128,
    #[serde(skip_deserializing)]
    mean: Option<f64>,
    #[serde(skip_deserializing)]
    mean_interval: Option<(f64, f64)>,
    #[serde(skip_deserializing)]
    stddev: Option<f64>,
    min: Option<u64>,
    max: Option<u64>,
    #[serde(skip_deserializing)]
    percentiles: Vec<(f64, u64)>,
    histogram: Distribution,
}

impl Figures {
    fn of(values: &Distribution, summary: &Summary) -> Self {
        let percentile = |percent| Some((percent, values.percentile(percent)?));
        Self {
            sum: values.sum(),
            mean: values.mean(),
            mean_interval: summary.mean_interval(values),
            stddev: values.stddev(),
            min: values.min(),
            max: values.max(),
            percentiles: PERCENTILES.into_iter().filter_map(percentile).collect(),
            histogram: values.clone(),
        }
    }

    fn read(self, name: &str, boards: u64) -> Result<Distribution> {
        let values = self.histogram;
        if values.count() != boards {
            return Err(invalid!(
                "{name}: the histogram counts {} boards, not {boards}",
                values.count()
            ));
        }
        if (values.sum(), values.min(), values.max()) != (self.sum, self.min, self.max) {
            return Err(invalid!("{name}: the sum, min and max do not match the histogram"));
        }
        Ok(values)
    }
}

impl From<&Summary> for Stored {
    fn from(summary: &Summary) -> Self {
        let word_stats = summary.word_stats().into_iter().map(|(word, n)| (word.to_owned(), n));
        Self {
            config: summary.config.clone(),
            partial: summary.partial,
            boards: summary.boards(),
            score: Figures::of(summary.score(), summary),
            words: Figures::of(summary.words(), summary),
            longest: Figures::of(summary.longest(), summary),
            words_by_length: summary.words_by_length().collect(),
            best_of: summary.best_of(),
            records: summary.records().to_vec(),
            top: summary.top().to_vec(),
            word_stats: summary.config.word_stats.then(|| word_stats.collect()),
            tile_stats: summary.config.tile_stats.then(|| summary.tile_stats()),
            run: summary.run.clone(),
        }
    }
}

impl TryFrom<Stored> for Summary {
    type Error = Error;

    fn try_from(stored: Stored) -> Result<Self> {
        let mut tile_stats = TileStats::default();
        tile_stats.extend(stored.tile_stats.into_iter().flatten());
        let totals = Totals {
            tile_stats,
            score: stored.score.read("score", stored.boards)?,
            words: stored.words.read("words", stored.boards)?,
            longest: stored.longest.read("longest", stored.boards)?,
            by_length: stored.words_by_length.into_iter().collect(),
            word_stats: stored.word_stats.into_iter().flatten().collect(),
            top: stored.top,
            records: stored.records,
        };
        let summary =
            Self { config: stored.config, partial: stored.partial, totals, run: stored.run };
        summary.check()?;
        Ok(summary)
    }
}
