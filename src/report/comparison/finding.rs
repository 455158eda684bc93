//! What a report shows, in one sentence and one chart.

use super::figures::{margin_between, mean_score};
use super::{Chart, Report};
use crate::base::order::Order;
use crate::base::text::{counted, grouped};
use crate::report::tail::{magnitude, score};

impl Report {
    /// Its main finding in a sentence: a proof's or a search's, else the comparison of its batches,
    /// else the rarest score that it has a chance for, else what is typical.
    pub fn finding(&self) -> String {
        crate::escaped(self.lead().0)
    }

    /// The finding, and the chart that shows it.
    pub(super) fn lead(&self) -> (String, Chart) {
        let best = self
            .rankings
            .iter()
            .rev()
            .max_by_key(|one| (one.values().next(), one.method == "proof"));
        let ranked = best.map(|ranking| (ranking.finding.clone(), Chart::Top));
        let lead = ranked.or_else(|| Some((self.comparison()?, Chart::Histogram)));
        let lead = lead.or_else(|| Some((self.rarity()?, Chart::Survival)));
        lead.unwrap_or_else(|| (self.typical().unwrap_or_default(), Chart::Histogram))
    }

    fn comparison(&self) -> Option<String> {
        let mut batches: Vec<_> = self.batches().collect();
        batches.order_by(|a, b| mean_score(b.1).total_cmp(&mean_score(a.1)));
        let [(first, best), (second, next), ..] = batches[..] else { return None };
        let (high, low) = (mean_score(best), mean_score(next));
        let (first, second, means) = (&first.label, &second.label, [high, low].map(score));
        Some(match margin_between(best, next).is_some_and(|margin| high - low > margin) {
            true => format!(
                "Boards of {first} score the most: {} points on average, against {} for {second}.",
                means[0], means[1]
            ),
            false => format!(
                "These boards do not tell {first} from {second}: they average {} and {} points.",
                means[0], means[1]
            ),
        })
    }

    fn rarity(&self) -> Option<String> {
        let (dataset, end) =
            self.datasets.iter().find_map(|one| Some((one, one.tail.as_ref()?.curve.last()?)))?;
        let (odds, at) = (magnitude(1.0 / end.probability), counted(end.score, "point"));
        Some(format!("About 1 board in {odds} of {} scores {at} or more.", dataset.label))
    }

    fn typical(&self) -> Option<String> {
        let (dataset, batch) = self.batches().next()?;
        Some(format!(
            "Boards of {} score {} points on average; half score {} or less, and the best of {} scores {}.",
            dataset.label,
            score(mean_score(batch)),
            grouped(batch.score().percentile(50.0)?),
            grouped(batch.boards()),
            grouped(batch.score().max()?),
        ))
    }
}
