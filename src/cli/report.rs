//! `gridlex report`

use std::path::PathBuf;

use super::terminal::note;
use crate::base::error::invalid;
use crate::base::store::Destination;
use crate::report::study::{Chart, Input, Study, Table};
use crate::{Dictionary, Result};

/// Chart and compare saved results, as HTML, SVG or CSV
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlex report batch.json tail.json --out report.html\n  \
    gridlex report new.json classic.json --out dice.svg --chart survival\n  \
    gridlex report new.json classic.json --out dice.csv --table differences")]
pub(super) struct Args {
    /// Results that batch, merge or tail saved. A tail continues the batch that has its settings
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Where to write. Its ending picks the form: .html, .svg or .csv
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Let --out replace a file
    #[arg(long)]
    force: bool,
    /// The heading of the page or the SVG
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// For .svg: draw this chart alone [default: all four]
    #[arg(long, value_name = "NAME")]
    chart: Option<Chart>,
    /// For .csv: the table to write [default: scores]
    #[arg(long, value_name = "NAME")]
    table: Option<Table>,
}

enum Form {
    Html,
    Svg(Option<Chart>),
    Csv(Table),
}

impl Args {
    pub fn run(self) -> Result<()> {
        let form = self.form()?;
        let mut destination = Destination::claim(&self.out, self.force)?;
        let inputs = self.files.iter().map(|file| Input::open(file)).collect::<Result<_>>()?;
        let study = Study::new(inputs, self.title.as_deref());
        let text = match form {
            Form::Html => study.html(&Dictionary::builtin()?.fingerprint()),
            Form::Svg(chart) => study.svg(chart)?,
            Form::Csv(table) => study.csv(table),
        };
        destination.write(text.as_bytes())?;
        note(format_args!("wrote {}", self.out.display()));
        Ok(())
    }

    fn form(&self) -> Result<Form> {
        let ending = self.out.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (ending.as_str(), self.chart, self.table) {
            ("html" | "htm", None, None) => Ok(Form::Html),
            ("svg", chart, None) => Ok(Form::Svg(chart)),
            ("csv", None, table) => Ok(Form::Csv(table.unwrap_or_default())),
            ("html" | "htm" | "csv", Some(_), _) => Err(invalid!("--chart needs an .svg file")),
            ("html" | "htm" | "svg", _, Some(_)) => Err(invalid!("--table needs a .csv file")),
            _ => Err(invalid!("--out {} must end in .html, .svg or .csv", self.out.display())),
        }
    }
}
