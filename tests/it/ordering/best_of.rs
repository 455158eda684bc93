//! `--best-of`

use super::*;

fn entry<'a>(list: &'a Value, key: &str, n: f64) -> &'a Value {
    list.as_array().unwrap().iter().find(|best| number(&best[key]) == n).unwrap()
}

#[test]
fn a_batch_gives_any_n_and_says_when_its_sample_is_too_small() {
    let (sandbox, batch) = (sandbox(), format!("batch {SMALL} --seed 1 --boards 2000 --json"));
    let ran = sandbox.run(&format!("{batch} --best-of 1 --best-of 37 --best-of 1B --out a.json"));
    assert!(ran.stderr.contains("The best of 1,000,000,000 reads low"), "{ran:?}");
    let result = ran.json();
    let best = |n| entry(&result["best_of"], "n", n);
    assert!((number(&best(1.0)["expected"]) - number(&result["score"]["mean"])).abs() < 1e-9);
    assert!([10.0, 37.0, 100.0].map(|n| number(&best(n)["expected"])).is_sorted_by(|a, b| a < b));
    assert_eq!(
        [&best(37.0)["beyond_sample"], &best(1e9)["beyond_sample"]],
        [&Value::Null, &true.into()]
    );

    let merged = sandbox.run("merge a.json --best-of 55 --json").json();
    assert_eq!(merged["config"]["best_of"], serde_json::json!([1, 37, 55, 1_000_000_000]));
    sandbox.run("report a.json --best-of 66 --table best-of --out a.csv").ok();
    assert!(sandbox.read("a.csv").contains(",sampled,66.0,"));
    sandbox.run(&format!("{batch} --best-of 0")).fails(1, "--best-of must be at least 1");
}

#[test]
fn a_tail_gives_any_n_that_its_curve_reaches() {
    let tail = "tail --dict words.txt --size 2 --at 4 --seed 1 --replicates 4 --population 256";
    let ran = sandbox().run(&format!("{tail} --best-of 25 --best-of 1e60 --json"));
    assert!(ran.stderr.contains("The best of 1e60 may lie beyond the curve"), "{ran:?}");
    let bests = &ran.json()["extrapolated_best_of"];
    assert!(
        number(&entry(bests, "boards", 25.0)["expected"])
            > number(&entry(bests, "boards", 10.0)["expected"])
    );
}
