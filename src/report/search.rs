//! The result of a search as terminal text.

use super::Shown;
use super::layout::{board_lines, table};
use crate::base::text::{counted, grouped};
use crate::work::search::{Entry, Records};
use crate::{Letters, Recorded, Tile};

impl Shown for Records {
    fn text(&self, _: usize) -> String {
        text(self)
    }
}

fn text(records: &Records) -> String {
    let (stored, goal, settings) = (&records.0, &records.0.config.goal, records.recorded());
    let constraints = goal.constraints().map_or(String::new(), |text| format!(", {text}"));
    let mut text = format!(
        "Search by {}: {}, {}{constraints}\n{}; {}\n",
        goal.objective,
        settings.outline(),
        settings.letters,
        settings.rules,
        settings.dictionary
    );
    if let Some(best) = records.top().first() {
        let (points, words) = (counted(best.score, "point"), counted(best.words, "word"));
        text += &format!("\nBest found: {points}, {words}\n\n");
        text += &drawing(best, settings);
        text += &format!("\n{}\n\n", verdict(records, best));
    }
    let heading = ["board", "score", "words", "found by"].map(String::from);
    let row =
        |e: &Entry| [e.board.to_string(), grouped(e.score), grouped(e.words), grouped(e.found_by)];
    text += &table(
        "<>>>",
        &[heading].into_iter().chain(records.top().iter().map(row)).collect::<Vec<_>>(),
    );
    let seeds = match &stored.config.seeds[..] {
        [only] => format!("seed {}", only.seed),
        seeds => counted(seeds.len(), "seed"),
    };
    let (boards, seconds) = (counted(stored.evaluated, "board"), stored.run.seconds);
    let rate = grouped((stored.evaluated as f64 / seconds.max(1e-3)) as u64);
    text + &format!("\n{boards} in {seconds:.1} s, {rate} a second; {seeds}\n")
}

/// The board, and beside it the die that goes on each cell.
fn drawing(entry: &Entry, settings: &Recorded) -> String {
    let lines = board_lines(&entry.board.shown_in(settings.dictionary.locale), &settings.rules);
    let mut rows: Vec<_> = lines.into_iter().map(|line| vec![line]).collect();
    let cols = entry.board.size().cols();
    if let (Some(dice), Letters::Dice(set)) = (&entry.dice, &settings.letters) {
        let mut dice =
            dice.iter().map(|&die| set.faces()[die].iter().map(Tile::to_string).collect());
        for (row, cells) in rows.iter_mut().zip(settings.cells().chunks(cols)) {
            row.push("|".into());
            row.extend(
                cells
                    .iter()
                    .map(|exists| exists.then(|| dice.next()).flatten().unwrap_or_default()),
            );
        }
    }
    table(&"<".repeat(cols + 2), &rows)
}

/// What the census or the restarts say about going on.
fn verdict(records: &Records, best: &Entry) -> String {
    let (found_by, restarts) = (grouped(best.found_by), records.restarts());
    if let Some(census) = &records.0.census {
        return match census.left().count() {
            0 => "Exact: every board that meets the constraints was solved.".into(),
            left => format!(
                "Not yet exact: {}% of the boards that meet the constraints are still to be solved.",
                (100.0 * left as f64 / census.parts as f64).ceil()
            ),
        };
    }
    if records.0.config.seeds.iter().any(|seeded| seeded.from_boards) {
        return format!(
            "Found by {found_by} of {}, which began from given boards.",
            counted(restarts, "restart")
        );
    }
    let advice = match best.found_by {
        ..3 => "A longer search may well do better.",
        _ => "The more that agree, the less a longer search is likely to add.",
    };
    format!("Found by {found_by} of {}. {advice}", counted(restarts, "independent restart"))
}
