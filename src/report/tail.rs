//! A tail estimate as terminal text.

use super::Shown;
use super::layout::{round_steps, table};
use crate::base::text::{counted, grouped};
use crate::work::tail::{BestOf, Chance, Estimate, chance_of};

/// The most rows in each table.
const ROWS: usize = 12;

impl Shown for Estimate {
    fn text(&self, _: usize) -> String {
        text(self)
    }

    fn caveats(&self) -> Vec<String> {
        caveats(self)
    }
}

/// The settings, the curve, the best of many boards, and last the answer.
fn text(estimate: &Estimate) -> String {
    let config = &estimate.config;
    let mut text = format!(
        "{}, {}, {}\n",
        config.recorded.outline(),
        config.recorded.letters,
        config.recorded.rules
    );
    text += &format!("Dictionary: {}\n", config.recorded.dictionary);
    let replicates = counted(config.replicates, "replicate");
    let effort = match estimate.pooled_seeds().len() {
        ..2 => {
            let population = grouped(config.population);
            format!("Seed {}: {replicates} with a population of {population}", config.seed)
        }
        seeds => format!("{}: {replicates}", counted(seeds, "seed")),
    };
    text += &format!(
        "{effort}; {} solved in {:.1} s\n",
        counted(estimate.evaluated, "board"),
        estimate.run.seconds,
    );
    if let Some(best) = &estimate.best {
        text += &format!("Best board met: {} ({})\n", best.board, counted(best.score, "point"));
    }
    if let [_, .., last] = &estimate.curve[..] {
        text += &format!("\nSurvival curve\n{}", curve_table(&estimate.curve, last.score));
    }
    let best_of = estimate.best_of_each();
    if best_of.len() > 1 {
        text += &format!(
            "\nBest of N, extrapolated from the curve\n{}",
            best_of_table(&best_of[1..], &config.best_of)
        );
    }
    let highest = estimate.curve.last().filter(|last| last.score > 0 || estimate.at == 0);
    let lines = highest.map(statement).into_iter().chain(caveats(estimate));
    lines.fold(text + "\n", |text, line| text + &line + "\n")
}

/// What the reader should know before trusting the estimate, a sentence each.
pub(super) fn caveats(estimate: &Estimate) -> Vec<String> {
    let at = grouped(estimate.at);
    let missed = match estimate.curve.last() {
        Some(last) if last.score == estimate.at => None,
        Some(_) => Some(format!("A score of {at} was never reached.")),
        None => Some(format!("A score of {at} was never reached: no replicate finished.")),
    };
    let is_thin = estimate.at > 0 && estimate.effective_replicates.is_some_and(|count| count < 4.0);
    let cause = if estimate.run.interrupted {
        Some("The run was interrupted.")
    } else if estimate.curve.is_empty() || estimate.config.goal < estimate.at {
        Some("Time ran out on the way up; give a longer --time.")
    } else {
        is_thin.then_some("Few replicates carry this estimate, so it is rough; run for longer.")
    };
    let too_many =
        estimate.config.best_of.iter().find(|&&n| estimate.expected_best_of(n).is_none());
    let too_many = too_many.map(|&boards| {
        format!("The best of {} may lie beyond the curve; raise --at.", magnitude(boards))
    });
    let finished = estimate.seeds.iter().filter(|seed| seed.count > 0).count();
    let left_out = Some(finished - estimate.pooled_seeds().len()).filter(|&seeds| seeds > 0);
    let left_out = left_out.map(|seeds| {
        format!("Left out: {}, whose time ran out on the way up.", counted(seeds, "seed"))
    });
    missed.into_iter().chain(cause.map(String::from)).chain(left_out).chain(too_many).collect()
}

fn statement(chance: &Chance) -> String {
    let (score, estimate) = (grouped(chance.score), probability(chance.probability));
    let odds = 1.0 / chance.probability;
    let odds = if odds < 2.0 { String::new() } else { format!(", or 1 in {}", magnitude(odds)) };
    format!("P(score >= {score}) = {estimate}{odds} (95% interval {})", interval(chance))
}

/// Round scores up to `end`, few enough for a table.
pub(crate) fn milestones(end: u64) -> impl Iterator<Item = u64> {
    let step = round_steps().find(|step| end / step <= ROWS as u64).unwrap_or(end);
    (1..=end / step).map(move |row| row * step)
}

/// Evenly spaced `rows`, few enough for a table, and any that `is_wanted`.
pub(crate) fn few_of<T>(rows: &[T], is_wanted: impl Fn(&T) -> bool) -> impl Iterator<Item = &T> {
    let step = rows.len().div_ceil(ROWS).max(1);
    (1..)
        .zip(rows)
        .filter(move |(number, row)| number % step == 0 || is_wanted(row))
        .map(|(_, row)| row)
}

fn curve_table(curve: &[Chance], end: u64) -> String {
    let mut rows = vec![["At least", "Chance", "95% interval"].map(String::from)];
    let chances = milestones(end - 1).chain([end]).filter_map(|score| chance_of(curve, score));
    rows.extend(chances.map(|at| [grouped(at.score), probability(at.probability), interval(&at)]));
    table(">><", &rows)
}

fn best_of_table(bests: &[BestOf], wanted: &[f64]) -> String {
    let mut rows = vec![["Boards", "Expected", "95% of bests"].map(String::from)];
    let row = |best: &BestOf| {
        let range = format!("{} to {}", grouped(best.low), grouped(best.high));
        [boards(best.boards), score(best.expected), range]
    };
    rows.extend(few_of(bests, |best| wanted.contains(&best.boards)).map(row));
    table(">><", &rows)
}

pub(crate) fn interval(chance: &Chance) -> String {
    format!("{} to {}", probability(chance.low), probability(chance.high))
}

/// To three figures: `0.250`, `0.00123`, `6.19e-11`.
pub(crate) fn probability(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => chance.to_string(),
        ..0.001 => format!("{chance:.2e}"),
        // Three figures would round these to a certainty.
        0.999.. => format!("{chance:.*}", (2.0 - (1.0 - chance).log10()) as usize),
        _ => format!("{chance:.*}", (2.0 - chance.log10().floor()) as usize),
    }
}

/// A number of 1 or more, to three figures: `2.5`, `16,200`, `1.7e20`.
pub(crate) fn magnitude(number: f64) -> String {
    let rounded: f64 = format!("{number:.2e}").parse().unwrap_or(number);
    match rounded {
        ..1e3 => rounded.to_string(),
        ..1e10 => grouped(rounded),
        _ => format!("{rounded:e}"),
    }
}

/// A number of boards, in full unless it is very large.
pub(crate) fn boards(number: f64) -> String {
    if number < 1e10 { grouped(number.round()) } else { format!("{number:e}") }
}

/// An expected score, with a decimal while that matters.
pub(crate) fn score(expected: f64) -> String {
    if expected < 100.0 { format!("{expected:.1}") } else { grouped(expected.round()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_makes_nothing_certain_or_impossible() {
        let shown = [0.0, 6.187e-11, 0.001_234, 0.25, 0.999_92, 1.0].map(probability);
        assert_eq!(shown, ["0", "6.19e-11", "0.00123", "0.250", "0.999920", "1"]);
        assert_eq!([2.5, 16_234.0, 1.704e20].map(magnitude), ["2.5", "16,200", "1.7e20"]);
    }
}
