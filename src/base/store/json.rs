//! JSON documents that say what they are: every object starts with `format` and `version`.

use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::tree::Members;
use super::{checksum, exact};
use crate::base::error::invalid;
use crate::base::escape::escaped_json;
use crate::{Error, Input, Result};

const MAX_MEBIBYTES: u64 = 256;

/// A type that is written as a JSON object.
pub(crate) trait Document: Serialize {
    /// Such as `gridlex-batch`.
    const FORMAT: &'static str;
    /// The newest. It is raised when older releases would misread the object, and not for added keys.
    const VERSION: u32 = 1;

    /// The oldest version that can say all that this object does, so that most open in any release.
    fn version(&self) -> u32 {
        1
    }

    /// The object on one line, with its line ending. If it has a `run`, that holds its checksum.
    fn to_json_line(&self) -> String {
        #[derive(Serialize)]
        struct Labelled<'a, T: ?Sized> {
            format: &'a str,
            version: u32,
            #[serde(flatten)]
            body: &'a T,
        }
        let labelled = Labelled { format: Self::FORMAT, version: self.version(), body: self };
        serde_json::to_string(&labelled)
            .and_then(finished)
            .expect("documents have only string keys")
    }
}

/// The object `json` on a line, with its [exact] integers and its [checksum].
fn finished(json: String) -> serde_json::Result<String> {
    let mut members = Members::parse(&json)?;
    let twins = exact::add_twins(&mut members);
    let is_same = !checksum::add(&mut members) && twins == 0;
    Ok(escaped_json(if is_same { json } else { serde_json::to_string(&members)? }) + "\n")
}

/// A document whose label has been read, and whose body has not.
pub(crate) struct Saved {
    name: String,
    text: String,
    label: Label,
    /// In a file that has a form of its own, as dice do, the JSON is a last comment below this.
    above: Option<String>,
}

#[derive(Deserialize)]
struct Label {
    format: String,
    version: u32,
}

impl Saved {
    pub fn open(input: &Input) -> Result<Self> {
        let (name, bytes) = (input, input.read(MAX_MEBIBYTES, "a result")?);
        // A byte-order mark is honoured: PowerShell's `>` writes UTF-16.
        Self::new(name.to_string(), encoding_rs::UTF_8.decode(&bytes).0.into_owned())
    }

    fn new(name: String, text: String) -> Result<Self> {
        let parts = text
            .rsplit_once("\n# {")
            .map(|(above, rest)| (Some(above.into()), format!("{{{rest}")));
        let (above, text) = parts.unwrap_or((None, text));
        let label = serde_json::from_str(&text)
            .map_err(|error| invalid!(Damaged, "{name}: not a whole gridlex result ({error})"))?;
        Ok(Self { name, text, label, above })
    }

    pub fn above(&self) -> Option<Input> {
        self.above.as_ref().map(|text| Input::bytes(&self.name, text))
    }

    pub fn format(&self) -> &str {
        &self.label.format
    }

    pub fn parse<T: Document + DeserializeOwned>(&self) -> Result<T> {
        let (name, Label { format, version }) = (&self.name, &self.label);
        if format != T::FORMAT {
            return Err(invalid!(
                Mismatch,
                "{name}: its format is {format:?}, not {:?}",
                T::FORMAT
            )
            .with_value(format));
        }
        if *version > T::VERSION {
            return Err(invalid!(
                Version,
                "{name}: its format is version {version}, and this gridlex reads up to {}",
                T::VERSION
            )
            .with_value(version)
            .with_limit(T::VERSION)
            .with_remedy("upgrade gridlex"));
        }
        let document = serde_json::from_str(&self.text).map_err(|error| self.damaged(&error))?;
        self.check_sum().map(|()| document)
    }

    fn check_sum(&self) -> Result<()> {
        if checksum::holds(Members::parse(&self.text).map_err(|error| self.damaged(&error))?) {
            return Ok(());
        }
        Err(self
            .damaged(&"it does not match its checksum")
            .with_remedy("take another copy, or run it again"))
    }

    /// The error for a document with this `fault`.
    pub fn damaged(&self, fault: &dyn Display) -> Error {
        invalid!(Damaged, "{}: damaged: {fault}", self.name)
    }
}

/// For `#[serde(with)]`: a seed is written as a string, since JavaScript would round the number.
pub(crate) mod seed {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(seed)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
