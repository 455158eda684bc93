//! Pages as SVG, alone or inside HTML.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, Render, html};

use super::page::{Align, Colour, GREY, Mark, Page, Point, RULE_WIDTH, cells};
use super::{Document, Drawn, Font, Shaper};
use crate::Result;
use crate::play::wordsearch::is_right_to_left;

impl Document<'_> {
    /// One image, with the pages one below another.
    pub fn svg(&self) -> Result<String> {
        self.font.map_or(Ok(()), |_| self.check_glyphs())?;
        let css = html! { style { (font_face(self.font)) } };
        Ok(svg(&self.pages, self.size, &family(self.font), &css).into_string() + "\n")
    }

    /// A document that a browser prints with a page to a sheet.
    pub fn html(&self) -> Result<String> {
        self.font.map_or(Ok(()), |_| self.check_glyphs())?;
        let (&Self { ref pages, size, ref title, font, .. }, family) = (self, family(self.font));
        let (width, height) = size;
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
            style { (PreEscaped(css)) (font_face(font)) }
            @for page in pages.chunks(1) { "\n" (svg(page, size, &family, &html! {})) }
        };
        Ok(document.into_string() + "\n")
    }
}

impl Drawn<'_> {
    /// As an element of a page.
    pub fn inline(&self) -> Markup {
        const CELL: f32 = 32.0;
        let ((width, height), marks) =
            (self.size(CELL), self.marks(((0.0, 0.0), CELL), (&[], 0), &Shaper::new(None)));
        html! {
            svg.board role="img" aria-label=(self.board) width=(width) height=(height)
                viewBox={ "0 0 " (width) " " (height) } font-family=(family(None)) {
                @for mark in &marks { (element(mark)) }
            }
        }
    }
}

/// CSS that embeds the user's font, and turns ligatures off as the shaper does.
fn font_face(font: Option<&Font>) -> PreEscaped<String> {
    let face = font.iter().map(|font| {
        let data = BASE64_STANDARD.encode(font.bytes());
        format!("@font-face {{ font-family: embedded; src: url(data:font/sfnt;base64,{data}) }}\n")
    });
    PreEscaped(face.collect::<String>() + "text { font-variant-ligatures: no-common-ligatures }")
}

/// The user's font is named too, for a viewer that ignores embedded fonts but has it installed.
fn family(font: Option<&Font>) -> String {
    let own = font.map(|font| format!("embedded, '{}', ", font.family()));
    own.unwrap_or_default() + "'DejaVu Sans', Verdana, sans-serif"
}

fn svg(pages: &[Page], (width, page_height): Point, family: &str, css: &Markup) -> Markup {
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
        Mark::Area { ref points, colour } => html! {
            polygon points={ @for &(x, y) in points { (Length(x)) "," (Length(y)) " " } } fill=(hex(colour)) {}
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
