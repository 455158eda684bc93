//! `gridlex grid`

use std::io::{self, BufRead, Read};
use std::num::IntErrorKind;

use super::terminal::print;
use crate::base::error::{invalid, limit};
use crate::base::text::excerpt;
use crate::play::grid::{Grid, PythonRandom};
use crate::{Error, Result};

/// Print the letter grid that Python's random module makes from a seed
///
/// With no arguments, it reads the size and then the seed from standard input, one a line.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  gridlex grid 4 42\n  printf '4\\n42\\n' | gridlex grid\n  \
                        gridlex grid 4 42 | gridlex solve --file -")]
pub(super) struct Args {
    /// The number of rows and of columns, from 0 to 1000
    #[arg(requires = "seed", allow_negative_numbers = true)]
    size: Option<String>,
    /// Any text, in which spaces and leading zeros count
    #[arg(allow_hyphen_values = true)]
    seed: Option<String>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let size = parse_size(&self.size.map_or_else(|| read_line("size"), Ok)?)?;
        let seed = self.seed.map_or_else(|| read_line("seed"), Ok)?;
        print(Grid::draw(size, &mut PythonRandom::seed(&seed))?.to_string())
    }
}

fn parse_size(text: &str) -> Result<usize> {
    let text = text.trim_start_matches('\u{feff}').trim();
    match text.parse() {
        Ok(size) => Grid::check_size(size).map(|()| size),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => {
            Err(limit!(text, 1000, "the size {} is over the limit of 1,000", excerpt(text))
                .with_remedy("take a smaller size"))
        }
        Err(_) if text.contains('\r') => {
            Err(invalid!("lines must end in LF or CRLF, not CR alone"))
        }
        Err(_) => {
            Err(invalid!("the size must be a whole number from 0 to 1000, not {}", excerpt(text)))
        }
    }
}

/// The next line of standard input, less its ending alone. The reader that other commands share
/// would drop blank lines, spaces and comments, all of which are seeds.
fn read_line(what: &str) -> Result<String> {
    const MAX_BYTES: u64 = 1 << 20;
    let mut line = Vec::new();
    let read = io::stdin().lock().take(MAX_BYTES + 1).read_until(b'\n', &mut line);
    match read.map_err(|error| Error::io("standard input", error))? as u64 {
        0 => Err(invalid!("the {what} is missing: give two lines, the size and then the seed")),
        1..=MAX_BYTES => {
            line.pop_if(|byte| *byte == b'\n');
            line.pop_if(|byte| *byte == b'\r');
            String::from_utf8(line).map_err(|_| invalid!("the {what} is not UTF-8 text"))
        }
        _ => Err(limit!(MAX_BYTES + 1, MAX_BYTES, "the {what} is over the limit of 1 MiB")),
    }
}
