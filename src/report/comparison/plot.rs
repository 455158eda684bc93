//! One chart, drawn by plotters.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::series::DashedLineSeries;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::Axis;

/// Units to a pixel. Plotters rounds to whole units, which would make curves jagged at one.
pub(super) const PIXEL: i32 = 8;
/// Plotters measures a font by its line, which it takes to be this many ems.
pub(super) const LINE: f64 = 1.24;

pub(super) const INK: RGBColor = RGBColor(0x1f, 0x29, 0x33);
pub(super) const MUTED: RGBColor = RGBColor(0x55, 0x61, 0x6e);
const RULE: RGBColor = RGBColor(0x9a, 0xa5, 0xb1);
const GRID: RGBColor = RGBColor(0xe8, 0xeb, 0xef);

/// SVG or pixels.
pub(super) trait Backend: DrawingBackend<ErrorType = std::io::Error> {}
impl<B: DrawingBackend<ErrorType = std::io::Error>> Backend for B {}

pub(super) type Area<B> = DrawingArea<B, Shift>;
pub(super) type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;
pub(super) type Point = (f64, f64);

pub(super) enum Mark {
    /// What was measured.
    Line(Vec<Point>),
    /// What was estimated or extrapolated.
    Dashes(Vec<Point>),
    /// A fine line, around a shade.
    Outline(Vec<Point>),
    Dots(Vec<Point>),
    /// A pale polygon.
    Shade(Vec<Point>),
    /// A solid rectangle, by two of its corners.
    Bar([Point; 2]),
}

pub(super) struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub marks: Vec<(RGBColor, Mark)>,
}

impl Plot {
    pub fn draw(&self, area: &Area<impl Backend>) -> Drawn {
        let mut chart = ChartBuilder::on(area)
            .margin_top(10 * PIXEL)
            .margin_right(18 * PIXEL)
            .x_label_area_size(44 * PIXEL)
            .y_label_area_size(66 * PIXEL)
            .build_cartesian_2d(self.x.clone(), self.y.clone())?;
        chart
            .configure_mesh()
            .bold_line_style(GRID.stroke_width(PIXEL as u32))
            .axis_style(RULE.stroke_width(PIXEL as u32))
            .set_all_tick_mark_size(4 * PIXEL)
            .label_style(font(12.5, MUTED))
            .axis_desc_style(font(13.0, INK))
            .x_label_formatter(&|&tick| self.x.label(tick))
            .y_label_formatter(&|&tick| self.y.label(tick))
            .x_desc(&self.x.title)
            .y_desc(&self.y.title)
            .draw()?;

        // One result's shading must not veil another's line.
        let is_shade = |(_, mark): &&(_, Mark)| matches!(mark, Mark::Shade(_));
        let (shades, rest): (Vec<_>, Vec<_>) = self.marks.iter().partition(is_shade);
        for (colour, mark) in shades.into_iter().chain(rest) {
            let pen = colour.stroke_width(2 * PIXEL as u32);
            match mark {
                Mark::Line(points) => chart.draw_series(LineSeries::new(points.clone(), pen)),
                Mark::Dashes(points) => chart.draw_series(DashedLineSeries::new(
                    points.clone(),
                    6 * PIXEL,
                    4 * PIXEL,
                    pen,
                )),
                Mark::Outline(points) => chart.draw_series(LineSeries::new(
                    points.clone(),
                    pen.stroke_width(5 * PIXEL as u32 / 4),
                )),
                Mark::Dots(points) => chart.draw_series(
                    points.iter().map(|&at| Circle::new(at, 3 * PIXEL, colour.filled())),
                ),
                Mark::Shade(points) => {
                    chart.draw_series([Polygon::new(points.clone(), colour.mix(0.16))])
                }
                Mark::Bar(corners) => {
                    chart.draw_series([Rectangle::new(*corners, colour.filled())])
                }
            }?;
        }
        Ok(())
    }
}

/// Text of `size` pixels, placed by the middle of its left edge.
pub(super) fn font(size: f64, colour: RGBColor) -> TextStyle<'static> {
    let face = ("Helvetica, Arial, sans-serif", size * LINE * f64::from(PIXEL)).into_font();
    face.color(&colour).pos(Pos::new(HPos::Left, VPos::Center))
}

/// The colour of result number `index`. The first six are Okabe and Ito's, for colour-blind eyes.
pub(super) fn colour(index: usize) -> RGBColor {
    const PALETTE: [u32; 6] = [0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9];
    let Some(rgb) = PALETTE.get(index) else {
        let (red, green, blue) = HSLColor((index as f64 * 0.382).fract(), 0.45, 0.35).rgb();
        return RGBColor(red, green, blue);
    };
    let [_, red, green, blue] = rgb.to_be_bytes();
    RGBColor(red, green, blue)
}
