//! Words that counting shows cannot fit.

use std::collections::BTreeSet;

use super::pieces::Pieces;
use super::{Frame, Wanted};
use crate::Result;
use crate::base::error::invalid;
use crate::base::text::{counted, excerpt};

impl Frame {
    /// Refuses a word that its tiles cannot spell, on a board of any size.
    pub fn check_spellings(&self, words: &[&str]) -> Result<()> {
        match words.iter().find(|word| self.fewest_tiles(word).is_none_or(|tiles| tiles == 0)) {
            Some(word) => {
                let error =
                    invalid!("the word {} cannot be spelt with the tiles allowed", excerpt(word));
                Err(error.with_value(word))
            }
            None => Ok(()),
        }
    }

    /// Refuses `words` if they cannot be spelt, or need more cells, neighbours or dice than there are.
    pub fn check_counts(&self, words: &[&str]) -> Result<()> {
        self.check_spellings(words)?;
        let (size, room) = (self.size, self.longest_path());
        for word in words {
            if let Some(tiles) = self.fewest_tiles(word).filter(|&tiles| tiles > room) {
                let error = invalid!(
                    "the word {} needs {tiles} cells, and {size} has {room}",
                    excerpt(word)
                );
                return Err(error.with_value(word).with_remedy("raise ⟨size⟩"));
            }
        }
        // The counts below hold only where each word has one spelling, and each tile one reading.
        let [short, long] =
            [false, true].map(|long| Pieces::new(self, Wanted { words, avoided: &[] }, long));
        let are_same = |(short, long): &(Pieces, Pieces)| {
            let lengths = |pieces: &Pieces| Vec::from_iter(pieces.words.iter().map(Vec::len));
            short.all.len() == long.all.len()
                && short.all.iter().all(|it| long.all.contains(it))
                && lengths(short) == lengths(long)
        };
        match short
            .zip(long)
            .filter(are_same)
            .filter(|_| !self.tiles.has_choices())
            .and_then(|it| self.obstacle(&it.0))
        {
            Some((cause, remedy)) => {
                Err(invalid!("these words cannot fit {size}: {cause}").with_remedy(remedy))
            }
            None => Ok(()),
        }
    }

    fn obstacle(&self, pieces: &Pieces) -> Option<(String, &'static str)> {
        let (copies, mut cells, mut needed) = (self.copies(pieces), self.fixed.clone(), Vec::new());
        for ((piece, &copies), code) in pieces.all.iter().zip(&copies).zip(&pieces.codes) {
            let fixed = self.fixed.iter().filter(|&&it| it == self.tiles.code(*piece)).count();
            match code {
                Some(code) => {
                    needed.extend(std::iter::repeat_n(*code, copies.saturating_sub(fixed)))
                }
                None if copies > fixed => {
                    return Some((
                        format!("they need {copies} of {piece}, which only the pattern has"),
                        "change ⟨pattern⟩",
                    ));
                }
                None => {}
            }
        }
        let listed = || self.listed(&needed);
        if needed.len() > self.open.len() {
            let room =
                counted(self.open.len(), if self.has_pattern() { "free cell" } else { "cell" });
            return Some((
                format!("they need {} tiles ({}), and it has {room}", needed.len(), listed()),
                "raise ⟨size⟩, or leave some out",
            ));
        }
        self.open.iter().zip(&needed).for_each(|(&cell, &code)| cells[cell] = Some(code));
        if let Some(code) = self.surplus(&cells) {
            let copies = cells.iter().filter(|&&it| it == Some(code)).count();
            let cause = format!("they need {copies} of {}", self.listed(&[code]));
            return Some((cause, "raise ⟨max_copies⟩, or leave some out"));
        }
        if !self.can_roll(&cells) {
            return Some((
                format!("they need the tiles {}, which the dice cannot show at once", listed()),
                "leave out ⟨dice⟩, or some words",
            ));
        }
        let (pairs, steps) = (pairs(pieces).len(), self.degrees().sum::<usize>() / 2);
        (pairs > steps).then(|| {
            (
                format!(
                    "they have {pairs} different pairs of neighbours, and it has room for {steps}"
                ),
                "raise ⟨size⟩, or leave some out",
            )
        })
    }

    /// By piece: the fewest cells that must give it. A word needs one for each time it has the piece,
    /// and one cell can touch only so many others.
    pub(super) fn copies(&self, pieces: &Pieces) -> Vec<usize> {
        let (pairs, degree) = (pairs(pieces), self.degrees().max().unwrap_or(0).max(1));
        let copies = |piece: u8| {
            let in_a_word = |word: &Vec<u8>| word.iter().filter(|&&it| it == piece).count();
            let in_a_word = match self.moves.reuse {
                true => 1 + usize::from(pairs.contains(&[piece; 2])),
                false => pieces.words.iter().map(in_a_word).max().unwrap_or(0),
            };
            in_a_word
                .max(pairs.iter().flatten().filter(|&&it| it == piece).count().div_ceil(degree))
        };
        (0..pieces.all.len() as u8).map(copies).collect()
    }

    /// How many neighbours each cell has, blanks apart.
    fn degrees(&self) -> impl Iterator<Item = usize> {
        let cells = (0..self.size.cells()).filter(|&cell| self.fixed[cell] != Some(0));
        let all: u64 = cells.clone().map(|cell| 1 << cell).sum();
        cells.map(move |cell| (self.around[cell] & all).count_ones() as usize)
    }

    fn listed(&self, codes: &[u8]) -> String {
        codes.iter().map(|&code| self.tiles.tiles()[usize::from(code)].to_string()).collect()
    }
}

/// The pieces that stand side by side in some word, the lesser first.
fn pairs(pieces: &Pieces) -> BTreeSet<[u8; 2]> {
    let pairs = pieces.words.iter().flat_map(|word| word.windows(2));
    pairs.map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect()
}
