//! Saved results, paired up: a sample and the tail estimate that continues it are one subject.

use std::path::Path;

use plotters::style::RGBColor;

use super::setting::Setting;
use super::{plot, printable};
use crate::Result;
use crate::base::error::invalid;
use crate::base::store::json::{Document, Saved};
use crate::base::text::{counted, excerpt, grouped};
use crate::work::batch::{Source, Summary};
use crate::work::tail::Record;

/// A saved result that has been read and checked.
pub(crate) struct Input {
    file: String,
    content: Content,
}

enum Content {
    Batch(Box<Summary>),
    Tail(Box<Record>),
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        Self::from_saved(&Saved::open(path)?)
    }

    pub fn from_saved(saved: &Saved) -> Result<Self> {
        let name = saved.name();
        let content = match saved.format() {
            Summary::FORMAT => Content::Batch(Box::new(saved.parse()?)),
            Record::FORMAT => Content::Tail(Box::new(saved.parse()?)),
            other => {
                let format = excerpt(other);
                return Err(invalid!("{name}: {format} is not a result of batch, merge or tail"));
            }
        };
        let is_empty = match &content {
            Content::Batch(batch) => batch.boards() == 0,
            Content::Tail(tail) => {
                tail.check().map_err(|e| e.at(name)).map(|()| tail.curve.is_empty())?
            }
        };
        if is_empty {
            return Err(invalid!("{name}: the run stopped before it had anything to show"));
        }
        // The folders are left out, since the report may be published.
        let file = printable(&Path::new(name).file_name().unwrap_or_default().to_string_lossy());
        Ok(Self { file, content })
    }
}

/// One distribution of scores: a batch, a tail estimate, or both.
pub(super) struct Subject {
    pub label: String,
    pub colour: RGBColor,
    pub files: Vec<String>,
    pub setting: Setting,
    pub batch: Option<Summary>,
    pub tail: Option<Record>,
}

impl Subject {
    /// The batches in order. Each tail joins the first sample of its setting that has none yet.
    pub fn gather(mut inputs: Vec<Input>) -> Vec<Self> {
        inputs.sort_by_key(|input| matches!(input.content, Content::Tail(_)));
        let mut subjects: Vec<Self> = Vec::new();
        for Input { file, content } in inputs {
            let (setting, batch, tail) = match content {
                Content::Batch(batch) => (Setting::of_batch(&batch), Some(*batch), None),
                Content::Tail(tail) => (Setting::of_tail(&tail), None, Some(*tail)),
            };
            let lacks_tail = |one: &&mut Self| {
                one.tail.is_none() && one.setting == setting && !one.is_enumerated()
            };
            if let Some(sample) = subjects.iter_mut().find(lacks_tail).filter(|_| tail.is_some()) {
                sample.tail = tail;
                sample.files.push(file);
            } else {
                let (label, colour) = (String::new(), plot::colour(subjects.len()));
                subjects.push(Self { label, colour, files: vec![file], setting, batch, tail });
            }
        }
        subjects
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
