//! `gridlex dice`

use gridlex::Dice;

use super::*;

const DESIGN: &str = "dice design --dict words.txt --size 2x3 --alphabet aeinstxz[qu] --seed 1";

#[test]
fn show_gives_exact_shares_and_the_figures_of_a_batch() {
    let sandbox = sandbox();
    sandbox.write("dice.txt", "tttn\neea.\nas\ns\n");
    let options = "--dict words.txt --seed 3 --boards 900 --json";
    let shown = sandbox.run(&format!("dice show dice.txt {options}")).json();
    let batch = sandbox.run(&format!("batch --dice dice.txt {options}")).json();
    assert_eq!(shown["shares"][0], serde_json::json!({"tile": "s", "share": 0.375}));
    assert_eq!(shown["mean_words"], batch["words"]["mean"]);
    let poor =
        batch["words"]["histogram"].as_array().unwrap().iter().filter(|bin| number(&bin[0]) < 8.0);
    assert_eq!(number(&shown["poor_share"]), poor.map(|bin| number(&bin[1])).sum::<f64>() / 900.0);
    assert!(sandbox.run("dice show new --dict words.txt --boards 9").ok().contains("himn[qu]u"));
}

#[test]
fn a_design_holds_every_letter_keeps_its_limit_and_beats_its_start() {
    for repeats in [6, 2] {
        let sandbox = sandbox();
        let design = |steps| {
            let args = format!("{DESIGN} --max-repeats {repeats} --steps {steps} --json");
            sandbox.run(&format!("{args} --out dice.txt --force")).json()
        };
        let (start, end) = (design(0), design(60));
        assert!(number(&end["mean_words"]) > 2.0 * number(&start["mean_words"]), "{end}");

        let dice = Dice::read(sandbox.path("dice.txt")).unwrap();
        let most = |die: &Vec<_>| die.iter().map(|a| die.iter().filter(|&b| a == b).count()).max();
        assert!(dice.faces().iter().all(|die| die.len() == 6 && most(die) <= Some(repeats)));
        assert_eq!((dice.faces().len(), end["shares"].as_array().unwrap().len()), (6, 9));
        let fresh =
            sandbox.run("dice show dice.txt --dict words.txt --size 2x3 --seed 2 --json").json();
        assert_eq!(fresh["mean_words"], end["mean_words"]);
    }
}

#[test]
fn a_design_repeats_on_any_threads_and_resumes() {
    let sandbox = sandbox();
    sandbox.run(&format!("{DESIGN} --steps 20 --threads 1 --out whole.txt")).ok();
    sandbox.run(&format!("{DESIGN} --steps 7 --threads 3 --out parts.txt")).ok();
    sandbox.run(&format!("{DESIGN} --steps 20 --out parts.txt --resume")).ok();
    assert_eq!(sandbox.read("parts.txt"), sandbox.read("whole.txt"));
    sandbox.run("dice design --out parts.txt --resume").fails(1, "dictionary");
}

#[test]
fn a_design_resumes_with_the_options_that_its_file_holds() {
    let sandbox = sandbox();
    let design = format!("{DESIGN} --min-length 2 --max-repeats 2");
    sandbox.run(&format!("{design} --steps 20 --out whole.txt")).ok();
    sandbox.run(&format!("{design} --steps 7 --out parts.txt")).ok();
    let resume = "dice design --dict words.txt --steps 20 --out parts.txt --resume";
    sandbox.run(&format!("{resume} --min-length 4")).fails(1, "it has rules");
    sandbox.run(resume).ok();
    assert_eq!(sandbox.read("parts.txt"), sandbox.read("whole.txt"));
}

#[test]
fn dice_that_were_changed_by_hand_or_saved_without_settings_are_resumed() {
    let sandbox = sandbox();
    let resumed = |file: &str| {
        sandbox.write("dice.txt", file);
        sandbox.run(&format!("{DESIGN} --steps 5 --out dice.txt --resume --json")).json()
    };
    let (bare, whole) = (
        include_str!("../../samples/dice-v1.txt"),
        include_str!("../../samples/dice-design-v1.txt"),
    );
    let dice = resumed(bare)["dice"].clone();
    assert_eq!(resumed(whole)["dice"], dice);
    let mut lines: Vec<_> = whole.lines().collect();
    lines.swap(1, 2);
    assert_ne!(dice[0], dice[1]);
    assert_eq!(resumed(&lines.join("\n"))["dice"][0], dice[1]);
}

#[test]
fn a_merge_of_designs_keeps_the_best_and_names_a_missing_shard() {
    let sandbox = sandbox();
    let shard =
        |k| sandbox.run(&format!("{DESIGN} --steps 3 --shard {k}/3 --out {k}.txt --json")).json();
    let shards = [0, 1, 2].map(shard);
    let best =
        shards.iter().max_by(|a, b| number(&a["mean_words"]).total_cmp(&number(&b["mean_words"])));
    sandbox.run("merge 0.txt 2.txt").fails(1, "shard 1 of 3");
    sandbox.run("merge 0.txt 1.txt 2.txt 1.txt --out forth.txt").ok();
    assert_eq!(
        sandbox.run("merge 2.txt 1.txt 0.txt --out back.txt --json").json()["dice"],
        best.unwrap()["dice"]
    );
    assert_eq!(sandbox.read("forth.txt"), sandbox.read("back.txt"));
    let shown =
        sandbox.run("dice show back.txt --size 2x3 --dict words.txt --boards 9 --json").json();
    assert_eq!(shown["dice"], best.unwrap()["dice"]);
}

#[test]
fn what_cannot_be_designed_is_named() {
    for (options, cause) in [
        ("--size 2", "the 24 faces of 2x2 cannot hold 26 tiles"),
        ("--alphabet aet --max-repeats 1", "3 tiles cannot fill a die"),
        ("--alphabet α-ω", "try --alphabet"),
        ("--dice new", "from --alphabet"),
    ] {
        sandbox().run(&format!("dice design --dict words.txt {options}")).fails(1, cause);
    }
}
