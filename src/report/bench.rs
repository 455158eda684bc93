//! Benchmark results as terminal text.

use super::layout::table;
use crate::base::text::{counted, grouped};
use crate::solver::Strategy;
use crate::work::bench::{Change, Recording, Table, Timing, Verdict, Workload};

/// The release, compiler and machine of a run.
pub fn heading(recording: &Recording) -> String {
    let run = &recording.run;
    let warning =
        if run.optimised { "" } else { "This is a debug build, so the timings mean little.\n" };
    let repeats = counted(recording.config.repeats, "turn");
    format!(
        "gridlex {}, {}, {}\nMedians of {repeats} on one thread.\n{warning}",
        run.gridlex, run.compiler, run.machine
    )
}

/// One workload of `recording`, beside the same work in an `earlier` run.
pub fn workload(recording: &Recording, results: &Table, earlier: Option<&Recording>) -> String {
    let baseline = &recording.config.baseline;
    let threads = counted(recording.run.threads, "thread");
    let titles =
        ["strategy", "boards/s", "spread", &format!("vs {baseline}"), "visits", "tables", &threads];
    let mut rows = vec![
        titles.into_iter().chain(earlier.map(|_| "vs saved")).map(String::from).collect::<Vec<_>>(),
    ];
    let mut notes = String::new();
    for row in &results.rows {
        match &row.verdict {
            Verdict::Timed(timing) => {
                let before = |earlier: &Recording| {
                    Some(timing.change(earlier.counterpart(results)?.timing(&row.strategy)?))
                };
                let cells = [row.strategy.clone()]
                    .into_iter()
                    .chain(figures(timing, results.timing(baseline)));
                rows.push(cells.chain(earlier.map(before).map(change)).collect());
            }
            Verdict::Unfit(reason) => notes += &format!("  {reason}\n"),
            Verdict::Wrong(fault) => notes += &format!("  {} is WRONG: {fault}\n", row.strategy),
        }
    }
    let words = counted(results.dictionary.words, "word");
    format!(
        "\n{}: {}, {words}\n{}{notes}",
        crate::escaped(&results.workload),
        results.size,
        table("<>>>>>><", &rows)
    )
}

/// The strategies that this processor can run and the built-in workloads, with a line on each.
pub fn listing() -> String {
    let row = |(name, about): (&str, &str)| [name, about].map(String::from);
    let strategies = Strategy::all().iter().map(|strategy| (strategy.name(), strategy.about()));
    let (strategies, workloads): (Vec<_>, Vec<_>) =
        (strategies.map(row).collect(), Workload::catalogue().map(row).collect());
    format!("Strategies\n{}\nWorkloads\n{}", table("<<", &strategies), table("<<", &workloads))
}

fn figures(timing: &Timing, baseline: Option<&Timing>) -> [String; 6] {
    let times = |ratio: Option<f64>| ratio.map_or("-".into(), |ratio| format!("{ratio:.2}x"));
    [
        grouped(timing.boards_per_second as u64),
        format!("±{:.0}%", 100.0 * timing.spread()),
        times(baseline.map(|baseline| timing.boards_per_second / baseline.boards_per_second)),
        grouped(timing.visits_per_board.round() as u64),
        format!("{:.1} MB", timing.table_bytes as f64 / 1e6),
        times(timing.speedup),
    ]
}

fn change(change: Option<Change>) -> String {
    match change {
        None => "not in it".into(),
        Some(Change { is_beyond_noise: false, .. }) => "within noise".into(),
        Some(Change { ratio, .. }) if ratio > 1.0 => format!("{ratio:.2}x faster"),
        Some(Change { ratio, .. }) => format!("{:.2}x slower", 1.0 / ratio),
    }
}
