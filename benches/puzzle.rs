//! How long puzzles take on two threads: `cargo bench --bench puzzle`, or add `-- fit`, `year` or `cover`.

use std::time::{Duration, Instant};

use gridlex::puzzle::Options;
use gridlex::{Dice, Dictionary, Generator, Input, Letters, Rules, Threads, solve, vocabulary};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const SETS: usize = 100;
const PLANETS: &str = "mercury venus earth mars jupiter saturn uranus neptune pluto comet";

fn options(dictionary: &Dictionary, size: &str, seed: usize) -> Options {
    let mut options = Options::default();
    (options.common.dictionary, options.common.threads) =
        (Some(dictionary.clone()), Threads::new(2));
    (options.common.size, options.seed) = (size.parse().ok(), Some(seed as u64));
    options
}

fn shuffled<T>(mut items: Vec<T>, seed: u64) -> Vec<T> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    items.sort_by_cached_key(|_| random.next_u64());
    items
}

/// Makes each of the first sets, with this many `seconds` for each.
fn time(name: &str, seconds: u64, sets: impl Iterator<Item = Options>) {
    let (mut times, mut made) = (Vec::new(), 0);
    for mut options in sets.take(SETS) {
        options.time = Some(Duration::from_secs(seconds));
        let started = Instant::now();
        made += usize::from(options.make().is_ok());
        times.push(started.elapsed());
    }
    times.sort();
    let (median, longest) = (times[SETS / 2], times[SETS - 1]);
    println!(
        "{name}: {made} of {SETS} within {seconds} s; median {median:.0?}, longest {longest:.1?}"
    );
}

/// Sets of words that are known to fit, since they come from one board.
fn fit(dictionary: &Dictionary) {
    let long = Rules::default().with_lengths(5, None).unwrap();
    for (dice, size, count) in [("new", "4x4", 20), ("big", "5x5", 40)] {
        let letters = Letters::Dice(Dice::named(dice).unwrap());
        let generator = Generator::new(size.parse().unwrap(), letters).unwrap();
        let set = |index: usize| {
            let board = Some(generator.board(1, index as u64))
                .filter(|it| !it.to_string().contains('['))?;
            let words = shuffled(solve(&board, dictionary, &long).words, index as u64);
            let mut options = options(dictionary, size, index);
            (options.theme, options.allow_offensive) =
                (words.get(..count)?.iter().map(|it| it.word.clone()).collect(), true);
            Some(options)
        };
        time(&format!("{count} words on {size}"), 5, (0..).filter_map(set));
    }
    let planets = |seed| {
        let mut options = options(dictionary, "5x5", seed);
        options.theme = PLANETS.split(' ').map(String::from).collect();
        options
    };
    time("ten given words on 5x5", 30, (0..).map(planets));
}

fn year(dictionary: &Dictionary) {
    let words = vocabulary::common_words().filter(|word| (7..=9).contains(&word.len())).collect();
    let mut options = options(dictionary, "", 1);
    options.each = Some(Input::bytes("themes", shuffled(words, 1)[..365].join("\n")));
    (options.required, options.filter.all_tiles) = (Some(30..=60), true);
    let started = Instant::now();
    println!("a year: {} puzzles in {:.1?}", options.make().unwrap().len(), started.elapsed());
}

fn cover(dictionary: &Dictionary) {
    let words = shuffled(vocabulary::common_words().filter(|word| word.len() >= 4).collect(), 1);
    let set = |seed: usize| {
        let theme = &words[seed..][..7 + seed % 3];
        let holds = |a: &str, b: &str| {
            a != b && (a.contains(b) || a.contains(&b.chars().rev().collect::<String>()))
        };
        let are_apart = !theme.iter().any(|a| theme.iter().any(|b| holds(a, b)));
        let mut options = options(dictionary, "8x6", seed);
        (options.cover, options.span) = (true, Some(theme[0].into()));
        options.theme = theme[1..].iter().map(|&word| word.into()).collect();
        (theme.concat().len() == 48 && theme[0].len() >= 6 && are_apart).then_some(options)
    };
    time("covers of 8x6", 10, (0..).filter_map(set));
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let dictionary = Dictionary::builtin().unwrap();
    let parts: [(_, fn(&Dictionary)); 3] = [("fit", fit), ("year", year), ("cover", cover)];
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            part(&dictionary);
        }
    }
}
