//! HTML that stands inside another's page, such as a notebook, and so brings no style sheet.

use maud::{Markup, html};

use super::drawing::Drawn;

/// A board over its `caption`. Several stand side by side.
pub(super) fn board(drawn: Drawn, caption: &str) -> Markup {
    html! {
        figure style="display:inline-block;margin:.5em 1.5em .5em 0;text-align:center" {
            (drawn.inline())
            figcaption style="white-space:nowrap" { (caption) }
        }
    }
}
