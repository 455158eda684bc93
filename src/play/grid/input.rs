//! The size and the seed, as the Python program's `input()` would take them.

use std::io::{BufRead, Read};
use std::num::IntErrorKind;

use super::{Grid, PythonRandom};
use crate::base::error::{invalid, limit};
use crate::base::text::excerpt;
use crate::{Error, Result};

impl Grid {
    /// The grid for a `size` and a `seed` as they were typed.
    pub fn of_answers(size: &str, seed: &str) -> Result<Self> {
        Self::draw(parse_size(size)?, &mut PythonRandom::seed(seed))
    }

    /// The grid for the next two lines of `input`: the size, and then the seed.
    pub fn of_input(input: &mut dyn BufRead) -> Result<Self> {
        let size = parse_size(&read_line(input, "size")?)?;
        Self::draw(size, &mut PythonRandom::seed(&read_line(input, "seed")?))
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

/// The next line of `input`, less its ending alone. The reader that other commands share
/// would drop blank lines, spaces and comments, all of which are seeds.
fn read_line(input: &mut dyn BufRead, what: &str) -> Result<String> {
    const MAX_BYTES: u64 = 1 << 20;
    let mut line = Vec::new();
    let read = input.take(MAX_BYTES + 1).read_until(b'\n', &mut line);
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
