//! What a list holds.

/// What a line of a list holds.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Entry<'a> {
    /// A word alone, or with its number or count.
    Word(&'a str),
    /// A word followed by other text, or by Hunspell flags.
    Annotated(&'a str),
    /// A word that Hunspell's affixes make. It stands on no line, so it is never counted as skipped.
    Form(&'a str),
    /// Such as `ice cream`, which must not be read as `ice`.
    Phrase,
    /// A title, the names of columns, the number of entries, or a row of totals.
    Heading,
    /// What Hunspell's flags mark as a misspelling, or as a mere part of words.
    NoWord,
}

/// What takes the entries of a list.
pub(super) type Add<'a> = &'a mut dyn FnMut(Entry) -> crate::Result<()>;
