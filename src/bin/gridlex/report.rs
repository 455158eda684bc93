//! `gridlex report`

use crate::flags::Flags;
use crate::terminal::note;
use gridlex::Result;
use gridlex::report::ReportOptions;

/// Chart and compare saved results, as HTML, SVG, PNG or CSV
#[derive(clap::Args)]
#[command(mut_arg("out", |arg| arg.required(true)))]
#[command(after_help = "Examples:\n  gridlex report batch.json tail.json --out report.html\n  \
    gridlex report new.json classic.json --out dice.svg --chart survival\n  \
    gridlex report new.json classic.json --out dice.csv --table differences")]
pub struct Args {
    #[command(flatten)]
    options: Flags<ReportOptions>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let options = self.options.0;
        options.make()?;
        options.out.iter().for_each(|out| note(format_args!("wrote {}", out.display())));
        Ok(())
    }
}
