//! Pages as a PDF that carries its font.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{Path, PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, TextDirection};

use super::font;
use super::page::{self, BLACK, Colour, Mark, Page, Paper};
use crate::Result;
use crate::base::error::invalid;

pub(super) fn document(pages: &[Page], paper: Paper, title: &str) -> Result<Vec<u8>> {
    let font = Font::new(font::bytes().into(), 0).expect("the font is sound");
    let (width, height) = paper.size();
    let settings = PageSettings::from_wh(width, height).expect("paper has an area");
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("gridlex".into()));
    for marks in pages {
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        marks.iter().try_for_each(|mark| draw(&mut surface, &font, mark))?;
    }
    document.finish().map_err(|error| invalid!("cannot make the PDF: {error:?}"))
}

fn draw(surface: &mut Surface, font: &Font, mark: &Mark) -> Result<()> {
    let fill = |colour| Some(Fill { paint: paint(colour), ..Fill::default() });
    surface.set_fill(None);
    surface.set_stroke(None);
    match *mark {
        Mark::Text { at: (x, y), size, colour, ref text } => {
            text.chars().try_for_each(|c| glyph(c).map(drop))?;
            surface.set_fill(fill(colour));
            let start = Point::from_xy(x, y);
            surface.draw_text(start, font.clone(), size, text, false, TextDirection::Auto);
        }
        Mark::Letters { at: (x, y), size, pitch, ref letters } => {
            let letters = letters.replace('.', " ");
            let centred = |(at, letter): (usize, char)| {
                let ((id, width), text) = (glyph(letter)?, at..at + letter.len_utf8());
                Ok(KrillaGlyph::new(id, pitch / size, -width / 2.0, 0.0, 0.0, text, None))
            };
            let glyphs: Vec<_> = letters.char_indices().map(centred).collect::<Result<_>>()?;
            surface.set_fill(fill(BLACK));
            surface.draw_glyphs(Point::from_xy(x, y), &glyphs, font.clone(), &letters, size, false);
        }
        Mark::Outline { ref points, width, colour } => {
            surface.set_stroke(Some(Stroke { paint: paint(colour), width, ..Stroke::default() }));
            closed_path(points).iter().for_each(|path| surface.draw_path(path));
        }
    }
    Ok(())
}

/// A glyph and its width. A page of empty boxes would be worse than none.
fn glyph(c: char) -> Result<(GlyphId, f32)> {
    let (id, width) = font::glyph(c).ok_or_else(|| {
        invalid!("the PDF's font has no {c:?}")
            .with_remedy("save as .html, and print that from a browser")
    })?;
    Ok((GlyphId::new(id.into()), width))
}

fn closed_path(points: &[page::Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    path.close();
    path.finish()
}

fn paint([red, green, blue]: Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}
