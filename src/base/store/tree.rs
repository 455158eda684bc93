//! JSON as a tree that keeps what `serde_json::Value` loses: the order of keys, and every digit.

use std::borrow::Cow;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

const MAX_DEPTH: usize = 32;

#[derive(Clone, Serialize)]
#[serde(untagged)]
pub(super) enum Tree<'a> {
    Object(Members<'a>),
    Array(Vec<Self>),
    /// Any other value, as it was written.
    Leaf(&'a RawValue),
    /// Arrays of small whole numbers in an array, as a histogram of millions is. It is kept whole.
    Table(&'a RawValue),
    /// A string that was added.
    Text(String),
}

#[derive(Clone)]
pub(super) struct Members<'a, T = Tree<'a>>(pub Vec<(Cow<'a, str>, T)>);

impl<'a> Members<'a> {
    pub fn parse(json: &'a str) -> serde_json::Result<Self> {
        Self::at_depth(json, 0)
    }

    fn at_depth(json: &'a str, depth: usize) -> serde_json::Result<Self> {
        let Members::<&RawValue>(members) = serde_json::from_str(json)?;
        let each = |(key, raw)| Ok((key, Tree::at_depth(raw, depth + 1)?));
        members.into_iter().map(each).collect::<Result<_, _>>().map(Self)
    }

    /// The members of the object called `key`.
    pub fn object(&mut self, key: &str) -> Option<&mut Self> {
        self.0.iter_mut().find_map(|member| match member {
            (name, Tree::Object(members)) if name == key => Some(members),
            _ => None,
        })
    }
}

impl<'a> Tree<'a> {
    fn at_depth(raw: &'a RawValue, depth: usize) -> serde_json::Result<Self> {
        // Fifteen digits stay below 2^53.
        let is_small = |number: &str| {
            (1..=15).contains(&number.len()) && number.bytes().all(|it| it.is_ascii_digit())
        };
        match raw.get().as_bytes() {
            _ if depth > MAX_DEPTH => Err(serde::de::Error::custom("it is nested too deeply")),
            [b'{', ..] => Members::at_depth(raw.get(), depth).map(Self::Object),
            [b'[', b'[', .., b']', b']'] if rows(raw).flatten().all(is_small) => {
                Ok(Self::Table(raw))
            }
            [b'[', ..] => {
                let items = Vec::deserialize(raw)?.into_iter();
                items
                    .map(|item| Self::at_depth(item, depth + 1))
                    .collect::<Result<_, _>>()
                    .map(Self::Array)
            }
            _ => Ok(Self::Leaf(raw)),
        }
    }
}

/// The numbers in each row of a [table](Tree::Table).
pub(super) fn rows(table: &RawValue) -> impl Iterator<Item = impl Iterator<Item = &str> + Clone> {
    let text = table.get();
    text[2..text.len() - 2].split("],[").map(|row| row.split(','))
}

impl Serialize for Members<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

impl<'de> Deserialize<'de> for Members<'de, &'de RawValue> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de, &'de RawValue> {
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
