//! Charts as pixels: a back end for plotters that draws what its SVG would show.

use std::io;

use plotters::prelude::IntoDrawingArea;
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord as At, BackendStyle as Style, BackendTextStyle, DrawingBackend,
    DrawingErrorKind, FontStyle,
};
use tiny_skia::{Color, Path, PathBuilder, Transform};

use super::axis::{LOWER, RAISE};
use super::plot::{LINE, PIXEL};
use super::sheet::Sheet;
use crate::Result;
use crate::base::error::invalid;
use crate::report::drawing::{Canvas, Font, Shaper};

/// Pixels to each of the SVG's, for sharp screens.
const SCALE: f32 = 2.0;
/// The size of an exponent, in ems.
const EXPONENT: f32 = 0.78;
/// The height of an x, in ems.
const X_HEIGHT: f32 = 0.55;

pub(super) fn draw(sheet: &Sheet) -> Result<Vec<u8>> {
    let (width, height) = sheet.size();
    let size = ((width * PIXEL) as u32, (height * PIXEL) as u32);
    let canvas = Canvas::new((size.0 as f32, size.1 as f32), SCALE / PIXEL as f32)
        .ok_or_else(|| invalid!("there are too many results for one picture"))?;
    // The condensed faces are about as wide as the Helvetica that the SVG names.
    let [plain, bold] = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
        .map(|bytes| Shaper::new(Some(&Font::built_in(bytes))));
    let mut picture = Picture { canvas, size, plain, bold };
    sheet.draw(&(&mut picture).into_drawing_area()).expect("drawing in memory cannot fail");
    Ok(picture.canvas.png())
}

struct Picture {
    canvas: Canvas,
    size: (u32, u32),
    plain: Shaper,
    bold: Shaper,
}

type Drawn = std::result::Result<(), DrawingErrorKind<io::Error>>;

impl Picture {
    fn shape(&mut self, path: Option<Path>, style: &impl Style, is_filled: bool) -> Drawn {
        match (path, colour(style.color())) {
            (None, _) => {}
            (Some(path), colour) if is_filled => self.canvas.fill(&path, colour),
            (Some(path), colour) => self.canvas.stroke(&path, style.stroke_width() as f32, colour),
        }
        Ok(())
    }
}

impl DrawingBackend for &mut Picture {
    type ErrorType = io::Error;

    fn get_size(&self) -> (u32, u32) {
        self.size
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): At, colour: BackendColor) -> Drawn {
        self.draw_rect((x, y), (x + 1, y + 1), &colour, true)
    }

    fn draw_line<S: Style>(&mut self, from: At, to: At, style: &S) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_rect<S: Style>(&mut self, from: At, to: At, style: &S, is_filled: bool) -> Drawn {
        self.shape(path([from, (to.0, from.1), to, (from.0, to.1), from]), style, is_filled)
    }

    fn draw_path<S: Style, I: IntoIterator<Item = At>>(&mut self, points: I, style: &S) -> Drawn {
        self.shape(path(points), style, false)
    }

    fn fill_polygon<S: Style, I: IntoIterator<Item = At>>(&mut self, points: I, s: &S) -> Drawn {
        self.shape(path(points), s, true)
    }

    fn draw_circle<S: Style>(&mut self, at: At, radius: u32, style: &S, is_filled: bool) -> Drawn {
        let circle = PathBuilder::from_circle(at.0 as f32, at.1 as f32, radius as f32);
        self.shape(circle, style, is_filled)
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, (x, y): At) -> Drawn {
        let shaper =
            if matches!(style.style(), FontStyle::Bold) { &self.bold } else { &self.plain };
        let (base, power) = text.trim_end_matches(LOWER).split_once(RAISE).unwrap_or((text, ""));
        let (base, power) = (shaper.shape(base), shaper.shape(power));
        let width = base.width + EXPONENT * power.width;
        let left = match style.anchor().h_pos {
            HPos::Left => 0.0,
            HPos::Center => -width / 2.0,
            HPos::Right => -width,
        };
        let baseline = match style.anchor().v_pos {
            VPos::Top => 0.76,
            VPos::Center => X_HEIGHT / 2.0,
            VPos::Bottom => -X_HEIGHT / 2.0,
        };
        // Where a step to the right goes, once the text is turned.
        let (cos, sin) = style.transform().transform(1, 0);
        let [cos, sin] = [cos, sin].map(|it| (f64::from(it) * style.size() / LINE) as f32);
        let start = Transform::from_row(cos, sin, -sin, cos, x as f32, y as f32)
            .pre_translate(left, baseline);
        let raised = start.pre_translate(base.width, -EXPONENT / 2.0).pre_scale(EXPONENT, EXPONENT);
        self.canvas.text(shaper, &base, start, colour(style.color()));
        self.canvas.text(shaper, &power, raised, colour(style.color()));
        Ok(())
    }
}

fn path(points: impl IntoIterator<Item = At>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        let step = if path.is_empty() { PathBuilder::move_to } else { PathBuilder::line_to };
        step(&mut path, x as f32, y as f32);
    }
    path.finish()
}

fn colour(BackendColor { rgb: (red, green, blue), alpha }: BackendColor) -> Color {
    Color::from_rgba8(red, green, blue, (alpha * 255.0).round() as u8)
}
