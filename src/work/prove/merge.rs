//! A proof as the result of a job: read, saved and joined from its shards.

use super::Proof;
use super::judge::check_listed;
use super::proof::Stored;
use crate::Result;
use crate::base::error::invalid;
use crate::base::store::json::{Document, Saved};
use crate::settings::SavedSettings;
use crate::work::job::{Claims, ListedResult};

impl ListedResult for Proof {
    const FORMAT: &str = "gridlex-prove";

    fn from_saved(saved: &Saved) -> Result<Self> {
        let stored: Stored = saved.parse()?;
        stored.check().map_err(|fault| saved.damaged(&fault))?;
        Ok(Self(stored))
    }

    fn json(&self) -> String {
        self.0.to_json_line()
    }

    fn settings(&self) -> SavedSettings {
        self.0.config.settings(self.0.at)
    }

    fn missing(&self) -> Option<String> {
        self.0.plan().missing(&self.0.classes.done, "classes")
    }

    fn absorb(&mut self, Self(part): Self, claims: &mut Claims) -> Result<()> {
        let merged = &mut self.0;
        if !part.has_classes_of(merged) {
            return Err(invalid!(Mismatch, "its boards are parted into other classes")
                .with_remedy("make every part of a proof with one release of gridlex")
                .at(claims.mismatch()));
        }
        // The same classes always hold the same boards.
        if claims.add(&part.classes.done, "classes", ())? {
            merged.classes.done.absorb(&part.classes.done);
            merged.top.extend(part.top);
            merged.run.absorb(&part.run);
        }
        merged.run.join_plan(&part.run);
        Ok(())
    }

    fn settled(self) -> Result<Self> {
        let merged = Stored { estimate: None, ..self.0 }.summed_up();
        check_listed(merged.top.len(), merged.at).map(|()| Self(merged))
    }
}
