//! The result of a design, which is saved as a dice file.

use std::path::Path;

use serde::Serialize;

use super::Profile;
use crate::base::store::json::{self, Document};
use crate::work::job::JobResult;
use crate::{Dice, Result};

/// Starts the comment that says how far the search had come.
const HEADER: &str = "# gridlex dice design:";

/// The best dice that a design has found.
#[derive(Clone, Debug)]
pub struct Design {
    pub(super) dice: Dice,
    /// None for dice that no design made.
    pub(super) seed: Option<u64>,
    pub(super) steps: u64,
    pub(super) profile: Option<Profile>,
}

#[derive(Serialize)]
struct Written<'a> {
    #[serde(with = "json::seed")]
    seed: u64,
    steps: u64,
    #[serde(flatten)]
    profile: Option<super::profile::Written<'a>>,
}

impl Document for Written<'_> {
    const FORMAT: &'static str = "gridlex-dice-design";
}

impl Design {
    /// The dice.
    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// How many times a die was reconsidered.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How the dice did on rolls that the search never saw. A checkpoint has none.
    pub fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref()
    }
}

impl JobResult for Design {
    /// Reads any file of dice, from which a design can go on.
    fn open(path: &Path) -> Result<Self> {
        let dice = Dice::read(path)?;
        let bytes = crate::Input::from(path).read(1, "dice")?;
        let text = String::from_utf8_lossy(&bytes);
        let header = text.lines().find_map(|line| Some(line.split_once(HEADER)?.1));
        let mut numbers =
            header.into_iter().flat_map(|header| header.split([' ', ','])).flat_map(str::parse);
        Ok(Self { dice, seed: numbers.next(), steps: numbers.next().unwrap_or(0), profile: None })
    }

    fn to_json(&self) -> String {
        let profile = self.profile.as_ref().map(Profile::written);
        Written { seed: self.seed.unwrap_or(0), steps: self.steps, profile }.to_json_line()
    }

    fn to_file(&self) -> String {
        let header = self.seed.map(|seed| format!("{HEADER} seed {seed}, {} steps\n", self.steps));
        let line = |die: &Vec<crate::Tile>| {
            die.iter().map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ") + "\n"
        };
        header.into_iter().chain(self.dice.faces().iter().map(line)).collect()
    }
}
