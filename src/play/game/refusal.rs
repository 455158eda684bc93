//! Why a guess scores nothing.

/// Why a guess was refused. Each displays as a phrase to show the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It has fewer letters than this, the minimum.
    #[error("too short, words need {0} letters or more")]
    TooShort(usize),
    /// It has more letters than this, the maximum.
    #[error("too long, words have {0} letters at most")]
    TooLong(usize),
    /// It has scored before.
    #[error("already found")]
    AlreadyFound,
    /// The dictionary does not have it.
    #[error("not in the word list")]
    NotInList,
    /// It is a word, but no path spells it.
    #[error("not on the board")]
    NotOnBoard,
    /// It came after the end.
    #[error("the game is over")]
    GameOver,
}
