//! Reading a user's TOML file.

use serde::de::DeserializeOwned;

use super::{Lines, TextFile};
use crate::Result;
use crate::base::error::invalid;

const MAX_MEBIBYTES: u64 = 1;

pub(crate) fn read_toml<T: DeserializeOwned>(file: &TextFile) -> Result<T> {
    let (mut lines, mut text) = (Lines::open(file.clone())?.at_most(MAX_MEBIBYTES), String::new());
    while let Some(line) = lines.next_line()? {
        text.extend([&line.text, "\n"]);
    }
    let place = |error: &toml::de::Error| {
        let before = &text[..error.span().map_or(0, |span| span.start)];
        lines.place(1 + before.matches('\n').count())
    };
    let table = toml::Deserializer::parse(&text).map_err(|error| {
        let remedy = "write each line as key = value, with text in quotes";
        invalid!("not TOML: {}", error.message()).with_remedy(remedy).at(place(&error))
    })?;
    T::deserialize(table).map_err(|error| invalid!("{}", error.message()).at(place(&error)))
}
