//! Saved results, paired up: a sample and the tail estimate that continues it are one dataset.

use plotters::style::RGBColor;

use super::setting::Setting;
use crate::base::text::{counted, grouped};
use crate::work::batch::{Source, Summary};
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
    fn new(file: String, colour: RGBColor, setting: Setting) -> Self {
        Self { label: String::new(), colour, files: vec![file], setting, batch: None, tail: None }
    }

    pub fn of_batch(file: String, colour: RGBColor, batch: Summary) -> Self {
        let setting = Setting::of_batch(&batch);
        Self { batch: Some(batch), ..Self::new(file, colour, setting) }
    }

    /// Gives `tail` to the first sample of its setting that has none yet, or else adds it alone.
    pub fn add_tail(datasets: &mut Vec<Self>, file: String, colour: RGBColor, tail: Estimate) {
        let (setting, tail) = (Setting::of_recorded(tail.recorded()), Some(tail));
        let lacks_tail =
            |one: &&mut Self| one.tail.is_none() && one.setting == setting && !one.is_enumerated();
        if let Some(sample) = datasets.iter_mut().find(lacks_tail) {
            sample.tail = tail;
            sample.files.push(file);
        } else {
            datasets.push(Self { tail, ..Self::new(file, colour, setting) });
        }
    }

    /// Whether its boards were taken in order, so that its figures have no sampling error.
    pub fn is_enumerated(&self) -> bool {
        let source = self.batch.as_ref().map(|batch| &batch.config().source);
        matches!(source, Some(Source::Exhaustive { .. }))
    }

    /// How many boards it has and how far its tail goes, in words.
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
