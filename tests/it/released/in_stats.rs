//! `gridlex::stats`, as it was released.

use super::*;

fn stats_bestof_fields(stats::BestOf { n, expected, low, high, .. }: stats::BestOf) {
    let _: (u64, f64, u64, Option<u64>) = (n, expected, low, high);
}
implements!(stats::BestOf: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, PartialEq, Serialize);

const _: fn(&stats::Distribution, u64) -> Option<stats::BestOf> = stats::Distribution::best_of;
fn stats_distribution_histogram(
    it: &stats::Distribution,
) -> impl DoubleEndedIterator<Item = (u64, u64)> {
    stats::Distribution::histogram(it)
}
const _: fn(&stats::Distribution) -> u64 = stats::Distribution::count;
const _: fn(&stats::Distribution, u64) -> u64 = stats::Distribution::count_at_least;
const _: fn(&stats::Distribution) -> u128 = stats::Distribution::sum;
const _: fn(&stats::Distribution) -> Option<u64> = stats::Distribution::min;
const _: fn(&stats::Distribution) -> Option<u64> = stats::Distribution::max;
const _: fn(&stats::Distribution) -> Option<f64> = stats::Distribution::mean;
const _: fn(&stats::Distribution) -> Option<f64> = stats::Distribution::stddev;
const _: fn(&stats::Distribution) -> Option<f64> = stats::Distribution::standard_error;
const _: fn(&stats::Distribution) -> Option<(f64, f64)> = stats::Distribution::mean_interval;
const _: fn(&stats::Distribution, f64) -> Option<u64> = stats::Distribution::percentile;
implements!(stats::Distribution: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Default, PartialEq, Eq, Hash, FromIterator<u64>);
