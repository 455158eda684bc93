//! The words that boards must not spell.

use super::guide::Guide;
use super::space::{Cells, Space};
use crate::base::error::invalid;
use crate::base::random::Random;
use crate::base::text::excerpt;
use crate::solver::find_words;
use crate::work::fit::lies_inside;
use crate::{Dictionary, Result, Rules};

/// The tiles that are drawn anew before a board is given up, for each open cell.
const REDRAWS: usize = 16;

pub(super) struct Avoided {
    pub dictionary: Dictionary,
    /// The rules by which every one of them counts.
    pub rules: Rules,
}

impl Space {
    /// A word to avoid that the board spells.
    pub fn avoided_word(&self, cells: &Cells) -> Option<&str> {
        let Avoided { dictionary, rules } = self.avoided.as_ref()?;
        let found = find_words(&self.tiles.decode(self.size, self.codes(cells)), dictionary, rules);
        found.into_iter().min().map(|(word, _)| dictionary.word(word))
    }

    pub fn avoided_words(&self) -> impl Iterator<Item = &str> {
        self.avoided.iter().flat_map(|avoided| avoided.dictionary.words())
    }

    /// Refuses a pattern or a required word that spells a word to avoid.
    pub fn check_avoided(&self) -> Result<()> {
        let refusal = |what: &str, word| {
            Err(invalid!("{what} spells {}, which is to be avoided", excerpt(word))
                .with_value(word))
        };
        if let Some(word) = self.avoided_word(&self.bare.0) {
            return refusal("the pattern", word);
        }
        for word in &self.words {
            // Part of a tile of several letters spells nothing.
            let is_by_letter = self.fewest_tiles(word) == Some(word.chars().count());
            let inner = self.avoided_words().find(|inner| lies_inside(inner, word));
            if let Some(inner) = inner.filter(|_| is_by_letter) {
                return refusal(&format!("the word {}", excerpt(word)), inner);
            }
        }
        Ok(())
    }

    /// The board with tiles drawn anew until it spells no word to avoid. It keeps the other
    /// constraints, and `long_word`. `None` if that takes too long.
    pub fn cleared(
        &self,
        mut cells: Cells,
        long_word: Option<&str>,
        guide: &Guide,
        random: &mut Random,
    ) -> Option<Cells> {
        for _ in 0..=REDRAWS * self.open.len() {
            let Some(word) = self.avoided_word(&cells) else { return Some(cells) };
            let mut changed = cells;
            let cell = *random.pick(&self.path(&cells, word)?);
            // A plain draw favours the tiles that words are made of.
            changed[cell] = match random.below(4) {
                0 => *random.pick(&self.choices[cell]),
                _ => self.draw_for(cell, random, |random| guide.draw(random)),
            };
            if self.keeps(&changed) && long_word.is_none_or(|word| self.holds(&changed, word)) {
                cells = changed;
            }
        }
        None
    }
}
