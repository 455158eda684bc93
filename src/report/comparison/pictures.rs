//! The parts of a picture that are no plots: the best boards, and what each tile is worth.

use super::dataset::Dataset;
use super::heat_map::HeatMap;
use super::setting::Setting;
use super::{Chart, Report};
use crate::Board;
use crate::base::text::counted;
use crate::report::drawing::{Align, BLACK, Drawn, GREY, Mark, Shaper};
use crate::report::tail::score;

/// The most boards that are drawn of one result. The CSV has them all.
pub(super) const BOARDS_SHOWN: usize = 6;

/// Marks that are measured in pixels, and what they are of.
pub(super) struct Picture {
    pub chart: Chart,
    pub label: String,
    pub height: f32,
    pub marks: Vec<Mark>,
}

impl Setting {
    pub fn drawn<'a>(&'a self, board: &'a Board) -> Drawn<'a> {
        Drawn { board, rules: &self.rules, locale: self.dictionary.locale, lowercase: false }
    }
}

impl Dataset {
    /// Its best boards, each with its points and a remark.
    pub fn best_boards(&self) -> impl Iterator<Item = (&Board, u64, String)> {
        let climbed = self.tail.iter().flat_map(|tail| &tail.best);
        let climbed = climbed.map(|best| (&best.board, best.score, "from the tail run".into()));
        let sampled = self.batch.iter().flat_map(|batch| batch.top());
        climbed
            .chain(sampled.map(|top| (&top.board, top.score, counted(top.words, "word"))))
            .take(BOARDS_SHOWN)
    }
}

/// The pictures of `chart`, if it is one of these. The boards of a batch are drawn only if `is_asked`.
pub(super) fn pictures(report: &Report, chart: Chart, is_asked: bool, width: f32) -> Vec<Picture> {
    let picture =
        |label: &String, (height, marks)| Picture { chart, label: label.clone(), height, marks };
    match chart {
        Chart::Boards => {
            let ranked = report.rankings.iter().map(|one| {
                let boards = one
                    .boards
                    .iter()
                    .map(|(board, score, words)| (board, *score, counted(words, "word")));
                (&one.label, &one.setting, Vec::from_iter(boards.take(BOARDS_SHOWN)))
            });
            let sampled = report
                .datasets
                .iter()
                .filter(|_| is_asked)
                .map(|one| (&one.label, &one.setting, one.best_boards().collect()));
            let rows = ranked.chain(sampled).filter(|it| !it.2.is_empty());
            rows.map(|(label, setting, boards)| picture(label, gallery(setting, &boards, width)))
                .collect()
        }
        Chart::Tiles => {
            let map = |(dataset, batch): (&Dataset, _)| {
                Some(picture(&dataset.label, grid(&HeatMap::new(batch)?, width)))
            };
            report.batches().filter_map(map).collect()
        }
        _ => Vec::new(),
    }
}

fn gallery(setting: &Setting, boards: &[(&Board, u64, String)], width: f32) -> (f32, Vec<Mark>) {
    let (pitch, shaper, mut marks, mut height) =
        (width / BOARDS_SHOWN as f32, Shaper::new(None), Vec::new(), 0.0_f32);
    for (number, (board, points, remark)) in boards.iter().enumerate() {
        let (drawn, x) = (setting.drawn(board), pitch * number as f32);
        let cell = ((pitch - 18.0) / drawn.size(1.0).0).min(40.0);
        let below = drawn.size(cell).1;
        marks.extend(drawn.marks(((x, 0.0), cell), (&[], 0), &shaper));
        marks.push(Mark::text(
            &counted(points, "point"),
            (x + 2.0, below + 16.0),
            13.0,
            Align::Left,
        ));
        marks.push(Mark::Text {
            at: (x + 2.0, below + 32.0),
            size: 12.0,
            colour: GREY,
            align: Align::Left,
            text: remark.clone(),
        });
        height = height.max(below + 44.0);
    }
    (height, marks)
}

fn grid(map: &HeatMap, width: f32) -> (f32, Vec<Mark>) {
    const ROW: f32 = 20.0;
    let (columns, mut marks) = (map.headings.len() as f32, Vec::new());
    let pitch = (width / (columns + 1.0)).min(60.0);
    let size = (pitch / 3.6).min(12.0);
    let place = |row: usize, col: usize| (pitch * col as f32, ROW * row as f32);
    let text = |text: &str, (x, y): (f32, f32), colour| Mark::Text {
        at: (x + pitch / 2.0, y + ROW / 2.0 + 0.36 * size),
        size,
        colour,
        align: Align::Centre,
        text: text.into(),
    };
    marks.extend(
        map.headings.iter().zip(1..).map(|(heading, col)| text(heading, place(0, col), GREY)),
    );
    for ((tile, means), row) in map.rows.iter().zip(1..) {
        marks.push(text(&tile.face(), place(row, 0), BLACK));
        for (mean, col) in means.iter().zip(1..).filter_map(|(mean, col)| Some(((*mean)?, col))) {
            let (full, depth) = map.shade(mean);
            let colour = full.map(|part| (255.0 - depth * f64::from(255 - part)) as u8);
            marks.push(Mark::Area {
                points: Mark::corners(place(row, col), (pitch - 1.0, ROW - 1.0)),
                colour,
            });
            marks.push(text(&score(mean), place(row, col), BLACK));
        }
    }
    (ROW * (map.rows.len() + 1) as f32 + 12.0, marks)
}
