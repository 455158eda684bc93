//! Remarks for the user that are no errors. The library never prints them.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

/// Where remarks go: the seed that was picked, how a doubtful line was read, the entries of a word
/// list that were skipped. By default they go nowhere.
///
/// ```
/// let notes = gridlex::Notes::new(|note| eprintln!("{note}"));
/// notes.add("the first line is taken as a title");
/// ```
#[derive(Clone, Default)]
pub struct Notes(Option<Arc<Listener>>);

type Listener = dyn Fn(&str) + Send + Sync;

impl Notes {
    /// Hands each note to `listener`, on whichever thread makes it.
    pub fn new(listener: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(listener)))
    }

    /// Makes a note.
    pub fn add(&self, note: impl fmt::Display) {
        if let Some(listener) = &self.0 {
            listener(&note.to_string());
        }
    }
}

// Types that hold one were released with these, and no state of ours lies behind the listener.
impl UnwindSafe for Notes {}
impl RefUnwindSafe for Notes {}

impl fmt::Debug for Notes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Notes").finish_non_exhaustive()
    }
}
