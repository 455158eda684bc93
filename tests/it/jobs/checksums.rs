//! Damage is refused, and numbers are exact.

use gridlex::ErrorKind;
use gridlex::job::JobResult;
use gridlex::results::AnyResult;

use super::*;

#[test]
fn no_changed_byte_changes_what_a_result_says() {
    let sandbox = sandbox();
    for job in JOBS {
        let saved = sandbox.run(&format!("{job} --dict words.txt --json")).ok();
        let value = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        for (place, flip) in (0..saved.len()).flat_map(|place| [(place, 1), (place, 4)]) {
            let mut bytes = saved.clone().into_bytes();
            bytes[place] ^= flip;
            let damaged = String::from_utf8_lossy(&bytes);
            // The seventeenth digit of a number may make no difference to it.
            if AnyResult::open(gridlex::Input::bytes("damaged", &*damaged)).is_ok() {
                assert_eq!(value(&damaged), value(&saved), "{job}: byte {place}");
            }
        }
    }
}

#[test]
fn resume_merge_and_report_refuse_a_changed_best_board() {
    let sandbox = sandbox();
    for (job, pointer, value) in
        [(JOBS[0], "/top/0/words", Value::from(77)), (JOBS[1], "/top/0/board", "xx/xx".into())]
    {
        let job = format!("{job} --dict words.txt");
        let mut result = sandbox.run(&format!("{job} --json")).json();
        *result.pointer_mut(pointer).unwrap() = value;
        sandbox.write("bad.json", result.to_string());
        let resume = format!("{job} --out bad.json --resume");
        for command in [&resume, "merge bad.json", "report bad.json --out bad.html"] {
            sandbox.run(command).fails(1, "bad.json: damaged: it does not match its checksum");
        }
        assert_eq!(
            AnyResult::open(sandbox.path("bad.json")).unwrap_err().kind(),
            ErrorKind::Damaged
        );
    }
}

#[test]
fn writing_the_same_json_another_way_is_no_damage() {
    let sandbox = sandbox();
    for job in JOBS {
        let result = sandbox.run(&format!("{job} --dict words.txt --json")).json();
        sandbox.write("plain.json", result.to_string());
        let pretty = serde_json::to_string_pretty(&result).unwrap().replace(".0,\n", ",\n");
        sandbox.write("pretty.json", pretty.replace('é', "\\u00e9").replace('\n', "\r\n"));
        assert_eq!(sandbox.findings("merge pretty.json"), sandbox.findings("merge plain.json"));
    }
}

#[test]
fn integers_that_javascript_would_round_are_strings_too() {
    let (sandbox, start) = (sandbox(), "9007199254740993");
    let batch = format!("batch --dict words.txt --seed 1 --boards 1 --start {start}");
    let result = sandbox.findings(&format!("{batch} --out far.json"));
    assert_eq!(result["top"][0]["index_exact"], start);
    assert_eq!(result["config"]["ranges_exact"][0][1], "9007199254740994");
    assert_eq!(result.get("boards_exact"), None);
    assert_eq!(sandbox.findings("merge far.json"), result);
}

#[test]
fn a_saved_result_is_written_again_with_the_same_bytes() {
    let older = ["batch-v1-weighted", "batch-v2", "prove-v1-shard", "search-v2", "tail-v2"];
    let newer =
        ["batch-v3", "prove-v2", "prove-v2-sets", "search-v3", "search-v3-constraints", "tail-v3"];
    for name in older.into_iter().chain(newer) {
        let path = format!("{}/tests/samples/{name}.json", env!("CARGO_MANIFEST_DIR"));
        let again = AnyResult::open(&path).unwrap().to_json();
        assert_eq!(again, std::fs::read_to_string(&path).unwrap());
    }
}
