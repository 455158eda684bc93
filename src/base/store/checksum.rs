//! The checksum of a saved result: of what its JSON says, and not of how that is written.

use serde_json::Value;
use xxhash_rust::xxh3::Xxh3;

use super::tree::{Members, Tree};

const RUN: &str = "run";
const KEY: &str = "checksum";
const PREFIX: &str = "xxh3:";

/// Puts the checksum of `document` into its `run`, and says whether it has one.
pub(super) fn add(document: &mut Members) -> serde_json::Result<bool> {
    if document.object(RUN).is_none() {
        return Ok(false);
    }
    let checksum = Tree::Text(of(&serde_json::to_value(&*document)?));
    Ok(document.object(RUN).map(|run| run.0.push((KEY.into(), checksum))).is_some())
}

/// Whether `document` matches the checksum in its `run`. Those of the first release have none.
pub(super) fn holds(mut document: Value) -> bool {
    let run = document.get_mut(RUN).and_then(Value::as_object_mut);
    match run.and_then(|run| run.remove(KEY)) {
        Some(saved) => saved == of(&document),
        // Damage to a key on the way to the checksum must not pass for a file without one.
        None => !mentions_checksum(&document),
    }
}

fn mentions_checksum(document: &Value) -> bool {
    let objects = document.as_object().into_iter().flat_map(|object| object.values());
    let mut values = objects.filter_map(Value::as_object).flat_map(|object| object.values());
    values.any(|value| value.as_str().is_some_and(|text| text.starts_with(PREFIX)))
}

fn of(document: &Value) -> String {
    let mut hasher = Xxh3::new();
    feed(document, &mut hasher);
    format!("{PREFIX}{:016x}", hasher.digest())
}

/// Feeds each value as a letter for its type, a number, and then its bytes or its items.
fn feed(value: &Value, hasher: &mut Xxh3) {
    let mut head = |letter: u8, number: u64| {
        hasher.update(&[letter]);
        hasher.update(&number.to_le_bytes());
    };
    match value {
        Value::Null => head(b'n', 0),
        Value::Bool(truth) => head(b'b', u64::from(*truth)),
        Value::Number(number) => match (number.as_u64(), number.as_f64().unwrap_or(f64::NAN)) {
            (Some(whole), _) => head(b'i', whole),
            // Other programs write 1.0 as 1.
            (_, real @ 0.0..18_446_744_073_709_551_616.0) if real.fract() == 0.0 => {
                head(b'i', real as u64);
            }
            (_, real) => head(b'f', real.to_bits()),
        },
        Value::String(text) => {
            head(b's', text.len() as u64);
            hasher.update(text.as_bytes());
        }
        Value::Array(items) => {
            head(b'a', items.len() as u64);
            items.iter().for_each(|item| feed(item, hasher));
        }
        Value::Object(members) => {
            head(b'o', members.len() as u64);
            // A program that links this library may have made the map keep the file's order.
            let mut members: Vec<_> = members.iter().collect();
            members.sort_by_key(|&(key, _)| key);
            for (key, value) in members {
                feed(&key.as_str().into(), hasher);
                feed(value, hasher);
            }
        }
    }
}
