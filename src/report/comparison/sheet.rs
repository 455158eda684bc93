//! Charts two abreast under a title and a key, as a picture that stands alone.

use console::{measure_text_width, truncate_str};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::pictures::{Picture, pictures};
use super::plot::{Area, Backend, Drawn, INK, MUTED, PIXEL, Plot, font};
use super::{Chart, Report};
use crate::Result;
use crate::base::error::invalid;
use crate::report::drawing::{Align, Mark};

/// In pixels: small enough that its text can still be read when a phone shrinks it.
pub(super) const PANEL: (i32, i32) = (440, 290);
const WIDTH: i32 = 920;
const MARGIN: i32 = 20;
const HEADING: i32 = 50;

pub(super) struct Sheet<'a> {
    pub report: &'a Report,
    plots: Vec<(Chart, Plot)>,
    /// What goes below them, each across the whole width.
    pictures: Vec<Picture>,
}

impl<'a> Sheet<'a> {
    /// One chart, or all that the results allow.
    pub fn new(report: &'a Report, only: Option<Chart>) -> Result<Self> {
        let wanted = Chart::ALL.into_iter().filter(|&chart| only.is_none_or(|only| chart == only));
        let plots: Vec<_> =
            wanted.clone().filter_map(|chart| Some((chart, chart.plot(report)?))).collect();
        let width = (WIDTH - 2 * MARGIN) as f32;
        let pictures: Vec<_> =
            wanted.flat_map(|it| pictures(report, it, only.is_some(), width)).collect();
        if plots.is_empty() && pictures.is_empty() {
            return Err(invalid!(Incomplete, "these results hold too little for that chart")
                .with_remedy(
                    "add a batch result; for top a search, and for tiles a batch with ⟨tile_stats⟩",
                ));
        }
        Ok(Self { report, plots, pictures })
    }

    /// In pixels.
    pub fn size(&self) -> (i32, i32) {
        let pictures: i32 = self.pictures.iter().map(|it| HEADING + it.height as i32).sum();
        (WIDTH, self.header() + self.plots_height() + pictures)
    }

    fn plots_height(&self) -> i32 {
        let (rows, columns) = self.layout();
        rows as i32 * (HEADING + if columns == 1 { 400 } else { PANEL.1 } + 12) + 4
    }

    pub fn draw(&self, area: &Area<impl Backend>) -> Drawn {
        let report = self.report;
        let (top, body) =
            area.margin(0, 0, MARGIN * PIXEL, 8 * PIXEL).split_vertically(self.header() * PIXEL);
        write(&top, &report.title, (0, 30), bold(20.0))?;
        write(&top, &report.shared, (0, 54), font(13.0, MUTED))?;
        for ((colour, label, extent), y) in report.key().zip((80..).step_by(20)) {
            let swatch = [(0, (y - 6) * PIXEL), (12 * PIXEL, (y + 6) * PIXEL)];
            top.draw(&Rectangle::new(swatch, colour.filled()))?;
            write(&top, &format!("{label}: {extent}"), (20, y), font(13.0, INK))?;
        }
        let (body, mut below) = body.split_vertically(self.plots_height() * PIXEL);
        for Picture { chart, label, height, marks } in &self.pictures {
            let (heading, rest) = below.split_vertically(HEADING * PIXEL);
            write(&heading, chart.title(), (0, 20), bold(15.0))?;
            write(
                &heading,
                &format!("{label}. {}", chart.caption(report)),
                (0, 39),
                font(12.0, MUTED),
            )?;
            marks.iter().try_for_each(|mark| draw_mark(&rest, mark))?;
            below = rest.split_vertically(*height as i32 * PIXEL).1;
        }
        let panels =
            if self.plots.is_empty() { Vec::new() } else { body.split_evenly(self.layout()) };
        for ((chart, plot), panel) in self.plots.iter().zip(panels) {
            let (heading, rest) = panel.split_vertically(HEADING * PIXEL);
            write(&heading, chart.title(), (0, 20), bold(15.0))?;
            write(&heading, chart.caption(report), (0, 39), font(12.0, MUTED))?;
            plot.draw(&rest.margin(0, 12 * PIXEL, 0, 8 * PIXEL))?;
        }
        Ok(())
    }

    /// The rows and columns of charts.
    fn layout(&self) -> (usize, usize) {
        (self.plots.len().div_ceil(2), self.plots.len().min(2))
    }

    /// The height of the title and the key, in pixels.
    fn header(&self) -> i32 {
        76 + 20 * self.report.key().count() as i32
    }
}

/// Draws those marks that boards and heat maps have.
fn draw_mark(area: &Area<impl Backend>, mark: &Mark) -> Drawn {
    let point = |&(x, y): &(f32, f32)| ((x * PIXEL as f32) as i32, (y * PIXEL as f32) as i32);
    let rgb = |&[red, green, blue]: &[u8; 3]| RGBColor(red, green, blue);
    match mark {
        Mark::Area { points, colour } => {
            area.draw(&Polygon::new(Vec::from_iter(points.iter().map(point)), rgb(colour)))
        }
        Mark::Outline { points, width, colour } => {
            let closed = Vec::from_iter(points.iter().chain(points.first()).map(point));
            area.draw(&PathElement::new(
                closed,
                rgb(colour).stroke_width((width * PIXEL as f32).max(2.0) as u32),
            ))
        }
        Mark::Text { at: (x, y), size, colour, align, text } => {
            let side = match align {
                Align::Left => HPos::Left,
                Align::Centre => HPos::Center,
                Align::Right => HPos::Right,
            };
            // Plotters places a text by the middle of its small letters.
            let style = font((*size).into(), rgb(colour)).pos(Pos::new(side, VPos::Center));
            area.draw_text(text, &style, point(&(*x, y - 0.27 * size)))
        }
        _ => Ok(()),
    }
}

fn bold(size: f64) -> TextStyle<'static> {
    let plain = font(size, INK);
    TextStyle { font: plain.font.style(FontStyle::Bold), ..plain }
}

/// Writes one line at a place in pixels, cut short if it might overrun the area.
fn write(area: &Area<impl Backend>, text: &str, (x, y): (i32, i32), style: TextStyle) -> Drawn {
    let room = f64::from(area.dim_in_pixel().0) - f64::from(x * PIXEL);
    let letters = (room / style.font.get_size() * 2.6) as usize;
    let text = if measure_text_width(text) > letters {
        truncate_str(text, letters, "…")
    } else {
        text.into()
    };
    area.draw_text(&text, &style, (x * PIXEL, y * PIXEL))
}
