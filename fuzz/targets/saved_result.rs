//! Saved results, one a line, through all that `merge`, `report` and `bench --compare` derive.

#![no_main]

use gridlex::bench::Recording;
use gridlex::job::JobResult;
use gridlex::report::{self, Report};
use gridlex::results::{AnyResult, Merger};
use gridlex::{Dictionary, Options};
use gridlex_fuzz::input;
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

fn check(bytes: &[u8]) {
    let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').map(without_checksum).collect();
    let results: Vec<_> = lines.iter().flat_map(|line| AnyResult::open(input(line))).collect();

    // With these words no tail is run again, which could take any time.
    let mut options = Options::default();
    options.dictionary = Dictionary::from_words(["fuzz"]).ok();
    let mut merger = Merger::new(&options);
    let merged = results.iter().try_for_each(|result| merger.add("fuzz", result.clone()));
    for result in results.iter().chain(&merged.and_then(|()| merger.finish()).ok()) {
        let json = result.to_json();
        let again = match AnyResult::open(input(&json)) {
            // A tail's curve is worked out anew, and forged replicates can give an impossible one.
            Err(_) if matches!(result, AnyResult::Tail(_)) => continue,
            again => again.unwrap(),
        };
        assert_eq!(again.to_json(), json);
        assert_eq!(again.missing(), result.missing());
        assert_eq!(report::text(&again, 80), report::text(result, 80));
    }

    for recording in lines.iter().flat_map(|line| Recording::open(input(line))) {
        let json = recording.to_json();
        assert_eq!(Recording::open(input(&json)).unwrap().to_json(), json);
        for table in &recording.workloads {
            report::bench::workload(&recording, table, Some(&recording));
        }
    }

    if let Ok(report) = Report::new(results.into_iter().map(|result| ("fuzz", result))) {
        report.html().ok();
        for table in ["scores", "summary", "differences", "best-of", "lengths", "tiles", "boards"] {
            report.csv(table.parse().unwrap());
        }
    }
}

/// A result may lack its checksum, and few changed ones would get past it.
fn without_checksum(line: &[u8]) -> Vec<u8> {
    let Ok(mut result) = serde_json::from_slice::<Value>(line) else { return line.into() };
    result.get_mut("run").and_then(Value::as_object_mut).map(|run| run.remove("checksum"));
    result.to_string().into()
}
