//! Remarks for the user that are no errors. The library never prints them.

use std::fmt;
use std::sync::Arc;

use super::spelling::{Spelling, as_field, shown};

/// Where remarks go: the seed that was picked, how a doubtful line was read, the entries of a word
/// list that were skipped. By default they go nowhere.
///
/// ```
/// let notes = gridlex::Notes::new(|note| eprintln!("{note}"));
/// notes.add("the first line is taken as a title");
/// ```
#[derive(Clone, Default)]
pub struct Notes {
    listener: Option<Arc<Listener>>,
    watcher: Option<Arc<Watcher>>,
}

type Listener = dyn Fn(&str) + Send + Sync;
type Watcher = dyn Fn(f64) + Send + Sync;

impl Notes {
    /// Hands each note to `listener`, on whichever thread makes it.
    pub fn new(listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self::spelled(as_field, listener)
    }

    /// As [`new`](Self::new), with settings named in the way of `spelling`.
    pub fn spelled(spelling: Spelling, listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self {
            listener: Some(Arc::new(move |note| listener(&shown(note, spelling)))),
            watcher: None,
        }
    }

    /// Also tells `watcher` what share of a large board or a run of puzzles is done. The last call has 1.
    pub fn on_progress(self, watcher: impl Fn(f64) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    pub(crate) fn progress(&self, share: f64) {
        self.watcher.iter().for_each(|watcher| watcher(share));
    }

    /// Makes a note.
    pub fn add(&self, note: impl fmt::Display) {
        if let Some(listener) = &self.listener {
            listener(&note.to_string());
        }
    }
}

impl fmt::Debug for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Notes").finish_non_exhaustive()
    }
}
