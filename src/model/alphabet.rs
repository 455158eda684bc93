//! Reading a run of tiles that may hold ranges, as `--alphabet` takes it.

use crate::base::error::invalid;
use crate::base::text::{SEPARATORS, excerpt, is_letter, normalize, normalize_in};
use crate::{Locale, Result, Tile};

impl Tile {
    /// Reads tiles such as `a-zäöü[th]`, with or without commas and spaces. A range holds only the
    /// letters that words are spelt with, which leaves out capitals and the final ς.
    ///
    /// ```
    /// assert_eq!(gridlex::Tile::parse_alphabet("α-ω", None)?.len(), 24);
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    pub fn parse_alphabet(text: &str, locale: Option<Locale>) -> Result<Vec<Self>> {
        let packed = text.replace(|c: char| c.is_whitespace() || SEPARATORS.contains(&c), "");
        // The ends of a range are those of the usual order, whatever the locale: A-Z is a-z.
        let (usual, local) = (normalize(&packed), normalize_in(&packed, locale));
        let (mut run, mut letters) = (String::new(), usual.chars().zip(local.chars()).peekable());
        let is_dash = |&(c, _): &(char, char)| matches!(c, '-' | '–');
        while let Some(letter @ (first, own)) = letters.next() {
            if !is_dash(&letter) && letters.next_if(is_dash).is_none() {
                run.push(own);
                continue;
            }
            match letters.next() {
                Some((last, _)) if first <= last && is_letter(first) && is_letter(last) => {
                    run.extend((first..=last).filter(|&letter| is_in_words(letter)));
                }
                _ => {
                    let text = excerpt(text);
                    return Err(invalid!("{text} holds a - that is not in a range such as a-z"));
                }
            }
        }
        Self::parse_run(&run)
    }
}

fn is_in_words(letter: char) -> bool {
    is_letter(letter) && normalize(letter.encode_utf8(&mut [0; 4])).chars().eq([letter])
}
