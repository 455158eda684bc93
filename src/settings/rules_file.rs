//! `--rules`: a game by name, or a file of options.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use toml::{Table, Value};

use super::Options;
use crate::base::error::invalid;
use crate::base::host::files;
use crate::base::text::{Lines, excerpt};
use crate::{Dice, Error, LetterValues, Letters, Result, Rules, Shape, Tile};

const MAX_MEBIBYTES: u64 = 1;
const KEYS: &str = "rules, size, shape, dice, alphabet, weights, qu, min-length, max-length, \
    scoring, values, bonuses, dict, add-words, remove-words, drop-names, fold-accents, locale, encoding";

impl Options {
    /// These options with [`rules`](Self::rules) spelt out. Whatever else they give wins.
    pub(crate) fn resolved(&self) -> Result<Self> {
        let Some(path) = &self.rules else { return Ok(self.clone()) };
        let under = match path.to_str().and_then(Self::of_game) {
            Some(game) => game,
            None if files::exists(path) || path == Path::new("-") => self.read_rules(path)?,
            None => {
                let name = path.display();
                return Err(invalid!("⟨rules⟩ {name}: neither a file, word-hunt nor ruzzle")
                    .with_value(name));
            }
        };
        Ok(self.clone().over(under))
    }

    fn of_game(name: &str) -> Option<Self> {
        let rules = Rules::named(name)?;
        Some(Self {
            min_length: Some(*rules.lengths().start()),
            scoring: Some(rules.scoring().clone()),
            values: rules.values().map(|values| values.to_string().into()),
            ..Self::default()
        })
    }

    fn over(self, mut under: Self) -> Self {
        if self.dice.is_some() || self.alphabet.is_some() || self.weights.is_some() {
            (under.dice, under.alphabet, under.weights) = (None, None, None);
        }
        Self {
            rules: None,
            size: self.size.or(under.size),
            shape: self.shape.or(under.shape),
            dice: self.dice.or(under.dice),
            alphabet: self.alphabet.or(under.alphabet),
            weights: self.weights.or(under.weights),
            qu: self.qu || under.qu,
            min_length: self.min_length.or(under.min_length),
            max_length: self.max_length.or(under.max_length),
            scoring: self.scoring.or(under.scoring),
            values: self.values.or(under.values),
            bonuses: self.bonuses.or(under.bonuses),
            dict: self.dict.or(under.dict),
            add_words: [under.add_words, self.add_words].concat(),
            remove_words: [under.remove_words, self.remove_words].concat(),
            drop_names: self.drop_names || under.drop_names,
            fold_accents: self.fold_accents || under.fold_accents,
            locale: self.locale.or(under.locale),
            encoding: self.encoding.or(under.encoding),
            ..self
        }
    }

    fn read_rules(&self, path: &Path) -> Result<Self> {
        let (mut lines, mut text) =
            (Lines::open(self.file(path))?.at_most(MAX_MEBIBYTES), String::new());
        while let Some(line) = lines.next_verbatim()? {
            text.extend([&line.text, "\n"]);
        }
        let table: Table = text.parse().map_err(|error: toml::de::Error| {
            let before = &text[..error.span().map_or(0, |span| span.start)];
            let remedy = "write each line as key = value, with text in quotes";
            let error = invalid!("not TOML: {}", error.message()).with_remedy(remedy);
            error.at(lines.place(1 + before.matches('\n').count()))
        })?;
        if table.is_empty() {
            return Err(invalid!("the file has no rules").at(lines.name()));
        }
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut file = RulesFile { options: Self::default(), game: Self::default(), folder };
        file.options.locale = self.locale;
        // The locale says how to read the alphabet.
        let (first, rest): (Vec<_>, Vec<_>) = table.iter().partition(|(key, _)| *key == "locale");
        for (key, value) in first.into_iter().chain(rest) {
            file.set(key, value).map_err(|error| error.at(lines.name()))?;
        }
        Ok(file.options.over(file.game))
    }
}

/// What has been read of a file.
struct RulesFile<'a> {
    options: Options,
    /// The game that it builds on.
    game: Options,
    /// Where its paths start from.
    folder: &'a Path,
}

impl RulesFile<'_> {
    fn set(&mut self, key: &str, value: &Value) -> Result<()> {
        let Self { options, game, folder } = self;
        let at_key = |error: Error| error.at(key);
        let text = |separator| joined(value, separator).map_err(at_key);
        let flag = || value.as_bool().ok_or_else(|| invalid!("{key}: expected true or false"));
        let length = || text(",")?.parse().map_err(|_| invalid!("{key}: expected a whole number"));
        let name_or_path = |separator, is_name: fn(&str) -> bool| {
            text(separator).map(|it| Some(if is_name(&it) { it.into() } else { folder.join(it) }))
        };
        let paths = || text("\n").map(|paths| paths.lines().map(|it| folder.join(it)).collect());
        match &*key.to_lowercase().replace('_', "-") {
            "rules" => {
                let unknown = || invalid!("{key}: expected word-hunt or ruzzle");
                *game = Options::of_game(&text(",")?).ok_or_else(unknown)?;
            }
            "size" => options.size = parsed(text("x")?).map_err(at_key)?,
            "shape" => {
                // A drawing over several lines is no path, and is spelt out as rows.
                let drawing = Some(text("/")?).filter(|text| text.contains('\n'));
                options.shape = match drawing.map(parsed::<Shape>).transpose().map_err(at_key)? {
                    Some(shape) => shape.map(|shape| PathBuf::from(shape.to_string())),
                    None => name_or_path("/", Shape::is_spelt_out)?,
                };
            }
            "dice" => options.dice = name_or_path(",", |it| Dice::named(it).is_some())?,
            "alphabet" => {
                let tiles = Tile::parse_alphabet(&text(",")?, options.locale).map_err(at_key)?;
                options.alphabet = Some(Letters::Uniform(tiles));
            }
            "weights" => options.weights = name_or_path(",", Options::is_named_weights)?,
            "qu" => options.qu = flag()?,
            "min-length" => options.min_length = Some(length()?),
            "max-length" => options.max_length = Some(length()?),
            "scoring" => options.scoring = parsed(text(",")?).map_err(at_key)?,
            "values" => options.values = name_or_path(",", LetterValues::is_spelt_out)?,
            "bonuses" => options.bonuses = parsed(text("/")?).map_err(at_key)?,
            "dict" => options.dict = name_or_path(",", |_| false)?,
            "add-words" => options.add_words = paths()?,
            "remove-words" => options.remove_words = paths()?,
            "drop-names" => options.drop_names = flag()?,
            "fold-accents" => options.fold_accents = flag()?,
            "locale" => options.locale = options.locale.or(parsed(text(",")?).map_err(at_key)?),
            "encoding" => options.encoding = parsed(text(",")?).map_err(at_key)?,
            _ => {
                let error = invalid!("there is no key {}", excerpt(key)).with_value(key);
                return Err(error.with_remedy(format_args!("choose from {KEYS}")));
            }
        }
        Ok(())
    }
}

fn parsed<T: FromStr<Err = Error>>(text: String) -> Result<Option<T>> {
    text.parse().map(Some)
}

/// `value` as it would be typed after its option, with the items of a list parted by `separator`.
fn joined(value: &Value, separator: &str) -> Result<String> {
    let items: Result<Vec<_>> = match value {
        Value::String(text) => return Ok(text.clone()),
        Value::Integer(number) => return Ok(number.to_string()),
        Value::Array(items) => items.iter().map(|item| joined(item, " ")).collect(),
        Value::Table(entries) => {
            entries.iter().map(|(key, it)| Ok(format!("{key}={}", joined(it, " ")?))).collect()
        }
        other => Err(invalid!("expected text or a whole number, not a {}", other.type_str())),
    };
    Ok(items?.join(separator))
}
