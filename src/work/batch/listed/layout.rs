//! What a list may hold besides its boards: a title, a header, and other columns.

use crate::base::text::{Column, SEPARATORS, fields};

/// Where on each line the board is.
#[derive(Clone, Copy)]
pub(super) enum Layout {
    /// It fills the line, but for any numbers that follow it after tabs, as `score` prints them.
    Whole,
    Column(Column),
}

impl Layout {
    /// The layout that `line` announces, if it is a header with a column named `board`.
    pub fn of_header(line: &str) -> Option<Self> {
        let column = Column::named("board", line)?;
        Some(if fields(line).count() > 1 { Self::Column(column) } else { Self::Whole })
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
            Self::Column(column) => Some(column.of(line)).filter(|field| !field.is_empty()),
        }
    }
}

/// Whether `line` looks like a sentence or a caption, as a typed board seldom does.
pub(super) fn is_prose(line: &str) -> bool {
    let line = line.trim_end_matches(SEPARATORS).trim_matches(['"', ' ']);
    let has_word = line.split(|c: char| !c.is_lowercase()).any(|run| run.chars().count() >= 3);
    let is_sentence = line.starts_with(char::is_uppercase) && has_word;
    !line.contains(['/', '[']) && (is_sentence || line.ends_with(':'))
}
