//! Pages as SVG, alone or inside HTML.

use super::page::{Colour, Mark, Page, Paper};
use crate::report::markup::escape_xml;

/// One image, with the pages one below another.
pub(super) fn image(pages: &[Page], paper: Paper) -> String {
    let (width, page_height) = paper.size();
    let height = page_height * pages.len() as f32;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="'DejaVu Sans', Verdana, sans-serif">
<rect width="100%" height="100%" fill="white"/>
"#
    );
    for (index, page) in pages.iter().enumerate() {
        svg += &format!("<g transform=\"translate(0 {})\">\n", page_height * index as f32);
        svg.extend(page.iter().map(|mark| element(mark) + "\n"));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

/// A document that a browser prints with a page to a sheet.
pub(super) fn html(pages: &[Page], paper: Paper, title: &str) -> String {
    let ((width, height), title) = (paper.size(), escape_xml(title));
    let images: String = pages.chunks(1).map(|page| image(page, paper)).collect();
    format!(
        r#"<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<style>
@page {{ size: {width}pt {height}pt; margin: 0 }}
body {{ margin: 0 }}
svg {{ display: block; margin: auto; max-width: 100%; height: auto }}
svg + svg {{ break-before: page }}
@media print {{ svg {{ max-height: 99vh }} }}
</style>
{images}"#
    )
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Text { at: (x, y), size, colour, text } => {
            let (colour, text) = (hex(*colour), escape_xml(text));
            format!(
                r#"<text x="{x:.2}" y="{y:.2}" font-size="{size:.2}" fill="{colour}">{text}</text>"#
            )
        }
        Mark::Letters { at: (x, y), size, pitch, letters } => {
            let cells = letters.chars().enumerate().filter(|&(_, letter)| letter != '.');
            let cells: String = cells
                .map(|(col, letter)| {
                    format!(r#"<text x="{:.2}">{letter}</text>"#, x + pitch * col as f32)
                })
                .collect();
            format!(
                r#"<g transform="translate(0 {y:.2})" font-size="{size:.2}" text-anchor="middle">{cells}</g>"#
            )
        }
        Mark::Outline { points, width, colour } => {
            let points: Vec<_> = points.iter().map(|(x, y)| format!("{x:.2},{y:.2}")).collect();
            let (points, colour) = (points.join(" "), hex(*colour));
            format!(
                r#"<polygon points="{points}" fill="none" stroke="{colour}" stroke-width="{width:.2}"/>"#
            )
        }
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
