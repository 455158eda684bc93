//! HTML that stands inside another's page, such as a notebook, and so brings no style sheet.

use maud::{Markup, html};

use crate::Board;

/// A board as a grid over its `caption`. Several stand side by side.
pub(super) fn board(board: &Board, caption: &str) -> Markup {
    const CELL: &str =
        "border:1px solid #9aa5b1;padding:.2em .5em;text-align:center;font-weight:bold";
    html! {
        table style="display:inline-table;border-collapse:collapse;margin:.5em 1.5em .5em 0" {
            caption style="caption-side:bottom;white-space:nowrap" { (caption) }
            @for row in board.tiles().chunks(board.size().cols()) {
                tr style="background:none" { @for tile in row { td style=(CELL) { (tile.face()) } } }
            }
        }
    }
}
