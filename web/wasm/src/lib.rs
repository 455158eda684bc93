//! The WebAssembly half of the JavaScript package: an object of options in, a call to the library,
//! and its result out.
//!
//! There are two modules, since the jobs and the fonts would double what must be fetched before a board is solved.
//! Each is a program in `bin`, and holds only the calls that it names.

pub mod boards;
pub mod declarations;
mod events;
pub mod game;
pub mod jobs;
mod keys;
pub mod puzzles;

use std::io;

use gridlex::{Error, Result};
use js_sys::Object;
use wasm_bindgen::JsValue;

pub use keys::Keys;

/// What one of the package's functions does with its options.
pub type Call = fn(Keys) -> Result<Vec<u8>>;

/// Makes the call of this `name`. A failure is thrown as an object with the error's details.
pub fn answer(calls: &[(&str, Call)], name: &str, options: &Object) -> Result<Vec<u8>, JsValue> {
    let (_, call) = calls.iter().find(|(its, _)| *its == name).ok_or("there is no such call")?;
    call(Keys::new(options)).map_err(|error| {
        let error = match error.io_error().map(io::Error::kind) {
            Some(io::ErrorKind::Unsupported) => Error::new(
                error.kind(),
                format!("{error}; there are no paths here, so give a Blob"),
            ),
            _ => error,
        };
        let error = error.spelled(keys::as_key);
        let details = error.details();
        let failure = serde_json::json!({
            "message": error.to_string(),
            "kind": format!("{:?}", details.kind).to_lowercase(),
            "value": details.value,
            "limit": details.limit,
            "remedy": details.remedy,
        });
        js_sys::JSON::parse(&failure.to_string()).unwrap_or_else(|thrown| thrown)
    })
}
