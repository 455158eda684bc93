//! JSON as a tree that keeps what `serde_json::Value` loses: the order of keys, and every digit.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(super) enum Tree<'a> {
    Object(Members<'a>),
    Array(Vec<Self>),
    /// Any other value, as it was written.
    Leaf(&'a RawValue),
    /// A string that was added.
    Text(String),
}

#[derive(Clone)]
pub(super) struct Members<'a>(pub Vec<(Cow<'a, str>, Tree<'a>)>);

impl<'a> Members<'a> {
    /// The members of the object called `key`.
    pub fn object(&mut self, key: &str) -> Option<&mut Self> {
        self.0.iter_mut().find_map(|member| match member {
            (name, Tree::Object(members)) if name == key => Some(members),
            _ => None,
        })
    }
}

impl<'de> Deserialize<'de> for Tree<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?;
        match raw.get().as_bytes()[0] {
            b'{' => Members::deserialize(raw).map(Self::Object),
            b'[' => Vec::deserialize(raw).map(Self::Array),
            _ => Ok(Self::Leaf(raw)),
        }
        .map_err(serde::de::Error::custom)
    }
}

impl Serialize for Members<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        /// A bare `Cow` would copy every key.
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        while let Some((Key(key), value)) = map.next_entry()? {
            self.0.push((key, value));
        }
        Ok(self)
    }
}
