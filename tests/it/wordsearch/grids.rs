//! Grids with their words, as people save them and as `make` does.

use gridlex::Options;
use gridlex::wordsearch::{Grid, Maker, Words, solve};
use proptest::prelude::*;
use proptest::sample::select;

use super::{config, key, strings};
use crate::support::{Ran, Sandbox};

fn run(text: &str, options: &str) -> Ran {
    Sandbox::new().run_with_input(&format!("wordsearch solve - {options}"), text)
}

const PETS: &str = "CATSX\nXDOGS\nBIRDS\nXXXXX\nMOUSE";

#[test]
fn the_grid_is_found_among_its_words() {
    for file in [
        format!("{PETS}\n\ncats\ndogs\nmouse"),
        format!("{PETS}\nCATS\nDOGS\nMOUSE"),
        format!("CATS\nDOGS\nMOUSE\n{PETS}"),
        format!("CATS,DOGS,MOUSE\n{PETS}"),
        format!("3\ncats dogs mouse\n5 5\n{PETS}"),
        format!("5\n{PETS}\n3 words\ncats dogs\nmouse"),
        format!(
            "*************\n* Pet Hunt! *\n*************\n{PETS}\nWord bank:\ncats   dogs\nmouse"
        ),
        format!("{}\n\ncats\ndogs\nmouse", PETS.replace('\n', "/")),
    ] {
        let found = "CATS/HR@(0,0)\nDOGS/HR@(1,1)\nMOUSE/HR@(4,0)\n";
        assert_eq!(run(&file, "--listed").ok(), found, "{file}");
        assert_eq!(file.parse::<Grid>().unwrap(), PETS.parse().unwrap(), "{file}");
        run(&file, "cat").fails(0, "lists 3 words, which --listed looks for");
    }
}

#[test]
fn a_slip_in_a_row_is_an_error_and_not_a_smaller_grid() {
    for grid in [
        PETS.replace("MOUSE", "MOUS"),
        PETS.replace("XDOGS\n", "XDOGS"),
        PETS.replace("BIRDS", "B1RDS"),
    ] {
        let spaced = grid.lines().map(|row| Vec::from_iter(row.matches(|_| true)).join(" "));
        for grid in [spaced.collect::<Vec<_>>().join("\n"), grid.clone()] {
            for list in ["", "\n\ncats\ndogs"] {
                let file = grid.replace("MOUS\n", "MOUZ\n") + list;
                assert!(file.parse::<Grid>().is_err(), "{file}");
            }
        }
    }
}

#[test]
fn lines_that_may_be_rows_or_missing_words_need_the_size() {
    let file = format!("{PETS}\n\nHORSE\nSHEEP");
    run(&file, "cats")
        .fails(1, "line 7: this may be more of the grid, or apart from it; give --size");
    assert_eq!(run(&file, "--listed --size 5").ok(), "Missing: HORSE, SHEEP\n");
    assert_eq!(run(&file, "sheep --size 7x5").ok(), "SHEEP/HR@(6,0)\n");
}

#[test]
fn a_grid_alone_lists_nothing() {
    assert_eq!(run(&format!("Pets\n\n{PETS}"), "cats").stderr, "");
    assert_eq!(run(&format!("Pets\n\n{PETS}\nCATSX"), "cats").ok().lines().count(), 2);
    run("PETS\nC A T S\nD O G S", "cats").fails(1, "a title or a row");
    run(PETS, "--listed").fails(1, "no words are listed");
}

#[test]
fn a_word_with_digits_is_missing_whatever_its_letters() {
    assert_eq!(run(PETS, "cats2 dogs").ok(), "DOGS/HR@(1,1)\nMissing: CATS2\n");
}

#[test]
fn whatever_make_saves_is_solved_to_its_own_key() {
    let sandbox = Sandbox::new();
    for options in [
        "cat 'sea lion' 'bark (noun)' '#tag' =sum",
        "--theme space --shape star --title Words: --instructions 'A B C' --lowercase --solution",
        "cat dog --size 1x9 --title 'Directions: HR' --message hi",
        "cat dog --size 9x1 --directions VD",
        "été cœur straße --fold-accents",
        "cat dog --secret owl --no-list --key",
        "'cat: Words:' 'dog: A B C' --clues --key",
        "किताब स्त्री विद्यालय जगत् --title शब्द",
        "שלום מלך ארץ --level easy",
    ] {
        for file in ["a.txt", "a.csv", "a.json"] {
            let made = format!("wordsearch make {options} --seed 1 --json --out {file} --force");
            let made = sandbox.run(&made).json();
            let solved = sandbox.run(&format!("wordsearch solve {file} --listed --json")).json();
            assert_eq!(key(&solved), key(&made), "{options} {file}");
            assert_eq!(solved["config"]["size"], made["config"]["size"], "{options} {file}");
            assert_eq!(strings(&solved["missing"]), [""; 0]);
        }
    }
}

#[test]
fn every_puzzle_of_a_file_is_solved_in_order() {
    let sandbox = Sandbox::new();
    let keys = |ran: Ran| {
        Vec::from_iter(ran.ok().lines().map(|it| key(&serde_json::from_str(it).unwrap())))
    };
    for (file, options) in
        [("a.txt", "--key --solution"), ("b.txt", ""), ("a.csv", "--key"), ("a.json", "")]
    {
        let make = "wordsearch make --theme space --count 4 --puzzles 3 --seed 1 --json";
        let made = sandbox.run(&format!("{make} {options} --out {file}")).json();
        let made = Vec::from_iter(made["puzzles"].as_array().unwrap().iter().map(key));
        assert_eq!(keys(sandbox.run(&format!("wordsearch solve {file} --listed --json"))), made);
        assert!(
            Grid::read(sandbox.path(file), None).unwrap_err().to_string().contains("3 puzzles")
        );
    }
    let (first, second) = ("C A T\nX X X\nD O G", "X X X X\nH E N X\nX X X X\nO W L X");
    for file in [
        format!("One\n\n{first}\n\ncat\ndog\n\nTwo\n\n{second}\n\nhen\nowl"),
        format!("cat, dog\n\n{first}\n\nhen, owl\n\n{second}"),
        format!("{first}\n\ncat\ndog\n\nKey:\nC A T\n. . .\nD O G\n\n{second}\n\nhen\nowl"),
    ] {
        let found = "CAT/HR@(0,0)\nDOG/HR@(2,0)\n\nHEN/HR@(1,0)\nOWL/HR@(3,0)\n";
        assert_eq!(run(&file, "--listed").ok(), found, "{file}");
    }
}

#[test]
fn a_grid_with_a_cell_for_each_mark_is_still_solved() {
    assert_eq!(run("क ि त ा ब\nक क क क क", "किताब").ok(), "किताब/HR@(0,0)\n");
    let json = r#"{"grid":["किताब","ककककक"],"words":[{"word":"किताब"}]}"#;
    assert_eq!(run(json, "--listed --solution").ok(), "क ि त ा ब\n. . . . .\n\nकिताब/HR@(0,0)\n");
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_puzzle_in_any_ordinary_form_reads_back(
        words in prop::collection::btree_set("[a-z]{4,8}", 3..10),
        (rows, cols, seed) in (8..12usize, 8..12usize, any::<u64>()),
        gap in select(&["", " ", ",", "\t", " | "]),
        banner in select(&["", "My Word Search\n\n", "==========\n  Hunt 7\n==========\n", "Puzzle:\n"]),
        parting in select(&["\n", "\n\n", "\nN\n", "\n\nN words\n", "\n\nWord bank:\n", "\n-----\n"]),
        between in select(&["\n", ", ", " ", "\n- "]),
        (is_above, is_upper, end) in (any::<bool>(), any::<bool>(), select(&["\n", "\r\n"])),
    ) {
        let maker = Maker::new().size(format!("{rows}x{cols}").parse().unwrap());
        let made = maker.make(&words, seed).unwrap();
        let grid = made.cells().map(|row| row.join(gap)).collect::<Vec<_>>().join("\n");
        let list = between.trim_start_matches([',', ' ', '\n']).to_owned() + &Vec::from_iter(words.iter().cloned()).join(between);
        let (list, parting) = (if is_upper { list.to_uppercase() } else { list }, parting.replace('N', &words.len().to_string()));
        let text = match is_above {
            true => format!("{banner}{}{list}\n\n{grid}", parting.trim_start()),
            false => format!("{banner}{grid}{parting}{list}"),
        };
        let (sandbox, mut request) = (Sandbox::new(), Words::default());
        sandbox.write("puzzle.txt", text.replace('\n', end));
        request.listed = true;
        let solution = solve(sandbox.path("puzzle.txt"), &request, &Options::default());
        let read = solution.map(|it| (it.grid.puzzle(), it.found, it.missing)).map_err(|it| it.to_string());
        prop_assert_eq!(read, Ok((made.puzzle(), made.words().to_vec(), Vec::new())), "{}", text);
    }
}
