//! The page's tables, each a section. One with nothing to show is left out.

use std::collections::BTreeSet;

use maud::{Markup, html};

use super::Report;
use super::dataset::Dataset;
use super::figures::{margin, mean_score};
use super::html::{Row, name, plain, section, table, with_range};
use crate::base::order::Order;
use crate::base::text::grouped;
use crate::report::tail::{self, interval, probability};
use crate::work::batch::Summary;
use crate::work::tail::{Chance, chance_of};

pub(super) fn summary(report: &Report) -> Option<Markup> {
    let datasets: Vec<_> = report.batches().map(|(dataset, _)| dataset).collect();
    let row = |title: &str, cell: &dyn Fn(&Summary) -> Option<Markup>| {
        row(title, &datasets, |dataset| cell(dataset.batch.as_ref()?))
    };
    let mut rows = vec![
        row("Mean score", &|batch| Some(estimate(mean_score(batch), margin(batch)))),
        row("Std. deviation", &|batch| Some(plain(format!("{:.2}", batch.score().stddev()?)))),
        row("Median", &|batch| batch.score().percentile(50.0).map(whole)),
    ];
    for percent in [90.0, 99.0, 99.9, 99.99, 99.999] {
        let is_known = |batch: &Summary| batch.score().resolves(percent);
        let cell = |batch: &Summary| batch.score().percentile(percent).filter(|_| is_known(batch));
        rows.push(row(&format!("Percentile {percent}"), &|batch| cell(batch).map(whole)));
    }
    rows.extend([
        row("Highest score", &|batch| batch.score().max().map(whole)),
        row("Words a board", &|batch| Some(plain(format!("{:.2}", batch.words().mean()?)))),
    ]);
    by_dataset("Summary", "Under each mean is its 95% interval.", "", &datasets, rows)
}

pub(super) fn differences(report: &Report) -> Option<Markup> {
    let rows = report.differences().into_iter().map(|difference| {
        let margin = difference.interval.map(|(low, high)| (high - low) / 2.0);
        let verdict = match difference.interval {
            Some((low, _)) if low > 0.0 => "higher",
            Some((_, high)) if high < 0.0 => "lower",
            Some(_) => "no difference shown",
            None => "cannot tell",
        };
        let pair = html! { (name(difference.of)) br; "less " (name(difference.from)) };
        (pair, vec![Some(estimate(difference.mean, margin)), Some(plain(verdict))])
    });
    let rows: Vec<_> = rows.collect();
    let text = "With 95% intervals, which take the samples as independent. They are wider than \
                need be for the same boards under two word lists.";
    let head = ["", "Points", "Verdict"].map(plain);
    (!rows.is_empty()).then(|| section("Differences of means", text, table(&head, &rows)))
}

pub(super) fn survival(report: &Report) -> Option<Markup> {
    let curves: Vec<_> = report.datasets.iter().map(Dataset::joined_curve).collect();
    let ends = curves.iter().filter_map(|(sampled, estimated)| estimated.last().or(sampled.last()));
    let asked = report.datasets.iter().filter_map(|one| Some(one.tail.as_ref()?.chance()?.score));
    let scores: BTreeSet<_> =
        tail::milestones(ends.map(|end| end.score).max()?).chain(asked).collect();
    let cell = |score, (sampled, estimated): &(Vec<Chance>, &[Chance])| {
        let sampled = chance_of(sampled, score).map(|chance| (chance, ""));
        let (chance, mark) = sampled.or(chance_of(estimated, score).map(|chance| (chance, "*")))?;
        let figure = probability(chance.probability) + mark;
        Some(if chance.low < chance.high {
            with_range(&figure, &interval(&chance))
        } else {
            plain(figure)
        })
    };
    let row =
        |&score: &u64| (whole(score), curves.iter().map(|curve| cell(score, curve)).collect());
    let is_estimated = curves.iter().any(|(_, estimated)| !estimated.is_empty());
    let text = format!(
        "With 95% intervals.{}",
        if is_estimated { " *\u{a0}Estimated by splitting." } else { "" }
    );
    let datasets: Vec<_> = report.datasets.iter().collect();
    by_dataset(
        "Chance of at least a score",
        &text,
        "Score",
        &datasets,
        scores.iter().map(row).collect(),
    )
}

pub(super) fn best_of(report: &Report) -> Option<Markup> {
    let datasets: Vec<_> = report.datasets.iter().collect();
    let bests: Vec<_> = datasets.iter().map(|dataset| dataset.best_of()).collect();
    let mut numbers: Vec<_> = bests.iter().flatten().map(|best| best.boards).collect();
    numbers.order_by(f64::total_cmp);
    numbers.dedup();
    let row = |boards: f64| {
        let cells = bests.iter().map(|bests| {
            bests.iter().find(|best| best.boards == boards).map(|best| {
                let over = if best.is_beyond_sample { "over " } else { "" };
                let figure = format!("{over}{}", tail::score(best.expected))
                    + if best.is_extrapolated { "*" } else { "" };
                let top =
                    best.high.map_or("or more".into(), |high| format!("to {}", grouped(high)));
                with_range(&figure, &format!("{} {top}", grouped(best.low)))
            })
        });
        (plain(tail::boards(boards)), cells.collect())
    };
    let is_extrapolated = bests.iter().flatten().any(|best| best.is_extrapolated);
    let footnote =
        if is_extrapolated { " *\u{a0}Extrapolated from the tail estimate." } else { "" };
    let text = format!("With the range that holds 95% of bests.{footnote}");
    let is_wanted = |&boards: &f64| datasets.iter().any(|one| one.wants_best_of(boards));
    let rows = tail::few_of(&numbers, is_wanted).copied().map(row).collect();
    by_dataset("Expected best score", &text, "Boards", &datasets, rows)
}

pub(super) fn lengths(report: &Report) -> Option<Markup> {
    let datasets: Vec<_> = report.batches().map(|(dataset, _)| dataset).collect();
    let lengths = datasets.iter().flat_map(|dataset| dataset.words_a_board());
    let lengths: BTreeSet<_> = lengths.map(|(length, _)| length).collect();
    let cell = |length, dataset: &Dataset| {
        let (_, mean) = dataset.words_a_board().into_iter().find(|found| found.0 == length)?;
        Some(plain(if mean < 0.999 { probability(mean) } else { format!("{mean:.2}") }))
    };
    let rows =
        lengths.iter().map(|&length| row(&length.to_string(), &datasets, |one| cell(length, one)));
    by_dataset(
        "Words of each length",
        "The mean number on a board.",
        "Letters",
        &datasets,
        rows.collect(),
    )
}

fn row(title: &str, datasets: &[&Dataset], cell: impl Fn(&Dataset) -> Option<Markup>) -> Row {
    (plain(title), datasets.iter().map(|dataset| cell(dataset)).collect())
}

fn whole(number: u64) -> Markup {
    plain(grouped(number))
}

/// A table with a column for each dataset, less its empty rows.
fn by_dataset(
    title: &str,
    text: &str,
    corner: &str,
    datasets: &[&Dataset],
    mut rows: Vec<Row>,
) -> Option<Markup> {
    rows.retain(|(_, cells)| cells.iter().any(Option::is_some));
    let head: Vec<_> =
        [plain(corner)].into_iter().chain(datasets.iter().map(|one| name(one))).collect();
    (!rows.is_empty()).then(|| section(title, text, table(&head, &rows)))
}

/// A mean over its interval, with the decimals that show two figures of the margin.
fn estimate(mean: f64, margin: Option<f64>) -> Markup {
    match margin {
        None => plain(format!("{mean:.2}")),
        Some(0.0) => plain(format!("{mean:.4}")),
        Some(margin) => {
            let decimals = (1.0 - margin.log10().floor()).max(0.0) as usize;
            let [mean, low, high] =
                [mean, mean - margin, mean + margin].map(|x| format!("{x:.decimals$}"));
            with_range(&mean, &format!("{low} to {high}"))
        }
    }
}
