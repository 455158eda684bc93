//! `gridlex bench`, and the library behind it. Nothing here asserts a speed.

use gridlex::bench::{Verdict, Workload};
use gridlex::solver::{Outcome, Solver, Strategy};
use gridlex::{Dictionary, Rules};

use crate::support::Sandbox;

/// Finds nothing.
struct Lazy;

impl Solver for Lazy {
    fn solve(&mut self, _: &[u8], _: &mut Outcome) {}

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self)
    }

    fn table_bytes(&self) -> usize {
        0
    }
}

#[test]
fn a_wrong_answer_voids_the_timing() {
    let dictionary = Dictionary::from_words(["tea"]).unwrap();
    let boards: Vec<_> =
        ["xx/xx"; 40].iter().chain(&["te/ax"]).map(|board| board.parse().unwrap()).collect();
    let workload = Workload::of_boards("few", &dictionary, &Rules::default(), &boards).unwrap();
    let lazy = Strategy::new("lazy", "", |_| Ok(Box::new(Lazy)));
    let table = workload.measure(&[lazy, Strategy::named("bitset").unwrap()], 3);
    assert!(
        matches!(&table.rows[0].verdict, Verdict::Wrong(fault) if fault.contains("te/ax 0 points"))
    );
    assert_eq!(table.timing("bitset").unwrap().samples.len(), 3);
}

#[test]
fn every_named_workload_runs_on_the_users_list() {
    let sandbox = Sandbox::with_words("tea eat teas quit");
    let result = sandbox
        .run("bench --dict words.txt --strategy lockstep-portable --repeats 1 --json")
        .json();
    let tables = result["workloads"].as_array().unwrap();
    let names: Vec<_> = tables.iter().map(|table| table["workload"].as_str().unwrap()).collect();
    assert_eq!(names, Workload::catalogue().map(|(name, _)| name).collect::<Vec<_>>());
    for table in tables {
        let visits = table["rows"][0]["timed"]["visits_per_board"].as_f64();
        assert_eq!(visits > Some(0.0), table["workload"] != "large", "{table}");
    }
}

#[test]
fn a_saved_run_is_compared_only_on_the_same_work() {
    let sandbox = Sandbox::with_words("tea eat");
    sandbox.write("boards.txt", "te/ax\nea/tx\n");
    let bench =
        "bench --dict words.txt --from boards.txt --repeats 1 --strategy bitset --baseline hashed";
    assert!(sandbox.run(&format!("{bench} --out old.json")).ok().contains("vs hashed"));
    assert_eq!(
        sandbox.run(&format!("{bench} --compare old.json")).ok().matches("within noise").count(),
        2
    );
    sandbox.write("boards.txt", "te/ax\n");
    assert_eq!(
        sandbox.run(&format!("{bench} --compare old.json")).ok().matches("not in it").count(),
        2
    );

    sandbox.write("v1.json", include_str!("../samples/bench-v1.json"));
    assert!(sandbox.run(&format!("{bench} --compare v1.json")).ok().contains("within noise"));
}

#[test]
fn a_strategy_that_does_not_fit_is_shown_as_such() {
    let sandbox = Sandbox::with_words("кот");
    let text = sandbox
        .run("bench --dict words.txt --alphabet а-я --size 2 --repeats 1 --strategy pointer,bitset")
        .ok();
    assert!(text.contains("strategy pointer does not fit") && text.contains("bitset  "), "{text}");
    sandbox.run("bench --strategy fastest").fails(2, "choose from lockstep");
    sandbox.run("bench --workload huge").fails(2, "uniform-5x5");
}
