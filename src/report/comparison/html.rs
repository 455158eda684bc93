//! Pieces of HTML that the page and its tables share.

use maud::{Markup, html};
use plotters::style::RGBColor;

use super::dataset::Dataset;
use crate::base::text::counted;
use crate::report::drawing::Drawn;

/// A dataset's label, after a square of its colour.
pub(super) fn name(dataset: &Dataset) -> Markup {
    swatched(dataset.colour, &dataset.label)
}

pub(super) fn swatched(RGBColor(red, green, blue): RGBColor, label: &str) -> Markup {
    html! { span.swatch style=(format!("background:#{red:02x}{green:02x}{blue:02x}")) {} (label) }
}

pub(super) fn plain(text: impl AsRef<str>) -> Markup {
    html! { (text.as_ref()) }
}

pub(super) fn note(text: &str) -> Markup {
    html! { p.note { (text) } }
}

pub(super) fn section(title: &str, text: &str, body: Markup) -> Markup {
    html! { section { h2 { (title) } (note(text)) (body) } "\n" }
}

/// `text` that wraps at its spaces alone, and not at the hyphen of `--seed` or `1e-5`.
pub(super) fn whole_words(text: &str) -> Markup {
    html! {
        @for (place, word) in text.split(' ').enumerate() {
            @if place > 0 { " " }
            @if word.contains('-') { span { (word) } } @else { (word) }
        }
    }
}

/// A cell that gives a figure, and under it the figure's range.
pub(super) fn with_range(figure: &str, range: &str) -> Markup {
    html! { (figure) small { (whole_words(range)) } }
}

/// A row's heading, and its cells, of which some may have nothing to show.
pub(super) type Row = (Markup, Vec<Option<Markup>>);

/// A table, folded away if it is long.
pub(super) fn table(head: &[Markup], rows: &[Row]) -> Markup {
    const LONG: usize = 11;
    let table = html! {
        div.scroll { table {
            thead { tr { @for heading in head { th scope="col" { (heading) } } } }
            tbody { @for (heading, cells) in rows { tr {
                th scope="row" { (heading) }
                @for cell in cells { td { @if let Some(cell) = cell { (cell) } @else { "–" } } }
            } } }
        } }
    };
    if rows.len() < LONG {
        table
    } else {
        html! { details { summary { "Show " (counted(rows.len(), "row")) } (table) } }
    }
}

/// A board over a caption of two lines.
pub(super) fn figure(board: Drawn, points: u64, text: &str) -> Markup {
    html! { figure { (board.inline()) figcaption { b { (counted(points, "point")) } (text) } } }
}
