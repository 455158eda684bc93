//! Tiles as the dictionary's trie knows them.

use crate::{Dictionary, Tile};

/// A tile's letters as trie labels: none if no word can use the tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Labels {
    length: u8,
    labels: [u8; size_of::<Tile>()],
}

impl Labels {
    pub fn of(tile: Tile, dictionary: &Dictionary) -> Self {
        let add = |mut labels: Self, letter| {
            labels.labels[usize::from(labels.length)] = dictionary.label(letter)?;
            labels.length += 1;
            Some(labels)
        };
        tile.as_str().chars().try_fold(Self::default(), add).unwrap_or_default()
    }

    pub fn as_slice(&self) -> &[u8] {
        &self.labels[..self.length.into()]
    }
}
