//! Pages as a PDF, written by krilla. It carries the glyphs it uses, and its text can be copied out.

use krilla::color::rgb;
use krilla::geom::{self, PathBuilder};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::page::{BLACK, Colour, GREY, Mark, Point, RULE_WIDTH, cells};
use super::{Line, Shaper};
use crate::Result;
use crate::base::error::invalid;

impl super::Document<'_> {
    pub fn pdf(&self) -> Result<Vec<u8>> {
        self.check_glyphs()?;
        let Self { pages, size: (width, height), title, shaper, .. } = self;
        let plain =
            SerializeSettings { xmp_metadata: false, enable_tagging: false, ..<_>::default() };
        let mut document = Document::new_with(plain);
        document.set_metadata(Metadata::new().title(title.into()).creator("gridlex".into()));
        let fonts: Vec<_> =
            shaper.fonts().map(|font| font.for_pdf().expect("it was checked")).collect();
        let settings = PageSettings::from_wh(*width, *height).expect("paper has an area");
        for marks in pages {
            let mut page = document.start_page_with(settings.clone());
            let mut surface = page.surface();
            marks.iter().for_each(|mark| draw(&mut surface, mark, shaper, &fonts));
        }
        document.finish().map_err(|error| {
            invalid!("the font cannot go into a PDF: {error}").with_remedy("give another ⟨font⟩")
        })
    }
}

fn draw(surface: &mut Surface, mark: &Mark, shaper: &Shaper, fonts: &[Font]) {
    match *mark {
        Mark::Text { at: (x, y), size, colour, align, ref text } => {
            let line = shaper.shape(text);
            write(surface, &line, (x - size * align.before(line.width), y), size, colour, fonts);
        }
        Mark::Letters { at, size, pitch, ref letters } => {
            let mut line = Line::default();
            for (col, letter) in cells(letters) {
                let letter = shaper.shape(letter);
                line.place(&letter, col * pitch / size - letter.width / 2.0);
            }
            write(surface, &line, at, size, BLACK, fonts);
        }
        Mark::Outline { ref points, width, colour } => shape(surface, points, Some(width), colour),
        Mark::Area { ref points, colour } => shape(surface, points, None, colour),
        Mark::Rule { from, to } => shape(surface, &[from, to], Some(RULE_WIDTH), GREY),
        Mark::Box { at, side } => {
            shape(surface, &Mark::corners(at, (side, side)), Some(RULE_WIDTH), GREY)
        }
    }
}

/// A `line` whose baseline starts `at`.
fn write(surface: &mut Surface, line: &Line, at: Point, size: f32, colour: Colour, fonts: &[Font]) {
    let mut start = geom::Point::from_xy(at.0, at.1);
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
    for run in line.glyphs.chunk_by(|a, b| a.font == b.font) {
        let glyphs = Vec::from_iter(run.iter().map(|glyph| {
            let (id, (right, up)) = (GlyphId::new(glyph.id), glyph.offset);
            KrillaGlyph::new(id, glyph.advance, right, up, 0.0, glyph.bytes.clone(), None)
        }));
        surface.draw_glyphs(start, &glyphs, fonts[run[0].font].clone(), &line.text, size, false);
        start.x += size * run.iter().map(|glyph| glyph.advance).sum::<f32>();
    }
}

/// A closed line of this `width` through `points`, or with none what it encloses.
fn shape(surface: &mut Surface, points: &[Point], width: Option<f32>, colour: Colour) {
    let mut path = PathBuilder::new();
    for (index, &(x, y)) in points.iter().enumerate() {
        let step = if index == 0 { PathBuilder::move_to } else { PathBuilder::line_to };
        step(&mut path, rounded(x), rounded(y));
    }
    path.close();
    surface.set_fill(width.is_none().then(|| Fill { paint: paint(colour), ..Fill::default() }));
    surface.set_stroke(width.map(|width| Stroke {
        paint: paint(colour),
        width,
        ..Stroke::default()
    }));
    path.finish().inspect(|path| surface.draw_path(path));
}

fn paint([red, green, blue]: Colour) -> Paint {
    rgb::Color::new(red, green, blue).into()
}

/// To a hundredth, as more digits only lengthen the file.
fn rounded(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}
