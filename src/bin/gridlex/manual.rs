//! `gridlex completions` and `gridlex man`

use std::path::PathBuf;

use clap::Command;

use crate::terminal::print;
use gridlex::{Error, Result};

/// Print a script that completes gridlex's commands in your shell
#[derive(clap::Args)]
#[command(after_help = "Example:
  gridlex completions bash > ~/.local/share/bash-completion/completions/gridlex")]
pub struct Completions {
    /// The shell to write for
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut gridlex: Command) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut gridlex, "gridlex", &mut script);
        print(script)
    }
}

/// Print the manual page, or write a page for every command
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridlex man | man -l -
  gridlex man --dir ~/.local/share/man/man1")]
pub struct Man {
    /// Write gridlex.1, gridlex-batch.1 and the rest into this folder
    #[arg(long, value_name = "FOLDER")]
    dir: Option<PathBuf>,
}

impl Man {
    pub fn run(self, gridlex: Command) -> Result<()> {
        let Some(folder) = self.dir else {
            let mut page = Vec::new();
            clap_mangen::Man::new(gridlex).render(&mut page).expect("a vector grows");
            return print(page);
        };
        let written = std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(gridlex, &folder));
        written.map_err(|error| Error::io(folder.display(), error))
    }
}
