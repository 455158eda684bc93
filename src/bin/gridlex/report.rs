//! `gridlex report`

use std::path::PathBuf;

use crate::terminal::note;
use gridlex::OutputFile;
use gridlex::Result;
use gridlex::report::{Chart, Format, Report, Table};
use gridlex::values;

/// Chart and compare saved results, as HTML, SVG, PNG or CSV
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlex report batch.json tail.json --out report.html\n  \
    gridlex report new.json classic.json --out dice.svg --chart survival\n  \
    gridlex report new.json classic.json --out dice.csv --table differences")]
pub struct Args {
    /// Results that batch, tail, search, prove or merge saved. A tail continues the batch that has its settings
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where to write. Its ending picks the form: .html, .svg, .png or .csv
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Let --out replace a file
    #[arg(long)]
    force: bool,
    /// The heading of the page or the picture
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Give the expected best of this many boards too; may be repeated
    #[arg(long, value_name = "N", value_parser = values::large_count)]
    best_of: Vec<f64>,
    /// For .svg or .png: draw only histogram, survival, best-of, lengths or top [default: all]
    #[arg(long, value_name = "NAME")]
    chart: Option<Chart>,
    /// For .csv: scores, summary, differences, best-of, lengths, tiles or boards [default: scores]
    #[arg(long, value_name = "NAME")]
    table: Option<Table>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let format = Format::of_path(&self.out, self.chart, self.table)?;
        let mut destination = OutputFile::claim(&self.out, self.force)?.apart_from(&self.files)?;
        let report = Report::open(&self.files)?.best_of(&self.best_of)?;
        let report = self.title.as_deref().into_iter().fold(report, Report::title);
        destination.write(&report.render(format)?)?;
        note(format_args!("wrote {}", self.out.display()));
        Ok(())
    }
}
