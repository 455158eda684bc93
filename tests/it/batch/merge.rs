//! Shards, and merging them.

use gridlex::batch::{Batch, Summary};
use gridlex::job::JobResult;
use gridlex::{Dictionary, Generator, Rules};
use serde_json::json;

use super::*;

fn batch() -> String {
    format!("batch {SMALL} --seed 8 --start 11 --boards 1500 --word-stats")
}

/// A sandbox in which `0.json` to `6.json` are the shards of [`batch`].
fn seven_shards() -> Sandbox {
    let sandbox = sandbox();
    for shard in 0..7 {
        sandbox.run(&format!("{} --shard {shard}/7 --out {shard}.json", batch())).ok();
    }
    sandbox
}

fn files(names: &str) -> String {
    names.chars().map(|name| format!(" {name}.json")).collect()
}

#[test]
fn shards_merge_into_the_whole_in_any_order_or_grouping() {
    let sandbox = seven_shards();
    let whole = sandbox.batch_result(&batch());
    assert_eq!(sandbox.batch_result("merge ."), whole);
    sandbox.run(&format!("merge {} --partial --out a.json", files("503"))).ok();
    sandbox.run(&format!("merge {} --partial --out b.json", files("16"))).ok();
    for order in ["6543210", "3051624", "01234563", "4b2a", "a2b4a"] {
        assert_eq!(sandbox.batch_result(&format!("merge {}", files(order))), whole, "{order}");
    }
}

#[test]
fn missing_shards_are_named() {
    let sandbox = seven_shards();
    sandbox.run(&format!("merge {}", files("012456"))).fails(1, "shard 3 of 7; pass --partial");
    sandbox.run(&format!("merge {}", files("13"))).fails(1, "shards 0, 2, 4 to 6 of 7");
    sandbox.run(&format!("merge {} --partial --out a.json", files("13"))).ok();
    assert_eq!(sandbox.saved_batch("a.json")["partial"], true);
    assert_eq!(sandbox.saved_batch("1.json")["partial"], false);
    sandbox.run(&format!("merge {}", files("a0245"))).fails(1, "shard 6 of 7");

    let filled = sandbox.batch_result("batch --dict words.txt --out a.json --resume");
    assert_eq!(filled, sandbox.batch_result(&batch()));
}

#[test]
fn separate_ranges_merge_and_overlapping_ones_do_not() {
    let sandbox = sandbox();
    for (name, start) in [("a", 0), ("b", 100), ("c", 300), ("d", 150)] {
        sandbox
            .run(&format!("batch {SMALL} --seed 1 --boards 100 --start {start} --out {name}.json"))
            .ok();
    }
    let merged = sandbox.batch_result(&format!("merge {}", files("cab")));
    assert_eq!(
        (&merged["config"]["ranges"], &merged["partial"]),
        (&json!([[0, 200], [300, 400]]), &json!(false))
    );
    let overlap = "d.json overlaps b.json: both hold boards 150 to 199";
    sandbox.run(&format!("merge {}", files("abcd"))).fails(1, overlap);
}

#[test]
fn different_settings_are_refused_by_name() {
    let sandbox = sandbox();
    sandbox.write("more.txt", "eta\n");
    let batch = "batch --dict words.txt --boards 10";
    sandbox.run(&format!("{batch} --seed 1 --out a.json")).ok();
    for (options, cause) in [
        ("--seed 2", "b.json does not match a.json: it has --seed (2), not (1)"),
        ("--seed 1 --size 3", "size (3x3), not (4x4)"),
        ("--seed 1 --qu", "letters"),
        ("--seed 1 --scoring count", "rules"),
        ("--seed 1 --add-words more.txt", "dictionary"),
        ("--seed 1 --top 3", "--top"),
        ("--seed 1 --word-stats", "--word-stats"),
    ] {
        sandbox.run(&format!("{batch} --start 10 {options} --out b.json --force")).ok();
        sandbox.run("merge a.json b.json").fails(1, cause);
    }
}

#[test]
fn ten_thousand_parts_merge() {
    let dictionary = Dictionary::from_words(WORDS.split(' ')).unwrap();
    let mut batch = Batch::new(&dictionary, &Rules::default(), &Generator::default(), 1);
    batch.top = Some(2);
    let scattered = (0..10_000).map(|part| part * 7919 % 10_000);
    let parts = scattered.map(|part| batch.clone().boards(part..part + 1).run().unwrap());
    let [merged, whole] = [Summary::merge(parts), batch.clone().boards(0..10_000).run()]
        .map(|summary| outside_run(serde_json::from_str(&summary.unwrap().to_json()).unwrap()));
    assert_eq!(merged, whole);
}

#[test]
fn there_may_be_more_shards_than_boards() {
    let (sandbox, batch) = (sandbox(), format!("batch {SMALL} --seed 1 --boards 2"));
    for shard in 0..4 {
        sandbox.run(&format!("{batch} --shard {shard}/4 --out {shard}.json")).ok();
    }
    assert_eq!(sandbox.saved_batch("0.json")["score"]["mean"], Value::Null);
    assert_eq!(sandbox.batch_result("merge ."), sandbox.batch_result(&batch));
}
