//! A proof as terminal text.

use super::Shown;
use super::layout::{board_lines, table};
use crate::base::text::{counted, grouped};
use crate::work::prove::{Cost, Entry, Objective, Proof};

impl Shown for Proof {
    fn text(&self, _: usize) -> String {
        text(self)
    }

    fn caveats(&self) -> Vec<String> {
        caveats(self)
    }
}

fn text(proof: &Proof) -> String {
    let (goal, settings) = (&proof.0.config, proof.recorded());
    let pattern = goal.pattern.as_ref().map_or(String::new(), |cells| format!(", pattern {cells}"));
    let mut text = format!(
        "Proof by {}: {}, {}{pattern}\n{}; {}\n\n",
        goal.objective,
        settings.outline(),
        settings.letters,
        settings.rules,
        settings.dictionary
    );
    let unit = if goal.objective == Objective::Words { "word" } else { "point" };
    let at = counted(proof.at(), unit);
    if let Some(cost) = proof.estimate() {
        return text + &estimate(&cost, &at);
    }
    let (proved, found) = if proof.is_complete() { ("Proved", "") } else { ("So far", " found") };
    if let Some(best) = proof.top().first() {
        let (points, words) = (counted(best.score, "point"), counted(best.words, "word"));
        text += &format!("{proved}: the best board{found} has {points} and {words}.\n\n");
        text.extend(
            board_lines(&best.board, &settings.rules).iter().map(|line| format!("  {line}\n")),
        );
        let (boards, count) = (counted(proof.top().len(), "board"), grouped(proof.count()));
        text += &format!(
            "\nWith {at} or more: {boards}, or {count} with turned and mirrored copies\n\n"
        );
        let row = |e: &Entry| [e.board.to_string(), grouped(e.score), grouped(e.words)];
        let heading = [["board", "score", "words"].map(String::from)];
        text += &table(
            "<>>",
            &heading.into_iter().chain(proof.top().iter().map(row)).collect::<Vec<_>>(),
        );
    } else {
        text += &format!("{proved}: no board{found} has {at} or more.\n");
    }
    let footer = caveats(proof).pop().unwrap_or_else(|| classes(proof));
    text + &format!("\n{footer}; {}\n", duration(proof.0.run.seconds))
}

/// Says so if it is incomplete, unless it is an estimate.
fn caveats(proof: &Proof) -> Vec<String> {
    if proof.is_complete() || proof.estimate().is_some() {
        return Vec::new();
    }
    let remedy = if proof.0.run.interrupted {
        "--resume carries on"
    } else {
        "merge it with the other shards"
    };
    vec![format!("The proof is incomplete: {}; {remedy}", classes(proof))]
}

fn classes(proof: &Proof) -> String {
    let classes = &proof.0.classes;
    let shard = proof.0.plan().shard().map_or(String::new(), |shard| format!(", in shard {shard}"));
    format!("{} of {} classes done{shard}", grouped(classes.done.count()), grouped(classes.total))
}

fn estimate(cost: &Cost, at: &str) -> String {
    let [seconds, low, high] = [cost.seconds, cost.low, cost.high].map(duration);
    format!(
        "Listing every board of {at} or more would take about {seconds} of CPU time.\n\
         The 95% interval is {low} to {high}, from {} of the classes. Nothing is proved.\n",
        grouped(cost.sampled)
    )
}

/// In the unit that machines are rented by, or a smaller one.
fn duration(seconds: f64) -> String {
    match seconds {
        ..120.0 => format!("{seconds:.1} s"),
        ..7200.0 => format!("{:.0} minutes", seconds / 60.0),
        _ => format!("{} hours", grouped((seconds / 3600.0).round())),
    }
}
