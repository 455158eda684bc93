//! Every strategy on every workload of `gridlex bench`. A wrong answer stops the run.

use std::sync::LazyLock;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use gridlex::Dictionary;
use gridlex::bench::Workload;
use gridlex::solver::Strategy;

fn solvers(criterion: &mut Criterion) {
    let dictionary = Dictionary::builtin().unwrap();
    for (name, _) in Workload::catalogue() {
        // Lazy, so that a filter spares the work of preparing what it leaves out.
        let workload = LazyLock::new(|| Workload::named(name, &dictionary).unwrap());
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat).sample_size(10).throughput(Throughput::Elements(1));
        for strategy in Strategy::all() {
            let mut trial = None;
            group.bench_function(strategy.name(), |bencher| {
                let trial = trial.get_or_insert_with(|| workload.trial(strategy).unwrap());
                // An iteration is one board, so that strategies compare whatever their runs hold.
                bencher.iter_custom(|boards| {
                    let (runs, started) =
                        (boards.div_ceil(trial.boards() as u64), std::time::Instant::now());
                    (0..runs).for_each(|_| trial.run().unwrap());
                    started.elapsed().mul_f64(boards as f64 / (runs * trial.boards() as u64) as f64)
                });
            });
        }
    }
}

criterion_group!(benches, solvers);
criterion_main!(benches);
