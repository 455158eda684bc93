//! JSON lists as rows.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{Names, Row, Table};
use crate::Result;
use crate::base::error::{invalid, limit};
use crate::base::order::Order;

const MAX_BYTES: usize = 32 << 20;

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Whether a text that starts with `line` is JSON, and no board such as `[qu]a/bc`.
pub(super) fn starts_json(line: &str) -> bool {
    line.strip_prefix(['[', '{']).is_some_and(|rest| {
        rest.trim_start().chars().next().is_none_or(|c| "\"'[{".contains(c))
            || serde_json::from_str::<&RawValue>(line).is_ok()
    })
}

impl Table<'_> {
    /// Makes some rows ready, if the text is JSON and has more.
    pub(super) fn read_json(&mut self) {
        while self.is_json() && self.ready.is_empty() {
            match self.json_rows() {
                Ok(Some(rows)) => self.ready.extend(rows.into_iter().map(Ok)),
                Ok(None) => break,
                Err(error) => self.ready.push_back(Err(error)),
            }
        }
    }

    /// The rows of the next line, if that is whole and may await an answer. Else all the rest.
    fn json_rows(&mut self) -> Result<Option<Vec<Row>>> {
        let (mut text, mut first, is_keyed) = (String::new(), None, self.names.columns.len() > 1);
        while let Some(line) = self.next_line().transpose()? {
            let is_first = *first.get_or_insert(line.number) == line.number;
            let is_fence = line.text.trim_start().starts_with(['`', '#']);
            text.extend([if is_fence { "" } else { line.text.trim() }, "\n"]);
            if text.len() > MAX_BYTES {
                let error = limit!(text.len(), MAX_BYTES, "over the limit of 32 MiB of JSON");
                return Err(error.with_remedy("save it as text or CSV").at(self.lines.name()));
            }
            if is_first
                && !is_keyed
                && (text == "\n" || serde_json::from_str::<&RawValue>(&text).is_ok())
            {
                break;
            }
        }
        let Some(first) = first else { return Ok(None) };
        let ends: Vec<_> = text.matches('\n').map(|end| end.as_ptr().addr()).collect();
        let number = |address| first + ends.partition_point(|&end| end < address);
        let refusal = |line, cause| {
            let Names { noun, columns, .. } = self.names;
            let read = format!(
                "JSON is read as a list of {noun}s or of objects with the key {:?}, alone or under \"{0}s\"{}",
                columns[0][0],
                if is_keyed { ", or as an object that has them for keys" } else { "" }
            );
            invalid!("{cause}").with_remedy(read).at(self.lines.place(line))
        };
        let values = serde_json::Deserializer::from_str(&text).into_iter::<&RawValue>();
        let values = values.collect::<Result<Vec<_>, _>>().map_err(|error| {
            refusal(first + error.line().clamp(1, ends.len()) - 1, "this is not well-formed JSON")
        })?;
        let mut rows = Vec::new();
        for value in &values {
            add_rows(value, is_keyed && values.len() == 1, self.names, &mut rows)
                .map_err(|address| refusal(number(address), "this JSON is of another kind"))?;
        }
        rows.iter_mut().for_each(|row| row.number = number(row.number));
        Ok(Some(rows))
    }
}

/// Adds the rows of `value`, each numbered by its address. What is no list fails with its own.
/// An object that `is_alone` in its file may have the entries for its keys.
fn add_rows(
    value: &RawValue,
    is_alone: bool,
    names: &Names,
    rows: &mut Vec<Row>,
) -> Result<(), usize> {
    let mut add = |value, row: Option<Row>| row.map(|row| rows.push(row)).ok_or(address(value));
    let object = parse::<Object>(value).unwrap_or_default();
    let named = column(&object, names.columns[0]);
    if let Some(items) = parse::<Vec<&RawValue>>(value).or(named.and_then(parse)) {
        return items.into_iter().try_for_each(|it| add(it, item(it, names)));
    }
    // In `{"word": "oak"}` the key names a column, and in `{"word": 1}` it is an entry.
    let names_column = named
        .and_then(parse::<String>)
        .is_some_and(|it| !it.contains(' ') || object.keys().all(|key| names.knows(key)));
    if names_column || !is_alone || object.is_empty() {
        return add(value, item(value, names));
    }
    let mut entries: Vec<_> = object.into_iter().collect();
    entries.order_by_key(|&(_, value)| address(value));
    entries.into_iter().try_for_each(|(key, value)| {
        add(value, scalar(value).map(|it| Row::named(address(value), vec![key, it])))
    })
}

/// A string, a list of fields, or an object that names them.
fn item(value: &RawValue, names: &Names) -> Option<Row> {
    let at = address(value);
    if let Some(text) = parse::<String>(value) {
        return Some(Row::of_fields(at, vec![text]));
    }
    if let Some(fields) = parse::<Vec<&RawValue>>(value) {
        return Some(Row::of_fields(at, fields.into_iter().map(scalar).collect::<Option<_>>()?));
    }
    let object = parse(value)?;
    let field = |names: &&[&str]| column(&object, names).and_then(scalar);
    field(&names.columns[0])?;
    Some(Row::named(at, names.columns.iter().map(|it| field(it).unwrap_or_default()).collect()))
}

fn column<'a>(object: &Object<'a>, names: &[&str]) -> Option<&'a RawValue> {
    object.values().nth(Names::position(names, object.keys().map(String::as_str))?).copied()
}

/// A string or a number. `true` holds nothing.
fn scalar(value: &RawValue) -> Option<String> {
    let number = || parse::<f64>(value).map(|_| value.get().into());
    parse(value).or_else(number).or((value.get() == "true").then(String::new))
}

fn parse<'a, T: serde::Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

fn address(value: &RawValue) -> usize {
    value.get().as_ptr().addr()
}
