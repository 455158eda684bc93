//! How a game ends, and what is said then.

use std::io::Read;
use std::process::{Child, Stdio};

use super::{assert_says, play, replay_args};
use crate::support::Sandbox;

#[test]
fn reaching_the_maximum_ends_the_game_with_nothing_missed() {
    let output = play("cat", "--board cat/xxx", &["cat", "act"]);
    assert_says(&output, &["Score: 1 / 1", "highest possible score", "Time: 0:", "game is over"]);
    assert!(!output.contains("Missed"));
}

#[test]
fn the_end_of_input_gives_up_and_lists_common_words_first() {
    let output = play("eta tea taxe", "--board te/ax", &[]);
    let missed = "Missed, 3 letters\n  tea\n  rarer: eta\nMissed, 4 letters\n  taxe\n";
    assert_says(&output, &["You gave up.\nScore: 0 / 3\n", missed]);
}

#[test]
fn offensive_words_score_but_are_never_volunteered() {
    let output = play("shit this", "--board sh/it", &["this", ":hint"]);
    assert_says(&output, &["Score: 1 / 2", "No hint", "Not shown: 1 offensive word"]);
    assert!(!output.contains("shit"));
    assert_says(&play("shit this", "--board sh/it", &["shit"]), &["Score: 1 / 2"]);
}

#[test]
fn sexual_words_score_as_any_other_but_are_never_volunteered() {
    for options in ["--board se/xy", "--board se/xy --common"] {
        let output = play("sex sexy yes", options, &["yes", ":hint"]);
        assert_says(&output, &["Score: 1 / 3", "No hint", "Not shown: 2 offensive words"]);
        assert!(!output.contains("sex"));
        assert_says(&play("sex sexy yes", options, &["sexy"]), &["Score: 1 / 3"]);
    }
}

#[test]
fn the_replay_command_plays_the_same_game() {
    let sandbox = Sandbox::with_words("zzz");
    sandbox.write("-it's $(mine).txt", "ooze\n");
    for options in [
        "--dice super-big --add-words words.txt --max-length 9",
        "--qu --alphabet qtieas --size 1x9 --words 2- --scoring 1,2,3 --min-length 2",
        r#"--common --dice new --fold-accents --add-words="-it's \$(mine).txt""#,
    ] {
        let untimed = |output: &str| -> Vec<String> {
            output.lines().filter(|line| !line.starts_with("Time")).map(String::from).collect()
        };
        let first = sandbox.run(&format!("play --seed 5 {options}")).ok();
        assert_eq!(untimed(&sandbox.run(replay_args(&first)).ok()), untimed(&first), "{options}");
    }
}

/// A game whose input stays open.
fn start(sandbox: &Sandbox, options: &str) -> Child {
    let mut command = sandbox.command(&format!("play --dict words.txt --board te/ax {options}"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

#[test]
fn the_time_limit_ends_a_silent_game() {
    let sandbox = Sandbox::with_words("tea");
    let (mut child, mut output) = (start(&sandbox, "--time 50ms"), String::new());
    child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    assert_says(&output, &["Time left: 0:01", "Time is up.", "  tea\n", "--time 0.05s"]);
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn an_interrupt_gives_up() {
    use std::io::{BufRead, BufReader};

    let sandbox = Sandbox::with_words("tea");
    let (mut child, mut output) = (start(&sandbox, ""), String::new());
    let mut stdout = BufReader::new(child.stdout.take().unwrap());
    stdout.read_line(&mut output).unwrap();
    crate::support::signal("INT", child.id());
    stdout.read_to_string(&mut output).unwrap();
    assert_says(&output, &["You gave up.", "  tea\n"]);
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
