//! Tiles as the dictionary's trie knows them.

use crate::model::geometry::bits;
use crate::{Dictionary, Tile};

/// A tile's letters as trie labels, less any option that no word can use.
#[derive(Clone, Copy, Default)]
pub(super) struct Labels {
    length: u8,
    /// Those of all its options, end to end.
    labels: [u8; size_of::<Tile>()],
    /// A bit for the last label of each option.
    lasts: u16,
    pub is_wildcard: bool,
}

impl Labels {
    pub fn of(tile: Tile, dictionary: &Dictionary) -> Self {
        let add_letter = |mut labels: Self, letter| {
            labels.labels[usize::from(labels.length)] = dictionary.label(letter)?;
            labels.length += 1;
            Some(labels)
        };
        let add_option = |labels: Self, option: Tile| {
            let longer = option.as_str().chars().try_fold(labels, add_letter);
            longer.map_or(labels, |it| Self { lasts: it.lasts | 1 << (it.length - 1), ..it })
        };
        let none = Self { is_wildcard: tile == Tile::WILDCARD, ..Self::default() };
        tile.options().fold(none, add_option)
    }

    /// Those of all its options.
    pub fn as_slice(&self) -> &[u8] {
        &self.labels[..self.length.into()]
    }

    pub fn options(&self) -> impl Iterator<Item = &[u8]> {
        let mut start = 0;
        bits(self.lasts.into())
            .map(move |last| &self.labels[std::mem::replace(&mut start, last + 1)..=last])
    }

    pub fn is_choice(&self) -> bool {
        self.is_wildcard || self.lasts & self.lasts.wrapping_sub(1) != 0
    }

    /// Whether it leaves a choice, and some option has several letters.
    pub fn has_long_option(&self) -> bool {
        self.is_choice() && self.lasts.count_ones() < self.length.into()
    }
}
