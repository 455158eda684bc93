//! `gridlex dict`, compiled dictionaries and the cache.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use gridlex::Dictionary;
use serde_json::Value;

use crate::support::{Ran, Sandbox};

const SAMPLE: &[u8] = include_bytes!("../samples/words-v1.glx");
const SAMPLE_LIST: &[u8] = include_bytes!("../samples/words-v1.txt");

fn fingerprint(sandbox: &Sandbox, args: &str) -> Value {
    sandbox.run(&format!("dict info --json {args}")).json()["fingerprint"].take()
}

#[test]
fn a_built_dictionary_holds_the_words_of_all_its_lists() {
    let sandbox = Sandbox::with_words("tea Eat Éte");
    sandbox.write("all.txt", "eat\nete\ntea\nteas");
    let built = sandbox.run_with_input("dict build words.txt - --fold-accents --out a.glx", "teas");
    assert!(built.ok().starts_with("a.glx: 4 words"));
    assert!(sandbox.run("dict verify a.glx").ok().starts_with("a.glx: ok, 4 words"));
    assert_eq!(fingerprint(&sandbox, "a.glx"), fingerprint(&sandbox, "all.txt"));
    assert_eq!(sandbox.run_with_input("score --dict a.glx", "te/as").ok(), "te/as\t3\t3\n");

    sandbox.write("more.txt", "seat\ntea");
    let info = sandbox.run("dict info a.glx --add-words more.txt").ok();
    assert!(info.starts_with("Words        5\nLongest      4 letters\nAlphabet     aest (4)"));
    assert!(sandbox.run("dict info a.glx --drop-names").stderr.contains("keeps no capitals"));
}

#[test]
fn building_replaces_a_file_only_when_forced_and_only_with_a_whole_one() {
    let sandbox = Sandbox::with_words("tea");
    sandbox.write("a.glx", "mine");
    sandbox.run("dict build words.txt --out a.glx").fails(1, "--force");
    sandbox.run("dict build words.txt absent.txt --out a.glx --force").fails(1, "absent.txt");
    assert_eq!(sandbox.read("a.glx"), "mine");
    sandbox.run("dict build words.txt --out a.glx --force").ok();
    assert!(Dictionary::open(sandbox.path("a.glx")).unwrap().contains("tea"));
}

#[test]
fn the_fingerprint_follows_the_words_and_nothing_else() {
    let sandbox = Sandbox::with_words("tea eat");
    sandbox.write("crlf.txt", "EAT\r\ntea\r\ntea\r\n");
    sandbox.write("changed.txt", "tea\near\n");
    assert_eq!(fingerprint(&sandbox, "words.txt"), fingerprint(&sandbox, "crlf.txt"));
    assert_ne!(fingerprint(&sandbox, "words.txt"), fingerprint(&sandbox, "changed.txt"));
}

#[test]
fn a_version_1_file_opens_for_ever() {
    let sandbox = Sandbox::new();
    sandbox.write("sample.glx", SAMPLE);
    sandbox.run("dict verify sample.glx").ok();
    let sample = Dictionary::open(sandbox.path("sample.glx")).unwrap();
    assert_eq!(sample.words().collect::<Vec<_>>(), ["eat", "quit", "tea", "teas", "été", "кот"]);
    assert!(sample.skipped().starts_with("skipped 1 entry"));
    assert_eq!(sample.fingerprint(), Dictionary::from_bytes(SAMPLE_LIST).unwrap().fingerprint());
    assert_eq!(sandbox.run_with_input("score --dict sample.glx", "ко/тx").ok(), "ко/тx\t1\t1\n");
}

#[test]
fn a_cut_altered_foreign_or_newer_file_is_refused_by_name() {
    let altered = |at: usize| {
        let mut bytes = SAMPLE.to_vec();
        bytes[at] += 1;
        bytes
    };
    let sandbox = Sandbox::new();
    for (bytes, cause) in [
        (SAMPLE[..SAMPLE.len() / 2].to_vec(), "cut short"),
        (altered(SAMPLE.len() / 2), "its checksum is"),
        (altered(8), "is version 2, and this gridlex reads up to 1; upgrade"),
        (SAMPLE_LIST.to_vec(), "bad.glx: not a compiled dictionary"),
        (Vec::new(), "bad.glx: not a compiled dictionary"),
    ] {
        sandbox.write("bad.glx", bytes);
        for command in ["dict verify", "dict info", "solve te/as --dict", "batch --dict"] {
            sandbox.run(&format!("{command} bad.glx")).fails(1, cause);
        }
    }
    sandbox.run("dict verify .").fails(1, "not a plain file");
}

#[test]
fn verify_finds_an_index_that_disagrees_with_the_words() {
    let mut forged = SAMPLE.to_vec();
    let quit = forged.windows(4).position(|word| word == b"quit").unwrap();
    forged[quit + 3] = b'e';
    let checksum = xxhash_rust::xxh3::xxh3_64(&forged[24..]);
    forged[16..24].copy_from_slice(&checksum.to_le_bytes());
    let sandbox = Sandbox::new();
    sandbox.write("forged.glx", forged);
    sandbox.run("dict verify forged.glx").fails(1, "its index does not match its words");
}

/// A sandbox whose list is long enough for a batch to cache its growth tree.
struct Cached(Sandbox);

impl Cached {
    fn new() -> Self {
        let builtin = Dictionary::builtin().unwrap();
        let words: Vec<_> = builtin.words().filter(|word| word.len() == 4).collect();
        Self(Sandbox::with_words(&words.join(" ")))
    }

    fn batch(&self, cache: &str) -> Command {
        let args =
            "batch --dict words.txt --boards 500 --seed 1 --strategy lockstep-portable --json";
        let mut command = self.0.command(args);
        command.env("GRIDLEX_CACHE", cache);
        command
    }

    fn scores(&self, cache: &str) -> Value {
        Ran::of(self.batch(cache), "").json()["score"].take()
    }

    /// The files in the folder `cache`, which must be a dictionary and a growth tree.
    fn entries(&self) -> [PathBuf; 2] {
        let folder = fs::read_dir(self.0.path("cache")).unwrap();
        let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        assert!(paths[1].to_string_lossy().contains("growth-tree"), "{paths:?}");
        paths.try_into().unwrap()
    }
}

#[test]
fn commands_run_with_no_cache_or_one_that_cannot_be_written() {
    let cached = Cached::new();
    let scores = cached.scores("");
    assert_eq!(cached.scores("words.txt/cache"), scores);
    assert_eq!(fs::read_dir(cached.0.path(".")).unwrap().count(), 1);
    assert_eq!(cached.scores("cache"), scores);
}

#[test]
fn a_damaged_cache_entry_is_built_again() {
    let cached = Cached::new();
    let scores = cached.scores("cache");
    for entry in cached.entries() {
        let whole = fs::read(&entry).unwrap();
        let mut flipped = whole.clone();
        flipped[whole.len() / 2] ^= 1;
        for damaged in [&flipped, &whole[..whole.len() / 2], b"", b"text"] {
            fs::write(&entry, damaged).unwrap();
            assert_eq!(cached.scores("cache"), scores);
            assert!(fs::read(&entry).unwrap() == whole, "{entry:?}");
        }
    }
}

#[test]
fn processes_that_fill_the_cache_at_once_agree() {
    let cached = Cached::new();
    let racers = [(); 4].map(|()| cached.batch("cache").stdout(Stdio::piped()).spawn().unwrap());
    let scores = cached.scores("");
    for racer in racers {
        let output = racer.wait_with_output().unwrap();
        assert!(output.status.success());
        assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()["score"], scores);
    }
    cached.entries();
}

#[test]
fn an_edited_list_is_never_served_from_the_cache() {
    let sandbox = Sandbox::new();
    for (list, score) in [("tea", 1), ("tee", 0)] {
        sandbox.write("words.txt", list);
        assert_eq!(sandbox.run("solve te/as --dict words.txt --json").json()["score"], score);
    }
}
