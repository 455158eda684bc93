//! What one cell holds.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::base::text;

/// A letter as a reader sees it: a normalised grapheme cluster, such as `é` or `कि`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Letter {
    Plain(char),
    /// Two characters or more, behind a thin pointer so that a cell stays small.
    Cluster(Arc<String>),
}

impl Letter {
    /// The letter that normalised `text` makes, unless it is empty.
    pub fn of(text: &str) -> Option<Self> {
        let cluster = || (!text.is_empty()).then(|| Self::Cluster(Arc::new(text.into())));
        text.parse().ok().map(Self::Plain).or_else(cluster)
    }

    /// The letters of normalised `text`, without its spaces and punctuation.
    pub fn split(text: &str) -> Vec<Self> {
        if text.is_ascii() {
            return text.chars().filter(char::is_ascii_alphabetic).map(Self::Plain).collect();
        }
        let letter = |cluster: &str| match cluster.chars().all(text::is_letter) {
            true => Self::of(cluster),
            false => Self::of(&cluster.replace(|c| !text::is_letter(c), "")),
        };
        text.graphemes(true).filter_map(letter).collect()
    }

    pub fn chars(&self) -> impl Iterator<Item = char> {
        let (first, rest) = match self {
            Self::Plain(c) => (Some(*c), ""),
            Self::Cluster(text) => (None, text.as_str()),
        };
        first.into_iter().chain(rest.chars())
    }

    pub fn map(&self, change: fn(char) -> char) -> Self {
        match self {
            Self::Plain(c) => Self::Plain(change(*c)),
            Self::Cluster(text) => Self::Cluster(Arc::new(text.chars().map(change).collect())),
        }
    }
}

/// `letters` run together.
pub(super) fn joined<'a>(letters: impl IntoIterator<Item = &'a Letter>) -> String {
    letters.into_iter().flat_map(Letter::chars).collect()
}
