//! Tables as CSV: one header row, then one row a record, with numbers in full.

use super::Report;
use super::dataset::Dataset;
use super::figures::mean_score;
use crate::base::stats::PERCENTILES;
use crate::report::markup::escape_formula;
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
    pub(crate) const ALL: [Self; 7] = [
        Self::Scores,
        Self::Summary,
        Self::Differences,
        Self::BestOf,
        Self::Lengths,
        Self::Tiles,
        Self::Boards,
    ];

    pub(super) fn write(self, report: &Report) -> String {
        let percentiles: String = PERCENTILES.map(|percent| format!(",p{percent}")).concat();
        let each = |rows: fn(&Dataset) -> Rows| -> Rows {
            let named = |one: &Dataset, row| [vec![escape_formula(&one.label)], row].concat();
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
        let mut writer = csv::Writer::from_writer(format!("result,{head}\n").into_bytes());
        let written = rows.iter().try_for_each(|row| writer.write_record(row));
        written.expect("the rows of a table are of one length");
        let bytes = writer.into_inner().expect("writing to memory cannot fail");
        let text = String::from_utf8_lossy(&bytes);
        // Without this mark, Excel reads anything beyond ASCII in a legacy encoding.
        format!("{}{text}", if text.is_ascii() { "" } else { "\u{feff}" })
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
        let names = [difference.of, difference.from].map(|dataset| escape_formula(&dataset.label));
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
    let boards =
        report.rankings.iter().flat_map(|one| one.boards.iter().map(move |board| (one, board)));
    let rows = boards.map(|(one, (board, score, words))| {
        let label = escape_formula(&one.label);
        vec![
            label,
            one.method.into(),
            String::new(),
            board.to_string(),
            whole(*score),
            words.to_string(),
        ]
    });
    rows.collect()
}

fn boards(dataset: &Dataset) -> Rows {
    let row =
        |method: &str, index: Option<u64>, board: &crate::Board, score: u64, words: Option<u64>| {
            vec![method.into(), whole(index), board.to_string(), whole(score), whole(words)]
        };
    let sampled = dataset.batch.iter().flat_map(|batch| batch.top()).map(|top| {
        row(method(dataset), Some(top.index), &top.board, top.score, Some(top.words.into()))
    });
    let climbed = dataset.tail.iter().flat_map(|tail| &tail.best);
    sampled
        .chain(climbed.map(|best| row("splitting", None, &best.board, best.score, None)))
        .collect()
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
