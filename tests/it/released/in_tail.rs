//! `gridlex::tail`, as it was released.

use super::*;

fn tail_chance_fields(tail::Chance { score, probability, low, high, .. }: tail::Chance) {
    let _: (u64, f64, f64, f64) = (score, probability, low, high);
}
implements!(tail::Chance: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, PartialEq, Serialize, DeserializeOwned);

const _: fn(&tail::Estimate) -> Option<tail::Chance> = tail::Estimate::chance;
const _: fn(&tail::Estimate) -> &[tail::Chance] = tail::Estimate::curve;
const _: fn(&tail::Estimate, f64) -> Option<f64> = tail::Estimate::expected_best_of;
const _: fn(&tail::Estimate) -> Option<(&Board, u64)> = tail::Estimate::best;
const _: fn(&tail::Estimate) -> u64 = tail::Estimate::replicates;
const _: fn(&tail::Estimate) -> String = tail::Estimate::to_json;
implements!(tail::Estimate: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

const _: fn(&Dictionary, &Rules, &Generator, u64) -> tail::Tail = tail::Tail::new;
const _: fn(tail::Tail, u64) -> tail::Tail = tail::Tail::seed;
const _: fn(tail::Tail, Duration) -> tail::Tail = tail::Tail::time;
const _: fn(tail::Tail, u64) -> tail::Tail = tail::Tail::replicates;
const _: fn(tail::Tail, usize) -> tail::Tail = tail::Tail::population;
const _: fn(&tail::Tail) -> Result<tail::Estimate> = tail::Tail::run;
fn tail_tail_run_with(
    it: &tail::Tail,
    watch: impl Fn(tail::Progress) -> ControlFlow<()> + Sync,
) -> Result<tail::Estimate> {
    tail::Tail::run_with(it, watch)
}
implements!(tail::Tail: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

fn tail_progress_fields(tail::Progress { replicates, level, spent, .. }: tail::Progress) {
    let _: (u64, u64, f64) = (replicates, level, spent);
}
implements!(tail::Progress: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug);
