//! The result of a design, which is saved as a dice file.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Profile;
use crate::base::error::invalid;
use crate::base::store::json::{self, Document, Saved};
use crate::settings::SavedSettings;
use crate::work::job::{Claims, ListedResult, Ranges, Run};
use crate::{Dice, Input, Letters, Recorded, Result, Tile};

/// Starts the comment that says how far the search had come.
const HEADER: &str = "# gridlex dice design:";

/// The best dice that a design has found.
#[derive(Clone, Debug)]
pub struct Design {
    pub(super) dice: Dice,
    /// None for dice that no design made.
    pub(super) seed: Option<u64>,
    pub(super) steps: u64,
    /// None for a file that has only dice.
    pub(super) profile: Option<Profile>,
    /// The seeds of the designs that it was the best of, if it is a merge.
    pub(super) merged: Ranges,
    pub(super) run: Run,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(with = "json::seed")]
    seed: u64,
    steps: u64,
    #[serde(flatten)]
    profile: Option<Profile>,
    #[serde(default, skip_serializing_if = "Ranges::is_empty")]
    merged: Ranges,
    #[serde(default)]
    run: Run,
}

impl Document for Stored {
    const FORMAT: &'static str = Design::FORMAT;
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        1 + u32::from(self.profile.as_ref().is_some_and(|it| it.config.recorded.has_other_moves()))
    }
}

impl Design {
    /// The dice.
    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// How the dice did on rolls that the search never saw. A checkpoint has none.
    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref().filter(|profile| profile.config.boards > 0)
    }

    /// The settings of a design, from those of its dice or of its alphabet. Every tile of the
    /// alphabet is on some die, and their order makes no difference.
    pub(super) fn settings_of(recorded: &Recorded, config: &impl Serialize) -> SavedSettings {
        let tiles: BTreeSet<_> = recorded.letters.faces().concat().into_iter().collect();
        let letters = Letters::Uniform(tiles.into_iter().collect());
        SavedSettings::new(&Recorded { letters, ..recorded.clone() }, config)
    }

    fn json_with(&self, run: Run) -> String {
        let Self { seed, steps, profile, merged, .. } = self.clone();
        Stored { seed: seed.unwrap_or(0), steps, profile, merged, run }.to_json_line()
    }

    fn seeds(&self) -> Ranges {
        let own = self.seed.map(|seed| seed..seed.saturating_add(1));
        self.merged.as_slice().iter().cloned().chain(own).collect()
    }
}

impl ListedResult for Design {
    const FORMAT: &str = "gridlex-dice-design";

    fn from_saved(saved: &Saved) -> Result<Self> {
        let Stored { seed, steps, profile, merged, run } = saved.parse()?;
        let mut profile = profile.ok_or_else(|| saved.damaged(&"it has no dice"))?;
        // The lines of dice win over the JSON below them, since a user may have changed them.
        let dice = saved.above().map_or_else(|| Ok(profile.dice.clone()), Dice::read)?;
        if dice != profile.dice {
            profile.config.boards = 0;
        }
        Ok(Self { dice, seed: Some(seed), steps, profile: Some(profile), merged, run })
    }

    /// Takes any file of dice too, from which a design can go on.
    fn read(input: &Input) -> Result<Self> {
        let bytes = input.read(1, "dice")?;
        let (text, file) =
            (String::from_utf8_lossy(&bytes), Input::bytes(input.to_string(), &bytes));
        if text.contains(Self::FORMAT) {
            return Self::from_saved(&Saved::open(&file)?);
        }
        let dice = Dice::read(file)?;
        let header = text.lines().find_map(|line| Some(line.split_once(HEADER)?.1));
        let mut numbers =
            header.into_iter().flat_map(|header| header.split([' ', ','])).flat_map(str::parse);
        let (seed, steps) = (numbers.next(), numbers.next().unwrap_or(0));
        Ok(Self {
            dice,
            seed,
            steps,
            profile: None,
            merged: Ranges::default(),
            run: Run::default(),
        })
    }

    fn json(&self) -> String {
        self.json_with(self.run.clone())
    }

    fn file(&self) -> Option<String> {
        let header = self.seed.map(|seed| format!("{HEADER} seed {seed}, {} steps\n", self.steps));
        let line =
            |die: &Vec<Tile>| die.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ") + "\n";
        // Without times and machines, the same design makes the same file.
        let run = Run { plan: self.run.plan.clone(), ..Run::default() };
        let json = self.profile.is_some().then(|| format!("# {}", self.json_with(run)));
        Some(header.into_iter().chain(self.dice.faces().iter().map(line)).chain(json).collect())
    }

    fn settings(&self) -> SavedSettings {
        let config = self.profile.as_ref().map(|profile| &profile.config);
        config.map(|config| Self::settings_of(&config.recorded, config)).unwrap_or_default()
    }

    fn missing(&self) -> Option<String> {
        self.run.plan.as_ref()?.missing(&self.seeds(), "seeds")
    }

    /// Keeps the dice that gave the most words, and of equals those of the lowest seed.
    fn absorb(&mut self, part: Self, claims: &mut Claims) -> Result<()> {
        let Some((ours, theirs)) = self.profile().zip(part.profile()) else {
            let error = invalid!(Incomplete, "{}: its dice have not been rolled", claims.current());
            return Err(error.with_remedy("resume the design, to finish it"));
        };
        let order = theirs.mean_words().total_cmp(&ours.mean_words());
        let is_better = order.then((self.seed, self.steps).cmp(&(part.seed, part.steps))).is_gt();
        let (mut merged, mut run) = (self.seeds(), self.run.clone());
        if !part.seeds().without(&merged).is_empty() {
            run.absorb(&part.run);
        }
        run.join_plan(&part.run);
        merged.absorb(&part.seeds());
        *self = Self { merged, run, ..if is_better { part } else { self.clone() } };
        Ok(())
    }

    fn settled(self) -> Result<Self> {
        Ok(self)
    }
}
