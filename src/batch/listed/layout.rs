//! What a list may hold besides its boards: a title, a header, and other columns.

use crate::text::SEPARATORS;

/// Where on each line the board is.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// It fills the line, but for any numbers that follow it after tabs, as `score` prints them.
    Whole,
    Column {
        separator: char,
        index: usize,
    },
}

impl Layout {
    /// The layout that `line` announces, if it is a header with a column named `board`.
    pub fn of_header(line: &str) -> Option<Self> {
        let is_name =
            |cell: &str| ["board", "boards"].iter().any(|name| cell.eq_ignore_ascii_case(name));
        let named = line.trim_end_matches(SEPARATORS);
        let Some(separator) = named.chars().find(|c| SEPARATORS.contains(c)) else {
            return is_name(unquoted(named)).then_some(Self::Whole);
        };
        let index = fields(line, separator).position(is_name)?;
        Some(Self::Column { separator, index })
    }

    /// The board's part of `line`, if it has one.
    #[inline]
    pub fn board(self, line: &str) -> Option<&str> {
        let is_number = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
        match self {
            Self::Whole if !line.ends_with(|c: char| c.is_ascii_digit()) => Some(line),
            Self::Whole => match line.split_once('\t') {
                Some((board, rest)) if rest.split('\t').all(is_number) => Some(board),
                _ => Some(line),
            },
            Self::Column { separator, index } => {
                fields(line, separator).nth(index).filter(|field| !field.is_empty())
            }
        }
    }
}

/// Whether `line` looks like a sentence or a caption, as a typed board seldom does.
pub(super) fn is_prose(line: &str) -> bool {
    let line = unquoted(line.trim_end_matches(SEPARATORS));
    let has_word = line.split(|c: char| !c.is_lowercase()).any(|run| run.chars().count() >= 3);
    let is_sentence = line.starts_with(char::is_uppercase) && has_word;
    !line.contains(['/', '[']) && (is_sentence || line.ends_with(':'))
}

/// The fields of a row of a table, in which quotes shelter a separator.
fn fields(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let ends_field = move |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    };
    line.split(ends_field).map(unquoted)
}

fn unquoted(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || c == '"')
}
