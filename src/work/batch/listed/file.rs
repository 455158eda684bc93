//! A file of boards, read under the user's settings.

use super::boards::Boards;
use super::feed::Feed;
use super::reading::Reading;
use crate::base::error::invalid;
use crate::base::text::{Lines, counted};
use crate::options::{flag, options};
use crate::{Board, Error, Input, Notes, Result, Settings};

options! {
    /// How a file of boards is read.
    pub struct Options {
        /// A board is a block of rows, and blank lines part boards.
        pub blocks: bool = flag(),
        /// Give each board in the one orientation that its rotations and reflections share.
        pub canonical: bool = flag(),
        /// Report bad lines and carry on past them, to fail at the end.
        pub keep_going: bool = flag(),
    }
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
pub(crate) fn read(file: &Input, settings: &Settings) -> Result<Vec<Board>> {
    const MAX_MEBIBYTES: u64 = 16;
    let lines = Lines::open(settings.options().file(file))?.at_most(MAX_MEBIBYTES);
    let (name, mut remarks) = (lines.name(), Remarks::new(settings));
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
