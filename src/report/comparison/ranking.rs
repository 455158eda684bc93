//! The best boards of a search or a proof, as a report shows them.

use plotters::style::RGBColor;

use super::setting::Setting;
use crate::Board;
use crate::base::text::counted;
use crate::work::prove::Proof;
use crate::work::search::{Objective, Records};

pub(super) struct Ranking {
    pub label: String,
    pub colour: RGBColor,
    pub setting: Setting,
    /// `search` or `proof`.
    pub method: &'static str,
    pub objective: Objective,
    /// What it shows, in a sentence.
    pub finding: String,
    /// Best first: each with its points and words.
    pub boards: Vec<(Board, u64, u32)>,
}

impl Ranking {
    /// None for a search that has found nothing yet.
    pub fn of_search(file: String, colour: RGBColor, records: &Records) -> Option<Self> {
        let (best, goal) = (records.top().first()?, &records.0.config.goal);
        let constraints = goal.constraints().map_or(String::new(), |text| format!(" ({text})"));
        let restarts = counted(records.restarts(), "restart");
        let (found, verdict) = match records.is_exact() {
            true => ("", "every such board was solved".into()),
            false => (" found", format!("{} of {restarts} came upon it", best.found_by)),
        };
        let finding = format!(
            "The best {} board{found}{constraints} is {}, with {}; {verdict}.",
            goal.recorded.outline(),
            best.board,
            totals(best.score, best.words),
        );
        Some(Self {
            label: file,
            colour,
            setting: Setting::of_recorded(records.recorded()),
            method: "search",
            objective: goal.objective,
            finding,
            boards: records.top().iter().map(|it| (it.board.clone(), it.score, it.words)).collect(),
        })
    }

    /// None for a proof that lists no board.
    pub fn of_proof(file: String, colour: RGBColor, proof: &Proof) -> Option<Self> {
        let (best, goal) = (proof.top().first()?, &proof.0.config);
        let pattern = goal.pattern.as_ref().map_or(String::new(), |it| format!(" (pattern {it})"));
        let (found, verdict) = match proof.is_complete() {
            true => ("", "no board is better"),
            false => (" found", "the proof is incomplete"),
        };
        let (size, totals) = (goal.recorded.outline(), totals(best.score, best.words));
        Some(Self {
            label: file,
            colour,
            setting: Setting::of_recorded(proof.recorded()),
            method: "proof",
            objective: goal.objective,
            finding: format!(
                "The best {size} board{found}{pattern} is {}, with {totals}; {verdict}.",
                best.board
            ),
            boards: proof.top().iter().map(|it| (it.board.clone(), it.score, it.words)).collect(),
        })
    }

    /// What each board is ranked by.
    pub fn values(&self) -> impl Iterator<Item = u64> {
        self.boards.iter().map(|&(_, score, words)| self.objective.rank(score, words).0)
    }
}

fn totals(score: u64, words: u32) -> String {
    format!("{} from {}", counted(score, "point"), counted(words, "word"))
}
