//! Telling titles from the data below them, for every reader.
//!
//! A reader knows how well a line would [`Fit`] its data, and this module knows how much the line
//! [`Look`]s like a title. Together they decide:
//!
//! | | `Never` | `Badly` | `Possibly` | `Well` | `Surely` |
//! |---|---|---|---|---|---|
//! | `Data` | data | data | data | data | data |
//! | `Plain` | title | data | data | data | data |
//! | `Odd` | title | title | doubt | noted | noted |
//! | `Sentence` | title | title | doubt | title | noted |
//! | `Caption` | title | title | title | title | noted |
//!
//! A noted line is data, and a note says so. A line that fits as `Data` is data.

use super::{Line, Lines, SEPARATORS, excerpt, fields, is_capitalised, is_letter};
use crate::Result;

/// A title, a subtitle and a date.
const MAX_TITLES: usize = 3;
const DECIDES: &str = "start a title with #";

/// How a line would do as data, above the lines that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    /// The data plainly begin below it.
    Never,
    /// It would be an error.
    Badly,
    /// The data make sense with it, and without.
    Possibly,
    /// The data make better sense with it.
    Well,
    /// It is just like the data, or it completes their square.
    Surely,
    /// It is data, however it looks.
    Data,
}

/// How much a line resembles a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    /// It has no word, or has the marks of a board.
    Data,
    /// It is like the lines below.
    Plain,
    /// It alone is capitalised, or has more words than they.
    Odd,
    /// It starts with a capital, and has three words or more, which no line below matches.
    Sentence,
    /// It ends in a colon, is a banner, or is odd and set apart.
    Caption,
}

impl Lines<'_> {
    /// How many lines at the top of `sample` are titles, with a note of each. `fit` judges a line
    /// above others, of which there is at least one; as data, the line would be a `noun`.
    pub fn titles(
        &self,
        sample: &[Line],
        noun: &str,
        fit: &dyn Fn(&Line, &[Line]) -> Fit,
    ) -> Result<usize> {
        let most = MAX_TITLES.min(sample.len().saturating_sub(1));
        // A title stands out from the data, though not from its subtitle.
        let is_block = |&count: &usize| {
            let (block, below) = sample.split_at(count);
            let is_title =
                |line| Look::of(line, below) >= Look::Odd && fit(line, below) <= Fit::Badly;
            block.iter().all(is_title)
        };
        let mut count = (2..=most).rev().find(is_block).unwrap_or(0);
        while count < most {
            let (line, below) = (&sample[count], &sample[count + 1..]);
            match (Look::of(line, below), fit(line, below)) {
                (Look::Plain, Fit::Never)
                | (Look::Odd | Look::Sentence, Fit::Never | Fit::Badly)
                | (Look::Sentence, Fit::Well)
                | (Look::Caption, Fit::Never | Fit::Badly | Fit::Possibly | Fit::Well) => {}
                (Look::Data | Look::Plain, _) | (_, Fit::Data) => break,
                (_, Fit::Possibly) => {
                    return Err(self.doubt(line.number, format!("a title or a {noun}"), DECIDES));
                }
                (_, Fit::Well | Fit::Surely) => {
                    self.note_as_data(line, noun);
                    break;
                }
            }
            count += 1;
        }
        for Line { number, text } in &sample[..count] {
            self.note(*number, format_args!("{} is taken as a title", excerpt(text)));
        }
        Ok(count)
    }

    /// Notes that `line`, which looks like a title, is taken as a `noun`.
    pub fn note_as_data(&self, line: &Line, noun: &str) {
        let text = excerpt(&line.text);
        self.note(line.number, format_args!("{text} is taken as a {noun}; {DECIDES}"));
    }
}

impl Look {
    fn of(line: &Line, below: &[Line]) -> Self {
        let text = bare(&line.text);
        if is_caption(text) {
            return Self::Caption;
        }
        // A slash between digits is a date's.
        let parts_rows = |(at, _)| !text[..at].ends_with(|c: char| c.is_ascii_digit());
        if !has_word(text) || text.contains('[') || text.match_indices('/').any(parts_rows) {
            return Self::Data;
        }
        let words = phrase_length(text);
        let is_longest = below.iter().all(|other| phrase_length(&other.text).max(1) < words);
        let stands_out = is_capitalised(text) && !below.iter().any(|it| is_capitalised(&it.text));
        let tops_letters = !below.iter().any(|it| has_word(&it.text) || it.text.contains('/'));
        let is_set_apart = is_set_apart(line, below);
        let starts_sentence = text.starts_with(char::is_uppercase);
        let is_odd = stands_out || (is_longest && starts_sentence) || tops_letters;
        match () {
            () if is_set_apart && (is_odd || starts_sentence && words > 1) => Self::Caption,
            () if is_longest && starts_sentence && words > 2 => Self::Sentence,
            () if is_odd => Self::Odd,
            () => Self::Plain,
        }
    }
}

/// Whether more blank lines follow `line` than the first of those `below`.
pub(crate) fn is_set_apart(line: &Line, below: &[Line]) -> bool {
    let [next, rest @ ..] = below else { return false };
    next.number - line.number > rest.first().map_or(1, |after| after.number - next.number)
}

/// Whether `line` ends in a colon or is a banner, and so is a heading wherever it stands.
pub(crate) fn is_caption(line: &str) -> bool {
    let text = bare(line);
    let is_banner = |mark| text.starts_with(mark) && text.ends_with(mark);
    (text.ends_with(':') || ["==", "**", "--", "~~"].into_iter().any(is_banner))
        && text.contains(is_letter)
}

fn bare(line: &str) -> &str {
    line.trim_end_matches(SEPARATORS).trim_matches(['"', ' '])
}

/// Whether `text` has three letters running, as a tile seldom does.
fn has_word(text: &str) -> bool {
    text.split(|c| !is_letter(c)).any(|run| run.chars().count() > 2)
}

/// The number of words that `text` starts with, before any other column or a definition.
fn phrase_length(text: &str) -> usize {
    let phrase = fields(text).find(|field| field.contains(is_letter)).unwrap_or_default();
    let phrase = phrase.split([':', '=', '–', '(']).next().unwrap_or_default();
    let words = phrase.split_whitespace().skip_while(|word| !word.contains(is_letter));
    let is_word = |word: &&str| word.matches(is_letter).count() > 1;
    // A Scrabble list defines its words so: `CAT a small pet`.
    let is_defined = phrase.split_once(' ').is_some_and(|(word, rest)| {
        is_word(&word) && !word.contains(char::is_lowercase) && rest.starts_with(char::is_lowercase)
    });
    let count = words.take_while(|&word| word != "-").filter(is_word).count();
    if has_word(phrase) && !is_defined { count } else { count.min(1) }
}
