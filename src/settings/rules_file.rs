//! The option `rules`: a game by name, or a file of options.

use std::path::Path;

use super::Options;
use super::declared::{self, Declared, Field, Kind, Value};
use crate::base::error::invalid;
use crate::base::text::read_toml;
use crate::{Input, Locale, Result, Rules, TextFile};

impl Options {
    /// These options with [`rules`](Self::rules) spelt out. Whatever else they give wins.
    pub(crate) fn resolved(&self) -> Result<Self> {
        let mut options = self.clone();
        if let Some(rules) = options.rules.take() {
            let read =
                || self.read_rules(self.existing("rules", &rules, ", word-hunt nor ruzzle")?);
            declared::fill(&mut options, Self::of_game(&rules).map_or_else(read, Ok)?);
        }
        Ok(options)
    }

    /// The options that give `rules`, but for those with which the `usual` rules agree. A rule has
    /// the same name in JSON as its option has.
    pub(crate) fn of_rules(rules: &Rules, usual: Option<&Rules>) -> Self {
        let json = |rules| serde_json::to_value(rules).expect("rules have only string keys");
        let (own, usual, mut options) = (json(Some(rules)), json(usual), Self::default());
        let changed = own.as_object().into_iter().flatten().filter(|&(key, it)| usual[key] != *it);
        let values = changed.map(|(key, value)| (key.as_str(), value.clone().into()));
        options.set(values.collect()).expect("each rule is an option");
        options
    }

    fn of_game(name: &Input) -> Option<Self> {
        // No game limits the length of a word, so a limit from elsewhere stands.
        Some(Self { max_length: None, ..Self::of_rules(&Rules::named(name.typed())?, None) })
    }

    fn read_rules(&self, file: TextFile) -> Result<Self> {
        let entries = read_entries(&file)?.into_iter();
        // The locale that was given wins, and says how to read the file's letters too.
        let entries = entries.filter(|(key, _)| key != "locale" || self.locale.is_none());
        let entries: Vec<_> = entries.collect();
        let mut options = Self { locale: self.locale, ..Self::default() };
        let mut fields = options.fields();
        fields.retain(|it| {
            Self::is_for_boards(&it.declaration) || Self::is_for_words(&it.declaration)
        });

        let folder = file.input.path().and_then(Path::parent).unwrap_or(Path::new(""));
        let value = |(key, value): &(String, Value)| {
            let declared = fields.iter().map(|it| &it.declaration).find(|it| it.name == key);
            match (value, declared) {
                // Text of several lines is no path, but what the file would hold.
                (Value::Text(text), Some(it))
                    if it.kind == Kind::Input && !it.repeats && text.contains('\n') =>
                {
                    Input::bytes(format!("{}: {key}", file.name()), text).into()
                }
                // A language is read at once, so its path cannot be put right below.
                (Value::Text(text), _) if key == "locale" && Locale::named(text).is_none() => {
                    Input::from(folder.join(text)).into()
                }
                _ => value.clone(),
            }
        };
        let values = entries.iter().map(|entry| (entry.0.as_str(), value(entry))).collect();
        declared::set(&mut fields, values, &|name| name.replace('_', "-"))
            .map_err(|error| error.at(file.name()))?;

        for input in fields.iter_mut().flat_map(Field::files) {
            *input = input.path().map_or_else(|| input.clone(), |path| folder.join(path).into());
        }
        if let Some(game) = options.rules.take() {
            let unknown = || invalid!("{}: rules: expected word-hunt or ruzzle", file.name());
            declared::fill(&mut options, Self::of_game(&game).ok_or_else(unknown)?);
        }
        Ok(options)
    }
}

/// The entries of a file, each under the name of its option.
fn read_entries(file: &TextFile) -> Result<Vec<(String, Value)>> {
    let table: serde_json::Map<_, _> = read_toml(file)?;
    if table.is_empty() {
        return Err(invalid!("the file has no rules").at(file.name()));
    }
    Ok(table
        .into_iter()
        .map(|(key, it)| (key.to_lowercase().replace('-', "_"), it.into()))
        .collect())
}
