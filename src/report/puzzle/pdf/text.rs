//! Writing shaped text into a page.

use pdf_writer::{Content, Name, Str, TextStr};

use super::rounded;
use super::subset::Subset;
use crate::report::puzzle::page::Point;
use crate::report::puzzle::shaper::Cluster;

/// A cluster, and where its line starts.
pub(super) struct Placed<'a> {
    pub cluster: &'a Cluster,
    pub origin: Point,
}

/// A glyph by its code in a subset, in points from the foot of the page.
struct Coded {
    font: usize,
    code: u16,
    x: f32,
    y: f32,
}

/// Where a cluster's glyphs would not be copied out as its text, the text is written beside them.
pub(super) fn write_text(content: &mut Content, line: &[Placed], size: f32, fonts: &mut [Subset]) {
    content.begin_text();
    let mut waiting = Vec::new();
    for &Placed { cluster, origin: (x, y) } in line {
        let font = cluster.font;
        let is_faithful = fonts[font].learn(cluster);
        if !is_faithful {
            flush(content, &mut waiting, size, fonts);
            let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(&cluster.text));
        }
        waiting.extend(cluster.glyphs.iter().map(|glyph| {
            let code = fonts[font].code(glyph.id);
            Coded { font, code, x: x + glyph.x * size, y: y + glyph.y * size }
        }));
        if !is_faithful {
            flush(content, &mut waiting, size, fonts);
            content.end_marked_content();
        }
    }
    flush(content, &mut waiting, size, fonts);
    content.end_text();
}

/// Writes and removes the `glyphs`, with one operator for those that share a font and a baseline.
fn flush(content: &mut Content, glyphs: &mut Vec<Coded>, size: f32, fonts: &[Subset]) {
    for run in glyphs.chunk_by(|a, b| (a.font, a.y) == (b.font, b.y)) {
        let (font, left) = (&fonts[run[0].font], run[0].x);
        content.set_font(font.name(), size);
        content.set_text_matrix([1.0, 0.0, 0.0, 1.0, rounded(left), rounded(run[0].y)]);
        let mut operator = content.show_positioned();
        // The pen moves in thousandths of an em.
        let (mut items, mut codes, mut pen) = (operator.items(), Vec::new(), 0.0);
        for glyph in run {
            let gap = ((glyph.x - left) / size * 1000.0 - pen).round();
            if gap != 0.0 {
                items.show(Str(&codes)).adjust(-gap);
                codes.clear();
            }
            codes.extend(glyph.code.to_be_bytes());
            pen += gap + font.advance(glyph.code);
        }
        items.show(Str(&codes));
    }
    glyphs.clear();
}
