//! What a call tells the worker that it runs in, before it ends.

use std::sync::Mutex;

use gridlex::Notes;
use gridlex::job::Progress;
use wasm_bindgen::prelude::*;

use crate::keys::as_key;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = gridlexEvent)]
    pub(crate) fn send(kind: &str, text: &str);
}

pub(crate) fn notes() -> Notes {
    let pace = Pace::new(100.0);
    Notes::spelled(as_key, |note| send("note", note))
        .on_progress(move |share| pace.sometimes(|| show(&Progress::new(0, "boards", Some(share)))))
}

pub(crate) fn show(progress: &Progress) {
    let Progress { done, unit, share, best, .. } = progress;
    let json = serde_json::json!({ "done": done, "unit": unit, "share": share, "best": best });
    send("progress", &json.to_string());
}

/// Spaces out something that is asked for very often.
pub(crate) struct Pace {
    milliseconds: f64,
    next: Mutex<f64>,
}

impl Pace {
    pub fn new(milliseconds: f64) -> Self {
        Self { milliseconds, next: Mutex::new(0.0) }
    }

    /// Does `work` if it is due. Slow work is done less often, and so takes a twentieth of the time.
    pub fn sometimes(&self, work: impl FnOnce()) {
        let (mut next, started) = (self.next.lock().expect("a panic aborts"), js_sys::Date::now());
        if started >= *next {
            work();
            let ended = js_sys::Date::now();
            *next = ended + self.milliseconds.max(20.0 * (ended - started));
        }
    }
}
