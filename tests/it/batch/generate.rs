//! The boards of a seed.

use std::collections::HashMap;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use gridlex::{Board, Dice, Tile};

use super::*;

#[test]
fn a_seed_keeps_its_boards_for_ever() {
    for (options, boards) in [
        ("--seed 1", "dsfd/xylr/ndux/rtpx\nvexj/exao/prqo/nuqu\n"),
        ("--seed 2", "jtfm/cypz/lhdx/dfgt\ngovu/pmxe/wksp/ybsd\n"),
        ("--seed 1 --dice new", "pded/roys/lawi/oiep\nhohn/odvg/rsox/vkae\n"),
        (
            "--seed 1 --dice super-big",
            "nahdne/o.trnc/tdeibd/osaaap/s[in]tzsd/yurelw\n\
             chcezr/srrlno/mie[an]di/aejroi/l.osfr/ahobwm\n",
        ),
        ("--seed 18446744073709551615 --start 1T --size 2x3", "tto/igd\nkmw/cvi\n"),
    ] {
        assert_eq!(Sandbox::new().run(&format!("generate --boards 2 {options}")).ok(), boards);
    }
}

#[test]
fn a_board_depends_on_its_number_alone() {
    let generate = |options: &str| Sandbox::new().run(&format!("generate --seed 3 {options}")).ok();
    let whole = generate("--boards 5000");
    assert_eq!(whole.lines().count(), 5000);
    assert_eq!(generate("--boards 7") + &generate("--start 7 --boards 4993"), whole);
    let shards = (0..3).map(|shard| generate(&format!("--boards 5000 --shard {shard}/3")));
    assert_eq!(shards.collect::<String>(), whole);
}

#[test]
fn runs_with_no_seed_differ_and_show_their_seeds() {
    let sandbox = sandbox();
    for command in ["generate --boards 9", "batch --boards 9 --dict words.txt"] {
        let boards = |output: &str| -> Vec<String> {
            output.split_whitespace().filter(|word| word.contains('/')).map(String::from).collect()
        };
        let [first, second] = [(); 2].map(|()| sandbox.run(command));
        assert_ne!(boards(&first.stdout), boards(&second.stdout));
        let again = sandbox.run(&format!("{command} --{}", first.stderr.trim())).ok();
        assert_eq!(boards(&again), boards(&first.stdout));
    }
}

/// Whether each of `tiles` can be given a die of its own, by Kuhn's augmenting paths.
fn has_a_die_each(tiles: &[Tile], dice: &[Vec<Tile>]) -> bool {
    type Holders = [Option<Tile>];
    fn place(tile: Tile, dice: &[Vec<Tile>], holders: &mut Holders, tried: &mut [bool]) -> bool {
        (0..dice.len()).filter(|&die| dice[die].contains(&tile)).any(|die| {
            let is_freed = !std::mem::replace(&mut tried[die], true)
                && holders[die].is_none_or(|holder| place(holder, dice, holders, tried));
            if is_freed {
                holders[die] = Some(tile);
            }
            is_freed
        })
    }
    let mut holders = [None; 16];
    tiles.iter().all(|&tile| place(tile, dice, &mut holders, &mut [false; 16]))
}

#[test]
fn dice_show_their_faces_fairly_and_once_a_board() {
    const BOARDS: f64 = 100_000.0;
    let dice = Dice::named("new").unwrap();
    let mut seen: HashMap<_, [f64; 16]> = HashMap::new();
    for line in Sandbox::new().run("generate --dice new --boards 100k --seed 4").ok().lines() {
        let board: Board = line.parse().unwrap();
        assert!(has_a_die_each(board.tiles(), dice.faces()), "{board}");
        for (cell, &tile) in board.tiles().iter().enumerate() {
            seen.entry(tile).or_default()[cell] += 1.0;
        }
    }
    assert_eq!(seen.len(), 26);
    for (tile, by_cell) in seen {
        let faces = dice.faces().iter().flatten().filter(|&&face| face == tile).count();
        let expected = BOARDS * faces as f64 / 96.0;
        let is_near = |count: f64, expected: f64| (count - expected).abs() < 5.0 * expected.sqrt();
        assert!(by_cell.iter().all(|&count| is_near(count, expected)), "{tile}: {by_cell:?}");
        assert!(is_near(by_cell.iter().sum(), 16.0 * expected), "{tile}");
    }
}

#[test]
fn min_score_keeps_the_boards_that_reach_it() {
    let sandbox = sandbox();
    let generate = format!("generate {SMALL} --boards 3000 --seed 1");
    let scored = sandbox.run_with_input("score --dict words.txt", sandbox.run(&generate).ok()).ok();
    let rows = scored.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let reaching = rows.filter(|row| row[1].parse::<u64>().unwrap() >= 12);
    let expected: String = reaching.map(|row| format!("{}\n", row[0])).collect();
    assert!((10..2000).contains(&expected.lines().count()));
    assert_eq!(sandbox.run(&format!("{generate} --min-score 12 --threads 3")).ok(), expected);
}

#[test]
fn exhaustive_boards_come_in_order() {
    let boards = Sandbox::new().run("generate --exhaustive --size 1x2 --alphabet abq --qu").ok();
    assert_eq!(boards.replace('\n', " "), "aa/ ab/ a[qu]/ ba/ bb/ b[qu]/ [qu]a/ [qu]b/ [qu][qu]/ ");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut command = Sandbox::new().command("generate --seed 1 --boards 1T");
    let piped = command.current_dir(".").stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
