//! Proofs against the solving of every board.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use gridlex::Input;
use gridlex::job::{JobResult, Shard};
use gridlex::prove::{Objective, Proof, Prover};
use gridlex::results::{AnyResult, Merger};
use gridlex::solver::{Outcome, Problem};
use gridlex::{Board, Dictionary, Generator, Letters, Moves, Options, Rules, Size, Tile};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

/// Of several scripts, and with tiles that spell one word in several ways.
const TILES: &[&str] = &["a", "b", "e", "q", "u", "é", "я", "[qu]", "[ab]", "[ee]", "."];
const MOST_BOARDS: usize = 20_000;

#[derive(Debug)]
struct Case {
    size: Size,
    alphabet: Vec<Tile>,
    /// The tiles that the pattern gives each cell: none for `?`.
    given: Vec<Vec<Tile>>,
    words: Vec<String>,
    rules: Rules,
    objective: Objective,
}

fn case() -> impl Strategy<Value = Case> {
    let tiles: Vec<Tile> = TILES.iter().map(|tile| tile.parse().unwrap()).collect();
    let sizes = ["1x1", "1x4", "5x1", "2x2", "2x3", "3x2", "2x4", "3x3", "3x4", "4x3", "4x4"];
    let scorings = ["standard", "count", "super-big", "3,0,1,0,7", "100,400,65535,9000"];
    let picks = |count| prop::collection::vec(0..1000usize, count);
    let boards = (select(sizes.to_vec()), subsequence(tiles.clone(), 1..7), picks(16..17));
    let rules = (select(scorings.to_vec()), 1..4usize, 3..12usize, any::<bool>());
    let words = prop::collection::vec(picks(1..7), 1..120);
    let moves = (0..3, 0..3).prop_map(|(a, b)| {
        let mut moves = Moves::default();
        (moves.no_diagonals, moves.wrap) = (a == 0, b == 0);
        moves
    });
    (boards, rules, words, moves).prop_map(move |((size, alphabet, cells), rules, words, moves)| {
        let (size, (scoring, min, max, by_words)): (Size, _) = (size.parse().unwrap(), rules);
        // A few fixed tiles are from outside the alphabet.
        let tile = |pick: usize| match pick % 10 {
            0 => tiles[pick / 10 % tiles.len()],
            _ => alphabet[pick / 10 % alphabet.len()],
        };
        let mut given = vec![Vec::new(); size.cells()];
        let too_many = |given: &[Vec<Tile>]| {
            let ways = given.iter().map(|set| if set.is_empty() { &alphabet } else { set }.len());
            ways.product::<usize>() > MOST_BOARDS
        };
        for (turn, &pick) in cells.iter().cycle().enumerate() {
            if turn >= cells[0] % 4 && !too_many(&given) {
                break;
            }
            let picks = [pick, pick / 3, pick / 7].into_iter().take(1 + (pick + turn) % 5 % 3);
            let set = BTreeSet::from_iter(picks.map(tile));
            given[(pick + turn / 16) % size.cells()] = set.into_iter().collect();
        }
        let spell =
            |picks: &Vec<usize>| picks.iter().map(|&pick| tile(pick).as_str().to_owned()).collect();
        Case {
            words: words.iter().map(spell).chain(["abe", "queer"].map(Into::into)).collect(),
            rules: Rules::default()
                .with_scoring(scoring.parse().unwrap())
                .with_moves(moves)
                .with_lengths(min, Some(max))
                .unwrap(),
            objective: if by_words { Objective::Words } else { Objective::Score },
            size,
            alphabet,
            given,
        }
    })
}

impl Case {
    /// Every board, with its value, score and words.
    fn solved(&self, dictionary: &Dictionary) -> Vec<(u64, Board, u64, u32)> {
        let longer = |boards: Vec<Vec<Tile>>, given: &Vec<Tile>| {
            let tiles = if given.is_empty() { &self.alphabet } else { given };
            let with = |board: &Vec<Tile>, tile| [&board[..], &[tile]].concat();
            boards
                .iter()
                .flat_map(|board| tiles.iter().map(move |&tile| with(board, tile)))
                .collect()
        };
        let boards = self.given.iter().fold(vec![Vec::new()], longer).into_iter();
        let boards: Vec<_> = boards.map(|tiles| Board::new(self.size, tiles).unwrap()).collect();
        let (problem, block) = Problem::of_boards(dictionary, &self.rules, &boards).unwrap();
        let mut outcome = Outcome::new(&self.rules);
        outcome.reset(boards.len());
        let general = gridlex::solver::Strategy::named("general").unwrap();
        general.prepare(&problem).unwrap().solve(&block, &mut outcome);
        let by_words = self.objective == Objective::Words;
        let entries = boards.into_iter().zip(outcome.tallies()).map(|(board, tally)| {
            (
                if by_words { tally.words.into() } else { tally.score },
                board,
                tally.score,
                tally.words,
            )
        });
        entries.collect()
    }

    fn prover(&self, dictionary: &Dictionary) -> Prover {
        let generator = Generator::new(self.size, Letters::Uniform(self.alphabet.clone())).unwrap();
        let cell = |set: &Vec<Tile>| match set.iter().map(Tile::to_string).collect::<String>() {
            tiles if tiles.is_empty() => "?".into(),
            tiles => format!("{{{tiles}}}"),
        };
        let rows = self.given.chunks(self.size.cols());
        let pattern: String =
            rows.map(|row| row.iter().map(cell).collect::<String>() + "/").collect();
        let mut prover = Prover::new(dictionary, &self.rules, &generator);
        prover.objective = Some(self.objective);
        prover.pattern(pattern.parse().unwrap())
    }
}

fn check(proof: &Proof, solved: &[(u64, Board, u64, u32)]) {
    let reaching = || solved.iter().filter(|(value, ..)| *value >= proof.at());
    let mut distinct = BTreeMap::new();
    for entry in reaching() {
        let first = distinct.entry(entry.1.canonical()).or_insert(entry);
        *first = entry.min(first);
    }
    let mut expected: Vec<_> = distinct.into_values().collect();
    expected.sort_by_key(|(value, board, score, words)| (Reverse((value, score, words)), board));
    let expected = expected.iter().map(|(_, board, score, words)| (board, *score, *words));
    let top = proof.top().iter().map(|entry| (&entry.board, entry.score, entry.words));
    assert_eq!(top.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    assert_eq!(proof.count(), reaching().count() as u64);
    assert!(proof.is_complete());
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn a_proof_lists_just_the_boards_that_reach_the_threshold(case in case(), rank in 0..300usize) {
        let dictionary = Dictionary::from_words(&case.words).unwrap();
        let mut solved = case.solved(&dictionary);
        solved.sort_by_key(|(value, ..)| Reverse(*value));
        let (prover, best) = (case.prover(&dictionary), solved[0].0);
        let at = solved[rank % solved.len()].0;
        check(&prover.clone().at(at).run().unwrap(), &solved);
        check(&prover.clone().at(best + 1).run().unwrap(), &solved);

        let mut merger = Merger::new(&Options::default());
        for index in 0..3 {
            let mut shard = prover.clone().at(best);
            shard.shard = Shard::new(index, 3).ok();
            let shard = shard.run().unwrap();
            prop_assert!(!shard.is_complete());
            merger.add(index, AnyResult::open(Input::bytes("shard", shard.to_json()))?).unwrap();
        }
        let AnyResult::Prove(merged) = merger.finish().unwrap() else { panic!("they were proofs") };
        check(&merged, &solved);
    }
}
