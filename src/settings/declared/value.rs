//! What a client gives for an option.

use crate::base::error::invalid;
use crate::{Input, Result};

/// The value of an option, before it is read. Text, a `bool`, an [`Input`] and JSON convert into one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// On or off.
    Flag(bool),
    /// As it would be typed after the option. A number is its digits.
    Text(String),
    /// A path, or what a file would hold.
    Input(Input),
    /// The values of an option that repeats, or the parts of one: `[4, 5]` for a size of `4x5`.
    List(Vec<Value>),
}

impl Value {
    /// As it would be typed, with `joint` between the items of a list.
    pub(super) fn joined(self, joint: &str) -> Result<String> {
        match self {
            Self::Text(text) => Ok(text),
            Self::List(items) => {
                let items = items.into_iter().map(|item| item.joined(" "));
                Ok(items.collect::<Result<Vec<_>>>()?.join(joint))
            }
            Self::Flag(flag) => Err(invalid!("expected text or a number, not {flag}")),
            Self::Input(_) => Err(invalid!("expected text or a number, not a file")),
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Input> for Value {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

/// An object is a list of `key=value`, and null is an empty one.
impl From<serde_json::Value> for Value {
    fn from(json: serde_json::Value) -> Self {
        use serde_json::Value as Json;
        let entry = |(key, value): (String, Json)| match value {
            Json::String(text) => format!("{key}={text}").into(),
            other => format!("{key}={other}").into(),
        };
        match json {
            Json::Null => Self::List(Vec::new()),
            Json::Bool(flag) => flag.into(),
            Json::Number(number) => number.to_string().into(),
            Json::String(text) => text.into(),
            Json::Array(items) => Self::List(items.into_iter().map(Self::from).collect()),
            Json::Object(entries) => Self::List(entries.into_iter().map(entry).collect()),
        }
    }
}
