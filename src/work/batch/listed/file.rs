//! A file of boards, read under the user's settings.

use std::path::Path;

use super::boards::Boards;
use super::feed::Feed;
use super::reading::Reading;
use crate::base::error::invalid;
use crate::base::text::{Lines, counted};
use crate::{Board, Error, Notes, Result, Settings};

/// How a file of boards is read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whether a bad line is only noted. It is a failure still, once the good lines are served.
    pub keep_going: bool,
    /// Whether each board is turned to the one orientation that its rotations and reflections share.
    pub canonical: bool,
    /// Whether a board is a block of rows, with blank lines between boards.
    pub blocks: bool,
}

impl Options {
    pub(super) fn reading(&self, settings: &Settings) -> Reading {
        let mut reading = Reading::new(settings);
        Self {
            keep_going: reading.keep_going,
            canonical: reading.canonical,
            blocks: reading.blocks,
        } = *self;
        reading
    }
}

/// All the boards in a file of at most 16 MiB, for work that needs them at once.
pub fn read(path: impl AsRef<Path>, settings: &Settings) -> Result<Vec<Board>> {
    const MAX_MEBIBYTES: u64 = 16;
    let lines = Lines::open(settings.options().file(path))?.at_most(MAX_MEBIBYTES);
    let (name, mut remarks) = (lines.name().to_owned(), Remarks::new(settings));
    let mut boards = Vec::new();
    for listed in Feed::new(lines, Options::default().reading(settings))? {
        let mut listed = listed?;
        remarks.pass_on(&mut listed);
        boards.extend((0..listed.len()).map(|board| listed.board(board)));
    }
    if boards.is_empty() { Err(no_boards(&name)) } else { Ok(boards) }
}

pub(super) fn no_boards(name: &str) -> Error {
    invalid!("{name}: there are no boards")
}

/// Hands on what the reader has to say of its lines, and counts the bad ones.
pub(super) struct Remarks {
    notes: Notes,
    faults: usize,
}

impl Remarks {
    pub fn new(settings: &Settings) -> Self {
        Self { notes: settings.options().notes.clone(), faults: 0 }
    }

    pub fn pass_on(&mut self, listed: &mut Boards) {
        self.faults += listed.faults.len();
        listed
            .faults
            .drain(..)
            .for_each(|fault| self.notes.add(format_args!("error: {}", fault.unspelled())));
    }

    pub fn failure(&self) -> Option<Error> {
        let Self { faults, .. } = self;
        (*faults > 0)
            .then(|| invalid!("{} skipped", counted(faults, "bad line")).with_value(faults))
    }
}
