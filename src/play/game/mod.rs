//! The rules of the Boggle game. Nothing here reads or prints.
//!
//! ```
//! use gridlex::game::{Ending, Game, Refusal, Settings};
//! use gridlex::{Dictionary, Rules};
//!
//! let settings = Settings::new(Dictionary::from_words(["tea", "teas"])?, Rules::default());
//! let mut game = Game::new("te/sa".parse()?, &settings)?;
//!
//! assert_eq!(game.guess(" Tea").map(|word| word.points), Ok(1));
//! assert_eq!(game.guess("TEA"), Err(Refusal::AlreadyFound));
//! assert_eq!((game.score(), game.maximum()), (1, 2));
//!
//! game.give_up();
//! assert_eq!(game.ending(), Some(Ending::GaveUp));
//! assert_eq!(game.missed()[0].text, "teas");
//! # Ok::<(), gridlex::Error>(())
//! ```

mod dealer;
mod hint;
mod pick;
mod progress;
mod refusal;
mod settings;
mod state;
mod word;

pub use dealer::{Dealer, Options};
pub use hint::Hint;
#[cfg(feature = "report")]
pub(crate) use progress::Progress;
pub use refusal::Refusal;
pub use settings::Settings;
pub use state::{Ending, Game};
pub use word::Word;
