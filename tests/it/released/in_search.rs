//! `gridlex::search`, as it was released.

use super::*;

const _: fn(&str, Option<Size>) -> Result<search::Pattern> = search::Pattern::parse;
const _: fn(&search::Pattern) -> Size = search::Pattern::size;
implements!(search::Pattern: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Display, FromStr, Serialize, DeserializeOwned);

fn search_entry_fields(search::Entry { board, score, words, found_by, dice, .. }: search::Entry) {
    let _: (Board, u64, u32, u64, Option<Vec<usize>>) = (board, score, words, found_by, dice);
}
implements!(search::Entry: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug, PartialEq, Eq, Serialize, DeserializeOwned);

fn search_records_open(path: impl AsRef<Path>) -> Result<search::Records> {
    search::Records::open(path)
}
const _: fn(&search::Records) -> String = search::Records::to_json;
const _: fn(&search::Records) -> &[search::Entry] = search::Records::top;
const _: fn(&search::Records) -> u64 = search::Records::evaluated;
const _: fn(&search::Records) -> u64 = search::Records::restarts;
const _: fn(&mut search::Records, search::Records) -> Result<()> = search::Records::merge;
implements!(search::Records: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

const _: fn(&search::Progress<'static>) -> u64 = search::Progress::evaluated;
const _: fn(&search::Progress<'static>) -> u64 = search::Progress::best;
const _: fn(&search::Progress<'static>) -> Duration = search::Progress::elapsed;
const _: fn(&search::Progress<'static>) -> f64 = search::Progress::spent;
const _: fn(&search::Progress<'static>) -> Result<search::Records> = search::Progress::records;
implements!(search::Progress: Send, Sync, UnwindSafe, RefUnwindSafe);

fn search_objective_variants(it: search::Objective) {
    match it {
        search::Objective::Score => {}
        search::Objective::Words => {}
        _ => {}
    }
}
implements!(search::Objective: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, Default, PartialEq, Eq, Display, FromStr, Serialize, DeserializeOwned);

const _: fn(&Dictionary, &Rules, &Generator) -> search::Search = search::Search::new;
const _: fn(search::Search, search::Objective) -> search::Search = search::Search::objective;
const _: fn(search::Search, search::Pattern) -> search::Search = search::Search::pattern;
fn search_search_exclude(
    it: search::Search,
    tiles: impl IntoIterator<Item = Tile>,
) -> search::Search {
    search::Search::exclude(it, tiles)
}
const _: fn(search::Search, &str) -> search::Search = search::Search::word;
const _: fn(search::Search, usize) -> search::Search = search::Search::top;
const _: fn(search::Search, u64) -> search::Search = search::Search::seed;
const _: fn(search::Search, Vec<Board>) -> search::Search = search::Search::starts;
const _: fn(search::Search, search::Records) -> search::Search = search::Search::resume;
const _: fn(search::Search, Duration) -> search::Search = search::Search::time;
const _: fn(search::Search, u64) -> search::Search = search::Search::evaluations;
const _: fn(search::Search, u64) -> search::Search = search::Search::target;
const _: fn(&search::Search) -> Result<search::Records> = search::Search::run;
fn search_search_run_with(
    it: &search::Search,
    watch: impl Fn(&search::Progress) -> ControlFlow<()> + Sync,
) -> Result<search::Records> {
    search::Search::run_with(it, watch)
}
implements!(search::Search: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);
