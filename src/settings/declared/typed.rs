//! The types that an option may have, and how each is typed.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use super::{Kind, Value};
use crate::base::error::invalid;
use crate::model::generator::tile_run;
use crate::solver::Strategy;
use crate::{Bonuses, Encoding, Input, Letters, Locale, Result, Scoring, Size, Tile, values};

/// The type of one value of an option.
pub(crate) trait Typed: Sized + 'static {
    const KIND: Kind = Kind::Text;

    /// Reads what was typed. Letters have the case of `locale`.
    fn parse(text: &str, locale: Option<&Locale>) -> Result<Self>;

    /// What [`parse`](Self::parse) reads as this.
    fn text(&self) -> String;

    fn of(value: Value, locale: Option<&Locale>) -> Result<Self> {
        Self::parse(&value.joined(",")?, locale)
    }
}

/// Lets options have these types, which are typed as `FromStr` and `Display` have them.
macro_rules! typed_as_text {
    ($($type:ty),+) => {$(
        impl $crate::options::Typed for $type {
            fn parse(text: &str, _: Option<&$crate::Locale>) -> $crate::Result<Self> {
                text.parse()
            }

            fn text(&self) -> String {
                self.to_string()
            }
        }
    )+};
}

pub(crate) use typed_as_text;

typed_as_text!(Bonuses, Encoding, Scoring, Size);

/// Each line is a type, its kind, and its `parse` and `text`.
macro_rules! typed {
    ($($type:ty, $kind:ident, $parse:expr, $text:expr;)+) => {$(
        impl Typed for $type {
            const KIND: Kind = Kind::$kind;

            fn parse(text: &str, locale: Option<&Locale>) -> Result<Self> {
                let parse: fn(&str, Option<&Locale>) -> Result<Self> = $parse;
                parse(text, locale)
            }

            fn text(&self) -> String {
                let text: fn(&Self) -> String = $text;
                text(self)
            }
        }
    )+};
}

typed! {
    String, Text, |text, _| Ok(text.into()), Self::clone;
    u64, Number, |text, _| values::count64(text), Self::to_string;
    u128, Number, |text, _| values::count(text), Self::to_string;
    f64, Number, |text, _| values::large_count(text), Self::to_string;
    usize, Number, |text, _| amount(text), Self::to_string;
    NonZero<usize>, Number, |text, _| amount(text).and_then(at_least_one), Self::to_string;
    Duration, Number, |text, _| values::duration(text), |time| format!("{}s", time.as_secs_f64());
    RangeInclusive<u32>, Text, |text, _| values::word_range(text), |it| format!("{}-{}", it.start(), it.end());
    Strategy, Text, |text, _| Self::named(text), |strategy| strategy.name().into();
    Vec<Tile>, Text, |text, locale| Tile::parse_alphabet(text, locale.cloned()), |it| tile_run::print(it);
    Letters, Text, |text, locale| Typed::parse(text, locale).map(Self::Uniform), |it| it.faces().concat().text();
}

/// Whatever is too large to hold is over its own option's limit too.
fn amount(text: &str) -> Result<usize> {
    Ok(values::count64(text)?.try_into().unwrap_or(usize::MAX))
}

fn at_least_one(amount: usize) -> Result<NonZero<usize>> {
    NonZero::new(amount).ok_or_else(|| invalid!("expected at least 1").with_value(0))
}

impl Typed for bool {
    const KIND: Kind = Kind::Flag;

    fn parse(text: &str, _: Option<&Locale>) -> Result<Self> {
        Err(invalid!("expected true or false").with_value(text))
    }

    fn text(&self) -> String {
        self.to_string()
    }

    fn of(value: Value, locale: Option<&Locale>) -> Result<Self> {
        match value {
            Value::Flag(flag) => Ok(flag),
            other => Self::parse(&other.joined(",")?, locale),
        }
    }
}

impl Typed for Input {
    const KIND: Kind = Kind::Input;

    fn parse(text: &str, _: Option<&Locale>) -> Result<Self> {
        Ok(text.into())
    }

    fn text(&self) -> String {
        self.path().map_or_else(|| self.to_string(), |path| path.display().to_string())
    }

    fn of(value: Value, _: Option<&Locale>) -> Result<Self> {
        match value {
            Value::Input(input) => Ok(input),
            other => other.joined(",").map(Self::from),
        }
    }
}

impl Typed for Locale {
    const KIND: Kind = Kind::Input;

    fn parse(text: &str, _: Option<&Locale>) -> Result<Self> {
        Self::open(text)
    }

    fn text(&self) -> String {
        self.to_string()
    }

    fn of(value: Value, _: Option<&Locale>) -> Result<Self> {
        Self::open(Input::of(value, None)?)
    }
}

impl Typed for PathBuf {
    const KIND: Kind = Kind::Output;

    fn parse(text: &str, _: Option<&Locale>) -> Result<Self> {
        Ok(text.into())
    }

    fn text(&self) -> String {
        self.display().to_string()
    }

    fn of(value: Value, locale: Option<&Locale>) -> Result<Self> {
        let input = Input::of(value, locale)?;
        input.path().map(Self::from).ok_or_else(|| invalid!("expected a path"))
    }
}
