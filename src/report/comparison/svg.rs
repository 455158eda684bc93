//! Charts as SVG: bare for the page, or with titles and a key as a file that stands alone.

use plotters::prelude::*;

use super::Chart;
use super::axis::{LOWER, RAISE};
use super::plot::{Area, Drawn, PIXEL, Plot};
use super::sheet::{PANEL, Sheet};
use crate::report::markup::escape_xml;

/// One chart, for a page that gives its title and key.
pub(super) fn inline(chart: Chart, plot: &Plot) -> String {
    document(PANEL, chart.title(), |area| plot.draw(area))
}

pub(super) fn sheet(sheet: &Sheet) -> String {
    document(sheet.size(), &sheet.report.title, |area| sheet.draw(area))
}

/// An SVG of this many pixels, on white.
fn document(
    (width, height): (i32, i32),
    title: &str,
    draw: impl Fn(&Area<SVGBackend>) -> Drawn,
) -> String {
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
