//! A report as a user asks for it.

use std::path::PathBuf;

use super::{Chart, Format, Report, Table};
use crate::options::{flag, option, options};
use crate::results::{AnyResult, unfolded};
use crate::{Input, OutputFile, Result};

options! {
    /// The options of `gridlex report`.
    pub struct ReportOptions {
        /// Results that jobs or `merge` saved, or folders of them. A tail continues the batch that
        /// has its settings.
        pub files: Vec<Input> = option("FILE").positional().required(),
        /// Where to write. Its ending picks the form: `.html`, `.svg`, `.png` or `.csv`.
        pub out: Option<PathBuf> = option("FILE"),
        /// Let ⟨out⟩ replace a file.
        pub force: bool = flag(),
        /// The heading of the page or the picture.
        pub title: Option<String> = option("TEXT"),
        /// Give the expected best of this many boards too; may be repeated.
        pub best_of: Vec<f64> = option("N"),
        /// For `.svg` or `.png`: draw only `histogram`, `survival`, `best-of`, `lengths`, `top`,
        /// `boards` or `tiles`.
        pub chart: Option<Chart> = option("NAME").default("all"),
        /// For `.csv`: `scores`, `summary`, `differences`, `best-of`, `lengths`, `tiles` or `boards`.
        pub table: Option<Table> = option("NAME").default(Table::default()),
    }
}

impl ReportOptions {
    /// Reads the results, and writes their report if there is somewhere to.
    pub fn make(&self) -> Result<Report> {
        let files = unfolded(&self.files)?;
        let claim = |path: &PathBuf| {
            let format = Format::of_path(path, self.chart, self.table)?;
            OutputFile::claim(path, self.force)?.apart_from(&files).map(|file| (format, file))
        };
        let out = self.out.as_ref().map(claim).transpose()?;
        let results = files.iter().map(|file| Ok((file.to_string(), AnyResult::open(file)?)));
        let report = Report::gather(results.collect::<Result<_>>()?)?.best_of(&self.best_of)?;
        let report = self.title.as_deref().into_iter().fold(report, Report::title);
        if let Some((format, mut file)) = out {
            file.write(&report.render(format)?)?;
        }
        Ok(report)
    }
}
