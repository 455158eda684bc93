use std::collections::BTreeMap;

use gridlex::solver::{Outcome, Problem, Solver, Strategy, Tally};
use gridlex::{Board, Dictionary, ErrorKind, Generator, Letters, Moves, Rules, Size, Tile, WordId};

/// Each board's totals, and each word's number of boards.
pub type Answer = (Vec<Tally>, BTreeMap<WordId, u32>);

/// `lockstep` searches a block of up to 64 boards one by one.
const ENOUGH_TO_WALK: usize = 200;

pub fn answer(solver: &mut dyn Solver, rules: &Rules, size: Size, block: &[u8]) -> Answer {
    let mut outcome = Outcome::new(rules).keeping_words();
    outcome.reset(block.len() / size.cells());
    solver.solve(block, &mut outcome);
    let mut words = BTreeMap::new();
    outcome.words().iter().for_each(|&(word, boards)| *words.entry(word).or_default() += boards);
    (outcome.tallies().to_vec(), words)
}

/// The reference's totals, once every strategy that this processor can run has agreed.
///
/// Each back end of `lockstep` also gets the boards many times over, so that it walks them.
#[track_caller]
pub fn agreed(dictionary: &Dictionary, rules: &Rules, boards: &[Board]) -> Vec<Tally> {
    let (problem, block) = Problem::of_boards(dictionary, rules, boards).unwrap();
    let mut reference = Strategy::named("reference").unwrap().prepare(&problem).unwrap();
    let expected = answer(&mut *reference, rules, problem.size(), &block);
    let copies = ENOUGH_TO_WALK.div_ceil(boards.len());
    let words = expected.1.iter().map(|(&word, &boards)| (word, boards * copies as u32));
    let repeated = (expected.0.repeat(copies), words.collect());

    for strategy in Strategy::all() {
        let (name, solver) = (strategy.name(), strategy.prepare(&problem));
        if !takes(name, rules, &problem) {
            assert_eq!(solver.err().map(|error| error.kind()), Some(ErrorKind::Unsupported));
            continue;
        }
        if name == "pointer" && problem.tiles().len() > 1 + 31 {
            assert_eq!(solver.err().map(|error| error.kind()), Some(ErrorKind::Limit));
            continue;
        }
        let mut solver = solver.unwrap().try_fork().unwrap();
        if name.starts_with("lockstep") && copies > 1 {
            let found = answer(&mut *solver, rules, problem.size(), &block.repeat(copies));
            assert!(found == repeated, "{name} differs on {copies} copies");
        }
        assert!(answer(&mut *solver, rules, problem.size(), &block) == expected, "{name} differs");
    }
    expected.0
}

/// Whether the manual says that the strategy called `name` takes `rules` and the tiles of `problem`.
fn takes(name: &str, rules: &Rules, problem: &Problem) -> bool {
    let has_choices = problem.tiles().iter().any(|tile| tile.as_str().contains(['*', '|']));
    let takes_moves = name == "wordwise" || rules.moves() == Moves::default();
    let is_classic = !rules.to_string().contains(" values") && takes_moves;
    matches!(name.split('-').next(), Some("reference" | "general" | "lockstep"))
        || is_classic && !has_choices
}

/// Any moves, and half the time the usual ones.
pub fn moves() -> impl proptest::strategy::Strategy<Value = Moves> {
    use proptest::strategy::Strategy;
    (0..14u8).prop_map(|bits| {
        let mut moves = Moves::default();
        if bits < 8 {
            (moves.no_diagonals, moves.wrap, moves.reuse) =
                (bits & 1 != 0, bits & 2 != 0, bits & 4 != 0);
        }
        moves
    })
}

pub fn boards(size: Size, tiles: Vec<Tile>, seed: u64, count: u64) -> Vec<Board> {
    let generator = Generator::new(size, Letters::Uniform(tiles)).unwrap();
    (0..count).map(|index| generator.board(seed, index)).collect()
}

pub fn tiles(tiles: &[&str]) -> Vec<Tile> {
    tiles.iter().map(|tile| tile.parse().unwrap()).collect()
}

pub fn letters(letters: impl IntoIterator<Item = char>) -> Vec<Tile> {
    letters.into_iter().map(|letter| letter.to_string().parse().unwrap()).collect()
}
