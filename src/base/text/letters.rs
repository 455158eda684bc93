//! What counts as a letter, and the one form in which letters are compared.

use std::borrow::Cow;

use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// Whether `c` may stand in a word or on a tile. Marks count, as many scripts spell with them.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || (!c.is_ascii() && is_combining_mark(c))
}

/// Whether `c` only tells software how to join, break or order the letters around it.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}'
    )
}

/// Whether `text` starts as a title does, and a run of tiles seldom: `Best`, but not `Qu` or `BEST`.
pub(crate) fn is_capitalised(text: &str) -> bool {
    let mut letters = text.trim_start_matches('"').chars();
    letters.next().is_some_and(char::is_uppercase)
        && letters.take(2).filter(|c| c.is_lowercase()).count() == 2
}

/// `letter` in upper case, unless that takes two letters, as it would for ß.
pub(crate) fn capital(letter: char) -> char {
    let mut capitals = letter.to_uppercase();
    capitals.next().filter(|_| capitals.next().is_none()).unwrap_or(letter)
}

/// Lower-cases and composes (NFC) `text` and drops its joiners, so that equal words are equal strings.
pub(crate) fn normalize(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    // Letter by letter, since a tile has no place in a word: every sigma is σ.
    let lower = text.chars().filter(|&c| !is_invisible(c)).nfc().map(|c| match c {
        'ς' => 'σ',
        _ => c.to_lowercase().next().unwrap_or(c),
    });
    lower.nfc().collect()
}

/// Whether normalising could join `text` to the letter before it.
pub(crate) fn may_fuse(text: &str) -> bool {
    text.starts_with(is_combining_mark) || is_nfc_quick(text.chars()) != IsNormalized::Yes
}

/// Drops the accents of normalised Latin and Greek letters, opens æ and œ, and reads ё as е.
pub(crate) fn fold_accents(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut folded = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'ё' => folded.push('е'),
            '\0'..='\u{3ff}' | '\u{1e00}'..='\u{1fff}' => decompose_canonical(c, |part| {
                folded.extend(Some(part).filter(|&part| !is_combining_mark(part)));
            }),
            _ => folded.push(c),
        }
    }
    folded.into()
}

/// The start of `text`, quoted and made safe for an error message.
pub(crate) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let start: String = text.chars().take(LENGTH).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{more}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_composition_do_not_matter() {
        assert_eq!(normalize("CAFE\u{301}"), "café");
        assert_eq!(normalize("Straße"), "straße");
        assert_eq!(normalize("ΟΔΟΣ"), normalize("οδος"));
        assert_eq!(normalize("İL"), "il");
    }

    #[test]
    fn folding_spares_letters_that_only_look_accented() {
        assert_eq!(fold_accents("cœur à l'été"), "coeur a l'ete");
        assert_eq!(fold_accents("йёß"), "йеß");
    }
}
