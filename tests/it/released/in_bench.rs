//! `gridlex::bench`, as it was released.

use super::*;

fn bench_row_fields(bench::Row { strategy, verdict, .. }: bench::Row) {
    let _: (String, bench::Verdict) = (strategy, verdict);
}
implements!(bench::Row: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Serialize, DeserializeOwned);

fn bench_table_fields(
    bench::Table { workload, fingerprint, size, dictionary, rows, .. }: bench::Table,
) {
    let _: (String, String, Size, Fingerprint, Vec<bench::Row>) =
        (workload, fingerprint, size, dictionary, rows);
}
const _: for<'a> fn(&'a bench::Table, &str) -> Option<&'a bench::Timing> = bench::Table::timing;
implements!(bench::Table: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Serialize, DeserializeOwned);

fn bench_timing_fields(
    bench::Timing {
        boards_per_second,
        samples,
        speedup,
        boards,
        visits_per_board,
        table_bytes,
        ..
    }: bench::Timing,
) {
    let _: (f64, Vec<f64>, Option<f64>, usize, f64, usize) =
        (boards_per_second, samples, speedup, boards, visits_per_board, table_bytes);
}
const _: fn(&bench::Timing) -> f64 = bench::Timing::spread;
implements!(bench::Timing: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Serialize, DeserializeOwned);

fn bench_verdict_variants(it: bench::Verdict) {
    match it {
        bench::Verdict::Timed(a) => is::<(bench::Timing,)>((a,)),
        bench::Verdict::Unfit(a) => is::<(String,)>((a,)),
        bench::Verdict::Wrong(a) => is::<(String,)>((a,)),
        _ => {}
    }
}
implements!(bench::Verdict: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, Serialize, DeserializeOwned);

const _: fn(&bench::Trial<'static>) -> usize = bench::Trial::boards;
const _: fn(&mut bench::Trial<'static>) -> Result<()> = bench::Trial::run;
implements!(bench::Trial: Send, Sync);

fn bench_workload_catalogue() -> impl Iterator<Item = (&'static str, &'static str)> {
    bench::Workload::catalogue()
}
const _: fn(&str, &Dictionary) -> Result<bench::Workload> = bench::Workload::named;
const _: fn(&bench::Workload, &[solver::Strategy], usize) -> bench::Table =
    bench::Workload::measure;
const _: for<'a> fn(&'a bench::Workload, &solver::Strategy) -> Result<bench::Trial<'a>> =
    bench::Workload::trial;
const _: fn(&str, &Dictionary, &Rules, &[Board]) -> Result<bench::Workload> =
    bench::Workload::of_boards;
const _: fn(&bench::Workload) -> &str = bench::Workload::name;
implements!(bench::Workload: Send, Sync, UnwindSafe, RefUnwindSafe, Debug);
