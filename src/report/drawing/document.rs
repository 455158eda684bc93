//! Pages of marks, written in any format that draws.

use tiny_skia::{Color, PathBuilder, Transform};

use super::page::{Align, BLACK, Colour, GREY, Mark, Page, Point, RULE_WIDTH, cells};
use super::{Canvas, Font, Shaper};
use crate::Result;
use crate::base::error::{invalid, limit};

/// Pixels to a point.
const SCALE: f32 = 2.0;
const MAX_PIXELS: f32 = 1e8;

pub(crate) struct Document<'a> {
    pub pages: Vec<Page>,
    /// Of each page.
    pub size: Point,
    pub title: String,
    pub font: Option<&'a Font>,
    pub shaper: &'a Shaper,
}

impl Document<'_> {
    /// Refuses a character that no font has, since it would print as a box.
    pub fn check_glyphs(&self) -> Result<()> {
        match self.pages.iter().flatten().find_map(|mark| mark.missing(self.shaper)) {
            Some(c) => Err(invalid!("the font has no {c:?} (U+{:04X})", u32::from(c))
                .with_value(c)
                .with_remedy("give one that has it with ⟨font FILE⟩")),
            None => Ok(()),
        }
    }

    /// One image, with the pages one below another.
    pub fn png(&self) -> Result<Vec<u8>> {
        self.check_glyphs()?;
        let (width, height) = (self.size.0, self.size.1 * self.pages.len() as f32);
        let pixels = width * height * SCALE * SCALE;
        let canvas = (pixels <= MAX_PIXELS).then(|| Canvas::new((width, height), SCALE)).flatten();
        let too_many = || {
            limit!(pixels, MAX_PIXELS as u64, "over the limit of 100 million pixels")
                .with_remedy("save a .pdf")
        };
        let mut canvas = canvas.ok_or_else(too_many)?;
        for (number, page) in self.pages.iter().enumerate() {
            let top = self.size.1 * number as f32;
            page.iter().for_each(|mark| self.paint(&mut canvas, mark, top));
        }
        Ok(canvas.png())
    }

    fn paint(&self, canvas: &mut Canvas, mark: &Mark, top: f32) {
        let colour = |[red, green, blue]: Colour| Color::from_rgba8(red, green, blue, 255);
        let mut write = |text: &str, (x, y): Point, size: f32, its: Colour, align: Align| {
            let line = self.shaper.shape(text);
            let place = Transform::from_row(
                size,
                0.0,
                0.0,
                size,
                x - size * align.before(line.width),
                top + y,
            );
            canvas.text(self.shaper, &line, place, colour(its));
        };
        let (points, width, its) = match *mark {
            Mark::Text { at, size, colour, align, ref text } => {
                return write(text, at, size, colour, align);
            }
            Mark::Letters { at: (x, y), size, pitch, ref letters } => {
                return cells(letters).for_each(|(col, it)| {
                    write(it, (x + pitch * col, y), size, BLACK, Align::Centre)
                });
            }
            Mark::Outline { ref points, width, colour } => (points.clone(), Some(width), colour),
            Mark::Area { ref points, colour } => (points.clone(), None, colour),
            Mark::Rule { from, to } => (vec![from, to], Some(RULE_WIDTH), GREY),
            Mark::Box { at, side } => (Mark::corners(at, (side, side)), Some(RULE_WIDTH), GREY),
        };
        let mut path = PathBuilder::new();
        for (x, y) in points {
            let step = if path.is_empty() { PathBuilder::move_to } else { PathBuilder::line_to };
            step(&mut path, x, top + y);
        }
        path.close();
        match (path.finish(), width) {
            (Some(path), Some(width)) => canvas.stroke(&path, width, colour(its)),
            (Some(path), None) => canvas.fill(&path, colour(its)),
            (None, _) => {}
        }
    }
}
