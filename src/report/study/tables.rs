//! The page's tables, each a section. One with nothing to show is left out.

use std::collections::BTreeSet;

use super::Study;
use super::figures::{margin, mean_score};
use super::html::{name, section, table, with_range};
use super::subject::Subject;
use crate::base::text::grouped;
use crate::report::tail::{self, interval, magnitude, probability};
use crate::work::batch::Summary;
use crate::work::tail::{Chance, chance_of};

const NOTHING: &str = "–";

pub(super) fn summary(study: &Study) -> Option<String> {
    let subjects: Vec<_> = study.batches().map(|(subject, _)| subject).collect();
    let row = |title: &str, cell: &dyn Fn(&Summary) -> Option<String>| {
        row(title, &subjects, |subject| cell(subject.batch.as_ref()?))
    };
    let mut rows = vec![
        row("Mean score", &|batch| Some(estimate(mean_score(batch), margin(batch)))),
        row("Std. deviation", &|batch| Some(format!("{:.2}", batch.score().stddev()?))),
        row("Median", &|batch| batch.score().percentile(50.0).map(grouped)),
    ];
    for percent in [90.0, 99.0, 99.9, 99.99, 99.999] {
        let is_known = |batch: &Summary| batch.score().resolves(percent);
        let cell = |batch: &Summary| batch.score().percentile(percent).filter(|_| is_known(batch));
        rows.push(row(&format!("Percentile {percent}"), &|batch| cell(batch).map(grouped)));
    }
    rows.extend([
        row("Highest score", &|batch| batch.score().max().map(grouped)),
        row("Words a board", &|batch| Some(format!("{:.2}", batch.words().mean()?))),
    ]);
    by_subject("Summary", "Under each mean is its 95% interval.", "", &subjects, rows)
}

pub(super) fn differences(study: &Study) -> Option<String> {
    let rows = study.differences().into_iter().map(|difference| {
        let margin = difference.interval.map(|(low, high)| (high - low) / 2.0);
        let verdict = match difference.interval {
            Some((low, _)) if low > 0.0 => "higher",
            Some((_, high)) if high < 0.0 => "lower",
            Some(_) => "no difference shown",
            None => "cannot tell",
        };
        let pair = format!("{}<br>less {}", name(difference.of), name(difference.from));
        vec![pair, estimate(difference.mean, margin), verdict.into()]
    });
    let rows: Vec<_> = rows.collect();
    let text = "With 95% intervals, which take the samples as independent. They are wider than \
                need be for the same boards under two word lists.";
    let head = ["", "Points", "Verdict"].map(String::from);
    (!rows.is_empty()).then(|| section("Differences of means", text, &table(&head, &rows)))
}

pub(super) fn survival(study: &Study) -> Option<String> {
    let curves: Vec<_> = study.subjects.iter().map(Subject::joined_curve).collect();
    let ends = curves.iter().filter_map(|(sampled, estimated)| estimated.last().or(sampled.last()));
    let asked = study.subjects.iter().filter_map(|one| Some(one.tail.as_ref()?.chance()?.score));
    let scores: BTreeSet<_> =
        tail::milestones(ends.map(|end| end.score).max()?).chain(asked).collect();
    let cell = |score, (sampled, estimated): &(Vec<Chance>, &[Chance])| {
        let sampled = chance_of(sampled, score).map(|chance| (chance, ""));
        let (chance, mark) = sampled.or(chance_of(estimated, score).map(|chance| (chance, "*")))?;
        let figure = probability(chance.probability) + mark;
        Some(if chance.low < chance.high {
            with_range(&figure, &interval(&chance))
        } else {
            figure
        })
    };
    let row = |&score: &u64| {
        let cells = curves.iter().map(|curve| cell(score, curve).unwrap_or(NOTHING.into()));
        [grouped(score)].into_iter().chain(cells).collect()
    };
    let is_estimated = curves.iter().any(|(_, estimated)| !estimated.is_empty());
    let text = format!(
        "With 95% intervals.{}",
        if is_estimated { " *\u{a0}Estimated by splitting." } else { "" }
    );
    let subjects: Vec<_> = study.subjects.iter().collect();
    by_subject(
        "Chance of at least a score",
        &text,
        "Score",
        &subjects,
        scores.iter().map(row).collect(),
    )
}

pub(super) fn best_of(study: &Study) -> Option<String> {
    let subjects: Vec<_> = study.subjects.iter().collect();
    let bests: Vec<_> = subjects.iter().map(|subject| subject.best_of()).collect();
    let longest = bests.iter().max_by_key(|bests| bests.len())?;
    let row = |boards: f64| {
        let cells = bests.iter().map(|bests| {
            bests.iter().find(|best| best.boards == boards).map_or(NOTHING.into(), |best| {
                let figure =
                    tail::score(best.expected) + if best.is_extrapolated { "*" } else { "" };
                let top =
                    best.high.map_or("or more".into(), |high| format!("to {}", grouped(high)));
                with_range(&figure, &format!("{} {top}", grouped(best.low)))
            })
        });
        [magnitude(boards)].into_iter().chain(cells).collect()
    };
    let is_extrapolated = bests.iter().flatten().any(|best| best.is_extrapolated);
    let footnote =
        if is_extrapolated { " *\u{a0}Extrapolated from the tail estimate." } else { "" };
    let text = format!("With the range that holds 95% of bests.{footnote}");
    let rows = tail::few_of(longest).map(|best| row(best.boards)).collect();
    by_subject("Expected best score", &text, "Boards", &subjects, rows)
}

pub(super) fn lengths(study: &Study) -> Option<String> {
    let subjects: Vec<_> = study.batches().map(|(subject, _)| subject).collect();
    let lengths = subjects.iter().flat_map(|subject| subject.words_a_board());
    let lengths: BTreeSet<_> = lengths.map(|(length, _)| length).collect();
    let cell = |length, subject: &Subject| {
        let (_, mean) = subject.words_a_board().into_iter().find(|found| found.0 == length)?;
        Some(if mean < 0.999 { probability(mean) } else { format!("{mean:.2}") })
    };
    let rows =
        lengths.iter().map(|&length| row(&length.to_string(), &subjects, |one| cell(length, one)));
    by_subject(
        "Words of each length",
        "The mean number on a board.",
        "Letters",
        &subjects,
        rows.collect(),
    )
}

fn row(
    title: &str,
    subjects: &[&Subject],
    cell: impl Fn(&Subject) -> Option<String>,
) -> Vec<String> {
    let cells = subjects.iter().map(|subject| cell(subject).unwrap_or(NOTHING.into()));
    [title.into()].into_iter().chain(cells).collect()
}

/// A table with a column for each subject, less its empty rows.
fn by_subject(
    title: &str,
    text: &str,
    corner: &str,
    subjects: &[&Subject],
    mut rows: Vec<Vec<String>>,
) -> Option<String> {
    rows.retain(|row| row[1..].iter().any(|cell| cell != NOTHING));
    let head: Vec<_> =
        [corner.into()].into_iter().chain(subjects.iter().map(|one| name(one))).collect();
    (!rows.is_empty()).then(|| section(title, text, &table(&head, &rows)))
}

/// A mean over its interval, with the decimals that show two figures of the margin.
fn estimate(mean: f64, margin: Option<f64>) -> String {
    match margin {
        None => format!("{mean:.2}"),
        Some(0.0) => format!("{mean:.4}"),
        Some(margin) => {
            let decimals = (1.0 - margin.log10().floor()).max(0.0) as usize;
            let [mean, low, high] =
                [mean, mean - margin, mean + margin].map(|x| format!("{x:.decimals$}"));
            with_range(&mean, &format!("{low} to {high}"))
        }
    }
}
