//! The forms that a report takes, and the names of their parts.

use std::path::Path;
use std::str::FromStr;

use super::{Chart, Table};
use crate::base::error::invalid;
use crate::base::text::excerpt;
use crate::{Error, Result};

/// What a [`Report`](super::Report) is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A page of all the charts and tables.
    Html,
    /// One chart, or all.
    Svg(Option<Chart>),
    /// The same, as pixels.
    Png(Option<Chart>),
    /// One table.
    Csv(Table),
}

impl Format {
    /// The format that the ending of `path` names. A `chart` or a `table` must suit it.
    pub fn of_path(path: &Path, chart: Option<Chart>, table: Option<Table>) -> Result<Self> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match (ending.as_str(), chart, table) {
            ("html" | "htm", None, None) => Ok(Self::Html),
            ("svg", chart, None) => Ok(Self::Svg(chart)),
            ("png", chart, None) => Ok(Self::Png(chart)),
            ("csv", None, table) => Ok(Self::Csv(table.unwrap_or_default())),
            ("html" | "htm" | "csv", Some(_), _) => {
                Err(invalid!("⟨chart⟩ needs an .svg or .png file"))
            }
            ("html" | "htm" | "svg" | "png", _, Some(_)) => {
                Err(invalid!("⟨table⟩ needs a .csv file"))
            }
            _ => Err(invalid!("⟨out⟩ {} must end in .html, .svg, .png or .csv", path.display())
                .with_value(ending)),
        }
    }
}

impl FromStr for Chart {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        named(text, "chart", ["histogram", "survival", "best-of", "lengths", "top"], Self::ALL)
    }
}

impl FromStr for Table {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let names = ["scores", "summary", "differences", "best-of", "lengths", "tiles", "boards"];
        named(text, "table", names, Self::ALL)
    }
}

fn named<T: Copy, const N: usize>(
    text: &str,
    noun: &str,
    names: [&str; N],
    all: [T; N],
) -> Result<T> {
    names.iter().position(|&name| name == text).map(|place| all[place]).ok_or_else(|| {
        invalid!("there is no {noun} {}", excerpt(text))
            .with_value(text)
            .with_remedy(format_args!("choose from {}", names.join(", ")))
    })
}
