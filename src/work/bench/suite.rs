//! Several strategies on several workloads.

use super::recording::Recording;
use super::workload::Workload;
use crate::base::order::Order;
use crate::solver::Strategy;
use crate::{Dictionary, Result, Threads};

/// What to time. By default: every strategy on every built-in workload, five times each.
///
/// ```
/// use gridlex::Dictionary;
/// use gridlex::bench::Suite;
/// use gridlex::solver::Strategy;
///
/// let recording = Suite::new(&Dictionary::from_words(["tea", "eat", "ten"])?)
///     .strategies(&[Strategy::named("lockstep")?])
///     .named_workloads(&["single"])
///     .repeats(1)
///     .run(|progress| Ok(println!("next: {:?}", progress.next)))?;
/// recording.require_right()?;
/// assert!(recording.workloads[0].timing("lockstep").is_some());
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Suite {
    dictionary: Dictionary,
    strategies: Vec<Strategy>,
    baseline: Option<Strategy>,
    names: Vec<String>,
    own: Vec<Workload>,
    repeats: usize,
    threads: Threads,
}

/// How far a [`Suite`] has got.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress<'a> {
    /// What has been measured.
    pub recording: &'a Recording,
    /// The workloads in all.
    pub workloads: usize,
    /// The name of the one that comes next.
    pub next: Option<&'a str>,
}

impl Suite {
    /// A suite whose built-in workloads find the words of `dictionary`.
    pub fn new(dictionary: &Dictionary) -> Self {
        Self {
            dictionary: dictionary.clone(),
            strategies: Vec::new(),
            baseline: None,
            names: Vec::new(),
            own: Vec::new(),
            repeats: 5,
            threads: Threads::default(),
        }
    }

    /// Times only these strategies and the baseline, if there are any. They may be your own.
    pub fn strategies(self, strategies: &[Strategy]) -> Self {
        Self { strategies: strategies.to_vec(), ..self }
    }

    /// The strategy that ratios are to. Without one it is `pointer`, or else the last one timed.
    pub fn baseline(self, baseline: Option<Strategy>) -> Self {
        Self { baseline, ..self }
    }

    /// Runs these of the [built-in workloads](Workload::catalogue). All of them run unless some are
    /// named or one of your own is added.
    pub fn named_workloads(self, names: &[impl AsRef<str>]) -> Self {
        Self { names: names.iter().map(|name| name.as_ref().into()).collect(), ..self }
    }

    /// Adds a workload of your own, which runs after the named ones.
    pub fn workload(mut self, workload: Workload) -> Self {
        self.own.push(workload);
        self
    }

    /// The turns that each strategy gets on each workload; at least one.
    pub fn repeats(self, repeats: usize) -> Self {
        Self { repeats: repeats.max(1), ..self }
    }

    /// The threads whose gain over one is measured.
    pub fn threads(self, threads: Threads) -> Self {
        Self { threads, ..self }
    }

    /// Measures it all. `watch` is called at the start and after each workload, and an error from
    /// it ends the run.
    pub fn run(
        mut self,
        mut watch: impl FnMut(Progress) -> Result<()> + Send,
    ) -> Result<Recording> {
        if self.names.is_empty() && self.own.is_empty() {
            self.names.extend(Workload::catalogue().map(|(name, _)| name.into()));
        }
        self.threads.run(|| self.measure(&mut watch))
    }

    fn measure(&self, watch: &mut dyn FnMut(Progress) -> Result<()>) -> Result<Recording> {
        let strategies = self.entrants();
        let usual = strategies.iter().find(|strategy| strategy.name() == "pointer");
        let baseline = self.baseline.as_ref().or(usual).or(strategies.last());
        let mut recording = Recording::new(self.repeats, baseline.map_or("", Strategy::name));

        let workloads = self.names.len() + self.own.len();
        let mut time = |workload: &Workload| {
            watch(Progress { recording: &recording, workloads, next: Some(workload.name()) })?;
            recording.workloads.push(workload.measure(&strategies, self.repeats));
            Ok(())
        };
        self.names.iter().try_for_each(|name| time(&Workload::named(name, &self.dictionary)?))?;
        self.own.iter().try_for_each(time)?;
        watch(Progress { recording: &recording, workloads, next: None })?;
        Ok(recording)
    }

    /// The strategies to time, each once, with the built-in ones last and in their usual order.
    fn entrants(&self) -> Vec<Strategy> {
        let wanted = if self.strategies.is_empty() { Strategy::all() } else { &self.strategies };
        let mut strategies: Vec<_> = wanted.iter().chain(&self.baseline).copied().collect();
        strategies.order_by_key(|strategy| {
            (
                Strategy::all().iter().position(|usual| usual.name() == strategy.name()),
                strategy.name(),
            )
        });
        strategies.dedup_by_key(|strategy| strategy.name());
        strategies
    }
}
