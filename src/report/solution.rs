//! A solved board as text.

use super::layout::{board_lines, wrap};
use crate::base::text::{counted, grouped};
use crate::{Board, Solution};

/// The board, its words by length, and the score.
pub(crate) fn text(board: &Board, solution: &Solution, width: usize) -> String {
    let mut text: String = board_lines(board).iter().map(|line| format!("  {line}\n")).collect();
    for words in solution.words.chunk_by(|a, b| a.length() == b.length()) {
        let (length, points) =
            (counted(words[0].length(), "letter"), counted(words[0].points, "point"));
        text += &format!("\n{length}: {}, {points} each\n", counted(words.len(), "word"));
        text += &wrap(words.iter().map(|found| found.word.as_str()), width);
    }
    text + &format!(
        "\nScore: {} ({})\n",
        grouped(solution.score),
        counted(solution.words.len(), "word")
    )
}
