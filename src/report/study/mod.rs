//! Charts and tables of saved results.

// What the results say.
mod command;
mod figures;
mod setting;
mod subject;

// Charts.
mod axis;
mod charts;
mod plot;
mod svg;

// Tables, and the page that holds everything.
mod csv;
mod html;
mod page;
mod tables;

pub(crate) use charts::Chart;
pub(crate) use csv::Table;
pub(crate) use subject::Input;

use crate::base::error::invalid;
use crate::{Fingerprint, Result};
use setting::Setting;
use subject::Subject;

/// Saved results, set side by side.
pub(crate) struct Study {
    title: String,
    /// The settings that all the subjects share, in words.
    shared: String,
    subjects: Vec<Subject>,
}

impl Study {
    /// A study of `inputs`, which are not none.
    pub fn new(inputs: Vec<Input>, title: Option<&str>) -> Self {
        let mut subjects = Subject::gather(inputs);
        let settings: Vec<Setting> = subjects.iter().map(|one| one.setting.clone()).collect();
        let labels: Vec<_> = settings.iter().map(|setting| setting.label(&settings)).collect();
        for (subject, label) in subjects.iter_mut().zip(&labels) {
            let is_unique = labels.iter().filter(|&other| other == label).count() == 1;
            let file = &subject.files[0];
            subject.label = if is_unique { label.clone() } else { format!("{label} ({file})") };
        }
        let title = title.map_or_else(|| Setting::title(&settings), printable);
        Self { title, shared: Setting::shared(&settings), subjects }
    }

    /// One page that needs no other file. Commands name any word list but the `builtin` one.
    pub fn html(&self, builtin: &Fingerprint) -> String {
        page::page(self, builtin)
    }

    /// One chart, or all that the results allow.
    pub fn svg(&self, only: Option<Chart>) -> Result<String> {
        let wanted = Chart::ALL.into_iter().filter(|&chart| only.is_none_or(|only| chart == only));
        let plots: Vec<_> = wanted.filter_map(|chart| Some((chart, chart.plot(self)?))).collect();
        if plots.is_empty() {
            return Err(invalid!(
                "these results hold too little for that chart; add a batch result"
            ));
        }
        Ok(svg::sheet(self, &plots))
    }

    pub fn csv(&self, table: Table) -> String {
        table.write(self)
    }
}

/// A user's `text` on one line, free of all that XML cannot hold.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}
