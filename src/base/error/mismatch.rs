//! Naming the ways in which a saved result's settings differ from the wanted ones.

use std::fmt::Display;

use super::{Result, invalid};

/// One setting that differs.
pub(crate) struct Difference {
    name: String,
    found: String,
    wanted: String,
}

/// How a stored setting differs from the wanted one, if there are two and they do.
pub(crate) fn difference<T: PartialEq + Display>(
    name: impl Display,
    values: Option<(T, T)>,
) -> Option<Difference> {
    let (found, wanted) = values.filter(|(found, wanted)| found != wanted)?;
    Some(Difference {
        name: name.to_string(),
        found: found.to_string(),
        wanted: wanted.to_string(),
    })
}

/// Fails with all the [`difference`]s that there are. The error's value is the first's stored one.
pub(crate) fn require_same(
    differences: impl IntoIterator<Item = Option<Difference>>,
) -> Result<()> {
    let differences: Vec<_> = differences.into_iter().flatten().collect();
    let Some(first) = differences.first() else { return Ok(()) };
    let describe = |Difference { name, found, wanted }: &Difference| {
        let another = if found == wanted { "another " } else { "" };
        format!("it has {name} ({found}), not {another}({wanted})")
    };
    let message = differences.iter().map(describe).collect::<Vec<_>>().join("; ");
    Err(invalid!(Mismatch, "{message}").with_value(&first.found))
}
