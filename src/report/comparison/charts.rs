//! The charts: which marks each makes of a report.

use super::Report;
use super::axis::{Axis, round_step};
use super::figures::Best;
use super::plot::{Mark, Plot, Point};
use super::ranking::Ranking;
use crate::work::search::Objective;
use crate::work::tail::{Chance, chance_of};

/// A chart of a report. It is parsed from its name in lower case, as in `best-of`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Chart {
    /// How many boards have each score.
    Histogram,
    /// The chance of at least each score.
    Survival,
    /// The best score of N boards.
    BestOf,
    /// Words by length.
    Lengths,
    /// The best boards of a search or a proof, by rank.
    Top,
    /// The best boards, drawn.
    Boards,
    /// The mean score by tile and cell, of a batch that has those.
    Tiles,
}

impl Chart {
    pub(crate) const ALL: [Self; 7] = [
        Self::Histogram,
        Self::Survival,
        Self::BestOf,
        Self::Lengths,
        Self::Top,
        Self::Boards,
        Self::Tiles,
    ];

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Histogram => "What is typical",
            Self::Survival => "How rare a score is",
            Self::BestOf => "The best of N boards",
            Self::Lengths => "Words by length",
            Self::Top => "The best boards, by rank",
            Self::Boards => "The best boards",
            Self::Tiles => "What each tile is worth",
        }
    }

    pub(super) fn caption(self, report: &Report) -> &'static str {
        let datasets = || report.datasets.iter();
        let is_estimated = || datasets().any(|one| !one.joined_curve().1.is_empty());
        let is_extrapolated =
            || datasets().flat_map(|one| one.best_of()).any(|best| best.is_extrapolated);
        match self {
            Self::Histogram => "Scores up to the 99.9th percentile.",
            Self::Survival if is_estimated() => {
                "Dashed: estimated by splitting. Shaded: 95% interval."
            }
            Self::Survival if datasets().all(|one| one.is_enumerated()) => "Counted exactly.",
            Self::Survival => "Shaded: 95% interval.",
            Self::BestOf if is_extrapolated() => {
                "Dashed: extrapolated. Shaded: where 95% of bests fall."
            }
            Self::BestOf => "Shaded: where 95% of bests fall.",
            Self::Lengths => "The mean number on a board.",
            Self::Top => "Rotations and reflections count once.",
            Self::Boards => "The highest scores that the run met.",
            Self::Tiles => "Mean score by row and column. Orange is above the mean of all boards.",
        }
    }

    /// None if the report has nothing for this chart to show, or it is a [picture](super::pictures).
    pub(super) fn plot(self, report: &Report) -> Option<Plot> {
        match self {
            Self::Histogram => histogram(report),
            Self::Survival => (!report.datasets.is_empty()).then(|| survival(report)),
            Self::BestOf => best_of(report),
            Self::Lengths => lengths(report),
            Self::Top => top(report),
            Self::Boards | Self::Tiles => None,
        }
    }
}

fn histogram(report: &Report) -> Option<Plot> {
    let end = report.batches().filter_map(|(_, batch)| batch.score().percentile(99.9)).max()?;
    // A small sample gets few bins, which it can fill.
    let fewest = report.batches().map(|(_, batch)| batch.boards()).min()?;
    let most_bins = (fewest as f64).sqrt().clamp(12.0, 210.0);
    let width = (round_step(end as f64 + 1.0, most_bins) as u64).max(1);
    let edge = |bin: usize| bin as f64 * width as f64 - 0.5;
    let bins = (end / width) as usize + 1;

    let (mut marks, mut most) = (Vec::new(), 0.0_f64);
    for (dataset, batch) in report.batches() {
        let mut shares = vec![0.0; bins];
        for (score, count) in batch.score().histogram().filter(|bin| bin.0 / width < bins as u64) {
            shares[(score / width) as usize] += count as f64 / batch.boards() as f64;
        }
        most = shares.iter().fold(most, |most, &share| most.max(share));
        let tops = shares.iter().enumerate();
        let tops = tops.flat_map(|(bin, &share)| [(edge(bin), share), (edge(bin + 1), share)]);
        let outline: Vec<_> =
            [(edge(0), 0.0)].into_iter().chain(tops).chain([(edge(bins), 0.0)]).collect();
        marks.extend(
            [Mark::Shade(outline.clone()), Mark::Outline(outline)]
                .map(|mark| (dataset.colour, mark)),
        );
    }
    let title = if width == 1 { "Score".into() } else { format!("Score, in bins of {width}") };
    let x = Axis::whole(&title, edge(0)..edge(bins));
    Some(Plot { x, y: Axis::shares("Share of boards", most), marks })
}

fn survival(report: &Report) -> Plot {
    let (mut marks, mut end, mut least) = (Vec::new(), 0.0_f64, 0.0_f64);
    for dataset in &report.datasets {
        let (sampled, estimated) = dataset.joined_curve();
        let joint = sampled.last().filter(|_| !estimated.is_empty());
        let estimated: Vec<_> = joint.into_iter().chain(estimated).copied().collect();
        let (sampled, estimated) = (thinned(&sampled), thinned(&estimated));
        let points = |curve: &[Chance], of: fn(&Chance) -> f64| -> Vec<Point> {
            curve.iter().map(|chance| (chance.score as f64, of(chance).log10())).collect()
        };
        let whole = [&sampled[..], &estimated].concat();
        for (score, exponent) in points(&whole, |chance| chance.probability) {
            (end, least) = (end.max(score), least.min(exponent));
        }
        let drawn = [
            band(points(&whole, |chance| chance.low), points(&whole, |chance| chance.high)),
            Mark::Line(points(&sampled, |chance| chance.probability)),
            Mark::Dashes(points(&estimated, |chance| chance.probability)),
        ];
        marks.extend(drawn.map(|mark| (dataset.colour, mark)));
    }
    let y = Axis::powers("Chance of at least this score", least - 0.3..0.0);
    Plot { x: Axis::whole("Score", 0.0..end * 1.03), y, marks }
}

/// A curve at evenly spaced scores from its first to its last, few enough to draw.
fn thinned(curve: &[Chance]) -> Vec<Chance> {
    let (Some(first), Some(last)) = (curve.first(), curve.last()) else { return Vec::new() };
    let scores = (first.score..last.score).step_by((last.score / 200) as usize + 1);
    scores.chain([last.score]).filter_map(|score| chance_of(curve, score)).collect()
}

fn best_of(report: &Report) -> Option<Plot> {
    let (mut marks, mut end, mut most) = (Vec::new(), 0.0_f64, 0.0_f64);
    for dataset in &report.datasets {
        let mut bests = dataset.best_of();
        bests.retain(|best| !best.is_beyond_sample);
        let point = |best: &Best| (best.boards.log10(), best.expected);
        let ranges = bests.iter().filter_map(|best| {
            let along = best.boards.log10();
            Some(((along, best.low as f64), (along, best.high? as f64)))
        });
        let (lows, highs): (Vec<_>, Vec<_>) = ranges.unzip();
        for (along, score) in bests.iter().map(point).chain(highs.iter().copied()) {
            (end, most) = (end.max(along), most.max(score));
        }
        let sampled = bests.iter().take_while(|best| !best.is_extrapolated).count();
        let drawn = [
            band(lows, highs),
            Mark::Line(bests[..sampled].iter().map(point).collect()),
            Mark::Dots(bests[..sampled].iter().map(point).collect()),
            Mark::Dashes(bests[sampled.saturating_sub(1)..].iter().map(point).collect()),
        ];
        marks.extend(drawn.map(|mark| (dataset.colour, mark)));
    }
    let (x, y) = (Axis::powers("Boards, N", 0.0..end), Axis::amounts("Expected best score", most));
    (end > 0.0).then_some(Plot { x, y, marks })
}

fn lengths(report: &Report) -> Option<Plot> {
    let means: Vec<_> =
        report.batches().map(|(one, _)| (one.colour, one.words_a_board())).collect();
    let all = || means.iter().flat_map(|(_, means)| means);
    let most = all().map(|&(_, mean)| mean).reduce(f64::max)?;
    // Rarer lengths would not rise above the axis. The table has them.
    let visible = || all().filter(|&&(_, mean)| mean >= most / 1000.0).map(|&(length, _)| length);
    let shown = visible().min()?..=visible().max()?;

    let (mut marks, width) = (Vec::new(), 0.8 / means.len() as f64);
    for (place, (colour, means)) in means.iter().enumerate() {
        for &(length, mean) in means.iter().filter(|(length, _)| shown.contains(length)) {
            let left = length as f64 - 0.4 + place as f64 * width;
            marks.push((*colour, Mark::Bar([(left, mean), (left + 0.92 * width, 0.0)])));
        }
    }
    let x = Axis::whole("Letters", *shown.start() as f64 - 0.6..*shown.end() as f64 + 0.6);
    Some(Plot { x, y: Axis::amounts("Words a board", most), marks })
}

fn top(report: &Report) -> Option<Plot> {
    const MOST_POINTS: usize = 400;
    const MOST_DOTS: usize = 60;
    let values = || report.rankings.iter().flat_map(Ranking::values);
    let (least, most) = (values().min()? as f64, values().max()? as f64);
    let (mut marks, mut ranks) = (Vec::new(), 0);
    for ranking in &report.rankings {
        let (count, colour) = (ranking.boards.len(), ranking.colour);
        let points = (1..).zip(ranking.values()).step_by(count.div_ceil(MOST_POINTS).max(1));
        let points: Vec<_> = points.map(|(rank, value)| (f64::from(rank), value as f64)).collect();
        marks.extend((count <= MOST_DOTS).then(|| (colour, Mark::Dots(points.clone()))));
        marks.push((colour, Mark::Line(points)));
        ranks = ranks.max(count);
    }
    let by = |objective| report.rankings.iter().all(|one| one.objective == objective);
    let title = match (by(Objective::Score), by(Objective::Words)) {
        (true, _) => "Score",
        (_, true) => "Words",
        _ => "Score or words",
    };
    let room = ((most - least) * 0.08).max(1.0);
    let y = Axis::whole(title, (least - room).max(0.0)..most + room);
    Some(Plot { x: Axis::whole("Rank", 0.5..ranks as f64 + 0.5), y, marks })
}

fn band(lows: Vec<Point>, highs: Vec<Point>) -> Mark {
    Mark::Shade(lows.into_iter().chain(highs.into_iter().rev()).collect())
}
