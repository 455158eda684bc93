//! What each tile is worth on each cell, as a table of colours.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::Report;
use super::dataset::Dataset;
use super::figures::mean_score;
use super::html::{name, section};
use crate::Tile;
use crate::report::tail::score;
use crate::work::batch::Summary;

/// The colours of the best and the worst, which stay apart for colour-blind eyes.
const ABOVE: [u8; 3] = [0xe6, 0x8a, 0x2e];
const BELOW: [u8; 3] = [0x5a, 0x9b, 0xd5];

pub(super) fn tile_section(report: &Report) -> Option<Markup> {
    let maps: Vec<_> =
        report.batches().filter_map(|(dataset, batch)| heat_map(dataset, batch)).collect();
    let text = "The mean score of the boards that have a tile on a cell, best tile first. Orange is \
                above the mean of all boards, and blue below. Cells are named by row and column.";
    (!maps.is_empty())
        .then(|| section("What each tile is worth", text, html! { @for map in &maps { (map) } }))
}

pub(super) struct HeatMap {
    /// For all cells together, and then for each.
    pub headings: Vec<String>,
    /// Each tile, best first, with its mean under each heading.
    pub rows: Vec<(Tile, Vec<Option<f64>>)>,
    cols: usize,
    mean: f64,
    /// The furthest that any lies from that.
    widest: f64,
}

impl HeatMap {
    pub fn new(batch: &Summary) -> Option<Self> {
        let (size, mean) = (batch.config().source.size()?, mean_score(batch));
        let means: BTreeMap<_, _> =
            batch.tile_stats().iter().map(|it| ((it.tile, it.cell), it.mean())).collect();
        let widest = means.values().map(|value| (value - mean).abs()).reduce(f64::max)?;
        let cells = (0..size.cells())
            .map(|cell| size.position(cell))
            .map(|(row, col)| format!("{row},{col}"));
        let row = |(tile, overall)| {
            let cells = (0..size.cells()).map(|cell| means.get(&(tile, cell)).copied());
            (tile, [Some(overall)].into_iter().chain(cells).collect())
        };
        let (headings, rows) = (
            ["all".into()].into_iter().chain(cells).collect(),
            batch.tile_means().into_iter().map(row).collect(),
        );
        Some(Self { headings, rows, cols: size.cols(), mean, widest })
    }

    /// The colour for `value`, and how deep it is, from 0 to 1.
    pub fn shade(&self, value: f64) -> ([u8; 3], f64) {
        (
            if value > self.mean { ABOVE } else { BELOW },
            (value - self.mean).abs() / self.widest.max(f64::MIN_POSITIVE),
        )
    }
}

fn heat_map(dataset: &Dataset, batch: &Summary) -> Option<Markup> {
    let map = HeatMap::new(batch)?;
    let shade = |value: f64| {
        let ([red, green, blue], depth) = map.shade(value);
        format!("background:rgb({red} {green} {blue}/{depth:.2})")
    };
    let starts_row = |place: usize| place > 0 && (place - 1).is_multiple_of(map.cols);
    Some(html! {
        h3 { (name(dataset)) }
        div.scroll { table.heat {
            thead { tr {
                th {}
                @for (place, heading) in map.headings.iter().enumerate() {
                    th.row-start[starts_row(place)] scope="col" { (heading) }
                }
            } }
            tbody { @for (tile, means) in &map.rows { tr {
                th scope="row" { (tile.face()) }
                @for (place, value) in means.iter().enumerate() {
                    @let text = value.map_or("–".into(), score);
                    td.row-start[starts_row(place)] style=[value.map(shade)] {
                        @if place == 0 { b { (text) } } @else { (text) }
                    }
                }
            } } }
        } }
    })
}
