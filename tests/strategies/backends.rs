use std::io::Write;

use gridlex::solver::{Problem, Strategy};
use gridlex::{Dictionary, ErrorKind, Rules, vocabulary};

use crate::support::{answer, boards, letters};

const BACKENDS: [&str; 5] =
    ["lockstep-avx512", "lockstep-avx512bw", "lockstep-avx2", "lockstep-128", "lockstep-portable"];

fn is_runnable(name: &str) -> bool {
    Strategy::all().iter().any(|strategy| strategy.name() == name)
}

/// One fixed workload, with every width of lane and both sizes of alphabet, hashed by FNV-1a.
fn signature(name: &str) -> u64 {
    let accent = |letter| {
        "aeiosrt".chars().zip('à'..).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1)
    };
    let words = vocabulary::common_words().step_by(3);
    let accented = words.map(|word| word.chars().map(accent).collect());
    let words = vocabulary::common_words().step_by(2).map(String::from).chain(accented);
    let dictionary = Dictionary::from_words(words).unwrap();

    let mut numbers = Vec::new();
    for (size, count) in [("4x4", 6000), ("5x5", 2000), ("5x8", 700)] {
        for accents in [0, 7] {
            let tiles = letters(('a'..='z').chain("eeaiost".chars()).chain(('à'..).take(accents)));
            let boards = boards(size.parse().unwrap(), tiles, 1, count);
            let (problem, block) =
                Problem::of_boards(&dictionary, &Rules::default(), &boards).unwrap();
            let mut solver = Strategy::named(name).unwrap().prepare(&problem).unwrap();
            let (tallies, words) = answer(&mut *solver, &Rules::default(), problem.size(), &block);
            numbers.extend(
                tallies
                    .iter()
                    .flat_map(|tally| [tally.score, tally.words.into(), tally.longest.into()]),
            );
            numbers
                .extend(words.into_iter().flat_map(|(word, boards)| [word, boards].map(u64::from)));
        }
    }
    numbers
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, number| (hash ^ number).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn every_back_end_gives_the_same_signature() {
    for name in BACKENDS.into_iter().filter(|name| is_runnable(name)).chain(["general"]) {
        assert_eq!(signature(name), 1_628_851_324_747_097_502, "{name}");
    }
}

#[test]
fn a_back_end_runs_under_its_own_name_or_says_that_it_cannot() {
    let dictionary = Dictionary::from_words(["tea"]).unwrap();
    let (problem, _) =
        Problem::of_boards(&dictionary, &Rules::default(), &["te/ax".parse().unwrap()]).unwrap();
    let used = |name| {
        Strategy::choose(Some(Strategy::named(name).unwrap()), &problem, 1)
            .map(|used| used.0.name())
    };
    for name in BACKENDS {
        if is_runnable(name) {
            // Without VBMI2, the first runs as the second.
            assert!(used(name).unwrap().starts_with(name));
        } else {
            assert_eq!(used(name).unwrap_err().kind(), ErrorKind::Unsupported);
            // The harness hides `eprintln!` in a test that passes, but not this.
            writeln!(std::io::stderr(), "not tested: this processor cannot run {name}").unwrap();
        }
    }
    let widest = BACKENDS.into_iter().find(|name| is_runnable(name)).unwrap();
    assert_eq!(used("lockstep").unwrap(), used(widest).unwrap());
    assert!(is_runnable("lockstep-128") || !cfg!(target_arch = "aarch64"));
}
