//! Explaining what does not fit.

use super::Word;
use super::canvas::Canvas;
use super::layout::{Layout, Misfit};
use crate::base::error::{invalid, limit};
use crate::base::text::{counted, excerpt};
use crate::{Dictionary, Error, Result, Size};

/// Lays `words` out at `size`, or else at a snug one. The scanner watches for `watched`.
pub(super) fn lay_out<'a>(
    layout: &Layout<'a>,
    size: Option<Size>,
    words: &[Word],
    watched: &Dictionary,
) -> Result<Canvas<'a>> {
    let Some(size) = size else {
        let snug = layout.snug(None).ok_or_else(|| {
            limit!(1001, 1000, "the words need more than the limit of 1,000x1,000 for any grid")
                .with_remedy("hide fewer words")
        })?;
        return snug.map_err(|word| stray(watched.word(word)));
    };
    let left_over = match layout.lay_out(layout.shape.mask(size)) {
        Ok(canvas) => return Ok(canvas),
        Err(Misfit::Stray(word)) => return Err(stray(watched.word(word))),
        Err(Misfit::Words(left_over)) => names(words, left_over),
        Err(Misfit::Message(free)) => {
            let (letters, free) = (counted(layout.message.len(), "letter"), counted(free, "cell"));
            format!("the message, which has {letters} where the words leave {free}")
        }
    };
    Err(match layout.snug(Some(size)) {
        Some(Ok(enough)) => invalid!("{size} has no room for {left_over}")
            .with_remedy(format_args!("size {} would do", enough.mask.size)),
        Some(Err(word)) => stray(watched.word(word)),
        None => limit!(
            1001,
            1000,
            "{size} has no room for {left_over}, nor has any size up to 1,000x1,000"
        )
        .with_remedy("hide fewer words"),
    })
}

fn names(words: &[Word], mut numbers: Vec<usize>) -> String {
    const NAMED: usize = 20;
    numbers.sort_unstable();
    let named = numbers.iter().take(NAMED).map(|&word| excerpt(words[word].text()));
    let names = named.collect::<Vec<_>>().join(", ");
    match numbers.len().saturating_sub(NAMED) {
        0 => names,
        others => format!("{names} and {}", counted(others, "other")),
    }
}

fn stray(word: &str) -> Error {
    invalid!("the message would spell {} where the key does not have it", excerpt(word))
        .with_remedy("reword or shorten the message")
}
