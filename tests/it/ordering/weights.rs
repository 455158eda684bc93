//! `--weights`

use super::*;

fn generate(sandbox: &Sandbox, file: &str) -> crate::support::Ran {
    sandbox.write("weights.csv", file);
    sandbox.run("generate --weights weights.csv --seed 1 --size 3 --boards 300")
}

#[test]
fn a_seed_keeps_its_boards() {
    // From the program in docs/formats.md.
    assert_eq!(
        sandbox().run("generate --weights scrabble --seed 1 --boards 1").ok(),
        "ldju/ztge/ever/atca\n"
    );
}

#[test]
fn every_form_of_file_gives_the_same_boards() {
    let sandbox = sandbox();
    let plain = generate(&sandbox, "e 4\nt 1\nqu 3\n").ok();
    for file in [
        "QU\t3\r\n\r\nT\t1\r\nE\t4\r\nz\t0\r\n",
        "\u{feff}letter,weight\n\"e\",\"0.5\"\n\"t\",\"0.125\"\n[qu],.375,\n",
        "Letter counts\n\nBuchstabe;Anteil\nE;50 %\nT;12,5 %\nQu;37,5 %\n",
        "e,\"0,5\"\nt,\"0,125\"\nqu,\"0,375\"\n",
        "e: 1/2\nt = 1/8  # rare\nqu: 3/8\n",
        "e 4,000,000\nt 1e6\nqu 3,000,000\n",
        "e;2.000,0\nt;500\nqu;1.500\n",
        "e;4\u{a0}000\nt;1\u{a0}000\nqu;3\u{a0}000\n",
        "   4 e\n   1 t\n   3 qu\n",
    ] {
        assert_eq!(generate(&sandbox, file).ok(), plain, "{file}");
    }
    let share = plain.matches('t').count() as f64 / (300.0 * 9.0);
    assert!((share - 0.125).abs() < 0.025, "{share}");
}

#[test]
fn a_bad_weight_is_named_with_its_line() {
    for (file, cause) in [
        ("a 1\nb -2\n", "weights.csv, line 2: a weight cannot be negative"),
        ("a 0\nb 0\n", "weights.csv, line 2: no tile has a weight above 0"),
        ("a 1\nb lots\n", "weights.csv, line 2: \"b lots\" is not a tile and its weight"),
        ("a lots\nb 1\n", "weights.csv, line 1: \"a lots\" is not a tile and its weight"),
        ("a 1\nb 1.2.3\n", "weights.csv, line 2: \"1.2.3\" is not a weight"),
        ("a 1\nb 1/0\n", "weights.csv, line 2: a weight must be a finite"),
        ("a 1\nA 2\n", "weights.csv, line 2: a has a weight already"),
        ("a 7\nb 1,200\n", "weights.csv, line 2: this may be a fraction or thousands"),
        ("a,7\nb,12,7\n", "weights.csv, line 2: \"b,12,7\" is not"),
        ("a 1\nb 1e-30\n", "under a billionth"),
    ] {
        generate(&sandbox(), file).fails(1, cause);
    }
    sandbox().run("batch --weights scrable").fails(1, "neither a file, scrabble nor dictionary");
}

#[test]
fn tail_and_batch_agree_with_the_exact_chance() {
    // Only the 24 arrangements of t, e, a and s hold a word, and each has a chance of 8 / 8^4.
    let sandbox = Sandbox::with_words("teas");
    sandbox.write("weights.txt", "t 1\ne 4\na 2\ns 1\n");
    let (options, truth) =
        ("--dict words.txt --weights weights.txt --size 2 --seed 1 --json", 24.0 / 512.0);
    let batch = sandbox.run(&format!("batch {options} --boards 40k --out batch.json")).json();
    let tail =
        sandbox.run(&format!("tail {options} --at 1 --replicates 8 --population 512")).json();
    for chance in [&batch["score"]["mean"], &tail["probability"]] {
        assert!((number(chance) / truth - 1.0).abs() < 0.08, "{chance}");
    }
    let resumed = sandbox.run("batch --dict words.txt --out batch.json --resume --json").json();
    assert_eq!(resumed["config"], batch["config"]);
    sandbox
        .run("batch --dict words.txt --weights scrabble --out batch.json --resume")
        .fails(1, "letters");
}

#[test]
fn the_dictionary_gives_its_letters_counts() {
    let sandbox = Sandbox::with_words("мама рама");
    sandbox.write("weights.txt", "м 3\nа 4\nр 1\n");
    let generate = |source| {
        sandbox
            .run(&format!("generate --dict words.txt --seed 1 --boards 50 --weights {source}"))
            .ok()
    };
    assert_eq!(generate("dictionary"), generate("weights.txt"));
}

#[test]
fn a_saved_batch_with_weights_and_tile_stats_still_opens() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/batch-v1-weighted.json");
    let saved = gridlex::batch::Summary::open(sample).unwrap();
    assert_eq!(saved.tile_stats().iter().map(|stat| stat.boards).sum::<u64>(), 4 * saved.boards());
}
