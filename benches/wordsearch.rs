//! Making and solving word searches. Each benchmark checks its answer before it is timed.

use criterion::{Criterion, criterion_group, criterion_main};
use gridlex::wordsearch::{Grid, Maker};
use gridlex::{Dictionary, Size};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const ANIMALS: &str = include_str!("../corpora/animals.txt");
const WORDS: &str = include_str!("../corpora/words.txt");

fn sample(list: &'static str, count: usize, seed: u64) -> Vec<&'static str> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut words: Vec<_> = list.lines().collect();
    words.sort_by_cached_key(|_| random.next_u64());
    words.truncate(count);
    words
}

/// The largest grid, square or nearly so, that the letters of `words` fill to 70% or more.
fn crowded_size(words: &[&str]) -> Size {
    let letters = words.concat().replace(' ', "").len();
    let cells = letters * 100 / 70;
    Size::new(cells.isqrt(), cells / cells.isqrt()).unwrap()
}

fn roomy(criterion: &mut Criterion) {
    let (words, maker) = (sample(WORDS, 100, 0), Maker::new().size(Size::new(40, 40).unwrap()));
    assert_eq!(maker.make(&words, 0).unwrap().words().len(), 100);
    let mut seeds = 0..;
    criterion.bench_function("make/100 words on 40x40", |bencher| {
        bencher.iter(|| maker.make(&words, seeds.next().unwrap()).unwrap());
    });
}

fn crowded(criterion: &mut Criterion) {
    let lists: Vec<_> = (0..100).map(|seed| (sample(ANIMALS, 30, seed), seed)).collect();
    let make =
        |(words, seed): &(Vec<_>, u64)| Maker::new().size(crowded_size(words)).make(words, *seed);
    let placed = lists.iter().flat_map(make).count();
    println!("30 animals at 70%: placed for {placed} seeds of 100");
    assert!(placed >= 95);
    let mut lists = lists.iter().cycle();
    criterion.bench_function("make/30 animals at 70%", |bencher| {
        bencher.iter(|| lists.next().map(make));
    });
}

fn huge(criterion: &mut Criterion) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut letter = |_| char::from(b'a' + (random.next_u64() % 26) as u8);
    let text: String =
        (0..1000).map(|_| (0..1000).map(&mut letter).collect::<String>() + "\n").collect();
    let dictionary = Dictionary::builtin().unwrap();
    let solve = || text.parse::<Grid>().unwrap().find(&dictionary, 3).collect::<Vec<_>>();

    let found = solve();
    let rightwards = found.iter().filter(|word| word.to_string().starts_with("CAT/HR"));
    assert_eq!(rightwards.count(), text.matches("cat").count());
    println!("1,000x1,000: {} occurrences", found.len());
    let mut group = criterion.benchmark_group("solve");
    group.sample_size(10).bench_function("1000x1000, built-in list", |bencher| bencher.iter(solve));
}

criterion_group!(benches, roomy, crowded, huge);
criterion_main!(benches);
