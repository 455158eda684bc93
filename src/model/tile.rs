//! What one cell of a board shows.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use crate::base::error::{invalid, limit};
use crate::base::text::{self, excerpt, serde_as_text};
use crate::{Error, Result};

/// One letter, several letters that are used together, or a blank that no word may cross.
///
/// Written `a`, `[qu]` or `.`. Letters may be of any alphabet, and are kept in lower case.
///
/// Two kinds leave each word a choice: the wildcard `*` is any one letter, and an either-or tile
/// such as `[a|e]` is one of its options.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(
    /// UTF-8, padded with zeros.
    [u8; Tile::MAX_BYTES],
);

impl Tile {
    const MAX_BYTES: usize = 16;

    /// The tile that no word may cross.
    pub(crate) const BLANK: Self = Self([0; Self::MAX_BYTES]);

    /// The Qu tile.
    pub const QU: Self = Self(*b"qu\0\0\0\0\0\0\0\0\0\0\0\0\0\0");

    /// The tile that stands for any one letter, and has no value.
    pub(crate) const WILDCARD: Self = Self(*b"*\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0");

    /// The tile of one letter that is already normalised.
    pub(crate) fn of_letter(letter: char) -> Self {
        let mut tile = Self::BLANK;
        letter.encode_utf8(&mut tile.0);
        tile
    }

    /// The tile of normalised `letters`, in which a bar parts options.
    fn of_letters(letters: &str) -> Result<Self> {
        // Catalan sets print their double l with a dot, which is no letter.
        let letters = if letters == "l·l" { "ll" } else { letters };
        if let Some(other) = letters.chars().find(|&c| !text::is_letter(c) && c != '|') {
            return Err(invalid!("{other:?} is not a letter"));
        }
        let mut options = Vec::new();
        for option in letters.split('|') {
            if option.is_empty() {
                return Err(invalid!("a | needs letters on both sides, as in [a|e]"));
            }
            // More options than this make the tile too long anyway. Stopping keeps `contains`
            // quick.
            if options.len() <= Self::MAX_BYTES && !options.contains(&option) {
                options.push(option);
            }
        }
        Self::of_text(&options.join("|"))
    }

    fn of_text(letters: &str) -> Result<Self> {
        let mut tile = Self::BLANK;
        let room = tile.0.get_mut(..letters.len()).ok_or_else(|| {
            limit!(
                letters.len(),
                Self::MAX_BYTES,
                "the tile {} is over the limit of {} bytes",
                excerpt(letters),
                Self::MAX_BYTES
            )
            .with_remedy("put its letters on several tiles")
        })?;
        room.copy_from_slice(letters.as_bytes());
        Ok(tile)
    }

    /// Reads normalised text with no separators, such as `ab[qu].`, as a tile a letter.
    pub(crate) fn parse_run(run: &str) -> Result<Vec<Self>> {
        let mut tiles = Vec::with_capacity(run.len());
        let mut rest = run.chars();
        while let Some(c) = rest.next() {
            tiles.push(match c {
                '.' => Self::BLANK,
                '*' => Self::WILDCARD,
                '[' => match rest.as_str().split_once(']') {
                    None => return Err(invalid!("a [ is never closed")),
                    Some(("", _)) => return Err(invalid!("[] holds no letter; a blank is a dot")),
                    Some((letters, after)) => {
                        rest = after.chars();
                        Self::of_letters(letters)?
                    }
                },
                _ if text::is_letter(c) => Self::of_letter(c),
                _ => return Err(invalid!("{c:?} is not a letter")),
            });
        }
        Ok(tiles)
    }

    /// Reads normalised text that stands for one tile, where brackets are optional.
    pub(crate) fn parse_token(token: &str) -> Result<Self> {
        if token.contains(['|', '·']) && !token.contains('[') {
            return Self::of_letters(token);
        }
        match Self::parse_run(token)?[..] {
            [tile] => Ok(tile),
            [] => Err(invalid!("a tile cannot be empty; a blank is a dot")),
            _ => Self::of_letters(token),
        }
    }

    /// As [`parse_token`](Self::parse_token), for each of `tokens`.
    pub(crate) fn parse_tokens(tokens: &[&str]) -> Result<Vec<Self>> {
        tokens.iter().map(|token| Self::parse_token(token)).collect()
    }

    /// Reads a normalised row of a board, or the faces of a die, unbroken or separated.
    pub(crate) fn parse_row(row: &str) -> Result<Vec<Self>> {
        if row.bytes().all(|byte| byte.is_ascii_lowercase()) && !row.is_empty() {
            return Ok(row.chars().map(Self::of_letter).collect());
        }
        match &text::split_cells(row)?[..] {
            [run] => Self::parse_run(run),
            tokens => Self::parse_tokens(tokens),
        }
    }

    /// The letters, which are none for a blank, `*` for the wildcard, and as in `a|e` for options.
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(self.as_bytes()).expect("a tile is made from a string")
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        let padding = u128::from_le_bytes(self.0).leading_zeros() as usize / 8;
        &self.0[..Self::MAX_BYTES - padding]
    }

    /// The tile's letter, if it is one of a to z. Hot loops ask this first.
    pub(crate) fn ascii(self) -> Option<u8> {
        matches!(self.0, [b'a'..=b'z', 0, ..]).then_some(self.0[0])
    }

    /// Whether it is a wildcard or an either-or tile.
    pub(crate) fn is_choice(self) -> bool {
        self == Self::WILDCARD || self.0.contains(&b'|')
    }

    /// The tiles of letters that it can be: itself, or its options. A blank or a wildcard has none.
    pub(crate) fn options(&self) -> impl Iterator<Item = Self> {
        let options = self.as_str().split('|').filter(|option| !matches!(*option, "" | "*"));
        options.map(|option| Self::of_text(option).expect("it is a part of a tile"))
    }

    /// How many bytes it takes from the front of `word`, in each way that it can.
    #[inline]
    pub(crate) fn spans(&self, word: &[u8]) -> impl Iterator<Item = usize> {
        self.as_bytes().split(|&byte| byte == b'|').filter_map(move |option| match option {
            [] => None,
            b"*" => word.first().map(|byte| byte.leading_ones().max(1) as usize),
            _ => word.starts_with(option).then_some(option.len()),
        })
    }

    /// Qu for q, alone or as an option; any other tile as it is.
    pub(crate) fn with_qu(self) -> Self {
        if !self.0.contains(&b'q') {
            return self;
        }
        let options = self.as_str().split('|').map(|it| if it == "q" { "qu" } else { it });
        Self::of_letters(&options.collect::<Vec<_>>().join("|")).unwrap_or(self)
    }

    /// As [`text::fold`] has its letters, on one tile.
    pub(crate) fn folded(self, locale: Option<crate::Locale>, accents: bool) -> Self {
        match text::fold(self.as_str(), locale, accents) {
            Cow::Borrowed(_) => self,
            Cow::Owned(letters) => Self::of_letters(&letters).unwrap_or(self),
        }
    }

    /// Whether saved `text` must be read without normalising it. An old result may come from an
    /// alphabet that held the final ς as a tile of its own, and normalising would turn that into σ.
    pub(crate) fn is_stored_verbatim(text: &str) -> bool {
        text.contains('ς') && !text.contains(char::is_uppercase)
    }

    /// The tile whose [`face`](Self::face) is this one's in `locale`.
    pub(crate) fn shown_in(self, locale: Option<crate::Locale>) -> Self {
        let mut letters = self.as_str().chars();
        let first = letters.next().map(|first| text::dotted(first, locale));
        Self::of_letters(&String::from_iter(first.into_iter().chain(letters))).unwrap_or(self)
    }

    /// The tile as a die shows it: `A`, `Qu`, `A|E`, or `.` for a blank.
    pub(crate) fn face(self) -> String {
        let face = |option: &str| {
            let mut letters = option.chars();
            letters.next().map_or('.', text::capital).to_string() + letters.as_str()
        };
        self.as_str().split('|').map(face).collect::<Vec<_>>().join("|")
    }

    /// Appends the printed form.
    pub(crate) fn push_to(self, out: &mut String) {
        if let Some(letter) = self.ascii() {
            return out.push(letter.into());
        }
        let letters = self.as_str();
        match letters.chars().count() {
            0 => out.push('.'),
            // Unbracketed, a mark would fuse with the tile before it when read back.
            1 if !text::may_fuse(letters) => out.push_str(letters),
            _ => out.extend(["[", letters, "]"]),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.push_to(&mut text);
        f.pad(&text)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Tile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse_token(&text::normalize(text))
    }
}

serde_as_text!(Tile);
