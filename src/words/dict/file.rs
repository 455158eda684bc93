//! The `.glx` format: the words, and a trie over their letters.

use std::path::Path;

use bytemuck::Pod;

use super::trie::{NO_WORD, Trie};
use super::{Skipped, WordId};
use crate::Result;
use crate::base::escape::is_plain;
use crate::base::store::{Format, Mapped};
use crate::base::text::is_letter;
use crate::model::rules::MAX_WORD_LENGTH;

pub(super) const FORMAT: Format =
    Format { name: "compiled dictionary", magic: *b"\x89GLX\r\n\x1a\n", version: 1, sections: 8 };

/// The sections, in order.
enum Section {
    /// The fingerprint, as 16 bytes.
    Fingerprint,
    /// The counts of a [`Skipped`], each a `u64`.
    Skipped,
    /// The distinct letters as ascending `u32` code points. A letter's place is its label.
    Alphabet,
    /// A `u32` for each letter: how often the words use it.
    LetterCounts,
    /// The words in order, in UTF-8, each ended by a line feed.
    Text,
    /// A `u32` for each word, where it starts in the text; then the text's length.
    Starts,
    /// A [`Node`] for each prefix, breadth first from the root; then one that ends the last range.
    Nodes,
    /// A byte for each prefix: the label of its last letter.
    Labels,
}

/// A `.glx` file whose every index is known to be in range.
pub(super) struct DictionaryFile {
    file: Mapped,
    alphabet: Vec<char>,
}

impl DictionaryFile {
    pub fn open(path: &Path) -> Result<Self> {
        Self::check(Mapped::open(path, &FORMAT)?).map_err(|error| error.at(path.display()))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::check(Mapped::from_bytes(bytes, &FORMAT)?)
    }

    /// A checksum shows only that a file is as it was written, so the structure is checked too.
    pub fn check(file: Mapped) -> Result<Self> {
        let code_points = file.section::<u32>(Section::Alphabet as usize).iter();
        let alphabet = code_points.map(|&code| char::from_u32(code).unwrap_or('\0')).collect();
        let this = Self { file, alphabet };
        let part = if !this.has_sound_alphabet() {
            "alphabet"
        } else if !this.has_sound_text() {
            "text"
        } else if !this.has_sound_trie() {
            "trie"
        } else {
            return Ok(this);
        };
        Err(FORMAT.damaged(&format!("its {part} is malformed")))
    }

    fn has_sound_alphabet(&self) -> bool {
        self.alphabet.len() <= 255
            && self.alphabet.is_sorted_by(|a, b| a < b)
            && self.alphabet.iter().all(|&letter| is_letter(letter))
            && self.letter_counts().len() == self.alphabet.len()
    }

    fn has_sound_text(&self) -> bool {
        let (text, starts) =
            (self.section::<u8>(Section::Text), self.section::<u32>(Section::Starts));
        let is_line = |ends: &[u32]| {
            matches!(text.get(ends[0] as usize..ends[1] as usize), Some([_, .., b'\n']))
        };
        self.section::<[u8; 16]>(Section::Fingerprint).len() == 1
            && matches!(starts, [0, _, ..])
            && starts.windows(2).all(is_line)
            && str::from_utf8(text).is_ok_and(is_plain)
    }

    fn has_sound_trie(&self) -> bool {
        let Trie { nodes, labels } = self.trie();
        let (count, words) = (labels.len(), self.word_count());
        // Stepping from level to level reaches the end only if children follow their parents.
        let next_level = |level: usize, _| nodes[level].first_child as usize;
        nodes.len() == count + 1
            && nodes[0].first_child == 1
            && nodes[0].word == NO_WORD
            && nodes[count].first_child as usize == count
            && nodes.is_sorted_by_key(|node| node.first_child)
            && nodes.iter().all(|node| node.word == NO_WORD || (node.word as usize) < words)
            && labels.iter().max().is_some_and(|&label| usize::from(label) < self.alphabet.len())
            && (0..=MAX_WORD_LENGTH).fold(Trie::ROOT, next_level) == count
    }

    /// Whether all that derives from the words is the same in both files.
    pub fn has_same_index(&self, other: &Self) -> bool {
        (0..FORMAT.sections)
            .filter(|&index| index != Section::Skipped as usize)
            .all(|index| self.file.section::<u8>(index) == other.file.section::<u8>(index))
    }

    fn section<T: Pod>(&self, section: Section) -> &[T] {
        self.file.section(section as usize)
    }

    pub fn bytes(&self) -> &[u8] {
        self.file.bytes()
    }

    pub fn fingerprint(&self) -> u128 {
        u128::from_le_bytes(self.section(Section::Fingerprint)[0])
    }

    pub fn skipped(&self) -> Skipped {
        Skipped::of(self.section(Section::Skipped))
    }

    pub fn alphabet(&self) -> &[char] {
        &self.alphabet
    }

    pub fn letter_counts(&self) -> &[u32] {
        self.section(Section::LetterCounts)
    }

    pub fn word_count(&self) -> usize {
        self.section::<u32>(Section::Starts).len() - 1
    }

    pub fn word(&self, id: WordId) -> &str {
        let starts = &self.section::<u32>(Section::Starts)[id as usize..];
        let bytes = &self.section(Section::Text)[starts[0] as usize..starts[1] as usize - 1];
        str::from_utf8(bytes).expect("the text was checked on opening")
    }

    pub fn trie(&self) -> Trie<'_> {
        Trie { nodes: self.section(Section::Nodes), labels: self.section(Section::Labels) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;
    use crate::words::dict::Dictionary;

    fn sample() -> Dictionary {
        Dictionary::from_words(["tea", "teas", "eat", "été"]).unwrap()
    }

    #[test]
    fn every_cut_and_every_flipped_bit_is_refused() {
        let bytes = sample().bytes().to_vec();
        for at in 0..bytes.len() {
            assert!(DictionaryFile::from_bytes(&bytes[..at]).is_err(), "cut at {at}");
            for bit in 0..8 {
                let mut altered = bytes.clone();
                altered[at] ^= 1 << bit;
                assert!(DictionaryFile::from_bytes(&altered).is_err(), "byte {at}, bit {bit}");
            }
        }
    }

    #[test]
    fn a_forged_checksum_leads_to_an_error_or_a_usable_dictionary() {
        let sample = sample();
        let sections: Vec<&[u8]> =
            (0..FORMAT.sections).map(|at| sample.0.file.section(at)).collect();
        let mut refused = 0;
        for (index, section) in sections.iter().enumerate() {
            for (at, value) in
                (0..section.len()).flat_map(|at| [0, 1, 3, 200].map(|value| (at, value)))
            {
                let (mut forged, mut sections) = (section.to_vec(), sections.clone());
                forged[at] = value;
                sections[index] = &forged;
                let Ok(file) = DictionaryFile::from_bytes(&FORMAT.pack(&sections)) else {
                    refused += 1;
                    continue;
                };
                let board = "te/as".parse().unwrap();
                let solution = crate::solve(&board, &Dictionary::of(file), &Rules::default());
                assert!(solution.words.len() <= 4);
            }
        }
        assert!(refused > 100, "{refused}");
    }
}
