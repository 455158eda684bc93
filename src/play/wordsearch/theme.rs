//! The built-in lists that a puzzle's words may be chosen from.

use std::fmt;
use std::str::FromStr;

use crate::base::text::none_of;
use crate::options::typed_as_text;
use crate::{Error, Result};

/// A built-in list of English words on one subject. It parses from its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    name: &'static str,
    words: &'static str,
}

macro_rules! themes {
    ($($folder:literal: $($name:literal)*;)*) => {
        &[$($(Theme {
            name: $name,
            words: include_str!(concat!("../../../", $folder, "/", $name, ".txt")),
        },)*)*]
    };
}

impl Theme {
    /// Every theme. `words` has the everyday words that children know.
    pub const ALL: &[Self] = themes! {
        "corpora": "animals" "words";
        "corpora/themes": "body" "clothes" "colours" "countries" "elements" "fruit" "geography"
            "geometry" "jobs" "music" "ocean" "plants" "school" "space" "sports" "transport"
            "vegetables" "weather";
    };

    /// What `--theme` calls it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its words and phrases, in alphabetical order.
    pub(super) fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.words.lines()
    }
}

impl FromStr for Theme {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|theme| theme.name == name)
            .ok_or_else(|| none_of(name, &Vec::from_iter(Self::ALL.iter().map(Self::name))))
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name)
    }
}

typed_as_text!(Theme);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::vocabulary::may_be_offered;

    #[test]
    fn no_theme_has_an_unfit_word() {
        for theme in Theme::ALL {
            let mut parts = theme.words().flat_map(|entry| entry.split(' '));
            assert_eq!(parts.find(|part| !may_be_offered(part, None)), None, "{}", theme.name);
        }
    }
}
