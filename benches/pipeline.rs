//! What surrounds the solver: building and opening dictionaries, generating and aggregating.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gridlex::batch::{Batch, Summary};
use gridlex::solver::{Outcome, Solver, Strategy};
use gridlex::{Dice, Dictionary, Generator, Letters, Rules, Size};

const WORDS: &[u8] = include_bytes!("../corpora/wordnik.txt");
const BOARDS: u64 = 1 << 20;

/// Makes up a word for each board from its first cell, so that a batch does all but solve.
#[derive(Clone)]
struct Idle;

impl Solver for Idle {
    fn solve(&mut self, block: &[u8], outcome: &mut Outcome) {
        let lengths = block.iter().step_by(16).map(|&code| 3 + usize::from(code % 8));
        lengths.enumerate().for_each(|(board, length)| outcome.add_word(board, 0, length));
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self)
    }

    fn table_bytes(&self) -> usize {
        0
    }

    fn block_size(&self) -> usize {
        1 << 16
    }
}

fn generators() -> [(&'static str, Generator); 2] {
    let dice = Letters::Dice(Dice::named("new").unwrap());
    [("uniform", Generator::default()), ("dice", Generator::new(Size::default(), dice).unwrap())]
}

fn dictionary(criterion: &mut Criterion) {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    Dictionary::from_bytes(WORDS).unwrap().save(&file).unwrap();
    let mut group = criterion.benchmark_group("dictionary");
    group.sample_size(10);
    group
        .bench_function("build", |bencher| bencher.iter(|| Dictionary::from_bytes(WORDS).unwrap()));
    group.bench_function("open", |bencher| bencher.iter(|| Dictionary::open(&file).unwrap()));
}

fn generation(criterion: &mut Criterion) {
    for (name, generator) in generators() {
        let mut indices = 0..;
        criterion.bench_function(&format!("generate one board/{name}"), |bencher| {
            bencher.iter(|| generator.board(black_box(1), indices.next().unwrap()));
        });
    }
}

fn aggregation(criterion: &mut Criterion) {
    let (dictionary, rules) = (Dictionary::builtin().unwrap(), Rules::default());
    let idle = Strategy::new("idle", "solves nothing", |_| Ok(Box::new(Idle)));
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut group = criterion.benchmark_group("generate and aggregate");
    group.sample_size(10).throughput(Throughput::Elements(BOARDS));
    for (name, generator) in generators() {
        let mut batch = Batch::new(&dictionary, &rules, &generator, 1).boards(0..BOARDS);
        batch.common.strategy = Some(idle);
        group.bench_function(name, |bencher| {
            bencher.iter(|| one_thread.install(|| batch.clone().run().unwrap()))
        });
    }
    group.finish();

    let batch = Batch::new(&dictionary, &rules, &Generator::default(), 1);
    let shard =
        |number: u64| batch.clone().boards(number * 10_000..(number + 1) * 10_000).run().unwrap();
    let shards: Vec<_> = (0..100).map(shard).collect();
    criterion.bench_function("merge 100 shards", |bencher| {
        bencher.iter(|| Summary::merge(shards.clone()).unwrap())
    });
}

criterion_group!(benches, dictionary, generation, aggregation);
criterion_main!(benches);
