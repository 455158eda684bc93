//! A design as a user asks for it.

use std::time::Duration;

use super::Design;
use super::work::DesignWork;
use crate::work::job::{Job, Work};
use crate::{Result, Threads};

/// The options of `gridlex dice design`, as a [`Job`]: six-faced dice, one a cell, that hold every
/// tile of the alphabet and give as many words as they can.
///
/// Its file is a dice file, which keeps no settings. Resuming goes on from the dice in it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DesignOptions {
    /// The size, alphabet, rules, words and threads.
    pub common: crate::Options,
    /// The most faces of one die that may show the same tile: by default, all six.
    pub max_repeats: Option<usize>,
    /// Stop after this long: by default a minute, or no limit with `steps`.
    pub time: Option<Duration>,
    /// Stop at this many steps in all. A seed then gives the same dice on any number of threads.
    pub steps: Option<u64>,
    /// The seed: by default a new one, which is noted.
    pub seed: Option<u64>,
}

impl Job for DesignOptions {
    type Output = Design;

    fn threads(&self) -> Threads {
        self.common.threads
    }

    fn inputs(&self) -> Vec<crate::Input> {
        self.common.inputs()
    }

    fn begin(self, earlier: Option<Design>) -> Result<Box<dyn Work<Design>>> {
        Ok(Box::new(DesignWork::new(&self, earlier)?))
    }
}
