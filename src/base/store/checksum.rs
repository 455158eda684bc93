//! The checksum of a saved result: of what its JSON says, and not of how that is written.

use serde_json::Value;
use xxhash_rust::xxh3::Xxh3;

use super::tree::{Members, Tree, rows};
use crate::base::order::Order;

const RUN: &str = "run";
const KEY: &str = "checksum";
const PREFIX: &str = "xxh3:";

/// Puts the checksum of `document` into its `run`, and says whether it has one.
pub(super) fn add(document: &mut Members) -> bool {
    if document.object(RUN).is_none() {
        return false;
    }
    let checksum = Tree::Text(of(document));
    document.object(RUN).map(|run| run.0.push((KEY.into(), checksum))).is_some()
}

/// Whether `document` matches the checksum in its `run`. Those of the first release have none.
pub(super) fn holds(mut document: Members) -> bool {
    let run = document.object(RUN);
    match run.and_then(|run| run.0.extract_if(.., |(key, _)| key == KEY).next()) {
        Some((_, saved)) => scalar(&saved) == of(&document),
        // Damage to a key on the way to the checksum must not pass for a file without one.
        None => !document.0.iter().any(|(_, value)| mentions_checksum(value)),
    }
}

fn mentions_checksum(value: &Tree) -> bool {
    let Tree::Object(Members(members)) = value else { return false };
    members.iter().any(|(_, value)| scalar(value).as_str().is_some_and(|it| it.starts_with(PREFIX)))
}

/// Null for an array or an object.
fn scalar(tree: &Tree) -> Value {
    match tree {
        Tree::Leaf(raw) => serde_json::from_str(raw.get()).unwrap_or_default(),
        Tree::Text(text) => text.as_str().into(),
        _ => Value::Null,
    }
}

fn of(document: &Members) -> String {
    let mut hasher = Hasher(Xxh3::new());
    hasher.object(document);
    format!("{PREFIX}{:016x}", hasher.0.digest())
}

/// Takes each value as a letter for its type, a number, and then its bytes or its items.
struct Hasher(Xxh3);

impl Hasher {
    fn head(&mut self, letter: u8, number: u64) {
        let mut head = [letter; 9];
        head[1..].copy_from_slice(&number.to_le_bytes());
        self.0.update(&head);
    }

    fn text(&mut self, text: &str) {
        self.head(b's', text.len() as u64);
        self.0.update(text.as_bytes());
    }

    fn object(&mut self, Members(members): &Members) {
        self.head(b'o', members.len() as u64);
        let mut members: Vec<_> = members.iter().collect();
        members.order_by_key(|(key, _)| key);
        for (key, value) in members {
            self.text(key);
            self.value(value);
        }
    }

    fn value(&mut self, tree: &Tree) {
        match (tree, scalar(tree)) {
            (Tree::Object(members), _) => self.object(members),
            (Tree::Array(items), _) => {
                self.head(b'a', items.len() as u64);
                items.iter().for_each(|item| self.value(item));
            }
            (Tree::Table(table), _) => {
                self.head(
                    b'a',
                    table.get().bytes().filter(|&byte| byte == b'[').count() as u64 - 1,
                );
                for row in rows(table) {
                    self.head(b'a', row.clone().count() as u64);
                    row.for_each(|number| self.head(b'i', number.parse().expect("it is small")));
                }
            }
            (_, Value::Bool(truth)) => self.head(b'b', truth.into()),
            (_, Value::String(text)) => self.text(&text),
            (_, Value::Number(number)) => {
                match (number.as_u64(), number.as_f64().unwrap_or(f64::NAN)) {
                    (Some(whole), _) => self.head(b'i', whole),
                    // Other programs write 1.0 as 1.
                    (_, real @ 0.0..18_446_744_073_709_551_616.0) if real.fract() == 0.0 => {
                        self.head(b'i', real as u64)
                    }
                    (_, real) => self.head(b'f', real.to_bits()),
                }
            }
            _ => self.head(b'n', 0),
        }
    }
}
