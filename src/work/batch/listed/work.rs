//! Summing up a file of boards, as a job.

use std::sync::{Mutex, MutexGuard};

use super::feed::Feed;
use super::file::{Remarks, no_boards};
use super::listing::Listing;
use crate::base::text::Lines;
use crate::work::batch::{Batch, Summary};
use crate::work::job::{Progress, Stop, Work};
use crate::{Error, Input, Result, Settings};

pub(in crate::work::batch) struct FileWork {
    name: String,
    input: Mutex<(Feed, Remarks)>,
    listing: Mutex<Listing>,
    /// Held while waiting for the listing, so that the solver cannot take it twice past a watcher.
    queue: Mutex<()>,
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
        let name = lines.name().to_owned();
        let mut reading = batch.reading.reading(settings);
        reading.packed = true;
        let feed = Feed::new(lines, reading)?;
        let input = Mutex::new((feed, Remarks::new(settings)));
        Ok(Self { name, input, listing: Mutex::new(listing), queue: Mutex::new(()) })
    }

    fn listing(&self) -> MutexGuard<'_, Listing> {
        let _place = self.queue.lock();
        self.listing.lock().expect("no worker panics")
    }
}

impl Work<Summary> for FileWork {
    fn run(&self, stop: &Stop) -> Result<()> {
        let (feed, remarks) = &mut *self.input.lock().expect("no worker panics");
        // Ctrl-C also ends the program that feeds a pipe, which then looks complete or malformed.
        for listed in feed.take_while(|_| !stop.is_requested()) {
            let mut listed = listed?;
            remarks.pass_on(&mut listed);
            self.listing().add(listed)?;
        }
        let mut listing = self.listing();
        match listing.solved() {
            _ if stop.is_requested() => Ok(()),
            0 => Err(no_boards(&self.name)),
            _ => listing.finish(),
        }
    }

    fn progress(&self) -> Progress {
        Progress::new(self.listing().solved(), "boards", None)
    }

    fn result(&self) -> Result<Summary> {
        Ok(self.listing().summary())
    }

    /// The file may yet be refused, and should then leave no result.
    fn saves_at_start(&self) -> bool {
        false
    }

    fn failure(&self) -> Option<Error> {
        self.input.lock().expect("no worker panics").1.failure()
    }
}
