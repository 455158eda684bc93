//! What `--out` may replace, and how.

#[cfg(unix)]
use std::fs;

use gridlex::Dictionary;

use crate::support::Sandbox;

const REFUSAL: &str = "give the output another name";
const BATCH: &str = "batch --dict words.txt --size 2 --boards 9 --seed 1";

#[test]
fn no_output_replaces_an_input() {
    let sandbox = Sandbox::with_words("tea eat");
    let result = sandbox.run(&format!("{BATCH} --json")).ok();
    sandbox.write("in.dic", "1\ntea");
    for (command, name, content) in [
        ("batch --from in.txt", "in.txt", "te/as"),
        ("batch --resume --from in.txt", "in.txt", "te/as"),
        ("batch --dict in.txt", "in.txt", "tea"),
        ("batch --dict in.dic", "in.aff", "SET UTF-8"),
        ("tail --at 5 --add-words in.txt", "in.txt", "tea"),
        ("tail --at 5 --dice in.txt", "in.txt", "t\ne\na\ns"),
        ("search --from in.txt", "in.txt", "te/as"),
        ("search --remove-words in.txt", "in.txt", "tea"),
        ("bench --from in.txt", "in.txt", "te/as"),
        ("bench --compare in.json", "in.json", include_str!("../../samples/bench-v1.json")),
        ("report in.html", "in.html", &result),
        ("merge in.html --dict in.txt", "in.txt", "tea"),
        ("dict build words.txt in.txt", "in.txt", "tea"),
        ("dict build words.txt --remove-words in.txt", "in.txt", "tea"),
        ("wordsearch make --from in.txt", "in.txt", "tea"),
        ("wordsearch make tea --shape in.txt", "in.txt", "###\n###"),
    ] {
        sandbox.write(name, content);
        sandbox.run(&format!("{command} --out ./{name} --force")).fails(1, REFUSAL);
        assert_eq!(sandbox.read(name), content, "{command}");
    }
}

#[test]
#[cfg(unix)]
fn an_input_is_known_by_any_path_or_link() {
    let sandbox = Sandbox::with_words("tea");
    sandbox.write("b.txt", "te/as");
    std::os::unix::fs::symlink("b.txt", sandbox.path("soft")).unwrap();
    std::os::unix::fs::symlink(".", sandbox.path("here")).unwrap();
    fs::hard_link(sandbox.path("b.txt"), sandbox.path("hard")).unwrap();
    for (from, out) in [
        ("b.txt", "soft"),
        ("soft", "b.txt"),
        ("b.txt", "hard"),
        ("here/soft", "hard"),
        ("-", "b.txt"),
    ] {
        let mut batch = sandbox.command(&format!("batch --from {from} --out {out} --force"));
        let output = batch.stdin(fs::File::open(sandbox.path("b.txt")).unwrap()).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(REFUSAL), "{from}, {out}");
        assert_eq!([sandbox.read("b.txt"), sandbox.read(out)], ["te/as"; 2]);
    }
}

#[test]
fn a_dictionary_is_extended_in_place_only_if_it_loses_nothing() {
    let sandbox = Sandbox::with_words("tea été");
    sandbox.write("more.txt", "eat");
    sandbox.run("dict build words.txt --out a.glx").ok();
    let extend = |options| sandbox.run(&format!("dict build a.glx {options} --out a.glx --force"));
    extend("more.txt").ok();
    extend("--fold-accents").fails(1, "would lose \"été\"");
    extend("--remove-words more.txt").fails(1, "would lose \"eat\"");
    assert_eq!(Dictionary::open(sandbox.path("a.glx")).unwrap().word_count(), 3);
}

#[test]
fn a_result_is_merged_in_place() {
    let sandbox = Sandbox::with_words("tea eat");
    sandbox.run(&format!("{BATCH} --shard 0/2 --out a.json")).ok();
    sandbox.run(&format!("{BATCH} --shard 1/2 --out b.json")).ok();
    sandbox.run("merge a.json b.json --out a.json --force").ok();
    assert_eq!(sandbox.run("merge a.json --json").json()["boards"], 9);
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::with_words("tea");
    sandbox.write("out.json", "old");
    for mode in [0o600, 0o664, 0o444] {
        fs::set_permissions(sandbox.path("out.json"), fs::Permissions::from_mode(mode)).unwrap();
        sandbox.run(&format!("{BATCH} --out out.json --force")).ok();
        assert_eq!(
            fs::metadata(sandbox.path("out.json")).unwrap().permissions().mode() & 0o777,
            mode
        );
    }
}
