//! What each tile is worth on each cell, as a table of colours.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::Report;
use super::dataset::Dataset;
use super::figures::mean_score;
use super::html::{name, section};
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

fn heat_map(dataset: &Dataset, batch: &Summary) -> Option<Markup> {
    let (size, mean) = (batch.config().source.size()?, mean_score(batch));
    let means: BTreeMap<_, _> =
        batch.tile_stats().iter().map(|it| ((it.tile, it.cell), it.mean())).collect();
    let widest = means.values().map(|value| (value - mean).abs()).reduce(f64::max)?;
    let shade = |value: f64| {
        let ([red, green, blue], depth) =
            (if value > mean { ABOVE } else { BELOW }, (value - mean).abs());
        format!("background:rgb({red} {green} {blue}/{:.2})", depth / widest.max(f64::MIN_POSITIVE))
    };
    Some(html! {
        h3 { (name(dataset)) }
        div.scroll { table.heat {
            thead { tr {
                th {} th scope="col" { "all" }
                @for (row, col) in (0..size.cells()).map(|cell| size.position(cell)) {
                    th.row-start[col == 0] scope="col" { (row) "," (col) }
                }
            } }
            tbody { @for (tile, overall) in batch.tile_means() { tr {
                th scope="row" { (tile.face()) }
                td style=(shade(overall)) { b { (score(overall)) } }
                @for cell in 0..size.cells() {
                    @let value = means.get(&(tile, cell)).copied();
                    td.row-start[cell % size.cols() == 0] style=[value.map(shade)] { (value.map_or("–".into(), score)) }
                }
            } } }
        } }
    })
}
