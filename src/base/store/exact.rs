//! Integers that JavaScript and jq would round, repeated as strings.
//!
//! A key whose value is an integer above 2^53, or an array that holds one, gains a twin that ends in
//! `_exact`, in which every integer is a string.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

const GREATEST_SAFE: u128 = 1 << 53;

/// `json`, which is compact, with the twins added.
pub(super) fn with_twins(json: &str) -> String {
    if !may_hold_large(json) {
        return json.into();
    }
    let member = |(key, value): (&RawValue, &RawValue)| {
        let (name, value) = (key.get().trim_end_matches('"'), value.get());
        let twin = is_large(value).then(|| format!(",{name}_exact\":{}", as_strings(value)));
        format!("{key}:{}{}", with_twins(value), twin.unwrap_or_default())
    };
    match json.as_bytes()[0] {
        b'{' => {
            format!("{{{}}}", members(json).into_iter().map(member).collect::<Vec<_>>().join(","))
        }
        _ => map_items(json, with_twins),
    }
}

/// The keys and values of the object `json`, in order, as they are written.
pub(super) fn members(json: &str) -> Vec<(&RawValue, &RawValue)> {
    serde_json::from_str::<Members>(json).expect("it was just written").0
}

/// A quick test that most documents fail.
fn may_hold_large(json: &str) -> bool {
    json.split([':', ',', '[', ']', '}']).any(|token| token.len() > 15 && is_large_integer(token))
}

fn is_large(json: &str) -> bool {
    is_large_integer(json) || items(json).is_some_and(|items| items.into_iter().any(is_large))
}

fn is_large_integer(token: &str) -> bool {
    token.parse().is_ok_and(|number: u128| number > GREATEST_SAFE)
}

fn as_strings(json: &str) -> String {
    if json.parse::<u128>().is_ok() { format!("\"{json}\"") } else { map_items(json, as_strings) }
}

/// An array with each item changed, or any other value as it is.
fn map_items(json: &str, change: fn(&str) -> String) -> String {
    let Some(items) = items(json) else { return json.into() };
    format!("[{}]", items.into_iter().map(change).collect::<Vec<_>>().join(","))
}

fn items(json: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> =
        json.starts_with('[').then(|| serde_json::from_str(json).ok())??;
    Some(items.into_iter().map(RawValue::get).collect())
}

struct Members<'a>(Vec<(&'a RawValue, &'a RawValue)>);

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
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_integers_above_two_to_the_53_gain_twins() {
        let safe = r#"{"a":9007199254740992,"b":0.9007199254740993,"c":",9007199254740993,"}"#;
        assert_eq!(with_twins(safe), safe);
        assert_eq!(
            with_twins(r#"{"z":[{"i":9007199254740993}],"a":[[0.5,1,36893488147419103232]]}"#),
            concat!(
                r#"{"z":[{"i":9007199254740993,"i_exact":"9007199254740993"}],"#,
                r#""a":[[0.5,1,36893488147419103232]],"a_exact":[[0.5,"1","36893488147419103232"]]}"#
            )
        );
    }
}
