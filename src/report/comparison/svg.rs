//! Charts as SVG: bare for the page, or with titles and a key as a file that stands alone.

use console::{measure_text_width, truncate_str};
use plotters::prelude::*;

use super::axis::{LOWER, RAISE};
use super::plot::{Area, Drawn, INK, MUTED, PIXEL, Plot, font};
use super::{Chart, Report};
use crate::report::markup::escape_xml;

/// In pixels: small enough that its text can still be read when a phone shrinks it.
const PANEL: (i32, i32) = (440, 290);
const SHEET_WIDTH: i32 = 920;
const MARGIN: i32 = 20;
const HEADING: i32 = 50;

/// One chart, for a page that gives its title and key.
pub(super) fn inline(chart: Chart, plot: &Plot) -> String {
    document(PANEL, chart.title(), |area| plot.draw(area))
}

/// The charts two abreast, under a title and a key.
pub(super) fn sheet(report: &Report, plots: &[(Chart, Plot)]) -> String {
    let columns = plots.len().min(2);
    let rows = plots.len().div_ceil(columns);
    let panel_height = HEADING + if columns == 1 { 400 } else { PANEL.1 } + 12;
    let header = 76 + 20 * report.key().count() as i32;
    document((SHEET_WIDTH, header + rows as i32 * panel_height + 4), &report.title, |area| {
        let (top, body) =
            area.margin(0, 0, MARGIN * PIXEL, 8 * PIXEL).split_vertically(header * PIXEL);
        write(&top, &report.title, (0, 30), bold(20.0))?;
        write(&top, &report.shared, (0, 54), font(13.0, MUTED))?;
        for ((colour, label, extent), y) in report.key().zip((80..).step_by(20)) {
            let swatch = [(0, (y - 6) * PIXEL), (12 * PIXEL, (y + 6) * PIXEL)];
            top.draw(&Rectangle::new(swatch, colour.filled()))?;
            write(&top, &format!("{label}: {extent}"), (20, y), font(13.0, INK))?;
        }
        for ((chart, plot), panel) in plots.iter().zip(body.split_evenly((rows, columns))) {
            let (heading, rest) = panel.split_vertically(HEADING * PIXEL);
            write(&heading, chart.title(), (0, 20), bold(15.0))?;
            write(&heading, chart.caption(report), (0, 39), font(12.0, MUTED))?;
            plot.draw(&rest.margin(0, 12 * PIXEL, 0, 8 * PIXEL))?;
        }
        Ok(())
    })
}

fn bold(size: f64) -> TextStyle<'static> {
    let plain = font(size, INK);
    TextStyle { font: plain.font.style(FontStyle::Bold), ..plain }
}

/// Writes one line at a place in pixels, cut short if it might overrun the area.
fn write(area: &Area, text: &str, (x, y): (i32, i32), style: TextStyle) -> Drawn {
    let room = f64::from(area.dim_in_pixel().0) - f64::from(x * PIXEL);
    let letters = (room / style.font.get_size() * 2.6) as usize;
    let text = if measure_text_width(text) > letters {
        truncate_str(text, letters, "…")
    } else {
        text.into()
    };
    area.draw_text(&text, &style, (x * PIXEL, y * PIXEL))
}

/// An SVG of this many pixels, on white.
fn document((width, height): (i32, i32), title: &str, draw: impl Fn(&Area) -> Drawn) -> String {
    let (mut svg, units) = (String::new(), ((width * PIXEL) as u32, (height * PIXEL) as u32));
    {
        let area = SVGBackend::with_string(&mut svg, units).into_drawing_area();
        let drawn = area.fill(&WHITE).and_then(|()| draw(&area)).and_then(|()| area.present());
        drawn.expect("writing to a string cannot fail");
    }
    // Plotters can neither scale its root element nor raise an exponent.
    let (_, body) = svg.split_once('\n').expect("the root tag has a line of its own");
    let body =
        body.replace(RAISE, r#"<tspan dy="-0.5em" font-size="78%">"#).replace(LOWER, "</tspan>");
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {} {}\" role=\"img\" stroke-linejoin=\"round\">\n<title>{}</title>\n{body}",
        units.0,
        units.1,
        escape_xml(title)
    )
}
