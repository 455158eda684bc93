//! `gridlex wordsearch solve`

use super::{key, strings};
use crate::support::Sandbox;

const ZOO: &str = "\
U C Y Z G A D D P E
W M E K A N S Z N L
K Q Q J Y L Y P W I
L Z S A A X A E O D
I A E M E N Q W F O
P D F B T A U K S C
G Q U H R K S B K O
U C E I H A S O S R
C R D I G J N P X C
H A L L I G A T O R
";

fn solve(grid: &str, options: &str) -> crate::support::Ran {
    Sandbox::new().run_with_input(&format!("wordsearch solve - {options}"), grid)
}

#[test]
fn the_zoo_is_solved_however_it_is_typed() {
    let unspaced = ZOO.replace(' ', "");
    for grid in [
        ZOO.into(),
        unspaced.to_lowercase(),
        unspaced.replace('\n', ""),
        unspaced.replace('\n', "/"),
        format!("At the zoo\n\n{unspaced}"),
        format!("\u{feff}Zoo;;;\r\n{}", ZOO.replace(' ', ";").replace('\n', "\r\n")),
        format!("10 10\n{ZOO}\nFind these words: zebra, snake\n"),
    ] {
        assert_eq!(
            solve(&grid, "panther zebra crocodile Snake alligator").ok(),
            "PANTHER/DLD@(2,7)\nZEBRA/DRD@(3,1)\nCROCODILE/VU@(8,9)\nSNAKE/HL@(1,6)\nALLIGATOR/HR@(9,1)\n",
            "{grid}"
        );
    }
}

#[test]
fn every_occurrence_and_every_missing_word_is_given() {
    let solved = solve("catxtac", "cat dog DOG --json").json();
    assert_eq!(key(&solved), ["CAT/HR@(0,0)", "CAT/HL@(0,6)"]);
    assert_eq!(strings(&solved["missing"]), ["DOG"]);
    assert_eq!(
        solve("catxtac", "cat,dog --solution").ok(),
        "C A T . T A C\n\nCAT/HR@(0,0)\nCAT/HL@(0,6)\nMissing: DOG\n"
    );
}

#[test]
fn with_no_words_it_finds_the_dictionarys_longest_first() {
    let text = solve(ZOO, "--min-length 7").ok();
    assert_eq!(text, "ALLIGATOR/HR@(9,1)\nCROCODILE/VU@(8,9)\nPANTHER/DLD@(2,7)\n");
    assert_eq!(solve(ZOO, "--min-length 7 --max-length 8").ok(), "PANTHER/DLD@(2,7)\n");
}

#[test]
fn accents_may_be_folded_in_the_grid_and_the_words() {
    assert_eq!(solve("ÉTÉ", "ete").ok(), "Missing: ETE\n");
    assert_eq!(solve("ÉTE", "eté --fold-accents").ok(), "ETE/HR@(0,0)\n");
}

#[test]
fn a_saved_puzzle_is_solved_to_its_own_key() {
    let sandbox = Sandbox::with_words("кот пёс straße niño");
    for (file, more) in [
        ("a.txt", "--title Животные"),
        ("b.csv", "--title 'Our pets'"),
        ("c.txt", "--shape star --title Pets --lowercase"),
        ("d.csv", ""),
    ] {
        let made = sandbox.run(&format!(
            "wordsearch make --from words.txt --seed 1 --key --json --out {file} {more}"
        ));
        let solved = sandbox.run(&format!("wordsearch solve {file} --from words.txt --json"));
        assert_eq!(key(&solved.json()), key(&made.json()), "{file}");
    }
}

#[test]
fn a_bad_grid_is_refused_with_its_place() {
    solve("abc\nde\nfgh", "cat").fails(1, "line 2: row 2 has 2 tiles, but row 1 has 3");
    solve("a b\nqu c", "cat").fails(1, "row 2: a cell holds \"qu\"");
    solve("ab\nc4", "cat").fails(1, "line 2");
    solve("", "cat").fails(1, "there are no letters");
    solve(ZOO, "cat --size 9").fails(1, "the grid is 10x10");
    solve(&"ab\n".repeat(1001), "cat").fails(1, "limit of 1,000x1,000");
    solve(ZOO, "--from -").fails(1, "both come from standard input");
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_the_words_lit() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let sandbox = Sandbox::new();
    sandbox.write("grid.txt", "catx");
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_gridlex"));
    command.args(["wordsearch", "solve", "grid.txt", "cat", "--size", "1x4"]);
    command.cwd(sandbox.path("."));
    command.env_clear();
    command.env("TERM", "xterm");
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut shown = Vec::new();
    // Some systems end the stream with an error.
    pty.master.try_clone_reader().unwrap().read_to_end(&mut shown).ok();
    assert!(child.wait().unwrap().success());

    let mut terminal = vt100::Parser::default();
    terminal.process(&shown);
    assert_eq!(terminal.screen().contents(), "C A T X\n\nCAT/HR@(0,0)");
    let is_lit = |col| terminal.screen().cell(0, col).unwrap().fgcolor() != vt100::Color::Default;
    assert_eq!([0, 2, 4, 6].map(is_lit), [true, true, true, false]);
}
