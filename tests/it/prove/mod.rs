//! `gridlex prove`

mod exhaustion;

use std::ops::ControlFlow;

use gridlex::job::{JobResult, Runner};
use gridlex::prove::{Proof, Prover};
use gridlex::results::AnyResult;
use gridlex::{Dictionary, Generator, Letters, Rules};
use serde_json::{Value, json};

use crate::support::{Sandbox, outside_run, scores, test_data};

const WORDS: &str = "ant ants east eat eats neat nest net nets sat seat sent set tan tea teas ten";
const PROVE: &str = "prove --dict words.txt --size 2x3";
const SAMPLE: &str = include_str!("../../samples/prove-v1-shard.json");
const STOPPED: &str = include_str!("../../samples/prove-v1-stopped.json");

#[test]
fn the_count_is_that_of_an_exhaustive_batch() {
    let sandbox = Sandbox::new();
    let batch = sandbox.run("batch --size 2 --qu --exhaustive --out all.json --json").json();
    let proof = sandbox.run("prove --size 2 --qu --at 18 --json").json();
    let histogram = gridlex::batch::Summary::open(sandbox.path("all.json")).unwrap();
    let reaching = histogram.score().histogram().filter(|&(score, _)| score >= 18);
    assert_eq!(proof["count"], reaching.map(|(_, boards)| boards).sum::<u64>());
    assert_eq!(proof["top"][0]["score"], batch["top"][0]["score"]);
}

#[test]
fn without_a_threshold_it_proves_the_best() {
    let sandbox = Sandbox::with_words(WORDS);
    let proof = sandbox.run(&format!("{PROVE} --json")).json();
    let best = scores(&proof)[0];
    assert_eq!((&proof["at"], &proof["complete"]), (&json!(best), &json!(true)));
    let text = sandbox.run(PROVE).ok();
    assert!(text.contains(&format!("Proved: the best board has {best} points")), "{text}");
    let text = sandbox.run(&format!("{PROVE} --at {}", best + 1)).ok();
    assert!(text.contains(&format!("Proved: no board has {} points or more.", best + 1)), "{text}");
}

#[test]
fn a_threshold_above_all_the_words_is_settled_at_once() {
    let proof = Sandbox::with_words(WORDS).run("prove --dict words.txt --at 18 --json").json();
    assert_eq!((&proof["count"], &proof["complete"]), (&json!(0), &json!(true)));
}

#[test]
fn threads_strategies_and_shards_change_nothing() {
    let sandbox = Sandbox::with_words(WORDS);
    let prove = |options: &str| sandbox.run(&format!("{PROVE} --at 14 --json {options}"));
    let whole = outside_run(prove("--threads 1").json());
    assert!(scores(&whole).len() > 10);
    assert_eq!(outside_run(prove("--threads 3 --strategy bitset").json()), whole);
    for index in 0..3 {
        let shard = prove(&format!("--shard {index}/3 --out {index}.json"));
        assert!(shard.stderr.contains("incomplete"), "{shard:?}");
        assert_eq!(shard.json()["complete"], false);
    }
    sandbox.run("merge 0.json 2.json").fails(1, "shard 1 of 3");
    let partial = sandbox.run("merge 2.json 0.json --partial --out part.json --json").json();
    assert_eq!(partial["complete"], false);
    for parts in ["2.json 0.json 1.json 0.json", "1.json part.json"] {
        assert_eq!(outside_run(sandbox.run(&format!("merge {parts} --json")).json()), whole);
    }
    sandbox.run("merge part.json 0.json").fails(1, "overlaps");
    sandbox.run(&format!("{PROVE} --at 15 --shard 1/3 --out other.json")).ok();
    sandbox.run("merge 0.json other.json 2.json").fails(1, "--at (15), not (14)");
    assert_eq!(outside_run(prove("--out part.json --resume").json()), whole);
}

#[test]
fn a_stopped_proof_is_incomplete_until_it_is_resumed() {
    let (sandbox, dictionary) = (Sandbox::new(), Dictionary::builtin().unwrap());
    let generator = Generator::new("2x3".parse().unwrap(), Letters::default()).unwrap();
    let prover = Prover::new(&dictionary, &Rules::default(), &generator).at(120);
    let runner = || Runner::new().out(sandbox.path("proof.json")).resume(true);
    let stopped = runner().on_progress(|_| ControlFlow::Break(())).run(prover.clone()).unwrap();
    assert!(!stopped.result.is_complete());
    assert_eq!(AnyResult::from(stopped.result).missing().as_deref(), Some("classes 0 to 15"));

    let resume = |options: &str| sandbox.run(&format!("prove --out proof.json --resume {options}"));
    resume("--at 121").fails(1, "--at (120), not (121)");
    resume("--objective words").fails(1, "objective");
    resume("--shard 0/2").fails(1, "--shard");
    let piece = resume("--time 0.001s --threads 1").ok();
    assert!(piece.contains("The proof is incomplete"), "{piece}");
    let done = resume("--json").json();
    let whole = serde_json::from_str(&prover.run().unwrap().to_json()).unwrap();
    assert!(!scores(&done).is_empty());
    assert_eq!(outside_run(done), outside_run(whole));
}

#[test]
fn a_report_says_whether_the_best_board_is_proved() {
    let sandbox = Sandbox::with_words(WORDS);
    sandbox.write("shard.json", SAMPLE);
    sandbox.run(&format!("{PROVE} --at 16 --out whole.json")).ok();
    for (name, verdict) in [("whole", "no board is better"), ("shard", "the proof is incomplete")] {
        sandbox.run(&format!("report {name}.json --out {name}.html")).ok();
        assert!(sandbox.read(&format!("{name}.html")).contains(verdict));
    }
}

#[test]
fn an_estimate_proves_nothing() {
    let sandbox = Sandbox::with_words(WORDS);
    let result = sandbox.run(&format!("{PROVE} --at 14 --estimate --json")).json();
    let [low, seconds, high] =
        ["low", "seconds", "high"].map(|key| result["estimate"][key].as_f64().unwrap());
    assert!(0.0 < low && low <= seconds && seconds <= high, "{result}");
    assert_eq!((&result["complete"], &result["top"]), (&json!(false), &json!([])));
    assert!(sandbox.run(&format!("{PROVE} --estimate")).ok().contains("Nothing is proved"));
}

#[test]
fn what_cannot_be_proved_is_refused_by_name() {
    let sandbox = Sandbox::with_words(WORDS);
    for (options, cause) in [
        ("--dice new", "--dice"),
        ("--weights scrabble", "--weights"),
        ("--size 4x5", "4x5 has 20 cells"),
        ("--size 2 --shard 0/2", "--shard needs --at"),
        ("--size 3 --pattern a?/??", "--pattern"),
        ("--size 2 --alphabet 一-仾", "255 tiles"),
        ("--size 2x3 --at 0", "more than 1,000,000 distinct boards reach 0; raise --at"),
    ] {
        sandbox.run(&format!("prove --dict words.txt {options}")).fails(1, cause);
    }
}

#[test]
fn a_version_1_shard_opens_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("old.json", SAMPLE);
    let proof = Proof::open(sandbox.path("old.json")).unwrap();
    assert_eq!(proof.to_json().split("\"run\"").next(), SAMPLE.split("\"run\"").next());
    assert!(!proof.top().is_empty());
    assert_eq!(AnyResult::from(proof).missing().as_deref(), Some("shard 1 of 2"));
}

#[test]
fn a_proof_of_an_earlier_release_is_never_mixed_with_other_classes() {
    let sandbox = Sandbox::with_words(WORDS);
    let resume =
        |name| sandbox.run(&format!("prove --dict words.txt --out {name} --resume --json"));
    sandbox.write("done.json", SAMPLE);
    assert_eq!(scores(&resume("done.json").json()), [17, 16, 16, 16, 16]);
    sandbox.run(&format!("{PROVE} --at 16 --shard 1/2 --out new.json")).ok();
    sandbox.run("merge done.json new.json").fails(1, "other classes");

    sandbox.write("stopped.json", STOPPED);
    resume("stopped.json").fails(1, "must start again");
    assert_eq!(sandbox.read("stopped.json"), STOPPED);
}

/// Bounds do little here, since nearly every path spells a word.
#[test]
fn a_small_alphabet_is_proved() {
    let sandbox = Sandbox::new();
    sandbox.run("batch --size 4 --alphabet as --exhaustive --out all.json").ok();
    let proof = sandbox.run("prove --size 4 --alphabet as --at 3 --json").json();
    let all = gridlex::batch::Summary::open(sandbox.path("all.json")).unwrap();
    let reaching = all.score().histogram().filter(|&(score, _)| score >= 3);
    assert_eq!(proof["count"], reaching.map(|(_, boards)| boards).sum::<u64>());
}

#[test]
fn a_result_that_disagrees_with_itself_is_refused() {
    let sandbox = Sandbox::new();
    for (key, value) in [
        ("/complete", json!(true)),
        ("/count", json!(1)),
        ("/at", json!(1000)),
        ("/classes/done", json!([[0, 64]])),
        ("/classes/total", json!(32)),
        ("/top/0/board", json!("ab/cd")),
    ] {
        let mut result: Value = serde_json::from_str(SAMPLE).unwrap();
        result["run"].as_object_mut().unwrap().remove("checksum").unwrap();
        *result.pointer_mut(key).unwrap() = value;
        sandbox.write("bad.json", result.to_string());
        sandbox.run("merge --partial bad.json").fails(1, "damaged");
    }
}

#[test]
#[ignore = "needs GRIDLEX_TEST_DATA"]
fn the_published_best_boards_of_3x3_are_proved() {
    let list = test_data("wordlists/enable2k.txt");
    let proof =
        Sandbox::new().run(&format!("prove --size 3 --qu --at 500 --dict {list:?} --json")).json();
    let scores = scores(&proof);
    assert_eq!((scores.len(), scores[0], &proof["count"]), (42, 545, &json!(336)));
}
