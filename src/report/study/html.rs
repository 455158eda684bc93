//! Pieces of HTML. What they take as `text` is escaped here, and what they take as `html` is not.

use plotters::style::RGBColor;

use super::subject::Subject;
use crate::Board;
use crate::report::markup::escape_xml;

/// A subject's label, after a square of its colour.
pub(super) fn name(subject: &Subject) -> String {
    let RGBColor(red, green, blue) = subject.colour;
    let label = escape_xml(&subject.label);
    format!(
        r#"<span class="swatch" style="background:#{red:02x}{green:02x}{blue:02x}"></span>{label}"#
    )
}

pub(super) fn note(text: &str) -> String {
    format!("<p class=\"note\">{}</p>\n", escape_xml(text))
}

pub(super) fn section(title: &str, text: &str, html: &str) -> String {
    format!("<section>\n<h2>{}</h2>\n{}{html}</section>\n", escape_xml(title), note(text))
}

/// `text` that wraps at its spaces alone, and not at the hyphen of `--seed` or `1e-5`.
pub(super) fn whole_words(text: &str) -> String {
    let words = text.split(' ').map(escape_xml);
    let kept =
        |word: String| if word.contains('-') { format!("<span>{word}</span>") } else { word };
    words.map(kept).collect::<Vec<_>>().join(" ")
}

/// A cell that gives a figure, and under it the figure's range.
pub(super) fn with_range(figure: &str, range: &str) -> String {
    format!("{}<small>{}</small>", escape_xml(figure), whole_words(range))
}

/// A table of HTML cells, whose first row and first column are headings.
pub(super) fn table(head: &[String], rows: &[Vec<String>]) -> String {
    let head: String = head.iter().map(|html| format!("<th scope=\"col\">{html}</th>")).collect();
    let row = |row: &Vec<String>| {
        let cells: String = row[1..].iter().map(|html| format!("<td>{html}</td>")).collect();
        format!("<tr><th scope=\"row\">{}</th>{cells}</tr>\n", row[0])
    };
    let rows: String = rows.iter().map(row).collect();
    format!(
        "<div class=\"scroll\"><table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table></div>\n"
    )
}

/// A board drawn as a grid, over a caption of two lines.
pub(super) fn figure(board: &Board, headline: &str, text: &str) -> String {
    let face = |tile: &crate::Tile| format!("<span>{}</span>", escape_xml(&tile.face()));
    format!(
        "<figure><div class=\"board\" role=\"img\" aria-label=\"{}\" \
         style=\"grid-template-columns:repeat({},1fr)\">{}</div>\
         <figcaption><b>{}</b>{}</figcaption></figure>\n",
        escape_xml(&board.to_string()),
        board.size().cols(),
        board.tiles().iter().map(face).collect::<String>(),
        escape_xml(headline),
        escape_xml(text),
    )
}
