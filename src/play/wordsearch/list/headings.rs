//! The lines of a list that are no entries: a table's header, titles and subheadings.

use super::entry::{Entry, unescaped};
use super::marks::{split_definition, split_mark};
use super::{SAMPLE, has_letters, word_count};
use crate::Result;
use crate::base::text::{
    Column, Fit, Line, Lines, excerpt, fields, is_capitalised, is_caption, is_set_apart,
};

/// The columns that a table's header names.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub words: Column,
    clues: Option<Column>,
}

impl Header {
    /// If `lines` are a table, passes over its header and any titles above that.
    pub fn take(lines: &mut Lines) -> Option<Self> {
        let sample = lines.sample(5);
        let width = |line: &Line| fields(&line.text).count();
        let found = |(above, line): (usize, &Line)| {
            let is_first_row = sample[..above].iter().all(|title| width(title) < width(line));
            Self::of(&line.text).filter(|_| is_first_row).map(|header| (above + 1, header))
        };
        let (count, header) = sample.iter().enumerate().find_map(found)?;
        if count == sample.len() && header.clues.is_none() {
            return None;
        }
        sample[..count].iter().for_each(|line| note_heading(lines, line));
        lines.pass(count);
        Some(header)
    }

    fn of(line: &str) -> Option<Self> {
        let named = |nouns: &[&str]| nouns.iter().find_map(|noun| Column::named(noun, line));
        let clues = named(&["clue", "definition", "hint", "meaning"]);
        let words = named(&["word"]).or(clues.and(named(&["answer", "term", "name"])))?;
        // A typed list has a space after each comma.
        let width = fields(line).count();
        let is_table = width == 2 || (width > 2 && (!line.contains(", ") || clues.is_some()));
        is_table.then_some(Self { words, clues })
    }

    pub fn entry(self, row: &Line, keeps_clue: bool) -> Entry {
        let clue =
            self.clues.filter(|_| keeps_clue).map(|it| unescaped(&row.text, it.of(&row.text)));
        Entry { clue: clue.map(Into::into), ..Entry::new(self.words.of(&row.text), row.number) }
    }
}

/// `rows` less their titles and subheadings, with a note of each.
pub(super) fn without_headings(lines: &Lines, mut rows: Vec<Line>) -> Result<Vec<Line>> {
    let titles = lines.titles(&rows[..rows.len().min(SAMPLE)], "word", &fit)?;
    rows.drain(..titles);
    check_first(lines, &rows, titles > 0)?;
    if let Some(first) = rows.first_mut()
        && let Some((label, words)) = split_definition(&first.text)
        && label.to_lowercase().split(' ').any(|it| it == "words")
        && (label.starts_with(char::is_uppercase) || words.contains(','))
    {
        first.text = words.to_owned();
    }

    let starts_block = |at: usize| at == 0 || rows[at].number > rows[at - 1].number + 1;
    let is_plain = |at: usize| starts_block(at) || !is_capitalised(&rows[at].text);
    let are_plain = (0..rows.len()).all(is_plain);
    let mut is_heading = vec![false; rows.len()];
    for (at, row) in rows.iter().enumerate() {
        if is_caption(&row.text) {
            note_heading(lines, row);
            is_heading[at] = true;
        } else if at > 0 && are_plain && starts_block(at) && is_capitalised(&row.text) {
            let length =
                1 + (at + 1..rows.len()).take(SAMPLE).take_while(|&at| !starts_block(at)).count();
            is_heading[at] = lines.titles(&rows[at..at + length], "word", &fit)? > 0;
        }
    }
    let mut is_heading = is_heading.into_iter();
    rows.retain(|_| is_heading.next() == Some(false));
    Ok(rows)
}

/// Refuses a first entry that looks no different from the others, but may well head them.
fn check_first(lines: &Lines, rows: &[Line], has_title: bool) -> Result<()> {
    let [first, below @ ..] = rows else { return Ok(()) };
    let is_alone = fields(&first.text).count() == 1 && split_definition(&first.text).is_none();
    if is_alone && !below.is_empty() && Column::named("word", &first.text).is_some() {
        let decides = "start a header with #, or move the word down";
        return Err(lines.doubt(first.number, "a header or a word", decides));
    }
    let is_apart = below.len() > 1 && !is_caption(&below[0].text) && is_set_apart(first, below);
    let is_name = first.text.starts_with(char::is_uppercase) && !first.text.contains("  ");
    if is_alone && is_apart && is_name && !has_title && split_mark(&first.text).is_none() {
        let decides = "start a title with #, or remove the blank line below the word";
        return Err(lines.doubt(first.number, "a title or a word", decides));
    }
    Ok(())
}

fn note_heading(lines: &Lines, line: &Line) {
    lines.note(line.number, format_args!("{} is taken as a heading", excerpt(&line.text)));
}

/// How `line` would do as an entry above those `below`.
fn fit(line: &Line, below: &[Line]) -> Fit {
    let is_marked = |line: &Line| split_mark(&line.text).is_some();
    let is_spread = |line: &Line| line.text.contains("  ");
    let has_parts = |line: &Line| {
        let parts = fields(&line.text).filter(|field| has_letters(field)).count();
        parts > 1 || is_spread(line) || split_definition(&line.text).is_some()
    };
    let entries = || below.iter().filter(|line| has_letters(&line.text) && !is_caption(&line.text));
    let all_below = |test: &dyn Fn(&Line) -> bool| entries().count() > 1 && entries().all(test);
    let is_lower_case = |line: &Line| !line.text.contains(char::is_uppercase);
    let starts_upper =
        |line: &Line| line.text.trim_start_matches('"').starts_with(char::is_uppercase);
    let names_columns = fields(&line.text).count() > 1 && fields(&line.text).all(is_capitalised);
    let is_phrase = word_count(&line.text) == 2 && is_capitalised(&line.text);
    match () {
        () if is_caption(&line.text) => Fit::Never,
        () if is_marked(line) || (is_spread(line) && entries().any(is_spread)) => Fit::Surely,
        () if all_below(&is_marked) => Fit::Never,
        () if is_set_apart(line, below)
            && starts_upper(line)
            && !starts_upper(&below[0])
            && !has_parts(line) =>
        {
            Fit::Never
        }
        () if Column::named("word", &line.text).is_some() && !has_parts(line) => Fit::Badly,
        () if !has_parts(line) && all_below(&has_parts) => Fit::Badly,
        () if is_phrase && all_below(&|it| is_lower_case(it) && word_count(&it.text) == 1) => {
            Fit::Possibly
        }
        () if names_columns && all_below(&is_lower_case) => Fit::Possibly,
        () => Fit::Well,
    }
}
