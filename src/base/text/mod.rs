//! Users' text: the one layer through which word lists, boards, dice and grids are read.

mod cells;
mod encoding;
mod file;
mod head;
mod json;
mod letters;
mod lines;
mod locale;
mod numbers;
mod row;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod toml;

pub(crate) use cells::{has_remark, split_cells, without_label};
pub use encoding::Encoding;
pub use file::TextFile;
pub(crate) use head::Names;
pub(crate) use letters::{
    capital, excerpt, fold_accents, is_capitalised, is_letter, may_fuse, normalize,
};
pub(crate) use lines::{Line, Lines};
pub use locale::Locale;
pub(crate) use locale::{Language, dotted, fold, has_dotless_i, localize, normalize_in, spelling};
pub(crate) use numbers::{counted, grouped};
#[cfg(feature = "report")]
pub(crate) use row::content_of;
pub(crate) use row::{Gap, Row, SEPARATORS, outside_brackets, parts};
pub(crate) use table::Table;
pub(crate) use title::{Fit, is_caption, is_set_apart};
pub(crate) use toml::read_toml;

/// Stores a type in JSON as its `Display` form, and reads it back through `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

/// Gives each variant of an enum a name, which it prints as and parses from in any case.
macro_rules! named_variants {
    ($type:ty: $($variant:ident $name:literal),+) => {
        impl std::str::FromStr for $type {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                match &*text.to_lowercase() {
                    $($name => Ok(Self::$variant),)+
                    _ => Err($crate::base::text::none_of(text, &[$($name),+])),
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $name,)+
                })
            }
        }
    };
}

/// The error for `text` that should have been one of these `names`.
pub(crate) fn none_of(text: &str, names: &[&str]) -> crate::Error {
    super::error::invalid!("{} is not one of {}", excerpt(text), names.join(", ")).with_value(text)
}

pub(crate) use {named_variants, serde_as_text};
