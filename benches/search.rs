//! What each part of the search is worth: the same seeds and time on one thread, with each part off.
//!
//! `cargo bench --bench search -- SIZE SECONDS SEEDS`, by default 5x5 for 2 seconds with 12 seeds.

use std::time::Duration;

use gridlex::search::{Search, Tactics};
use gridlex::{Dictionary, Generator, Letters, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let given: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    let argument = |place: usize, default| given.get(place).map_or(default, String::as_str);
    let generator = Generator::new(argument(0, "5").parse()?, Letters::default().with_qu())?;
    let time = Duration::try_from_secs_f64(argument(1, "2").parse()?)?;
    let seeds: u64 = argument(2, "12").parse()?;
    let mut search = Search::new(&Dictionary::builtin()?, &Rules::default(), &generator);
    search.time = Some(time);
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;

    let all = Tactics::default();
    let variants = [
        ("the whole search", all),
        ("regions drawn afresh, not crossed", Tactics { crosses: false, ..all }),
        ("no population", Tactics { breeds: false, ..all }),
        ("a judge that does not learn", Tactics { learns: false, ..all }),
        ("one climb at a time", Tactics { climbs_together: false, ..all }),
    ];
    // The variants take turns, so that a change in the machine's speed falls on all alike.
    let mut runs = variants.map(|_| Vec::new());
    for seed in 1..=seeds {
        for ((_, tactics), runs) in variants.iter().zip(&mut runs) {
            search.tactics = *tactics;
            let records = search.clone().seed(seed).run()?;
            runs.push((records.best().unwrap_or(0), records.evaluated()));
        }
    }

    let record = runs.iter().flatten().map(|&(best, _)| best).max().unwrap_or(0);
    println!(
        "{:36}{:>10}{:>16}{:>16}",
        "",
        "mean best",
        format!("reached {record}"),
        "boards a second"
    );
    for ((name, _), runs) in variants.iter().zip(runs) {
        let mean = runs.iter().map(|(best, _)| best).sum::<u64>() / seeds;
        let reached = runs.iter().filter(|&&(best, _)| best == record).count();
        let boards = runs.iter().map(|(_, boards)| boards).sum::<u64>() / seeds;
        println!("{name:36}{mean:>10}{reached:>16}{:>16.0}", boards as f64 / time.as_secs_f64());
    }
    Ok(())
}
