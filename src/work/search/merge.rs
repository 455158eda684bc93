//! Records as the result of a job: read, saved and joined with those of other seeds.

use std::cmp::{Ordering, Reverse};

use super::records::{Config, Seeded, Stored};
use super::{Entry, Goal, Records};
use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::store::json::{Document, Saved};
use crate::settings::SavedSettings;
use crate::work::job::{Claims, ListedResult};
use crate::{Letters, Result};

impl ListedResult for Records {
    const FORMAT: &str = "gridlex-search";

    fn from_saved(saved: &Saved) -> Result<Self> {
        let stored: Stored = saved.parse()?;
        let Config { goal: Goal { recorded: settings, .. }, seeds, .. } = &stored.config;
        let dice = if let Letters::Dice(dice) = &settings.letters { dice.faces().len() } else { 0 };
        let cells = settings.cells().into_iter().filter(|&exists| exists).count();
        let is_sound = |entry: &Entry| {
            let fits = |on: &Vec<_>| on.len() == cells && on.iter().all(|&die| die < dice);
            entry.board.size() == settings.size && entry.dice.as_ref().is_none_or(fits)
        };
        let fault = if !stored.top.iter().all(is_sound) {
            "a board does not fit the settings"
        } else if seeds.is_empty() || !seeds.is_sorted_by(|a, b| a.seed < b.seed) {
            "its seeds are missing or out of order"
        } else {
            return Ok(Self(stored.with_exact()));
        };
        Err(saved.damaged(&fault))
    }

    fn json(&self) -> String {
        self.0.to_json_line()
    }

    fn settings(&self) -> SavedSettings {
        SavedSettings::new(self.recorded(), &self.0.config)
    }

    fn missing(&self) -> Option<String> {
        let Stored { run, config, .. } = &self.0;
        run.plan.as_ref()?.missing_seeds(config.seeds.iter().map(|seeded| seeded.seed))
    }

    fn absorb(&mut self, other: Self, claims: &mut Claims) -> Result<()> {
        let (ours, theirs) = (&mut self.0, other.0);
        let known =
            |seeded: &Seeded| ours.config.seeds.iter().find(|ours| ours.seed == seeded.seed);
        if theirs.config.seeds.iter().all(|seeded| known(seeded) == Some(seeded))
            && (ours.config.seeds != theirs.config.seeds
                || (&ours.top, &ours.census) == (&theirs.top, &theirs.census))
        {
            ours.run.join_plan(&theirs.run);
            return Ok(());
        }
        if let Some(Seeded { seed, .. }) = theirs.config.seeds.iter().find_map(known) {
            return Err(invalid!(
                Mismatch,
                "it shares seed {seed} with another search, so their restarts overlap"
            )
            .with_value(seed)
            .at(claims.current()));
        }
        ours.config.seeds.extend(theirs.config.seeds);
        ours.config.seeds.order_by_key(|seeded| seeded.seed);
        // A census vouches for no more boards than its result kept.
        match (ours.config.top.cmp(&theirs.config.top), &mut ours.census, theirs.census) {
            (Ordering::Equal, Some(census), Some(other)) => census.absorb(&other),
            (Ordering::Less, _, other) | (Ordering::Equal, None, other) => ours.census = other,
            _ => {}
        }
        ours.config.top = ours.config.top.max(theirs.config.top);
        ours.evaluated = ours.evaluated.saturating_add(theirs.evaluated);
        ours.restarts = ours.restarts.saturating_add(theirs.restarts);
        ours.run.absorb(&theirs.run);
        ours.run.join_plan(&theirs.run);
        ours.run.rate(ours.evaluated);

        let objective = ours.config.goal.objective;
        ours.top.extend(theirs.top);
        ours.top
            .sort_by_cached_key(|e| (Reverse(objective.rank(e.score, e.words)), e.board.clone()));
        ours.top.dedup_by(|later, kept| {
            let is_same = later.board == kept.board;
            kept.found_by = kept.found_by.saturating_add(if is_same { later.found_by } else { 0 });
            is_same
        });
        ours.top.truncate(ours.config.top);
        Ok(())
    }

    fn settled(self) -> Result<Self> {
        Ok(Self(self.0.with_exact()))
    }
}
