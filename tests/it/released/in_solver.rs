//! `gridlex::solver`, as it was released.

use super::*;

const _: fn(&Rules) -> solver::Outcome = solver::Outcome::new;
const _: fn(solver::Outcome) -> solver::Outcome = solver::Outcome::keeping_words;
const _: fn(&mut solver::Outcome, usize) = solver::Outcome::reset;
const _: fn(&mut solver::Outcome, usize, WordId, usize) = solver::Outcome::add_word;
const _: fn(&mut solver::Outcome, u64) = solver::Outcome::add_visits;
const _: fn(&solver::Outcome) -> &[solver::Tally] = solver::Outcome::tallies;
const _: fn(&solver::Outcome) -> &[(WordId, u32)] = solver::Outcome::words;
const _: fn(&solver::Outcome) -> u64 = solver::Outcome::visits;
implements!(solver::Outcome: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

fn solver_tally_fields(solver::Tally { score, words, longest, .. }: solver::Tally) {
    let _: (u64, u32, u8) = (score, words, longest);
}
implements!(solver::Tally: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug, Default, PartialEq, Eq);

const _: fn(&Dictionary, &Rules, &[Board]) -> Result<(solver::Problem, Vec<u8>)> =
    solver::Problem::of_boards;
const _: fn(&solver::Problem) -> &Dictionary = solver::Problem::dictionary;
const _: fn(&solver::Problem) -> &Rules = solver::Problem::rules;
const _: fn(&solver::Problem) -> Size = solver::Problem::size;
const _: fn(&solver::Problem) -> &[Tile] = solver::Problem::tiles;
const _: fn(&solver::Problem, &[u8]) -> Board = solver::Problem::board;
fn solver_problem_words(it: &solver::Problem) -> impl Iterator<Item = (WordId, &str, usize)> {
    solver::Problem::words(it)
}
implements!(solver::Problem: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Debug);

const fn solver_strategy_new(
    name: &'static str,
    about: &'static str,
    prepare: fn(&solver::Problem) -> Result<Box<dyn solver::Solver>>,
) -> solver::Strategy {
    solver::Strategy::new(name, about, prepare)
}
const _: fn() -> &'static [solver::Strategy] = solver::Strategy::all;
const _: fn(&str) -> Result<solver::Strategy> = solver::Strategy::named;
const _: fn(&solver::Strategy) -> &'static str = solver::Strategy::name;
const _: fn(&solver::Strategy) -> &'static str = solver::Strategy::about;
const _: fn(&solver::Strategy, &solver::Problem) -> Result<Box<dyn solver::Solver>> =
    solver::Strategy::prepare;
const _: fn(&solver::Problem, u64) -> (solver::Strategy, Box<dyn solver::Solver>) =
    solver::Strategy::fastest;
implements!(solver::Strategy: Send, Sync, UnwindSafe, RefUnwindSafe, Clone, Copy, Debug);

const _: fn(solver::FoundWord) -> FoundWord = |same| same;

const _: fn(solver::Solution) -> Solution = |same| same;

#[allow(unused_imports)]
use gridlex::solver::{find_path as _, solve as _};

const _: fn(&mut (dyn solver::Solver + 'static), &[u8], &mut solver::Outcome) =
    <dyn solver::Solver>::solve;
const _: fn(&(dyn solver::Solver + 'static)) -> Box<dyn solver::Solver> =
    <dyn solver::Solver>::fork;
const _: fn(&(dyn solver::Solver + 'static)) -> usize = <dyn solver::Solver>::table_bytes;
const _: fn(&(dyn solver::Solver + 'static)) -> usize = <dyn solver::Solver>::block_size;
