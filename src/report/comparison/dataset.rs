//! Saved results, paired up: a sample and the tail estimate that continues it are one dataset.

use std::path::Path;

use plotters::style::RGBColor;

use super::setting::Setting;
use super::{plot, printable};
use crate::Result;
use crate::base::error::invalid;
use crate::base::text::{counted, grouped};
use crate::work::batch::{Source, Summary};
use crate::work::results::AnyResult;
use crate::work::tail::Estimate;

/// One distribution of scores: a batch, a tail estimate, or both.
pub(super) struct Dataset {
    pub label: String,
    pub colour: RGBColor,
    pub files: Vec<String>,
    pub setting: Setting,
    pub batch: Option<Summary>,
    pub tail: Option<Estimate>,
}

impl Dataset {
    /// The batches in order. Each tail joins the first sample of its setting that has none yet.
    pub fn gather(mut results: Vec<(String, AnyResult)>) -> Result<Vec<Self>> {
        results.sort_by_key(|(_, result)| matches!(result, AnyResult::Tail(_)));
        let mut datasets: Vec<Self> = Vec::new();
        for (name, result) in results {
            let (setting, batch, tail) = match result {
                AnyResult::Batch(batch) if batch.boards() > 0 => {
                    (Setting::of_batch(&batch), Some(batch), None)
                }
                AnyResult::Tail(tail) if !tail.curve.is_empty() => {
                    (Setting::of_tail(&tail), None, Some(tail))
                }
                AnyResult::Batch(_) | AnyResult::Tail(_) => {
                    return Err(invalid!(
                        Incomplete,
                        "{name}: the run stopped before it had anything to show"
                    ));
                }
                other => {
                    let command = other.command();
                    return Err(invalid!(
                        Unsupported,
                        "{name}: a report shows results of batch and tail, not of {command}"
                    )
                    .with_value(command));
                }
            };
            // The folders are left out, since the report may be published.
            let file =
                printable(&Path::new(&name).file_name().unwrap_or_default().to_string_lossy());
            let lacks_tail = |one: &&mut Self| {
                one.tail.is_none() && one.setting == setting && !one.is_enumerated()
            };
            if let Some(sample) = datasets.iter_mut().find(lacks_tail).filter(|_| tail.is_some()) {
                sample.tail = tail;
                sample.files.push(file);
            } else {
                let (label, colour) = (String::new(), plot::colour(datasets.len()));
                datasets.push(Self { label, colour, files: vec![file], setting, batch, tail });
            }
        }
        Ok(datasets)
    }

    /// Whether its boards were taken in order, so that its figures have no sampling error.
    pub fn is_enumerated(&self) -> bool {
        let source = self.batch.as_ref().map(|batch| &batch.config().source);
        matches!(source, Some(Source::Exhaustive { .. }))
    }

    /// How much it rests on, in words.
    pub fn extent(&self) -> String {
        let batch = self.batch.as_ref().map(|batch| {
            let boards = counted(batch.boards(), "board");
            match (batch.is_census(), self.is_enumerated(), batch.is_partial()) {
                (true, ..) => format!("all {boards}"),
                (_, true, _) => format!("{boards} in order, which are no random sample"),
                (.., true) => format!("{boards} of an unfinished run"),
                _ => boards,
            }
        });
        let end = self.tail.as_ref().and_then(|tail| tail.curve.last());
        let tail = end.map(|end| format!("the tail estimated to {}", grouped(end.score)));
        batch.into_iter().chain(tail).collect::<Vec<_>>().join(", and ")
    }
}
