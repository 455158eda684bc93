//! The keys of a JavaScript object as the library's options.

use std::cell::RefCell;

use gridlex::options::{Declaration, Declared, Kind, Value};
use gridlex::{Dictionary, Error, ErrorKind, Input, Options, Result};
use js_sys::{Array, BigInt, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::events;

/// How JavaScript writes a setting: `minLength`.
pub(crate) fn as_key(name: &str, value: Option<&str>) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    let key = words.fold(first, |key, word| {
        let (initial, rest) = word.split_at(word.len().min(1));
        key + &initial.to_uppercase() + rest
    });
    value.map_or_else(|| key.clone(), |value| format!("{key}: {value:?}"))
}

pub(crate) fn refusal(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}

/// There are no files to write.
pub(crate) fn is_taken(option: &Declaration) -> bool {
    option.kind != Kind::Output && option.name != "force"
}

type Given = Vec<(&'static str, Value)>;

thread_local! {
    /// The last word list, and the options that gave it. Opening one takes longer than most calls.
    static OPEN: RefCell<Option<(Given, Dictionary)>> = const { RefCell::new(None) };
}

/// The keys that have not yet been taken. One that is `null` or `undefined` was not given.
pub struct Keys(Vec<(String, JsValue)>);

impl Keys {
    pub(crate) fn new(object: &Object) -> Self {
        let entries = Object::entries(object).into_iter().map(|entry| Array::from(&entry));
        let entries = entries.map(|it| (it.get(0).as_string().unwrap_or_default(), it.get(1)));
        Self(entries.filter(|(_, value)| !value.is_null() && !value.is_undefined()).collect())
    }

    /// Takes a key that is no option of the library's.
    pub(crate) fn take(&mut self, key: &str) -> Option<JsValue> {
        let place = self.0.iter().position(|(its, _)| its == key)?;
        Some(self.0.remove(place).1)
    }

    /// All the keys that are left, as options.
    pub(crate) fn options<T: Declared + AsMut<Options> + Clone + Default>(self) -> Result<T> {
        Ok(self.given()?.0)
    }

    /// As [`options`](Self::options), with their word list open.
    pub(crate) fn with_words<T: Declared + AsMut<Options> + Clone + Default>(self) -> Result<T> {
        let (mut options, words) = self.given::<T>()?;
        let common = options.as_mut();
        // A file of rules may have options for words.
        if common.rules.as_ref().is_some_and(|rules| rules.path().is_none()) {
            return Ok(options);
        }
        let known = OPEN.take().filter(|(given, _)| *given == words);
        let open = known.map_or_else(|| common.open_dictionary(), |(_, open)| Ok(open))?;
        OPEN.set(Some((words, open.clone())));
        (common.dictionary, common.drop_names, common.stems) = (Some(open), false, false);
        (common.add_words, common.remove_words) = (Vec::new(), Vec::new());
        Ok(options)
    }

    /// The options, and what was given for words.
    fn given<T: Declared + AsMut<Options> + Clone + Default>(mut self) -> Result<(T, Given)> {
        let (mut options, mut values) = (T::default(), Vec::new());
        options.as_mut().notes = events::notes();
        for option in options.declarations().into_iter().filter(is_taken) {
            if let Some(given) = self.take(&as_key(option.name, None)) {
                values.push((option.name, value(&given)?));
            }
        }
        if let Some((key, _)) = self.0.first() {
            return Err(refusal(format!("there is no option {key:?}")));
        }
        let for_words = Options::default().declarations().into_iter().filter(Options::is_for_words);
        let for_words = Vec::from_iter(for_words.map(|it| it.name));
        let words = values.iter().filter(|(name, _)| for_words.contains(name)).cloned().collect();
        options.set(values)?;
        Ok((options, words))
    }
}

/// An object is a file if it has `bytes`, and else a list of `key=value`.
fn value(given: &JsValue) -> Result<Value> {
    if let Some(flag) = given.as_bool() {
        return Ok(flag.into());
    }
    if let Some(file) = input(given) {
        return Ok(file.into());
    }
    if let Some(items) = given.dyn_ref::<Array>() {
        return items.iter().map(|item| value(&item)).collect::<Result<_>>().map(Value::List);
    }
    let entry = |(key, value): (String, JsValue)| Ok(format!("{key}={}", text(&value)?).into());
    match given.dyn_ref::<Object>().map(Keys::new) {
        Some(keys) => keys.0.into_iter().map(entry).collect::<Result<_>>().map(Value::List),
        None => text(given).map(Value::from),
    }
}

fn text(given: &JsValue) -> Result<String> {
    let digits = given.dyn_ref::<BigInt>().and_then(|it| it.to_string(10).ok()).map(String::from);
    let number = || given.as_f64().map(|number| number.to_string());
    given.as_string().or(digits).or_else(number).ok_or_else(|| refusal("expected text or a number"))
}

/// `{ name, bytes }`.
pub(crate) fn input(given: &JsValue) -> Option<Input> {
    let get = |key: &str| Reflect::get(given.dyn_ref::<Object>()?, &key.into()).ok();
    let bytes = get("bytes")?.dyn_into::<Uint8Array>().ok()?;
    Some(Input::bytes(get("name")?.as_string()?, bytes.to_vec()))
}
