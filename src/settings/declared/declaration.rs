//! What is said of one option.

use std::fmt::Display;

use super::{Spelling, Value};
use crate::Result;
use crate::base::spelling::spelled;

/// What an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Nothing: it is on or off.
    Flag,
    /// A count or a time, which as text may have a unit: `10M`, `90s`.
    Number,
    /// Any other text.
    Text,
    /// An [`Input`](crate::Input), or for some options a name in its place.
    Input,
    /// The path of a file to write.
    Output,
}

/// One option.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Declaration {
    /// In lower case, with `_` between words.
    pub name: &'static str,
    /// What it takes.
    pub kind: Kind,
    /// What help calls its value, such as `FILE`.
    pub value_name: &'static str,
    /// What holds if it is left out: a value, or a few words.
    pub default: Option<String>,
    /// The heading that help lists it under.
    pub heading: Option<&'static str>,
    /// All its values, if help should list them.
    pub choices: Vec<&'static str>,
    /// Whether it may be given several times.
    pub repeats: bool,
    /// What stands between the items of a list, where its value is one.
    pub joint: Option<&'static str>,
    /// Whether it is given by its place, and not by its name.
    pub is_positional: bool,
    /// Whether it must be given, unless a saved result has it or one that it excludes is given.
    pub is_required: bool,
    /// An option without which it does nothing.
    pub needs: Option<&'static str>,
    pub(super) doc: &'static str,
    pub(super) rivals: &'static [&'static str],
    pub(super) check: fn(Value) -> Result<()>,
    /// Whether this text is a value by itself, and so names no file.
    pub(super) is_spelt_out: fn(&str) -> bool,
    /// How a saved result bears on it, and its key in that result's `config`.
    pub(crate) saved: Option<(Saving, Option<&'static str>)>,
}

/// What a saved result's value means for an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saving {
    /// It stands in if the option is left out.
    Usual,
    /// That, and a result with another value can be neither resumed nor merged.
    Fixed,
    /// It is only a fingerprint, so the option must be given again, and must match.
    Matched,
}

/// An option whose value help calls `value_name`. Its field gives its name, its kind and its help.
pub(crate) fn option(value_name: &'static str) -> Declaration {
    Declaration {
        name: "",
        kind: Kind::Flag,
        value_name,
        default: None,
        heading: None,
        choices: Vec::new(),
        repeats: false,
        joint: None,
        is_positional: false,
        is_required: false,
        needs: None,
        doc: "",
        rivals: &[],
        check: |_| Ok(()),
        is_spelt_out: |_| false,
        saved: None,
    }
}

/// An option that has no value.
pub(crate) fn flag() -> Declaration {
    option("")
}

impl Declaration {
    /// One line for the user, with the default. Other options are named by `spelling`.
    pub fn help(&self, spelling: Spelling) -> String {
        let mut help = self.doc.trim().trim_end_matches('.').replace('`', "");
        help.extend(self.default.iter().map(|default| format!(" [default: {default}]")));
        spelled(&help, spelling)
    }

    /// Whether the two cannot be given together.
    pub fn excludes(&self, other: &Self) -> bool {
        self.rivals.contains(&other.name) || other.rivals.contains(&self.name)
    }

    /// Whether a job that resumes takes it from its saved result.
    pub fn is_saved(&self) -> bool {
        self.saved.is_some()
    }

    /// Refuses `text` if the option would, without reading any file.
    pub fn check(&self, text: &str) -> Result<()> {
        self.items(text.into())?.into_iter().try_for_each(self.check)
    }

    /// The single values in `value`: several if the option repeats, and else one.
    pub(super) fn items(&self, value: Value) -> Result<Vec<Value>> {
        match (value, self.joint) {
            (Value::List(items), _) if self.repeats => {
                let items = items.into_iter().map(|item| self.items(item));
                Ok(items.collect::<Result<Vec<_>>>()?.concat())
            }
            (Value::Text(text), Some(joint)) if self.repeats => {
                Ok(text.split(joint).filter(|item| !item.is_empty()).map(Value::from).collect())
            }
            (list @ Value::List(_), joint) => Ok(vec![list.joined(joint.unwrap_or(","))?.into()]),
            (value, _) => Ok(vec![value]),
        }
    }

    pub(crate) fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// With other help, and neither a default nor a heading.
    pub(crate) fn reworded(self, doc: &'static str) -> Self {
        Self { doc, default: None, heading: None, ..self }
    }

    pub(crate) fn default(self, default: impl Display) -> Self {
        Self { default: Some(default.to_string()), ..self }
    }

    pub(crate) fn under(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub(crate) fn choices(self, choices: impl Iterator<Item = &'static str>) -> Self {
        Self { choices: choices.collect(), ..self }
    }

    pub(crate) fn joint(self, joint: &'static str) -> Self {
        Self { joint: Some(joint), ..self }
    }

    pub(crate) fn positional(self) -> Self {
        Self { is_positional: true, ..self }
    }

    pub(crate) fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub(crate) fn needs(self, other: &'static str) -> Self {
        Self { needs: Some(other), ..self }
    }

    pub(crate) fn not_with(self, rivals: &'static [&'static str]) -> Self {
        Self { rivals, ..self }
    }

    pub(crate) fn or_spelt_out(self, is_spelt_out: fn(&str) -> bool) -> Self {
        Self { is_spelt_out, ..self }
    }

    /// A result keeps it in its `config`, under the same name.
    pub(crate) fn saved(self, saving: Saving) -> Self {
        Self { saved: Some((saving, None)), ..self }
    }

    pub(crate) fn saved_as(self, key: &'static str, saving: Saving) -> Self {
        Self { saved: Some((saving, Some(key))), ..self }
    }
}
