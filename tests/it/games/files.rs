//! Files of values, shapes and rules.

use super::points;
use crate::support::Sandbox;

fn solve_with(name: &str, content: &str, args: &str) -> crate::support::Ran {
    let sandbox = Sandbox::with_words("at tax");
    sandbox.write(name, content);
    sandbox.run(&format!("solve ta/xt --dict words.txt --json {args}"))
}

#[test]
fn values_read_the_same_however_they_are_saved() {
    for content in [
        "a 1\nt 2\nx 8\n",
        "\u{feff}Letter,Value\r\nA,1\r\n\r\nT,2\r\nX,8",
        "# My game\na=1\nt = 2\nx\t8\n",
        "a,1.0\nt,2.0\nx,8E+00\n",
        "letter;points\na;1\nt;2\nx;8\n*;0\n",
    ] {
        let solved = solve_with("values.csv", content, "--values values.csv").json();
        assert_eq!(points(&solved), "tax:11", "{content}");
    }
    solve_with("values.csv", "a,1\nt,2.5\n", "--values values.csv").fails(1, "line 2");
}

#[test]
fn a_shape_may_be_drawn_in_a_file() {
    let solved = solve_with("shape.txt", ".#\r\n##\r\n", "--shape shape.txt").json();
    assert_eq!(solved["board"], ".a/xt");
}

#[test]
fn a_rules_file_gives_options_and_the_command_line_wins() {
    let file = "min-length = 2\nvalues = \"scrabble\"\nbonuses = [\". .\", \". tw\"]\n";
    for (content, args, expected) in [
        (file, "", "at:6 tax:30"),
        (file, "--min-length 3 --bonuses '../..'", "tax:10"),
        ("rules = 'word-hunt'\n", "", "tax:100"),
        ("scoring = [0, 0, 4]\n[values]\na = 1\nt = 1\nx = 1\n", "", "tax:7"),
    ] {
        let solved = solve_with("game.toml", content, &format!("--rules game.toml {args}")).json();
        assert_eq!(points(&solved), expected, "{content} {args}");
    }
}

#[test]
fn paths_in_a_rules_file_start_from_its_folder() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("game")).unwrap();
    sandbox.write("game/rules.toml", "dict = 'list.txt'\nvalues = 'values.txt'\n");
    sandbox.write("game/list.txt", "tax\n");
    sandbox.write("game/values.txt", "t 1\na 2\nx 3\n");
    assert_eq!(points(&sandbox.run("solve ta/xt --rules game/rules.toml --json").json()), "tax:6");
}

#[test]
fn a_fault_in_a_rules_file_is_named() {
    for (content, cause) in [
        ("min-lenght = 4\n", "game.toml: there is no option min-lenght"),
        ("qu = true\nvalues = scrabble\n", "game.toml, line 2: not TOML"),
        ("# nothing\n", "game.toml: the file has no rules"),
        ("qu = 3\n", "qu: expected true or false"),
        ("min-length = -1\n", "min-length: expected a whole number"),
        ("rules = 'game.toml'\n", "expected word-hunt or ruzzle"),
    ] {
        solve_with("game.toml", content, "--rules game.toml").fails(1, cause);
    }
}
