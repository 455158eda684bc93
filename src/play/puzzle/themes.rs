//! The theme words of each puzzle.

use super::Options;
use super::options::check_count;
use crate::base::error::{invalid, limit};
use crate::base::text::{self, Fit, Lines, Row, Table, excerpt};
use crate::play::wordsearch::list::{self, Entry};
use crate::words::list::WORDS;
use crate::{Error, Result};

const MAX_WORDS: usize = 1000;
const MAX_MEBIBYTES: u64 = 16;

pub(super) struct Theme {
    /// As a dictionary would spell them, each once. A word that spans comes first.
    pub words: Vec<String>,
    /// Its line, if it has one of its own.
    pub place: Option<String>,
}

impl Theme {
    fn new<'a>(
        entries: impl Iterator<Item = &'a Entry>,
        place: Option<String>,
        common: &crate::Options,
    ) -> Result<Self> {
        let mut theme = Self { words: Vec::new(), place };
        for entry in entries {
            let word = spelling(entry, common).map_err(|error| theme.locate(error))?;
            theme.words.extend((!theme.words.contains(&word)).then_some(word));
            if theme.words.len() > MAX_WORDS {
                let error = limit!(MAX_WORDS + 1, MAX_WORDS, "over the limit of 1,000 theme words");
                return Err(
                    theme.locate(error.with_remedy("for a puzzle a line, give the file to ⟨each⟩"))
                );
            }
        }
        Ok(theme)
    }

    pub fn locate(&self, error: Error) -> Error {
        self.place.iter().fold(error, Error::at)
    }
}

fn spelling(entry: &Entry, common: &crate::Options) -> Result<String> {
    let word = entry.word();
    word.check()?;
    if word.text().contains(char::is_numeric) {
        let error = invalid!("{} has digits, which a board cannot hold", excerpt(&entry.text));
        return Err(error.with_value(&entry.text).with_remedy("spell them out"));
    }
    let spelt = text::spelling(word.text(), common.locale, common.fold_accents);
    Ok(spelt.matches(text::is_letter).collect())
}

/// One theme, or one for each line. The words that are typed or listed belong to every one.
pub(super) fn read(options: &Options, common: &crate::Options) -> Result<Vec<Theme>> {
    let mut shared = Vec::from_iter(options.span.iter().map(|span| Entry::new(span, 0)));
    let lines = options.theme.iter().flat_map(|argument| argument.split(['\n', '\r']));
    shared.extend(lines.flat_map(|line| Entry::typed(line, false)));
    if let Some(file) = &options.from {
        let listed = list::read(Lines::open(common.file(file))?, None, false)?.entries;
        if listed.is_empty() {
            return Err(invalid!("{file}: there is no usable word"));
        }
        shared.extend(listed);
    }
    let Some(file) = &options.each else {
        return Ok(vec![Theme::new(shared.iter(), None, common)?]);
    };

    let mut table = Table::new(Lines::open(common.file(file))?.at_most(MAX_MEBIBYTES), &WORDS);
    let sample = table.sample(100);
    // A theme may be any word or phrase, so only a line that is marked as a title is one.
    let fit =
        |row: &Row, _: &[Row]| if text::is_caption(&row.text) { Fit::Never } else { Fit::Surely };
    if sample
        .first()
        .is_some_and(|it| it.filled().all(|field| WORDS.knows(field)) || text::is_caption(&it.text))
    {
        table.pass_head(&sample, &fit)?;
    }
    let mut themes = Vec::new();
    while let Some(row) = table.next().transpose()? {
        let fields = row.filled().take(if row.is_named { 1 } else { usize::MAX });
        let own: Vec<_> = fields.flat_map(|field| Entry::typed(field, false)).collect();
        themes.push(Theme::new(
            shared.iter().chain(&own),
            Some(table.lines.place(row.number)),
            common,
        )?);
        check_count(themes.len())?;
    }
    if themes.is_empty() { Err(invalid!("{file}: there are no themes")) } else { Ok(themes) }
}
