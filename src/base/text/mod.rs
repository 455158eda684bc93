//! Users' text: the one layer through which word lists, boards, dice and grids are read.

mod cells;
mod decoder;
mod encoding;
mod file;
mod letters;
mod lines;
mod locale;
mod numbers;
mod stream;
mod table;
#[cfg(test)]
mod tests;
mod title;

pub(crate) use cells::{SEPARATORS, has_remark, split_cells, without_label};
pub use encoding::Encoding;
pub use file::TextFile;
pub(crate) use letters::{
    capital, excerpt, fold_accents, is_capitalised, is_letter, may_fuse, normalize,
};
pub(crate) use lines::{Line, Lines};
pub use locale::Locale;
pub(crate) use locale::{dotted, localize, normalize_in};
pub(crate) use numbers::{counted, grouped};
pub(crate) use table::{Column, fields};
pub(crate) use title::{Fit, is_caption, is_set_apart};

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

pub(crate) use serde_as_text;
