//! Summing up a file of boards, as a job.

use std::sync::Mutex;

use super::feed::Feed;
use super::file::{Remarks, no_boards};
use super::listing::Listing;
use crate::base::text::Lines;
use crate::work::batch::{Batch, Summary};
use crate::work::job::{Progress, Stop, Work};
use crate::{Input, Result, Settings};

pub(in crate::work::batch) struct FileWork {
    name: String,
    feed: Mutex<Feed>,
    remarks: Mutex<Remarks>,
    listing: Listing,
}

impl FileWork {
    pub fn new(
        file: &Input,
        batch: &Batch,
        settings: &Settings,
        earlier: Option<Summary>,
    ) -> Result<Self> {
        let listing = Listing::new(batch, settings, earlier)?;
        let lines = Lines::open(settings.options().file(file))?;
        let name = lines.name();
        let mut reading = batch.reading.reading(settings);
        reading.packed = true;
        let (feed, remarks) =
            (Mutex::new(Feed::new(lines, reading)?), Mutex::new(Remarks::new(settings)));
        Ok(Self { name, feed, remarks, listing })
    }
}

impl Work<Summary> for FileWork {
    fn run(&self, stop: &Stop) -> Result<()> {
        let feed = &mut *self.feed.lock().expect("no worker panics");
        // Ctrl-C also ends the program that feeds a pipe, which then looks complete or malformed.
        for listed in feed.take_while(|_| !stop.is_requested()) {
            let mut listed = listed?;
            self.remarks.lock().expect("no worker panics").pass_on(&mut listed);
            self.listing.add(listed)?;
        }
        match self.listing.solved() {
            _ if stop.is_requested() => Ok(()),
            0 => Err(no_boards(&self.name)),
            _ => self.listing.finish(),
        }
    }

    fn progress(&self) -> Progress {
        Progress::new(self.listing.solved(), "boards", None)
    }

    fn result(&self) -> Result<Summary> {
        Ok(self.listing.summary())
    }

    /// The file may yet be refused, and should then leave no result.
    fn saves_at_start(&self) -> bool {
        false
    }

    fn conclude(&self) -> Result<()> {
        self.remarks.lock().expect("no worker panics").failure().map_or(Ok(()), Err)
    }
}
