//! Pages as SVG, alone or inside HTML.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use super::Style;
use super::page::{Align, Colour, GREY, Mark, Page, RULE_WIDTH, cells};
use crate::play::wordsearch::is_right_to_left;

/// One image, with the pages one below another.
pub(super) fn image(pages: &[Page], style: &Style) -> String {
    let css = html! { style { (font_face(style)) } };
    svg(pages, style, &family(style), &css).into_string() + "\n"
}

/// A document that a browser prints with a page to a sheet.
pub(super) fn html(pages: &[Page], style: &Style, title: &str) -> String {
    let ((width, height), family) = (style.paper.size(), family(style));
    let css = format!(
        "@page {{ size: {width}pt {height}pt; margin: 0 }}
body {{ margin: 0 }}
svg {{ display: block; margin: auto; max-width: 100%; height: auto }}
svg + svg {{ break-before: page }}
@media print {{ svg {{ max-height: 99vh }} }}\n"
    );
    let document = html! {
        (DOCTYPE)
        meta charset="utf-8";
        meta name="viewport" content="width=device-width";
        title { (title) }
        style { (PreEscaped(css)) (font_face(style)) }
        @for page in pages.chunks(1) { "\n" (svg(page, style, &family, &html! {})) }
    };
    document.into_string() + "\n"
}

/// CSS that embeds the user's font, and turns ligatures off as the shaper does.
fn font_face(style: &Style) -> PreEscaped<String> {
    let face = style.font.iter().map(|font| {
        let data = BASE64_STANDARD.encode(font.bytes());
        format!("@font-face {{ font-family: embedded; src: url(data:font/sfnt;base64,{data}) }}\n")
    });
    PreEscaped(face.collect::<String>() + "text { font-variant-ligatures: no-common-ligatures }")
}

/// The user's font is named too, for a viewer that ignores embedded fonts but has it installed.
fn family(style: &Style) -> String {
    let own = style.font.as_ref().map(|font| format!("embedded, '{}', ", font.family()));
    own.unwrap_or_default() + "'DejaVu Sans', Verdana, sans-serif"
}

fn svg(pages: &[Page], style: &Style, family: &str, css: &Markup) -> Markup {
    let (width, page_height) = style.paper.size();
    let height = page_height * pages.len() as f32;
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width={ (width) "pt" } height={ (height) "pt" }
            viewBox={ "0 0 " (width) " " (height) } font-family=(family) {
            (css)
            rect width="100%" height="100%" fill="white" {}
            @for (index, page) in pages.iter().enumerate() {
                g transform={ "translate(0 " (Length(page_height * index as f32)) ")" } {
                    @for mark in page { "\n" (element(mark)) }
                }
            }
        }
    }
}

fn element(mark: &Mark) -> Markup {
    match *mark {
        Mark::Text { at: (x, y), size, colour, align, ref text } => {
            let is_mirrored = is_right_to_left(text);
            let anchor = match align {
                Align::Centre => Some("middle"),
                _ => (is_mirrored != (align == Align::Right)).then_some("end"),
            };
            html! {
                text x=(Length(x)) y=(Length(y)) font-size=(Length(size)) fill=(hex(colour))
                    text-anchor=[anchor] direction=[is_mirrored.then_some("rtl")] { (text) }
            }
        }
        Mark::Letters { at: (x, y), size, pitch, ref letters } => html! {
            g transform={ "translate(0 " (Length(y)) ")" } font-size=(Length(size)) text-anchor="middle" {
                @for (col, letter) in cells(letters) { text x=(Length(x + pitch * col)) { (letter) } }
            }
        },
        Mark::Outline { ref points, width, colour } => html! {
            polygon points={ @for &(x, y) in points { (Length(x)) "," (Length(y)) " " } }
                fill="none" stroke=(hex(colour)) stroke-width=(Length(width)) {}
        },
        Mark::Rule { from, to } => html! {
            line x1=(Length(from.0)) y1=(Length(from.1)) x2=(Length(to.0)) y2=(Length(to.1))
                stroke=(hex(GREY)) stroke-width=(RULE_WIDTH) {}
        },
        Mark::Box { at: (x, y), side } => html! {
            rect x=(Length(x)) y=(Length(y)) width=(Length(side)) height=(Length(side))
                fill="none" stroke=(hex(GREY)) stroke-width=(RULE_WIDTH) {}
        },
    }
}

/// Points, to a hundredth.
struct Length(f32);

impl Render for Length {
    fn render_to(&self, buffer: &mut String) {
        write!(buffer, "{:.2}", self.0).expect("a string can be written");
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
