//! The forms that a report takes, and the names of their parts.

use std::path::Path;

use super::{Chart, Table};
use crate::Result;
use crate::base::error::invalid;
use crate::base::text::named_variants;
use crate::options::typed_as_text;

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
    pub(super) fn of_path(path: &Path, chart: Option<Chart>, table: Option<Table>) -> Result<Self> {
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

named_variants!(
    Chart: Histogram "histogram", Survival "survival", BestOf "best-of", Lengths "lengths", Top "top",
    Boards "boards", Tiles "tiles"
);
named_variants!(
    Table: Scores "scores", Summary "summary", Differences "differences", BestOf "best-of",
    Lengths "lengths", Tiles "tiles", Boards "boards"
);
typed_as_text!(Chart, Table);
