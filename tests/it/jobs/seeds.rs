//! Resuming, sharding and merging the work that is divided by seed.

use super::*;

const TAIL: &str = "tail --dict words.txt --size 2 --at 3 --population 64";

#[test]
fn a_resumed_tail_equals_an_unbroken_one() {
    let sandbox = sandbox();
    sandbox.findings(&format!("{TAIL} --seed 1 --replicates 3 --out tail.json"));
    let resume = "tail --dict words.txt --out tail.json --resume";
    let resumed = sandbox.findings(&format!("{resume} --replicates 7 --threads 3"));
    assert_eq!(resumed, sandbox.findings(&format!("{TAIL} --seed 1 --replicates 7")));
    assert_eq!(sandbox.findings(&format!("{resume} --replicates 5")), resumed);

    let saved = sandbox.read("tail.json");
    for (option, cause) in [
        ("--at 4", "cannot resume tail.json: it has --at (3), not (4)"),
        ("--population 8", "--population (64), not (8)"),
        ("--size 3", "size (2x2)"),
        ("--shard 0/2", "--shard (none)"),
    ] {
        sandbox.run(&format!("{resume} {option}")).fails(1, cause);
    }
    assert_eq!(sandbox.read("tail.json"), saved);
    while sandbox.findings(&format!("{resume} --time 200ms"))["config"]["replicates"] == 7 {}
}

#[test]
fn tails_of_different_seeds_merge_in_any_order_and_count_once() {
    let sandbox = sandbox();
    let parts = [(1, 2), (2, 6), (3, 2)].map(|(seed, replicates)| {
        sandbox
            .findings(&format!("{TAIL} --seed {seed} --replicates {replicates} --out {seed}.json"))
    });
    let merged = sandbox.findings("merge 1.json 2.json 3.json 2.json --out all.json");
    let [a, b, c] = parts.map(|part| part["probability"].as_f64().unwrap());
    let mean = (2.0 * a + 6.0 * b + 2.0 * c) / 10.0;
    assert!((merged["probability"].as_f64().unwrap() / mean - 1.0).abs() < 1e-12);
    assert_eq!(merged["config"]["replicates"], 10);
    sandbox.findings("merge 3.json 1.json --out some.json");
    assert_eq!(sandbox.findings("merge 2.json some.json"), merged);

    sandbox.run("report all.json --out all.html").ok();
    assert!(sandbox.read("all.html").contains("merge <span>tail-0.json</span>"));
    let further = sandbox.findings(&format!("{TAIL} --out all.json --resume --replicates 11"));
    assert_eq!(further["seeds"][0]["count"], 3);
    sandbox.run("merge all.json 1.json").fails(1, "1.json: it shares seed 1");
    sandbox.findings(&format!("{} --dict words.txt --out batch.json", JOBS[0]));
    sandbox.run("merge 1.json batch.json").fails(1, "a result of batch, and 1.json of tail");
}

#[test]
fn shards_share_the_budget_and_a_missing_one_is_named() {
    let search = "search --dict words.txt --size 2 --evaluations 700";
    for (job, spent, budget) in
        [(&*format!("{TAIL} --replicates 7"), "/config/replicates", 7), (search, "/evaluated", 700)]
    {
        let sandbox = sandbox();
        for shard in 0..3 {
            sandbox.findings(&format!("{job} --seed 5 --shard {shard}/3 --out {shard}.json"));
        }
        sandbox.run("merge 0.json 2.json").fails(1, "missing or unfinished: shard 1 of 3");
        sandbox.findings("merge 0.json 2.json --partial --out most.json");
        assert_eq!(sandbox.findings("merge most.json 1.json").pointer(spent).unwrap(), budget);

        sandbox.findings(&format!("{job} --out 1.json --resume"));
        sandbox.findings("merge most.json 1.json");
        sandbox.run(&format!("{job} --seed 6 --out 1.json --resume")).fails(1, "seed (5), not (6)");
        sandbox.run(&format!("{job} --shard 0/1000")).fails(1, "too few for 1000 shards");
    }
}

#[test]
fn a_tail_of_the_first_release_is_run_again_to_merge_or_resume() {
    let sandbox = sandbox();
    sandbox.write("old.json", include_str!("../../samples/tail-v1-no-replicates.json"));
    let old: Value = serde_json::from_str(&sandbox.read("old.json")).unwrap();
    let again = sandbox.findings("merge old.json");
    for key in ["probability", "evaluated", "best", "config"] {
        assert_eq!(again[key], old[key], "{key}");
    }
    sandbox.run("merge old.json --dict words.txt").fails(1, "name its word list with --dict");

    let resumed = sandbox.findings("tail --out old.json --resume --replicates 9");
    let unbroken = "tail --size 2 --at 12 --seed 1 --population 256 --replicates 9";
    assert_eq!(resumed, sandbox.findings(unbroken));
}

#[test]
fn a_saved_shard_with_its_checksum_merges_with_a_new_one() {
    let (sandbox, tail) =
        (sandbox(), "tail --size 2 --at 12 --seed 1 --population 64 --replicates 6");
    sandbox.write("old.json", include_str!("../../samples/tail-v1-shard.json"));
    sandbox.findings(&format!("{tail} --shard 1/2 --out new.json"));
    assert_eq!(sandbox.findings("merge old.json new.json")["config"]["replicates"], 6);
}
