//! The long shipped lists as `build.rs` packs them, which halves what a browser must fetch.
//!
//! Each word is a byte below 32, the number of letters to drop from the end of the word before, and
//! then the letters to add.

pub(crate) static BUILTIN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/wordnik"));
pub(crate) static FAMILIAR: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/common"));

/// The words, one a line.
pub(crate) fn unpacked(packed: &[u8]) -> String {
    let (mut text, mut word) = (String::new(), String::new());
    for entry in packed.chunk_by(|_, &next| next >= 32) {
        word.truncate(word.len() - usize::from(entry[0]));
        word.extend(entry[1..].iter().map(|&letter| char::from(letter)));
        text.extend([&word, "\n"]);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_list_unpacks_to_its_file() {
        assert!(unpacked(BUILTIN).lines().eq(include_str!("../../corpora/wordnik.txt").lines()));
        assert!(unpacked(FAMILIAR).lines().eq(include_str!("../../corpora/common.txt").lines()));
    }
}
