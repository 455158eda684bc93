//! Shapes and text as the pixels of a PNG, drawn by tiny-skia.

use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::prelude::{LocationRef, Size};
use skrifa::{GlyphId, MetadataProvider};
use tiny_skia::{
    Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Shader, Stroke, Transform,
};

use super::{Line, Shaper};

/// A picture that is measured in its maker's units, from the top left.
pub(crate) struct Canvas {
    pixels: Pixmap,
    to_pixels: Transform,
}

impl Canvas {
    /// A white one, with `scale` pixels to a unit. There is none if it would be empty or vast.
    pub fn new((width, height): (f32, f32), scale: f32) -> Option<Self> {
        let mut pixels = Pixmap::new((width * scale) as u32, (height * scale) as u32)?;
        pixels.fill(Color::WHITE);
        Some(Self { pixels, to_pixels: Transform::from_scale(scale, scale) })
    }

    pub fn fill(&mut self, path: &Path, colour: Color) {
        self.pixels.fill_path(path, &paint(colour), FillRule::Winding, self.to_pixels, None);
    }

    pub fn stroke(&mut self, path: &Path, width: f32, colour: Color) {
        let stroke = Stroke { width, line_join: LineJoin::Round, ..Stroke::default() };
        self.pixels.stroke_path(path, &paint(colour), &stroke, self.to_pixels, None);
    }

    /// Draws a `line` of `shaper`'s. `place` takes ems, from the start of its baseline, to units.
    pub fn text(&mut self, shaper: &Shaper, line: &Line, place: Transform, colour: Color) {
        let mut x = 0.0;
        for glyph in &line.glyphs {
            let (face, mut pen) = (shaper.font(glyph.font).face(), Pen::default());
            let em = 1.0 / shaper.font(glyph.font).units_per_em();
            let place = place.pre_translate(x + glyph.offset.0, -glyph.offset.1).pre_scale(em, -em);
            let unhinted = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
            let outline = face.outline_glyphs().get(GlyphId::new(glyph.id));
            if outline.is_some_and(|outline| outline.draw(unhinted, &mut pen).is_ok())
                && let Some(path) = pen.0.finish().and_then(|path| path.transform(place))
            {
                self.fill(&path, colour);
            }
            x += glyph.advance;
        }
    }

    pub fn png(&self) -> Vec<u8> {
        self.pixels.encode_png().expect("writing to memory cannot fail")
    }
}

fn paint(colour: Color) -> Paint<'static> {
    Paint { shader: Shader::SolidColor(colour), ..Paint::default() }
}

#[derive(Default)]
struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
