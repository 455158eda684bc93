//! A batch's summary as text.

use super::Shown;
use super::layout::{round_steps, table, wrap};
use crate::base::stats::{Distribution, PERCENTILES};
use crate::base::text::{counted, grouped};
use crate::work::batch::{Entry, Source, Summary};

/// How many of the commonest words are shown, and of the latest records.
const WORDS: usize = 10;
const RECORDS: usize = 5;

impl Shown for Summary {
    fn text(&self, width: usize) -> String {
        text(self, width)
    }

    fn caveats(&self) -> Vec<String> {
        caveats(self)
    }
}

/// The whole summary, in about `width` columns.
fn text(summary: &Summary, width: usize) -> String {
    let mut sections = vec![heading(summary)];
    if summary.boards() > 0 {
        sections.extend([
            figures(summary),
            section("Percentiles", percentiles(summary)),
            section("Scores", histogram(summary.score(), width)),
            section("Words by length", lengths(summary)),
            section("Commonest words", commonest(summary)),
            section("Mean score of the boards that a tile is on", tile_worths(summary, width)),
            section("Best of N boards", best_of(summary)),
            section(
                "Latest records",
                entries(&summary.records()[summary.records().len().saturating_sub(RECORDS)..]),
            ),
            section("Best boards", entries(summary.top())),
            speed(summary),
        ]);
    }
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn section(title: &str, body: String) -> String {
    if body.is_empty() { body } else { format!("{title}\n{body}") }
}

/// A table under its column names, or nothing if it has no rows.
fn headed<const N: usize>(
    alignment: &str,
    names: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    let rows: Vec<_> = std::iter::once(names.map(String::from)).chain(rows).collect();
    if rows.len() > 1 { table(alignment, &rows) } else { String::new() }
}

fn heading(summary: &Summary) -> String {
    let (config, boards) = (summary.config(), counted(summary.boards(), "board"));
    let mut text = match &config.source {
        Source::Seeded { seed, size, shape, letters } => {
            format!("{boards}: {}, {letters}, seed {seed}", size.with_shape(shape.as_ref()))
        }
        Source::Exhaustive { size, shape, letters } => {
            format!("{boards}: {}, {letters}, exhaustive", size.with_shape(shape.as_ref()))
        }
        Source::Listed { size: Some(size), .. } => format!("{boards} as listed: {size}"),
        Source::Listed { size: None, .. } => format!("{boards} as listed"),
    };
    let plan = summary.plan();
    text.extend(plan.and_then(|plan| plan.shard()).map(|shard| format!(", shard {shard}")));
    text += &format!("\nRules: {}\nDictionary: {}\n", config.rules, config.dictionary);
    if config.ranges().iter().any(|range| range.start > 0) {
        text += &format!("Board numbers: {}\n", config.ranges);
    }
    if summary.is_partial() {
        let planned = plan.map(|plan| format!(" of {}", grouped(plan.count())));
        text += &format!(
            "Partial result: {}{} boards\n",
            grouped(summary.boards()),
            planned.unwrap_or_default()
        );
    }
    text
}

fn figures(summary: &Summary) -> String {
    let named = [
        ("Score", summary.score()),
        ("Words", summary.words()),
        ("Longest word", summary.longest()),
    ];
    let rows = named.into_iter().map(|(name, values)| {
        let real = |figure: Option<f64>| format!("{:.3}", figure.unwrap_or_default());
        let whole = |figure: Option<u64>| grouped(figure.unwrap_or_default());
        let interval = match summary.mean_interval(values) {
            Some((low, high)) => format!("{low:.3} to {high:.3}"),
            None if summary.is_census() => "exact".into(),
            None => "-".into(),
        };
        [
            name.into(),
            real(values.mean()),
            interval,
            real(values.stddev()),
            whole(values.min()),
            whole(values.max()),
        ]
    });
    let wordless = summary.boards() - summary.words().count_at_least(1);
    headed("<>>>>>", ["", "mean", "95% interval", "std dev", "min", "max"], rows)
        + &format!(
            "  No word on {} of boards ({})\n",
            share(wordless, summary.boards()),
            grouped(wordless)
        )
}

/// Those that have a board above them, and the median.
fn percentiles(summary: &Summary) -> String {
    let is_resolved = |&percent: &f64| summary.score().resolves(percent) || percent == 50.0;
    let row = |name: &str, cell: &dyn Fn(f64) -> String| -> Vec<String> {
        std::iter::once(name.into())
            .chain(PERCENTILES.into_iter().filter(is_resolved).map(cell))
            .collect()
    };
    let of =
        |values: &Distribution, percent| grouped(values.percentile(percent).unwrap_or_default());
    let rows = [
        row("", &|percent| format!("{percent}%")),
        row("Score", &|percent| of(summary.score(), percent)),
        row("Words", &|percent| of(summary.words(), percent)),
    ];
    table(&format!("<{}", ">".repeat(PERCENTILES.len())), &rows)
}

/// Bins of a round width up to the 99th percentile, and one for the rest.
fn histogram(scores: &Distribution, width: usize) -> String {
    const MAX_BINS: u64 = 14;
    let [min, bulk, max] =
        [0.0, 99.0, 100.0].map(|percent| scores.percentile(percent).unwrap_or(0));
    let step = round_steps().find(|step| bulk / step - min / step < MAX_BINS).unwrap_or(u64::MAX);
    let bin_of = |score: u64| (score / step).min(bulk / step + 1);
    let mut bins = vec![0; (bin_of(max) - bin_of(min) + 1) as usize];
    scores
        .histogram()
        .for_each(|(score, count)| bins[(bin_of(score) - bin_of(min)) as usize] += count);

    let tallest = bins.iter().copied().max().unwrap_or(1) as f64;
    let room = width.saturating_sub(30).clamp(5, 50) as f64;
    let row = |(bin, &count): (u64, &u64)| {
        let low = bin * step;
        let high = if bin > bulk / step { max } else { low.saturating_add(step - 1) };
        let label =
            if low == high { grouped(low) } else { format!("{}-{}", grouped(low), grouped(high)) };
        [label, share(count, scores.count()), bar(count as f64 / tallest * room)]
    };
    table(">><", &(bin_of(min)..=bin_of(max)).zip(&bins).map(row).collect::<Vec<_>>())
}

/// A bar that is `columns` long, rounded up to an eighth.
fn bar(columns: f64) -> String {
    let eighths = (columns * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

fn lengths(summary: &Summary) -> String {
    let rows = summary.words_by_length().map(|(length, words)| {
        [length.to_string(), grouped(words), significant(words as f64 / summary.boards() as f64)]
    });
    headed(">>>", ["letters", "found", "a board"], rows)
}

fn commonest(summary: &Summary) -> String {
    let rows = summary.word_stats().into_iter().take(WORDS);
    let rows =
        rows.map(|(word, boards)| [word.into(), grouped(boards), share(boards, summary.boards())]);
    headed("<>>", ["word", "boards", "share"], rows)
}

fn best_of(summary: &Summary) -> String {
    let rows = summary.best_of().into_iter().map(|best| {
        let high = best.high.map_or("or more".into(), |high| format!("to {}", grouped(high)));
        let expected =
            format!("{}{:.1}", if best.beyond_sample { "over " } else { "" }, best.expected);
        [grouped(best.n), expected, format!("{} {high}", grouped(best.low))]
    });
    let caveats = caveats(summary).into_iter().map(|caveat| format!("  {caveat}\n"));
    headed(">><", ["N", "expected", "95% of the time"], rows) + &caveats.collect::<String>()
}

/// What the reader should know before trusting the figures, a sentence each.
fn caveats(summary: &Summary) -> Vec<String> {
    let beyond = summary.best_of().into_iter().find(|best| best.beyond_sample);
    let advice = "reads low from so few boards; solve ten times N, or run `gridlex tail`.";
    beyond.map(|best| format!("The best of {} {advice}", grouped(best.n))).into_iter().collect()
}

/// Each tile's mean score over all the cells, best first.
fn tile_worths(summary: &Summary, width: usize) -> String {
    let worths = summary.tile_means();
    let worths: Vec<_> = worths.iter().map(|(tile, mean)| format!("{tile}={mean:.1}")).collect();
    if worths.is_empty() { String::new() } else { wrap(worths.iter().map(String::as_str), width) }
}

fn entries(entries: &[Entry]) -> String {
    let rows = entries.iter().map(|entry| {
        [grouped(entry.score), grouped(entry.words), entry.board.to_string(), grouped(entry.index)]
    });
    headed(">><>", ["score", "words", "board", "index"], rows)
}

fn speed(summary: &Summary) -> String {
    let run = &summary.run;
    let Some(rate) = run.boards_per_second else { return String::new() };
    let (rate, threads) = (grouped(rate as u64), counted(run.threads, "thread"));
    format!(
        "{rate} boards per second: {:.2} s on {threads}, strategy {}\n",
        run.seconds, run.strategy
    )
}

fn share(part: u64, whole: u64) -> String {
    match 100.0 * part as f64 / whole as f64 {
        percent if part > 0 && percent < 0.005 => "<0.01%".into(),
        percent => format!("{percent:.2}%"),
    }
}

/// Three decimals, or as many more as two significant digits need.
fn significant(number: f64) -> String {
    let decimals = (1.0 - number.log10().floor()).clamp(3.0, 20.0) as usize;
    format!("{number:.decimals$}")
}
