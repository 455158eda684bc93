//! `gridlex grid`

use std::process::Command;

use gridlex::grid::{Grid, PythonRandom};

use crate::support::{Ran, Sandbox};

const FOUR_42: &str = "p,o,u,j\nd,b,d,t\no,e,g,o\nj,o,g,h\n";

fn grid(input: impl Into<Vec<u8>>) -> Ran {
    Sandbox::new().run_with_input("grid", input)
}

#[test]
fn known_seeds_give_their_grids() {
    assert_eq!(grid("4\n42\n").ok(), FOUR_42);
    assert_eq!(grid("3\n007\n").ok(), "m,a,c\nz,i,t\nn,w,r\n");
    assert_eq!(grid("3\nhéllo\n").ok(), "a,i,d\nj,a,v\nv,v,h\n");
    assert_eq!(grid("2\n\n").ok(), "o,t\ng,m\n");
    assert_eq!(Sandbox::new().run("grid 4 42").ok(), FOUR_42);
}

#[test]
fn line_endings_do_not_count_but_spaces_in_the_seed_do() {
    for input in ["4\r\n42\r\n", "4\n42", "\u{feff} 4 \n42\nmore\n"] {
        assert_eq!(grid(input).ok(), FOUR_42, "{input:?}");
    }
    for seed in [" 42", "42 ", "42 # note", "-42", "-x"] {
        let printed = grid(format!("4\n{seed}\n")).ok();
        assert_ne!(printed, FOUR_42);
        assert_eq!(printed, Sandbox::new().run(&format!("grid 4 '{seed}'")).ok());
    }
}

#[test]
fn sizes_run_from_nothing_to_a_thousand() {
    assert_eq!(grid("0\n42\n").ok(), "");
    assert_eq!(grid("1000\n42\n").ok().len(), 2_000_000);
    grid("1001\n").fails(1, "limit of 1,000");
    grid("99999999999999999999999\n42\n").fails(1, "limit of 1,000");
}

#[test]
fn bad_input_is_named() {
    grid("-1\n42\n").fails(1, "whole number from 0 to 1000, not \"-1\"");
    grid("four\n42\n").fails(1, "not \"four\"");
    grid("4\r42\r").fails(1, "not CR alone");
    grid("").fails(1, "the size is missing");
    grid("4\n").fails(1, "the seed is missing");
    grid(*b"4\nh\xe9llo\n").fails(1, "the seed is not UTF-8");
    grid(format!("4\n{}", "x".repeat(2 << 20))).fails(1, "limit of 1 MiB");
    Sandbox::new().run("grid -1 42").fails(1, "not \"-1\"");
    Sandbox::new().run("grid 4").fails(2, "<SEED>");
}

#[test]
fn solve_reads_a_grid() {
    let solved = Sandbox::new().run_with_input("solve --file - --json", grid("4\n42\n").ok());
    assert_eq!(solved.json()["board"], "pouj/dbdt/oego/jogh");
}

#[test]
#[ignore = "runs python3"]
fn many_seeds_match_python() {
    const SCRIPT: &str = "
import json, random, sys
for seed in json.loads(sys.stdin.buffer.read()):
    random.seed(seed)
    for size in (3, 26):
        for _ in range(size):
            print(','.join(chr(97 + random.randint(0, 25)) for _ in range(size)))
";
    let odd = ["", " ", "\0", "\0\0\0\0\0a", "a\0", "-7", "1.5", "e\u{301}", "кот", "🎲"];
    // Past 2,432 bytes, a seed is longer than the generator's state.
    let long = (0..20).chain(2425..2445).chain([10_000]).map(|length| "x".repeat(length));
    let numbers = (0..500).map(|number| number.to_string());
    let seeds: Vec<_> = numbers.chain(odd.map(String::from)).chain(long).collect();

    let mut python = Command::new("python3");
    python.args(["-c", SCRIPT]);
    let printed = Ran::of(python, serde_json::to_vec(&seeds).unwrap()).ok();
    let mut expected = printed.lines();
    for seed in &seeds {
        let mut random = PythonRandom::seed(seed);
        for size in [3, 26] {
            let ours = Grid::draw(size, &mut random).unwrap().to_string();
            assert!(ours.lines().eq(expected.by_ref().take(size)), "seed {seed:?}");
        }
    }
}
