//! Tables as CSV: one header row, then one row a record, with numbers in full.

use super::Report;
use super::dataset::Dataset;
use super::figures::mean_score;
use crate::Board;
use crate::base::stats::PERCENTILES;
use crate::report::markup::csv_file;
use crate::work::batch::TileStat;
use crate::work::tail::Chance;

/// A table of a report. It is parsed from its name in lower case, as in `best-of`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Table {
    /// Each score: its count, and the chance of reaching it.
    #[default]
    Scores,
    /// Each batch: its mean, spread and percentiles.
    Summary,
    /// The differences of mean scores.
    Differences,
    /// The best score of N boards.
    BestOf,
    /// Words by length.
    Lengths,
    /// What each tile is worth on each cell.
    Tiles,
    /// The best boards.
    Boards,
}

type Rows = Vec<Vec<String>>;

impl Table {
    pub(super) fn write(self, report: &Report) -> String {
        let percentiles: String = PERCENTILES.map(|percent| format!(",p{percent}")).concat();
        let each = |rows: fn(&Dataset) -> Rows| -> Rows {
            let named = |one: &Dataset, row| [vec![one.label.clone()], row].concat();
            let rows = |one| rows(one).into_iter().map(move |row| named(one, row));
            report.datasets.iter().flat_map(rows).collect()
        };
        let (head, rows) = match self {
            Self::Scores => ("method,score,boards,at_least,low,high".into(), each(scores)),
            Self::Summary => (
                format!("boards,mean,low,high,stddev,min,max,mean_words{percentiles}"),
                each(summary),
            ),
            Self::Differences => ("less,difference,low,high".into(), differences(report)),
            Self::BestOf => ("method,boards,expected,low,high".into(), each(best_of)),
            Self::Lengths => ("length,words,words_a_board".into(), each(lengths)),
            Self::Tiles => ("tile,cell,boards,sum,mean".into(), each(tiles)),
            Self::Boards => {
                ("method,index,board,score,words".into(), [each(boards), ranked(report)].concat())
            }
        };
        let head = ["result"].into_iter().chain(head.split(',')).map(String::from).collect();
        csv_file([head].into_iter().chain(rows))
    }
}

fn scores(dataset: &Dataset) -> Rows {
    let row = |method: &str, boards: Option<u64>, at: &Chance| {
        let counts = [method.into(), at.score.to_string(), whole(boards)];
        [counts, [at.probability, at.low, at.high].map(real)].concat()
    };
    let counts = dataset.batch.iter().flat_map(|batch| batch.score().histogram());
    let sampled = counts.zip(dataset.sampled_curve());
    let sampled = sampled.map(|((_, count), at)| row(method(dataset), Some(count), &at));
    let estimated = dataset.tail.iter().flat_map(|tail| &tail.curve);
    sampled.chain(estimated.map(|at| row("splitting", None, at))).collect()
}

fn summary(dataset: &Dataset) -> Rows {
    let rows = dataset.batch.iter().map(|batch| {
        let score = batch.score();
        let (low, high) = batch.mean_interval(score).unzip();
        let mut row = vec![batch.boards().to_string(), real(mean_score(batch))];
        row.extend([low, high, score.stddev()].map(real));
        row.extend([whole(score.min()), whole(score.max()), real(batch.words().mean())]);
        row.extend(PERCENTILES.map(|percent| whole(score.percentile(percent))));
        row
    });
    rows.collect()
}

fn differences(report: &Report) -> Rows {
    let rows = report.differences().into_iter().map(|difference| {
        let names = [difference.of, difference.from].map(|dataset| dataset.label.clone());
        let (low, high) = difference.interval.unzip();
        names.into_iter().chain([Some(difference.mean), low, high].map(real)).collect()
    });
    rows.collect()
}

fn best_of(dataset: &Dataset) -> Rows {
    let rows = dataset.best_of().into_iter().map(|best| {
        let method = if best.is_beyond_sample { "beyond-sample" } else { method(dataset) };
        let method = if best.is_extrapolated { "extrapolated" } else { method };
        vec![
            method.into(),
            real(best.boards),
            real(best.expected),
            whole(best.low),
            whole(best.high),
        ]
    });
    rows.collect()
}

fn lengths(dataset: &Dataset) -> Rows {
    let totals = dataset.batch.iter().flat_map(|batch| batch.words_by_length());
    let row = |((length, words), (_, mean)): ((usize, u128), (usize, f64))| {
        vec![length.to_string(), words.to_string(), real(mean)]
    };
    totals.zip(dataset.words_a_board()).map(row).collect()
}

fn tiles(dataset: &Dataset) -> Rows {
    let stats = dataset.batch.iter().flat_map(|batch| batch.tile_stats());
    let row = |it: TileStat| {
        vec![
            it.tile.to_string(),
            it.cell.to_string(),
            whole(it.boards),
            it.sum.to_string(),
            real(it.mean()),
        ]
    };
    stats.map(row).collect()
}

fn ranked(report: &Report) -> Rows {
    let mut rows = Rows::new();
    for one in &report.rankings {
        for (board, score, words) in &one.boards {
            let row = board_row(one.method, None, board, *score, Some(*words));
            rows.push([vec![one.label.clone()], row].concat());
        }
    }
    rows
}

fn boards(dataset: &Dataset) -> Rows {
    let sampled = dataset.batch.iter().flat_map(|batch| batch.top()).map(|top| {
        board_row(method(dataset), Some(top.index), &top.board, top.score, Some(top.words))
    });
    let climbed = dataset.tail.iter().flat_map(|tail| &tail.best);
    let climbed = climbed.map(|best| board_row("splitting", None, &best.board, best.score, None));
    sampled.chain(climbed).collect()
}

fn board_row(
    method: &str,
    index: Option<u64>,
    board: &Board,
    score: u64,
    words: Option<u32>,
) -> Vec<String> {
    vec![method.into(), whole(index), board.to_string(), whole(score), whole(words.map(u64::from))]
}

fn method(dataset: &Dataset) -> &'static str {
    if dataset.is_enumerated() { "enumerated" } else { "sampled" }
}

fn whole(number: impl Into<Option<u64>>) -> String {
    number.into().map(|number| number.to_string()).unwrap_or_default()
}

/// In the shortest form that reads back the same, with an exponent if it is very large or small.
fn real(number: impl Into<Option<f64>>) -> String {
    number.into().map(|number| format!("{number:?}")).unwrap_or_default()
}
