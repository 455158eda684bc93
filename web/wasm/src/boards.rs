//! Word lists, and solving and generating boards.

use gridlex::batch::{BoardLines, GenerateOptions};
use gridlex::job::Progress;
use gridlex::report::{self, SolvedOptions};
use gridlex::{Options, Result};

use crate::Keys;
use crate::events::{Pace, show};

/// A larger board is solved, but not drawn.
const MOST_DRAWN: usize = 2500;

/// What `gridlex dict info --json` prints.
pub fn dictionary(keys: Keys) -> Result<Vec<u8>> {
    Ok(keys.with_words::<Options>()?.open_dictionary()?.info().to_json().into())
}

/// The size of a board, and its cells.
pub fn faces(keys: Keys) -> Result<Vec<u8>> {
    let (board, settings) = keys.with_words::<SolvedOptions>()?.solve.open()?;
    let (size, locale) = (board.size(), settings.options().locale);
    let faces =
        (size.cells() <= MOST_DRAWN).then(|| report::faces(&board, settings.rules(), locale));
    let json = serde_json::json!({ "rows": size.rows(), "cols": size.cols(), "faces": faces });
    Ok(json.to_string().into())
}

/// What `gridlex solve --json` prints.
pub fn solve(keys: Keys) -> Result<Vec<u8>> {
    let options: SolvedOptions = keys.with_words()?;
    let (board, settings) = options.solve.open()?;
    Ok(options.solved(board, &settings)?.to_json().into())
}

/// What `gridlex generate` prints.
pub fn generate(keys: Keys) -> Result<Vec<u8>> {
    let mut lines = BoardLines::new(&keys.with_words::<GenerateOptions>()?)?;
    let (mut text, pace) = (String::new(), Pace::new(100.0));
    while let Some(more) = lines.next().transpose()? {
        let no_room = |_| gridlex::Error::io("the boards", std::io::ErrorKind::OutOfMemory.into());
        text.try_reserve(more.len()).map_err(no_room)?;
        text += &more;
        pace.sometimes(|| show(&Progress::new(lines.tried(), "boards", Some(lines.share()))));
    }
    Ok(text.into())
}
