//! The flags that tie stems to affixes, in each way that they are written.

use super::number;

pub(super) type Flag = u32;

/// The flags of one stem or affix, in order and distinct.
#[derive(Clone, Default)]
pub(super) struct Flags(Vec<Flag>);

impl Flags {
    pub fn has(&self, flag: impl Into<Option<Flag>>) -> bool {
        flag.into().is_some_and(|flag| self.0.binary_search(&flag).is_ok())
    }

    pub fn iter(&self) -> impl Iterator<Item = Flag> {
        self.0.iter().copied()
    }
}

impl FromIterator<Flag> for Flags {
    fn from_iter<I: IntoIterator<Item = Flag>>(flags: I) -> Self {
        let mut flags = Vec::from_iter(flags);
        flags.sort_unstable();
        flags.dedup();
        Self(flags)
    }
}

/// What the `FLAG` option chooses.
#[derive(Clone, Copy)]
pub(super) enum Notation {
    Byte,
    TwoBytes,
    /// With commas between.
    Number,
    Utf8,
}

impl Notation {
    pub fn named(name: Option<&[u8]>) -> Self {
        match name {
            Some(b"long") => Self::TwoBytes,
            Some(b"num") => Self::Number,
            Some(b"UTF-8") => Self::Utf8,
            _ => Self::Byte,
        }
    }

    /// The flags in `bytes`, as they come.
    pub fn split(self, bytes: &[u8]) -> Vec<Flag> {
        let pair = |pair: &[u8]| Flag::from(pair[0]) << 8 | Flag::from(pair[1]);
        match self {
            Self::Byte => bytes.iter().map(|&byte| byte.into()).collect(),
            Self::TwoBytes => bytes.chunks_exact(2).map(pair).collect(),
            Self::Number => bytes.split(|&byte| byte == b',').filter_map(number).collect(),
            Self::Utf8 => String::from_utf8_lossy(bytes).chars().map(Flag::from).collect(),
        }
    }

    pub fn first(self, bytes: &[u8]) -> Option<Flag> {
        self.split(bytes).first().copied()
    }
}
