//! The search for dice: one die at a time, on ever more rolls.
//!
//! The mean number of words is the mean, over the faces of any one die, of what the boards give when
//! it shows that face. So a step finds what each tile would be worth on one die, and fills the die
//! with the best that it may have. It also tries handing the die's tiles to other dice. Whichever set
//! then does best on fresh rolls is kept.

use std::cmp::Reverse;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::options::DEFAULT_TIME;
use super::profile::ROLLS;
use super::rolls::Roller;
use super::set::{Demands, Die, FACES, handed_on, sorted};
use super::{Design, DesignOptions, Profile};
use crate::base::error::invalid;
use crate::base::order::Order;
use crate::base::random::Random;
use crate::base::stats::Distribution;
use crate::model::tileset::TileSet;
use crate::solver::{Problem, Solver, Strategy};
use crate::work::job::{Clock, ListedResult, Progress, Ranges, Run, Seeding, Stop, Work};
use crate::{Dice, Generator, Letters, Recorded, Result, Settings};

/// The rolls that rank the tiles grow by one a step between these. Luck then moves an early set out
/// of a poor arrangement, and leaves a late one alone.
const FEWEST_ROLLS: u64 = 32;
const MOST_ROLLS: u64 = 2048;
/// Sets are closer than tiles are, and take this many times the rolls.
const COMPARING: u64 = 8;
/// How long the dice of a design that must end may still be rolled.
const ROLLING: Duration = Duration::from_millis(300);
/// The ways of handing on a tile that a step tries.
const HANDINGS: usize = 2;

pub(super) struct DesignWork {
    settings: Settings,
    problem: Problem,
    solver: Box<dyn Solver>,
    demands: Demands,
    max_repeats: Option<usize>,
    seed: u64,
    /// Of a merge that is resumed.
    merged: Ranges,
    run: Run,
    budget: Option<u64>,
    clock: Clock,
    state: Mutex<State>,
}

struct State {
    set: Vec<Die>,
    steps: u64,
    /// Once the work has ended.
    profile: Option<Profile>,
    is_spent: bool,
}

impl DesignWork {
    pub fn new(options: DesignOptions, earlier: Option<Design>) -> Result<Self> {
        let mut common = options.common;
        common.size = common.size.or(earlier.as_ref().and_then(|earlier| earlier.dice.size()));
        let settings = Settings::new(&common)?;
        settings.check_letters()?;
        let (generator, dictionary) = (settings.generator()?, settings.dictionary()?);
        if !matches!(generator.letters(), Letters::Uniform(_)) {
            return Err(invalid!(
                "a design takes its tiles from ⟨alphabet⟩, not from dice or weights"
            ));
        }
        if generator.shape().is_some() {
            return Err(invalid!(Unsupported, "a design takes no ⟨shape⟩"));
        }
        let wanted =
            Design::settings_of(&Recorded::new(dictionary, settings.rules(), &generator), &());
        earlier
            .iter()
            .try_for_each(|earlier| earlier.settings().require::<DesignOptions>(&wanted))?;
        // The solver is tuned to good dice, whose tiles are about as common as in the words.
        let alphabet = generator.letters().faces().concat();
        let mut problem = Problem::of_generator(dictionary, settings.rules(), &generator);
        problem.tiles = Problem::steady_tiles(
            &alphabet.iter().copied().collect(),
            dictionary,
            settings.rules(),
        )?;
        let mut codes: Vec<_> =
            alphabet.iter().map(|&tile| problem.tiles.code(tile).unwrap_or(0)).collect();
        codes.sort_unstable();
        codes.dedup();
        let demands = Demands::new(codes, generator.size(), options.max_repeats.unwrap_or(FACES))?;

        let seeded = earlier.as_ref().and_then(|it| Some((it.seed?, it.run.plan.as_ref())));
        let (seed, plan) =
            Seeding::choose(&common, (options.seed, options.shard), seeded)?.own()?;
        let earlier_run = earlier.as_ref().map(|earlier| &earlier.run);
        let plan = plan.or(earlier_run.and_then(|run| run.plan.clone()));
        let (set, steps) = match &earlier {
            Some(earlier) => (encode(&earlier.dice, &problem.tiles, &demands)?, earlier.steps),
            None => (demands.deal(&mut Random::new(seed, u64::MAX)), 0),
        };
        let (strategy, solver) = Strategy::choose(common.strategy, &problem, u64::MAX)?;
        Ok(Self {
            solver,
            run: Run::here(strategy.name(), plan).resuming(earlier_run),
            merged: earlier.map(|earlier| earlier.merged).unwrap_or_default(),
            max_repeats: options.max_repeats,
            budget: options.steps,
            clock: Clock::start(options.time.or(options.steps.is_none().then_some(DEFAULT_TIME))),
            state: Mutex::new(State {
                set,
                steps: steps.min(u32::MAX.into()),
                profile: None,
                is_spent: false,
            }),
            settings,
            problem,
            demands,
            seed,
        })
    }

    /// The set that step number `step` makes of `set`. Each step has streams of the seed to itself.
    fn step(&self, set: Vec<Die>, step: u64, roller: &mut Roller) -> Vec<Die> {
        let (die, demands) = ((step % set.len() as u64) as usize, &self.demands);
        let (stream, rolls) = (step << 24, (FEWEST_ROLLS + step).min(MOST_ROLLS));
        let (random, split) = (&mut Random::new(self.seed, stream), stream + 1 + rolls);

        let showing = |&tile: &u8| [&set[..die], &[[tile; FACES]], &set[die + 1..]].concat();
        let worths =
            roller.words(&demands.tiles.iter().map(showing).collect::<Vec<_>>(), stream + 1..split);
        let mut ranked: Vec<_> =
            worths.into_iter().map(Reverse).zip(demands.tiles.iter().copied()).collect();
        ranked.order_by(Ord::cmp);
        let best: Vec<_> = ranked.into_iter().map(|(_, tile)| tile).collect();

        let starts =
            [set.clone()].into_iter().chain((0..HANDINGS).map(|_| handed_on(&set, die, random)));
        let mut rivals = vec![set.clone()];
        for rival in starts.filter_map(|start| demands.refilled(&start, die, &best)) {
            if !rivals.contains(&rival) {
                rivals.push(rival);
            }
        }
        if rivals.len() == 1 {
            return set;
        }
        let words = roller.words(&rivals, split..split + COMPARING * rolls);
        // The last of equals, which lets a set drift where nothing scores yet.
        rivals.into_iter().zip(words).max_by_key(|&(_, words)| words).map_or(set, |(set, _)| set)
    }

    fn unrolled(&self, set: &[Die]) -> Result<Profile> {
        let faces =
            |die: &Die| die.iter().map(|&code| self.problem.tiles()[usize::from(code)]).collect();
        let dice = Dice::new(set.iter().map(faces).collect())?;
        let generator = Generator::new(self.problem.size(), Letters::Dice(dice))?;
        // The next seed, so that none of these rolls helped to choose the dice.
        let mut profile = Profile::unrolled(&self.settings, &generator, self.seed.wrapping_add(1))?;
        profile.config.max_repeats = self.max_repeats;
        Ok(profile)
    }

    /// Rolls the dice as a batch would. Work that must end has time for fewer rolls, so they come in
    /// growing blocks, each of which leaves a profile.
    fn roll(&self, profile: Profile, roller: &mut Roller, stop: &Stop) -> Result<()> {
        let (generator, rolling) =
            (profile.config.recorded.generator()?, Clock::start(Some(ROLLING)));
        let code = |&tile| self.problem.tiles.code(tile).unwrap_or(0);
        let codes: Vec<_> = generator.tiles().tiles().iter().map(code).collect();
        let (cells, [mut words, mut scores]) =
            (self.problem.size().cells(), <[Distribution; 2]>::default());
        while words.count() < ROLLS
            && !(rolling.is_up() && (stop.is_requested() || self.clock.is_up()))
        {
            let done = words.count();
            let mut block = vec![0; done.max(FEWEST_ROLLS).min(ROLLS - done) as usize * cells];
            generator.fill(profile.config.seed, done, &mut block);
            block.iter_mut().for_each(|code| *code = codes[usize::from(*code)]);
            let tallies = roller.tallies(&block, cells);
            words.absorb(&tallies.iter().map(|tally| tally.words.into()).collect());
            scores.absorb(&tallies.iter().map(|tally| tally.score).collect());
            self.state().profile = Some(profile.clone().with_rolls(&words, &scores));
        }
        Ok(())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }
}

fn encode(dice: &Dice, tiles: &TileSet, demands: &Demands) -> Result<Vec<Die>> {
    let code = |&tile: &_| tiles.code(tile).filter(|code| demands.tiles.contains(code));
    let die = |faces: &Vec<_>| {
        faces.iter().map(code).collect::<Option<Vec<_>>>()?.try_into().ok().map(sorted)
    };
    let set: Option<Vec<_>> = dice.faces().iter().map(die).collect();
    set.filter(|set| demands.are_met(set)).ok_or_else(|| {
        invalid!(
            Mismatch,
            "its dice are not six-faced ones of this ⟨size⟩, ⟨alphabet⟩ and ⟨max_repeats⟩"
        )
        .with_remedy("give the options that made it")
    })
}

impl Work<Design> for DesignWork {
    fn run(&self, stop: &Stop) -> Result<()> {
        let mut roller = Roller::new(&*self.solver, &self.problem, self.seed)?;
        let (mut set, first) = {
            let state = self.state();
            (state.set.clone(), state.steps)
        };
        let steps = first..self.budget.unwrap_or(u64::MAX);
        for step in steps.take_while(|_| !stop.is_requested() && !self.clock.is_up()) {
            set = self.step(set, step, &mut roller);
            *self.state() =
                State { set: set.clone(), steps: step + 1, profile: None, is_spent: false };
        }
        self.state().is_spent = !stop.is_requested();
        self.roll(self.unrolled(&set)?, &mut roller, stop)
    }

    fn progress(&self) -> Progress {
        let steps = self.state().steps;
        let spent = self.budget.map_or(0.0, |budget| steps as f64 / budget as f64);
        Progress::new(steps, "steps", Some(spent.max(self.clock.spent()).min(1.0)))
    }

    fn is_out_of_time(&self) -> bool {
        self.clock.is_up()
    }

    fn result(&self) -> Result<Design> {
        let State { set, steps, profile, is_spent } = &*self.state();
        let profile = profile.clone().map_or_else(|| self.unrolled(set), Ok)?;
        let run =
            self.run.after(self.clock.elapsed().as_secs_f64(), 0, !is_spent && !self.clock.is_up());
        Ok(Design {
            dice: profile.dice.clone(),
            seed: Some(self.seed),
            steps: *steps,
            profile: Some(profile),
            merged: self.merged.clone(),
            run: Run { boards_per_second: None, ..run },
        })
    }

    /// The dice are random yet.
    fn saves_at_start(&self) -> bool {
        false
    }
}
