//! One independent run: a population of boards, whose children climb and then compete to join it.
//!
//! Several climbs step together. Their boards are much alike, so solving them as one block lets
//! them share most of the work.

use std::ops::ControlFlow;

use super::Goal;
use super::chooser::Chooser;
use super::climb::Climb;
use super::population::Population;
use super::space::{Cells, Space};
use super::tactics::Tactics;
use crate::solver::{Scorer, Tally};

/// Takes a block of boards with their totals, and breaks if the search is to stop.
pub(super) type Report<'a> = &'a mut dyn FnMut(&[u8], &[Tally]) -> ControlFlow<()>;

/// The members of a population, for each of the four lengths of restart.
const MEMBERS: [usize; 4] = [12, 16, 24, 32];
/// A restart that meets no new board in this many steps has seen all that it can.
const MAX_IDLE_STEPS: usize = 20;

/// How many times restart number `index` doubles the shortest length. No one length suits every
/// problem, so the lengths repeat 1, 2, 1, 4, 1, 2, 1, 8, which shares the time about evenly among
/// the four.
fn doublings(index: u64) -> usize {
    (index + 1).trailing_zeros().min(3) as usize
}

/// The most boards that restart number `index` may solve.
pub(super) fn length(space: &Space, index: u64) -> u64 {
    ((space.open.len() as u64).pow(4) / 4 + 200) << doublings(index)
}

pub(super) struct Restart<'a> {
    pub goal: &'a Goal,
    pub tactics: Tactics,
    pub index: u64,
    /// The most boards that it may solve.
    pub length: u64,
    /// The user's boards, which the restarts take in turn as founders.
    pub starts: &'a [Cells],
    /// A board that meets the constraints, for when no random one is found.
    pub fallback: Cells,
}

impl Restart<'_> {
    /// Runs until its length is spent or `report` breaks.
    pub fn run(self, mut chooser: Chooser, scorer: &mut Scorer, report: Report) -> ControlFlow<()> {
        let (space, members) = (chooser.space, MEMBERS[doublings(self.index)]);
        let mut population = Population::new(space, members);
        let abreast = match self.tactics.climbs_together {
            true => (256 / space.open.len().max(1)).clamp(8, 16),
            false => 1,
        };
        let (mut climbs, mut begun) = (Vec::new(), 0);
        let (mut left, mut idle) = (self.length as usize, 0);
        while left > 0 && idle < MAX_IDLE_STEPS {
            while climbs.len() < abreast {
                let parents = (begun >= members && self.tactics.breeds).then_some(&population);
                climbs.push(Climb::new(self.first_choices(begun, parents, &mut chooser)));
                begun += 1;
            }

            let memory = &mut chooser.memory;
            memory.make_room();
            let choices = climbs.iter().flat_map(|climb| &climb.choices);
            let new = choices.filter(|cells| memory.meet(cells)).take(left);
            let block: Vec<_> = new.flat_map(|cells| space.codes(cells)).copied().collect();
            let tallies = scorer.tallies(&block);
            memory.learn(self.goal, &block, tallies);
            report(&block, tallies)?;
            left -= tallies.len();
            idle = if tallies.is_empty() { idle + 1 } else { 0 };

            climbs.retain_mut(|climb| {
                let goes_on = climb.step(&mut chooser, self.tactics.learns).is_some();
                if let Some((peak, value)) = climb.peak.filter(|_| !goes_on) {
                    population.add(&peak, value);
                }
                goes_on
            });
        }
        ControlFlow::Continue(())
    }

    /// Where climb number `number` may begin: at a child of `parents` if they have any.
    fn first_choices(
        &self,
        number: usize,
        parents: Option<&Population>,
        chooser: &mut Chooser,
    ) -> Vec<Cells> {
        if parents.is_none() && number < self.starts.len() {
            let count = self.starts.len();
            let first = (self.index % count as u64) as usize * MEMBERS[0];
            return vec![self.starts[(first + number) % count]];
        }
        let broods = [self.tactics.crosses, false].into_iter();
        let mut broods = broods.filter_map(|crosses| Some(chooser.children(parents?, crosses)));
        let children = broods.find(|children| !children.is_empty());
        children.unwrap_or_else(|| vec![chooser.founder().unwrap_or(self.fallback)])
    }
}
