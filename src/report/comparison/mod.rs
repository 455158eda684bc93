//! Charts and tables of saved results.

// What the results say.
mod command;
mod dataset;
mod figures;
mod finding;
mod ranking;
mod setting;

// Charts.
mod axis;
mod charts;
mod pictures;
mod plot;
mod png;
mod sheet;
mod svg;

// Tables, and the page that holds everything.
mod csv;
mod format;
mod heat_map;
mod html;
mod options;
mod page;
mod tables;

use std::path::Path;

use plotters::style::RGBColor;

pub use charts::Chart;
pub use csv::Table;
pub use format::Format;
pub use options::ReportOptions;

use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::text::counted;
use crate::report::markup::printable;
use crate::work::results::AnyResult;
use crate::{Dictionary, Result};
use dataset::Dataset;
use ranking::Ranking;
use setting::Setting;

/// Results of jobs, set side by side. A tail continues the batch that has its settings.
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
    rankings: Vec<Ranking>,
}

impl Report {
    /// A report of `results`, each after the name of its file, which labels and commands may show.
    pub fn new(
        results: impl IntoIterator<Item = (impl Into<String>, impl Into<AnyResult>)>,
    ) -> Result<Self> {
        let results = results.into_iter().map(|(name, result)| (name.into(), result.into()));
        Self::gather(results.collect())
    }

    fn gather(mut results: Vec<(String, AnyResult)>) -> Result<Self> {
        results.order_by_key(|(_, result)| !matches!(result, AnyResult::Batch(_)));
        let (mut datasets, mut rankings) = (Vec::new(), Vec::new());
        for (name, result) in results {
            // The folders are left out, since the report may be published.
            let file =
                printable(&Path::new(&name).file_name().unwrap_or_default().to_string_lossy());
            let colour = plot::colour(datasets.len() + rankings.len());
            let added =
                match result {
                    AnyResult::Batch(batch) => (batch.boards() > 0)
                        .then(|| datasets.push(Dataset::of_batch(file, colour, batch))),
                    AnyResult::Tail(tail) => (!tail.curve.is_empty())
                        .then(|| Dataset::add_tail(&mut datasets, file, colour, tail)),
                    AnyResult::Search(records) => Ranking::of_search(file, colour, &records)
                        .map(|ranking| rankings.push(ranking)),
                    AnyResult::Prove(proof) if proof.is_complete() && proof.top().is_empty() => {
                        return Err(invalid!("{name}: no board reaches {}", proof.at())
                            .with_remedy("prove a lower ⟨at⟩, to have boards to show"));
                    }
                    AnyResult::Prove(proof) => Ranking::of_proof(file, colour, &proof)
                        .map(|ranking| rankings.push(ranking)),
                    other => {
                        return Err(invalid!(
                            Unsupported,
                            "{name}: a result of {} has no chart",
                            other.command()
                        ));
                    }
                };
            added.ok_or_else(|| {
                invalid!(Incomplete, "{name}: the run stopped before it had anything to show")
            })?;
        }
        Self::labelled(datasets, rankings)
    }

    /// Labels each result by the settings that set it apart, and titles them by those they share.
    fn labelled(mut datasets: Vec<Dataset>, mut rankings: Vec<Ranking>) -> Result<Self> {
        let settings =
            datasets.iter().map(|one| &one.setting).chain(rankings.iter().map(|one| &one.setting));
        let settings: Vec<_> = settings.cloned().collect();
        if settings.is_empty() {
            return Err(invalid!("there are no results to report"));
        }
        let labels: Vec<_> = datasets.iter().map(|one| one.setting.label(&settings)).collect();
        for (dataset, label) in datasets.iter_mut().zip(&labels) {
            let is_unique = labels.iter().filter(|&other| other == label).count() == 1;
            let file = &dataset.files[0];
            dataset.label = if is_unique { label.clone() } else { format!("{label} ({file})") };
        }
        for ranking in &mut rankings {
            ranking.label = format!("{} ({})", ranking.setting.label(&settings), ranking.label);
        }
        Ok(Self {
            title: Setting::title(&settings),
            shared: Setting::shared(&settings),
            datasets,
            rankings,
        })
    }

    /// Adds the best of each of these numbers of `boards` to its batches and tails.
    fn best_of(mut self, boards: &[f64]) -> Result<Self> {
        for Dataset { batch, tail, .. } in &mut self.datasets {
            // A number too large for a batch is left to the tail.
            let whole = boards.iter().filter(|&&boards| boards <= u64::MAX as f64);
            *batch = batch
                .take()
                .map(|it| it.with_best_of(whole.map(|&boards| boards as u64)))
                .transpose()?;
            *tail = tail.take().map(|it| it.with_best_of(boards.iter().copied())).transpose()?;
        }
        Ok(self)
    }

    /// The colour and label of each dataset and ranking, and how many boards it has.
    fn key(&self) -> impl Iterator<Item = (RGBColor, &str, String)> {
        let extent =
            |one: &Ranking| format!("{} of a {}", counted(one.boards.len(), "board"), one.method);
        let rankings = self.rankings.iter().map(move |one| (one.colour, &*one.label, extent(one)));
        self.datasets.iter().map(|one| (one.colour, &*one.label, one.extent())).chain(rankings)
    }

    /// Sets the heading of the page or the picture.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: printable(title), ..self }
    }

    /// The bytes of the report in `format`.
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        match format {
            Format::Html => self.html().map(String::into_bytes),
            Format::Svg(chart) => self.svg(chart).map(String::into_bytes),
            Format::Png(chart) => png::draw(&sheet::Sheet::new(self, chart)?),
            Format::Csv(table) => Ok(self.csv(table).into_bytes()),
        }
    }

    /// One page that needs no other file.
    pub fn html(&self) -> Result<String> {
        Ok(page::page(self, &Dictionary::builtin()?.fingerprint()).into_string())
    }

    /// Its finding, that finding's chart and a few of the best boards, as HTML for a notebook.
    pub fn brief(&self) -> String {
        page::brief(self).into_string()
    }

    /// One chart, or all that the results allow.
    fn svg(&self, only: Option<Chart>) -> Result<String> {
        Ok(svg::sheet(&sheet::Sheet::new(self, only)?))
    }

    /// One table, with its numbers in full.
    pub fn csv(&self, table: Table) -> String {
        table.write(self)
    }
}
