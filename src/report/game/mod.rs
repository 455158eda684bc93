//! The game as its player sees it: the commands, the wording, and the layout of the screen.
//!
//! A [`Session`] answers what the player types. A [`Transcript`] shows it as plain lines, and a
//! [`Screen`] as frames for a terminal. The caller reads and prints.
//!
//! ```
//! use gridlex::game::Options;
//! use gridlex::report::game::{Session, Transcript};
//!
//! let mut options = Options::default();
//! options.board = Some("te/ax".into());
//! let mut transcript = Transcript::new(Session::new(&options)?, false);
//! print!("{}", transcript.opening());
//! assert!(transcript.answer("tea", 80)?.unwrap().starts_with("tea: 1 point"));
//! assert!(transcript.close(80).unwrap().contains("gridlex play --board te/ax"));
//! # Ok::<(), gridlex::Error>(())
//! ```

mod command;
mod frame;
mod json;
mod replay;
mod screen;
mod session;
mod transcript;
mod wording;

pub use frame::Frame;
pub use json::to_json;
pub use screen::Screen;
pub use session::Session;
pub use transcript::Transcript;
