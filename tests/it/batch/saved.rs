//! Saved results: old ones open, and damaged ones do not.

use std::path::Path;

use serde_json::json;

use super::*;

fn sample(name: &str) -> String {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/samples/batch-{name}.json"));
    std::fs::read_to_string(path).unwrap()
}

#[test]
fn version_1_results_keep_their_meaning() {
    for name in ["v1-shard", "v1-exhaustive", "v1-listed"] {
        let sandbox = Sandbox::new();
        sandbox.write("old.json", sample(name));
        let (old, read) =
            (sandbox.saved_batch("old.json"), sandbox.batch_result("merge old.json --partial"));
        for key in [
            "config",
            "boards",
            "score",
            "words",
            "longest",
            "best_of",
            "records",
            "top",
            "word_stats",
        ] {
            assert_eq!(read[key], old[key], "{name}: {key}");
        }
    }
}

#[test]
fn a_version_1_shard_merges_with_a_new_one() {
    let sandbox = sandbox();
    let batch = "batch --dict words.txt --dice new --seed 5 --boards 400 --top 3 --word-stats";
    sandbox.write("old.json", sample("v1-shard"));
    sandbox.run(&format!("{batch} --shard 1/2 --out new.json")).ok();
    assert_eq!(sandbox.batch_result("merge old.json new.json"), sandbox.batch_result(batch));
}

#[test]
fn a_result_that_contradicts_itself_is_refused() {
    let sandbox = Sandbox::new();
    for (pointer, value, cause) in [
        ("/version", json!(4), "upgrade gridlex"),
        ("/boards", json!(201), "counts 200 boards, not 201"),
        ("/score/sum", json!(1), "do not match the histogram"),
        ("/score/histogram/0/1", json!(u64::MAX), "pass 2^64"),
        ("/words/histogram/0/0", json!(99), "out of order"),
        ("/config/ranges", json!([[200, 0]]), "not sorted"),
        ("/config/ranges", json!([[0, 100]]), "config.ranges"),
        ("/config/seed", json!("6"), "does not match config"),
        ("/config/size", json!("9x9"), "64 cells"),
        ("/config/rules/scoring", json!("2"), "words_by_length"),
        ("/words_by_length/0/0", json!(0), "words_by_length"),
        ("/word_stats/0/1", json!(1), "word_stats"),
        ("/top/0/score", json!(999), "top does not match"),
        ("/records", json!([]), "records"),
        ("/partial", json!(true), "run.plan"),
        ("/run/plan/shards", json!(0), "run.plan"),
    ] {
        let mut result: Value = serde_json::from_str(&sample("v1-shard")).unwrap();
        *result.pointer_mut(pointer).unwrap() = value;
        sandbox.write("bad.json", result.to_string());
        sandbox.run("merge bad.json --partial").fails(1, cause);
    }
    sandbox.write("cut.json", &sample("v1-shard")[..500]);
    sandbox.run("merge cut.json").fails(1, "cut.json: not a whole gridlex result");
    sandbox.run("batch --out cut.json --resume").fails(1, "cut.json: not a whole gridlex result");
    assert_eq!(sandbox.read("cut.json").len(), 500);
}
