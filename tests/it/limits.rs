//! The limits of `docs/limits.md`, met with 1 GiB of address space.

#![cfg(target_os = "linux")]

use std::fs::File;
use std::process::Command;

use crate::support::{Ran, Sandbox, nth_word};

fn run_capped(sandbox: &Sandbox, args: &str) -> Ran {
    let gridlex = sandbox.command(args);
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"ulimit -v 1048576 && exec "$0" "$@""#]);
    shell.arg(gridlex.get_program()).args(gridlex.get_args()).current_dir(sandbox.path("."));
    shell.env("GRIDLEX_CACHE", "").env("RAYON_NUM_THREADS", "2");
    Ran::of(shell, "")
}

#[test]
fn settings_beyond_a_limit_are_refused_by_name() {
    let sandbox = Sandbox::with_words("tea");
    sandbox.write("wide.txt", "a".repeat(8193) + "/");
    sandbox.write("tall.txt", "ab\n".repeat(1001));
    for (args, limit) in [
        ("batch --size 5x13", "64 cells"),
        ("search --size 5x13", "64 cells"),
        ("tail --at 1 --size 5x13", "64 cells"),
        ("play --size 5x13", "64 cells"),
        ("solve --file wide.txt", "8,192x8,192"),
        ("score wide.txt", "8,192x8,192"),
        ("grid 1001 seed", "1,000x1,000"),
        ("wordsearch make tea --size 1001", "1,000x1,000"),
        ("wordsearch solve tall.txt tea", "1,000x1,000"),
        ("solve te/as --scoring 65536", "65,535"),
        ("batch --boards 9223372036854775809", "2^63"),
    ] {
        let ran = run_capped(&sandbox, args);
        assert!(matches!(ran.status, Some(1 | 2)) && ran.stderr.contains(limit), "{args}: {ran:?}");
    }
}

#[test]
fn endless_and_oversized_files_are_refused() {
    let sandbox = Sandbox::new();
    File::create(sandbox.path("huge.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    for (args, limit) in [
        ("dict info huge.txt", "256 MiB"),
        ("dict info /dev/zero", "256 MiB"),
        ("merge /dev/zero", "256 MiB"),
        ("solve --file /dev/zero", "260 MiB"),
        ("score /dev/zero", "260 MiB"),
        ("generate --dice /dev/zero", "1 MiB"),
    ] {
        run_capped(&sandbox, args).fails(1, limit);
    }
}

#[test]
fn a_list_is_refused_once_it_has_too_many_words_nodes_or_letters() {
    let sandbox = Sandbox::new();
    let refused = |words: &mut dyn Iterator<Item = String>, limit| {
        sandbox.write("list.txt", words.map(|word| word + "\n").collect::<String>());
        run_capped(&sandbox, "dict info list.txt").fails(1, limit);
    };
    refused(&mut (0..5_000_001).map(|n| nth_word(n, 5)), "5,000,000 words");
    refused(&mut (0..128_000).map(|n| nth_word(n, 4) + &"z".repeat(251)), "32 million trie nodes");
    refused(&mut ('一'..).take(256).map(String::from), "limit of 255");
}

#[test]
fn a_list_too_large_for_a_trie_of_tiles_still_goes_to_lockstep() {
    let words: Vec<_> = (0..20_000).map(|n| nth_word(n, 4) + &"z".repeat(251)).collect();
    let (sandbox, batch) = (Sandbox::with_words(&words.join(" ")), "batch --dict words.txt");
    run_capped(&sandbox, &format!("{batch} --strategy bitset")).fails(1, "5 million trie nodes");
    let result = run_capped(&sandbox, &format!("{batch} --boards 2k --json")).json();
    assert!(result["run"]["strategy"].as_str().unwrap().starts_with("lockstep-"));
}

#[test]
fn a_word_of_over_255_letters_is_skipped_and_counted() {
    let sandbox = Sandbox::with_words(&format!("{} {}", "é".repeat(255), "a".repeat(256)));
    let ran = run_capped(&sandbox, "dict info words.txt --json");
    assert!(ran.stderr.contains("1 over 255 letters"), "{ran:?}");
    assert_eq!(ran.json()["longest"], 255);
}

#[test]
fn ordinary_work_fits() {
    let sandbox = Sandbox::with_words("tea eat teas");
    sandbox.write("board.txt", ("teas".repeat(25) + "\n").repeat(100));
    let json = |args| run_capped(&sandbox, &format!("{args} --dict words.txt --json")).json();
    assert_eq!(json("batch --boards 200k")["boards"], 200_000);
    assert_eq!(json("solve --file board.txt")["score"], 2);
}
