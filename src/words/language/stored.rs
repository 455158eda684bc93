//! A locale in a saved result: its name if it is built in, and else how it spells.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::file;
use crate::Locale;
use crate::base::text::Language;

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Named(String),
    Own { name: String, dotless_i: bool, fold: BTreeMap<String, String> },
}

impl Serialize for Locale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (name, dotless_i) = (self.0.name.clone(), self.0.has_dotless_i);
        let fold = self.0.fold.iter().map(|(from, to)| (from.to_string(), to.clone()));
        match self.0.is_built_in {
            true => Stored::Named(name).serialize(serializer),
            false => Stored::Own { name, dotless_i, fold: fold.collect() }.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Locale {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let locale = match Stored::deserialize(deserializer)? {
            Stored::Named(name) => name.parse(),
            Stored::Own { name, dotless_i, fold } => file::fold(&fold, None).map(|fold| {
                Self::keep(Language { name, has_dotless_i: dotless_i, fold, ..Language::default() })
            }),
        };
        locale.map_err(D::Error::custom)
    }
}
