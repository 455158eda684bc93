//! Charts and tables of saved results.

// What the results say.
mod command;
mod dataset;
mod figures;
mod setting;

// Charts.
mod axis;
mod charts;
mod plot;
mod svg;

// Tables, and the page that holds everything.
mod csv;
mod format;
mod html;
mod page;
mod tables;

use std::path::Path;

pub use charts::Chart;
pub use csv::Table;
pub use format::Format;

use crate::base::error::invalid;
use crate::work::results::AnyResult;
use crate::{Dictionary, Result};
use dataset::Dataset;
use setting::Setting;

/// Results of `batch` and `tail`, set side by side. A tail continues the batch that has its settings.
///
/// ```
/// use gridlex::batch::Batch;
/// use gridlex::report::{Report, Table};
/// use gridlex::{Dictionary, Generator, Rules};
///
/// let batch = Batch::new(&Dictionary::builtin()?, &Rules::default(), &Generator::default(), 7);
/// let report = Report::new([("seven.json", batch.boards(0..300).run()?)])?.title("Seed 7");
/// assert!(report.html()?.contains("<h1>Seed 7</h1>"));
/// assert!(report.csv(Table::Summary).starts_with("result,boards,mean"));
/// # Ok::<(), gridlex::Error>(())
/// ```
pub struct Report {
    title: String,
    /// The settings that all the datasets share, in words.
    shared: String,
    datasets: Vec<Dataset>,
}

impl Report {
    /// A report of `results`, each after the name of its file, which labels and commands may show.
    pub fn new(
        results: impl IntoIterator<Item = (impl Into<String>, impl Into<AnyResult>)>,
    ) -> Result<Self> {
        let results = results.into_iter().map(|(name, result)| (name.into(), result.into()));
        Self::of_datasets(Dataset::gather(results.collect())?)
    }

    /// A report of the results that are saved at `paths`.
    pub fn open(paths: &[impl AsRef<Path>]) -> Result<Self> {
        let open = |path: &Path| Ok((path.display().to_string(), AnyResult::open(path)?));
        Self::new(paths.iter().map(|path| open(path.as_ref())).collect::<Result<Vec<_>>>()?)
    }

    fn of_datasets(mut datasets: Vec<Dataset>) -> Result<Self> {
        if datasets.is_empty() {
            return Err(invalid!("there are no results to report"));
        }
        let settings: Vec<Setting> = datasets.iter().map(|one| one.setting.clone()).collect();
        let labels: Vec<_> = settings.iter().map(|setting| setting.label(&settings)).collect();
        for (dataset, label) in datasets.iter_mut().zip(&labels) {
            let is_unique = labels.iter().filter(|&other| other == label).count() == 1;
            let file = &dataset.files[0];
            dataset.label = if is_unique { label.clone() } else { format!("{label} ({file})") };
        }
        Ok(Self { title: Setting::title(&settings), shared: Setting::shared(&settings), datasets })
    }

    /// Sets the heading of the page or the SVG.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: printable(title), ..self }
    }

    /// The report in `format`.
    pub fn render(&self, format: Format) -> Result<String> {
        match format {
            Format::Html => self.html(),
            Format::Svg(chart) => self.svg(chart),
            Format::Csv(table) => Ok(self.csv(table)),
        }
    }

    /// One page that needs no other file.
    pub fn html(&self) -> Result<String> {
        Ok(page::page(self, &Dictionary::builtin()?.fingerprint()).into_string())
    }

    /// One chart, or all that the results allow.
    pub fn svg(&self, only: Option<Chart>) -> Result<String> {
        let wanted = Chart::ALL.into_iter().filter(|&chart| only.is_none_or(|only| chart == only));
        let plots: Vec<_> = wanted.filter_map(|chart| Some((chart, chart.plot(self)?))).collect();
        if plots.is_empty() {
            return Err(invalid!(Incomplete, "these results hold too little for that chart")
                .with_remedy("add a batch result"));
        }
        Ok(svg::sheet(self, &plots))
    }

    /// One table, with its numbers in full.
    pub fn csv(&self, table: Table) -> String {
        table.write(self)
    }
}

/// A user's `text` on one line, free of all that XML cannot hold.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}
